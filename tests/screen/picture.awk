# Turns what `tmux capture-pane -e -p` prints into an SVG picture. Run it in the C locale, and give
# it -v columns=80 -v rows=24.

BEGIN {
	WIDTH = 9; HEIGHT = 18; MARGIN = 12
	GROUND = "#15181d"; INK = "#d5d9e0"
	split("#15181d #c8414b #69a85c #d2ad62 #2f5fb3 #b172c4 #55b3c2 #d5d9e0 " \
		"#3b424d #f0717b #93d183 #f4d878 #74a7f5 #d49ae6 #7fdbe8 #ffffff", palette, " ")
	for (byte = 128; byte < 192; byte++) continues[sprintf("%c", byte)] = 1
	printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\"", \
		columns * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN
	print " font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"15\">"
	print "<rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"" GROUND "\"/>"
}

function set_pen(parameters,    count, codes, i, code) {
	count = split(parameters == "" ? "0" : parameters, codes, ";")
	for (i = 1; i <= count; i++) {
		code = codes[i] + 0
		if (code == 0) bold = faint = reverse = fore = back = 0
		else if (code == 1) bold = 1
		else if (code == 2) faint = 1
		else if (code == 7) reverse = 1
		else if (code == 38 || code == 48) i += 2 # beyond the sixteen colours
		else if (code == 39) fore = 0
		else if (code == 49) back = 0
		else if (code >= 100) back = code - 91
		else if (code >= 90) fore = code - 81
		else if (code >= 40) back = code - 39
		else if (code >= 30) fore = code - 29
	}
}

# Draws the characters that have been gathered, all of which are in the present pen.
function flush(    ink, ground, x, y) {
	if (!run_cells) return
	ink = fore ? palette[fore] : INK
	ground = back ? palette[back] : GROUND
	x = MARGIN + (column - run_cells) * WIDTH
	y = MARGIN + (NR - 1) * HEIGHT
	if (back || reverse)
		printf "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n", \
			x, y, run_cells * WIDTH, HEIGHT, reverse ? ink : ground
	if (run ~ /[^ ]/)
		printf "<text x=\"%d\" y=\"%d\" textLength=\"%d\" xml:space=\"preserve\" fill=\"%s\"%s%s>%s</text>\n", \
			x, y + 14, run_cells * WIDTH, reverse ? ground : ink, \
			bold ? " font-weight=\"bold\"" : "", faint ? " opacity=\".55\"" : "", run
	run = ""
	run_cells = 0
}

{
	column = 0
	for (at = 1; at <= length($0); at++) {
		c = substr($0, at, 1)
		if (c == "\033") {
			flush()
			end = index(substr($0, at), "m")
			set_pen(substr($0, at + 2, end - 3))
			at += end - 1
			continue
		}
		run = run (c == "&" ? "&amp;" : c == "<" ? "&lt;" : c)
		if (!(c in continues)) { column++; run_cells++ }
	}
	flush()
}

END { print "</svg>" }
