#!/usr/bin/env bats
# What a scenario adds to both maps and to the sheets. In SVG a square is 240 units wide.

load helpers

# game RIVER RECORD...: a game on a 6x4 board, where RIVER is "none" or "east".
game() {
	local river=
	[ "$1" = east ] || river=' river=none'
	shift
	printf '%s\n' "game format=2 rules=1 seed=1 board=6x4 turns=30$river" "$@" >game.log
	mapdraw game.log >map.txt
	mapdraw --svg game.log >map.svg
}

BRIGADE='brigade n=1 entry=A2 goal=C2
unit id=1/1 companies=8 morale=green'
TURN='turn n=1 time=06:00'
PATROL='marker name=patrol role=patrol wander=west'

# cells SQUARE: the inside of a square of the text map.
cells() {
	local before=ABCDEF x y=$((4 + 6 * (${1:1} - 1)))
	before=${before%"${1:0:1}"*}
	x=$((4 + 9 * ${#before}))
	sed -n "$y,$((y + 4))p" map.txt | cut -c "$x-$((x + 7))"
}

# where SYMBOL: each square that has it, or the side of a board with no river beyond which it is.
where() {
	sed -n "s/.*<use href='#$1' transform='translate(\([-0-9]* [-0-9]*\)).*/\1/p" map.svg | awk '{
		if ($1 < 0) print "west"
		else if ($1 > 6 * 240) print "east"
		else if ($2 < 0) print "north"
		else if ($2 > 4 * 240) print "south"
		else printf "%c%d\n", 65 + int($1 / 240), 1 + int($2 / 240)
	}' | sort -u | paste -s -d ' ' -
}

# Every word that a reader of the SVG can see.
words() {
	sed -n 's/.*<text[^>]*>\(.*\)<\/text>.*/\1/p; s/.*<title>\(.*\)<\/title>.*/\1/p' map.svg
}

@test "a board with no river shows none, and its last column is like the others" {
	game none "$BRIGADE"
	same "$(cells F2)" "$(cells E2)"
	lacks "$(cat map.txt) $(words)" river far ford Ford Bridge '~'
	contains "$(cat map.svg)" "<path class='hairline' d='m0 0l$((6 * 240)) 0"
}

@test "the exit is marked, and those who have left stand beyond it" {
	local edge
	for edge in north south east west; do
		game none "objective name=out aim=exit edge=$edge" "$BRIGADE" "$TURN" \
			'move unit=1/1 to=formed'
		same "$(where exit) $(where infantry)" "$edge $edge"
		contains "$(cat map.txt)" "Exit     the $edge edge" 'Formed   1/1'
	done
	for edge in north east west; do
		game east "objective name=out aim=exit edge=$edge" "$BRIGADE" "$TURN" \
			'move unit=1/1 to=formed'
		same "$(where infantry)" "$edge"
	done
	game none 'place name=farm squares=C2' 'objective name=keep aim=hold place=farm' "$BRIGADE"
	lacks "$(cat map.txt) $(words)" Exit EXIT
}

@test "the report's printed strips show those who have left, though the far columns are unknown" {
	printf '%s\n' 'game format=2 rules=1 seed=1 board=14x4 turns=30 river=none' \
		'objective name=out aim=exit edge=south' "$BRIGADE" "$TURN" 'move unit=1/1 to=formed' >game.log
	contains "$(report game.log | sed -n "/id='strips'/,/<\/div>/p")" '>Formed<' '>1/1<'
}

@test "an awaited brigade is not shown as waiting" {
	game none "$BRIGADE" 'brigade n=2 entry=A4 goal=C2 awaited=yes' \
		'unit id=2/1 companies=8 morale=green'
	contains "$(cat map.txt)" $'To enter A2: 1/1\n' 'Awaited  2/1'
	contains "$(words)" Waiting Awaited
}

@test "a marker shows where it came from and where it is going" {
	game none "$PATROL" "$BRIGADE" "$TURN" 'enemy id=patrol-1 does=appears where=E2' \
		'enemy id=patrol-1 does=moves from=E2 to=D2' \
		'enemy id=patrol-1 does=sets-out where=D2 toward=D3 ready=3'
	contains "$(cells D2)" '<?>'
	contains "$(cat map.txt)" 'Sighted  D2: the enemy patrol, from E2, moving to D3' '<?><' '.v.'
	same "$(where marker) $(where origin) $(where arrowhead)" 'D2 E2 D3'
}

@test "dust, and a patrol that has seen us, each have a look of their own" {
	game none "$PATROL" "$BRIGADE" "$TURN" 'enemy id=patrol-1 does=appears where=B2' \
		'enemy id=patrol-1 does=sees-us where=B2 saw=A2' \
		'enemy id=patrol-2 does=appears where=E4 ready=4'
	contains "$(cells B2)" '<!>'
	contains "$(cells E4)" '{?}'
	contains "$(cat map.txt)" 'has seen us' 'only dust until turn 4'
	same "$(where alerted) $(where dust) $(where marker)" 'B2 E4 '
}

@test "the report draws a marker afresh in each turn that it moves" {
	game none "$PATROL" "$BRIGADE" "$TURN" 'enemy id=patrol-1 does=appears where=E2' \
		'turn n=2 time=06:20' 'enemy id=patrol-1 does=moves from=E2 to=D2'
	report game.log >map.svg
	same "$(where marker)" 'D2 E2'
	contains "$(grep "href='#marker' transform='translate(10" map.svg)" "data-from='1' data-to='1'"
}

@test "each feature shows before its square is scouted, and is laid on its sheet" {
	local symbol glyph stamp
	while read -r symbol glyph stamp; do
		set -- "feature name=it symbol=$symbol title=odd_spot cover=2" \
			'place name=here squares=C2 feature=it' "$BRIGADE" "$TURN"
		game none "$@"
		contains "$(cells C2)" "$glyph"
		contains "$(cat map.txt)" "$glyph odd spot"
		same "$(where "$stamp")" C2
		game none "$@" 'bend at=C2 way=road heading=east exits=east field=both'
		contains "$(cells C2)" "$glyph" '########' %
		contains "$(mapdraw --square C2 game.log)" "$glyph$glyph" 'Odd spot In this square. Cover is +2'
		contains "$(mapdraw --square C2 --svg game.log)" '>odd spot<'
	done <<-EOF
		village nnn church
		marsh vvv reeds
		hedge &&& bush
		mines *** mine
		works MMM redan
	EOF
}

@test "each symbol of unit has its counter, and the legend only those that were mustered" {
	local symbol letter stamp
	while read -r symbol letter stamp; do
		game none "type name=odd-lot arm=foot symbol=$symbol" 'brigade n=1 entry=A2 goal=C2' \
			'unit id=1/1 type=odd-lot strength=4 morale=green' "$TURN" 'move unit=1/1 to=B3'
		contains "$(cells B3)" "1${letter}1"
		same "$(where "$stamp")" B3
		contains "$(tail -n 2 map.txt)" 'odd lot'
		same "$(words | grep Union)" 'Union odd lot'
	done <<-EOF
		foot / infantry
		horse h cavalry
		guns g guns
		wagons w wagons
		tank t tank
	EOF
}

@test "a hidden place is hinted at until it is found, and then stands out" {
	set -- 'place name=mill squares=D1:D3 find=3' 'objective name=keep aim=hold place=mill' \
		"$BRIGADE" "$TURN"
	game none "$@"
	same "$(grep -c 'mill?' map.txt) $(words | grep -c 'mill?')" '3 3'
	game none "$@" 'bend at=D2 way=trail heading=east exits=east' 'find place=mill at=D2 found=yes'
	contains "$(cat map.txt)" MILL 'D2: the mill, an objective'
	contains "$(words)" MILL
	lacks "$(cat map.txt) $(words)" 'mill?'
}

@test "each side has its colour, and no two colours look alike" {
	local colour
	for colour in blue red grey green khaki brown black purple orange; do
		game none "rule set our-colour $colour" "rule set enemy-colour $colour" "$BRIGADE" "$TURN" \
			'move unit=1/1 to=B2' 'contact at=B2 infantry=4'
		same "$(sed -n 's/^.our-body//p' map.svg)" "$(sed -n 's/^.their-body//p' map.svg)"
		grep '^.our-body' map.svg >>inks
		mapdraw --color always game.log | sed -n 's/.*\[\([0-9;]*\)m<4>.*/\1/p' >>codes
	done
	same "$(sort -u inks | grep -c .) $(sort -u codes | grep -c .)" '9 9'
}

@test "a scenario with its own words shows none of the Civil War, and they stay text" {
	game none 'word name=company one=man many=men' 'word name=regiment one=<section>' \
		'word name=brigade one=platoon' 'word name=battery one=troop' 'word name=formed one={gun}_away' \
		'word name=trail one=lane' 'word name=woods one=orchards' 'word name=gun one=tank' \
		'word name=enemy-cavalry one=half-track' 'brigade n=1 entry=A2 goal=C2' \
		"$(printf 'unit id=1/%d companies=8 morale=green\n' {1..9})" "$TURN" \
		'bend at=B2 way=trail heading=east exits=east,south' \
		"$(printf 'move unit=1/%d to=B2\n' {1..8})" 'move unit=1/9 to=formed' \
		'contact at=C2 infantry=4 cavalry=2'
	local all
	all="$(cat map.txt) $(words) $(mapdraw --square B2 game.log)"
	lacks "$all" compan cos. egiment rigade Bde ormed cav attery rail oods infantry
	contains "$all" '4 men' '{gun} away' '&lt;section&gt;' 'platoon 1' 'A lane forks'
	lacks "$(cat map.svg)" '<section>'
}

@test "Confederates are not drawn in blue, though no colour is set" {
	printf '%s\n' 'set our-side Confederate' 'set enemy-side Union' >south.rules
	printf '%s\n' 'set our-colour grey' 'set enemy-colour blue' >grey.rules
	same "$(muster -s 1 -r south.rules | mapdraw --svg)" \
		"$(muster -s 1 -r south.rules -r grey.rules | mapdraw --svg)"
}

@test "a name that the board's cells cannot show is left to the list below it" {
	printf '%s\n' 'set place-p B2 title=東京' >wide.rules
	map=$(muster -s 1 -r wide.rules | LC_ALL=C.UTF-8 mapdraw)
	contains "$map" 'B2: 東京'
	lacks "$map" '??'
}
