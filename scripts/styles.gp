# What tells lines apart. bench/measure/report/charts/drawing.c sets the terminal, the frame, the
# ticks and the variables, and then runs this, lines.gp or cells.gp, and texts.gp.

# The colors follow Okabe and Ito's and Tol's, which stay distinct under color blindness, darkened
# to be read as text. The lists differ in length, so any number of styles differ in gray print too.
colors = '0x0072B2 0xB87000 0xC0282D 0x00845F 0x7B4FA3 0xB8508F 0x7A5230 0x16879B 0x77771B 0x332288 0x666666 0x882255 0x4F6D8F'
markers = '7 4 9 13 10 6 2 14 8 5 12 3'
dashes = "'' - . -. _"
nth(list, style) = word(list, 1 + int(style) % words(list))

guest_colors = '0x000000 0xD4007A 0xE05A00 0x1F8A00 0x3B3BF0 0x8A00C2 0x007C7C 0x8F6B00 0xE0002A 0x005FA8 0x5C7A00 0x6B2400 0xA85AE0 0x004D33 0xC2669E 0x4A4A8F'

is_formula(style) = style >= 1000
is_guest(style) = style >= 100 && !is_formula(style)
color(style) = int(is_guest(style) ? nth(guest_colors, style - 100) : nth(colors, int(style) % 1000))
marker(style) = is_formula(style) ? 0 : int(nth(markers, is_guest(style) ? style + 4 : style))
dash(style) = is_formula(style) ? '.' : nth(dashes, style)
thickness(style) = is_formula(style) ? 1.2 : is_guest(style) ? 2.8 : 1.7
ink = 0x555555
