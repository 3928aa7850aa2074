# A heat map, or a map of winners. The data's rows are: column, row, shade (0 to 1) or the winner's
# style, the names of the column and the row, and a label. A shade or a style of -1 means none.
unset key
unset colorbox
unset border
cell_font = winners ? (narrow ? ',9' : ',11') : narrow ? ',10' : ',12'
set tics scale 0 font ''.cell_font
if (narrow && !winners) { set xtics rotate by 45 right }
set xrange [-0.5 : most_x - 0.5]
set yrange [most_y - 0.5 : -0.5]

# One hue, from light to dark, reads the same to every eye and in print.
set palette defined (-1 '#ffffff', -0.01 '#ffffff', 0 '#eff6fc', 0.4 '#9ecae1', 0.7 '#2b76b0', 1 '#08306b')
set cbrange [-1:1]

if (winners) {
    plot data using 1:2:(0.485):(0.46):($3 < 0 ? 0xbbbbbb : color($3)):xticlabels(4):yticlabels(5) \
             with boxxyerror fillstyle transparent solid 0.25 noborder linecolor rgb variable, \
         data using 1:2:6 with labels font ''.cell_font
} else {
    plot data using 1:2:(0.485):(0.46):3:xticlabels(4):yticlabels(5) \
             with boxxyerror fillstyle solid noborder linecolor palette, \
         data using 1:2:6:($3 > 0.6 ? 0xffffff : 0) \
             with labels textcolor rgb variable font ''.cell_font
}
