# A heat map. The data's rows are: column, row, shade (0 to 1, or -1 for no time), the names of the
# column and the row, and a label.
unset key
unset colorbox
unset border
cell_font = narrow ? ',10' : ',12'
set tics scale 0 font ''.cell_font
if (narrow) { set xtics rotate by 45 right }
set xrange [-0.5 : most_x - 0.5]
set yrange [most_y - 0.5 : -0.5]

# One hue, from light to dark, reads the same to every eye and in print.
set palette defined (-1 '#ffffff', -0.01 '#ffffff', 0 '#eff6fc', 0.4 '#9ecae1', 0.7 '#2b76b0', 1 '#08306b')
set cbrange [-1:1]

plot data using 1:2:(0.485):(0.46):3:xticlabels(4):yticlabels(5) \
         with boxxyerror fillstyle solid noborder linecolor palette, \
     data using 1:2:6:($3 > 0.6 ? 0xffffff : 0) \
         with labels textcolor rgb variable font ''.cell_font
