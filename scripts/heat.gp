# A heat map. bench/measure/report/chart.c sets the terminal, the labels and the variables. The data's rows
# are: column, row, their two names, log10 of the ratio to the best (-1 if over budget), and a label.
unset key
unset colorbox
unset border
set tics scale 0
set xrange [-0.5 : most_x - 0.5]
set yrange [most_y - 0.5 : -0.5]

# One hue, from light to dark, reads the same to every eye and in print.
set palette defined (-1 '#dddddd', -0.01 '#dddddd', 0 '#f7fbff', 1 '#9ecae1', 2 '#3182bd', 3 '#08306b')
set cbrange [-1:3]

plot data using 1:2:(0.485):(0.47):5:xticlabels(3):yticlabels(4) \
         with boxxyerror fillstyle solid noborder linecolor palette, \
     data using 1:2:6:($5 > 1.7 ? 0xffffff : 0) with labels textcolor rgb variable
unset output
