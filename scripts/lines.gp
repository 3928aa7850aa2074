# Lines on log axes. bench/measure/report/chart.c sets the terminal, the labels, the ticks and the variables.
# The data has a block for each line: its name, then rows of x, y, low, high and lane. A row with a
# lane is a run that went over budget: it is drawn in a band above the data, and has no value.

# Okabe and Ito's palette, which stays distinct under color blindness, with wine for its yellow.
colors = '#0072B2 #56B4E9 #D55E00 #009E73 #E69F00 #CC79A7 #882255 #000000 #777777 #332288 #999933'
markers = '7 4 9 13 11 6 2 14 8 12 3'
pick(list, n) = word(list, 1 + int(word(styles, n)) % words(list))

key_rows = (words(styles) + 2) / 3
set key at screen 0.5, screen 0.01 center bottom vertical maxrows key_rows Left reverse \
    samplen 2.5 width (words(styles) > 6 ? -5 : 0)
set bmargin at screen 0.145 + 0.04 * key_rows
set grid linetype 1 linewidth 0.5 linecolor rgb '#dddddd'
set border 3
set tics nomirror out scale 0.5
set logscale y
if (log_x) {
    set logscale x
    set xrange [least_x / margin : most_x * margin]
} else {
    set xrange [least_x - 0.5 : most_x + 0.5]
    set xtics 1
}

band = lanes > 0 ? 0.05 + 0.028 * lanes : 0
bottom = least_y / margin
set yrange [bottom : bottom * (most_y * margin / bottom) ** (1 / (1.0 - band))]
set y2range [0:1]
if (lanes > 0) {
    set object 1 rectangle from graph 0, 1 - band to graph 1, 1 behind \
        fillcolor '#eeeeee' fillstyle solid noborder
    set label 1 'over budget' at graph 0.01, 1 - band / 2 textcolor '#555555'
}

plot for [n = 1:words(styles)] data index n - 1 using 1:2 title columnheader(1) \
         with linespoints linecolor rgb pick(colors, n) linewidth 1.6 \
         pointtype int(pick(markers, n)) pointsize 0.7, \
     for [n = 1:words(styles)] data index n - 1 using 1:3:(0):($4 - $3) notitle \
         with vectors nohead linecolor rgb pick(colors, n), \
     for [n = 1:words(styles)] data index n - 1 using 1:(1 - 0.011 - 0.028 * $5) axes x1y2 notitle \
         with points linecolor rgb pick(colors, n) linewidth 1.6 \
         pointtype int(pick(markers, n)) pointsize 0.9
unset output
