# The title, the notes and the lines' labels, over the whole picture. The rows are: kind (0 title,
# 1 note, 2 label in the margin, 3 label at a line's end), x, y, text, style, and the two ends of
# the thread that leads to a label.
unset logscale
unset grid
unset border
unset tics
set margins 0, 0, 0, 0
set xrange [0 : width]
set yrange [height : 0]

x_of(kind, indent) = $1 == kind ? $2 + indent : NaN
plot texts using (x_of(0, 0)):3:4 with labels left font 'sans-serif Bold,14', \
     texts using (x_of(1, 0)):3:4 with labels left font ',12' textcolor rgb ink, \
     texts using ($6 == $8 && $7 == $9 ? NaN : $6):7:($8 - $6):($9 - $7) with vectors nohead \
         linewidth 0.6 linecolor rgb '#aaaaaa', \
     texts using (x_of(2, 5)):3:(marker($5)):(color($5)) with points \
         pointtype variable pointsize marker_size linewidth 1.2 linecolor rgb variable, \
     texts using ($1 == 3 ? $2 : x_of(2, 14)):3:4:(color($5)) with labels left textcolor rgb variable
