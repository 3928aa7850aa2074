# Lines on log axes. The data has a block for each line, with rows of x, y, low and high.
unset key
set grid linetype 1 linewidth 0.5 linecolor rgb '#e2e2e2'
set border 3 linecolor rgb '#888888'
set tics nomirror out scale 0.4 textcolor rgb ink font ',12'
set logscale y
if (log_x) { set logscale x }
set xrange [least_x : most_x]
set yrange [least_y : most_y]

lines = words(styles)
style_of(n) = int(word(styles, n))
do for [n = 1:lines] {
    set style line n linecolor rgb color(style_of(n)) linewidth thickness(style_of(n)) \
        pointtype marker(style_of(n)) pointsize marker_size dashtype 1
    if (dash(style_of(n)) ne '') { set style line n dashtype dash(style_of(n)) }
}

plot for [n = 1:lines] data index n - 1 using 1:3:(0):($4 - $3) with vectors nohead \
         linewidth 0.8 linecolor rgb color(style_of(n)) + 0x90000000, \
     for [n = 1:lines] data index n - 1 using 1:2 with lines linestyle n, \
     for [n = 1:lines] data index n - 1 using 1:2 with points linestyle n linewidth 1.2 dashtype 1
