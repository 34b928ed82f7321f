#!/usr/bin/env bats
# Positions are written by hand, and the map is read back by compass quarter.

load helpers

# game [BOARD] <RECORDS: writes game.log, with three brigades of five units.
game() {
	local brigade number
	{
		echo "game format=1 rules=1 seed=1 board=${1:-8x4} turns=36"
		for brigade in 1 2 3; do
			echo "brigade n=$brigade entry=A1 goal=bridge"
			for number in 1 2 3 4; do
				echo "unit id=$brigade/$number companies=8 morale=green"
			done
			echo "unit id=$brigade/bty guns=4 morale=green"
		done
		echo 'turn n=1 time=06:00'
		cat
	} >game.log
}

everyone_to() {
	printf "move unit=%s to=$1\n" {1,2,3}/{1,2,3,4,bty}
}

# part SQUARE LEFT RIGHT TOP BOTTOM: cells of the map, counted from the square's north-west corner.
part() {
	local before=ABCDEFGH x y=$((3 + 6 * (${1:1} - 1)))
	before=${before%"${1:0:1}"*}
	x=$((3 + 9 * ${#before}))
	mapdraw game.log | sed -n "$((y + $4)),$((y + $5))p" | cut -c "$((x + $2))-$((x + $3))"
}

inside() { part "$1" 1 8 1 5; }
middle_row() { part "$1" 0 14 3 3; }
middle_column() { part "$1" 4 4 0 6 | tr -d '\n'; }

# quarters SQUARE GLYPH: those that show it.
quarters() {
	local found=
	[[ $(part "$1" 1 3 1 2) == *"$2"* ]] && found+=' NW'
	[[ $(part "$1" 5 8 1 2) == *"$2"* ]] && found+=' NE'
	[[ $(part "$1" 1 3 4 5) == *"$2"* ]] && found+=' SW'
	[[ $(part "$1" 5 8 4 5) == *"$2"* ]] && found+=' SE'
	echo "${found# }"
}

# Lines too wide for the page, or with a blank at the end. Every glyph is one column wide.
untidy() {
	tr -d '\200-\277' | grep -E '^.{81}| $' || true
}

@test "unknown ground is blank, and known ground is woods" {
	game <<<'bend at=A2 way=road heading=east exits=south'
	contains "$(inside A2)" '"'
	lacks "$(inside A2)" '?'
	same "$(inside B2 | tr -d ' \n')" '?'
	contains "$(middle_row H1)" 'ford?'
	contains "$(middle_row H2)" 'bridge?'
}

@test "a way runs from edge to edge, and a short way into the unknown" {
	game <<-EOF
		bend at=B2 way=road heading=east exits=east,south
		bend at=D1 way=trail heading=east exits=north
	EOF
	contains "$(middle_row B2)" '############ ?'
	same "$(middle_column B2 | tr '"' ' ')" '.  #|||'
	same "$(middle_column B3)" '|| ?  .'
	contains "$(middle_column D1)" '|||+'
}

@test "left and right are seen along the new heading" {
	local case exit hand quarter
	for case in east,left,NE east,right,SE north,left,NW north,right,NE south,left,SE south,right,SW; do
		IFS=, read -r exit hand quarter <<<"$case"
		game <<-EOF
			bend at=B2 way=road heading=east exits=$exit hill=$hand
			bend at=D2 way=road heading=east exits=$exit field=$hand
		EOF
		same "$(quarters B2 ^) $(quarters D2 %)" "$quarter $quarter"
	done
}

@test "a hill lies in its fork, and fields on both sides or at a dead end" {
	game <<-EOF
		bend at=B3 way=road heading=east exits=east,north hill=fork
		bend at=D2 way=road heading=east exits=east field=both
		bend at=F2 way=trail heading=east exits=none field=end
		seize at=B3
	EOF
	same "$(quarters B3 '^P^')" NE
	same "$(quarters D2 %)" 'NE SE'
	contains "$(middle_row F2)" '----x%%%'
}

@test "a trail that joins reaches the middle, and one alongside keeps off it" {
	game <<-EOF
		bend at=B2 way=road heading=east exits=east
		meet at=B2 heading=south result=joins
		bend at=D2 way=road heading=east exits=east
		meet at=D2 heading=south result=alongside
		bend at=D2 way=trail heading=south exits=east
	EOF
	contains "$(middle_column B2)" '|||#'
	same "$(part D2 4 7 2 2)" '+--+'
}

@test "a way that reaches known ground is not taken on until that is rolled" {
	game <<-EOF
		bend at=B2 way=road heading=east exits=east
		bend at=B1 way=trail heading=east exits=south
	EOF
	contains "$(middle_column B2)" '||?#'
}

@test "a trail that is picked up crosses no edge to get there" {
	game <<<'bend at=C2 way=trail heading=east exits=east picked-up=yes'
	contains "$(middle_row C2)" 'o-------'
	lacks "$(part C2 0 1 3 3)" -
}

@test "each state of a crossing has its own look" {
	local case
	for case in standing,HHH 'burning,H*H' burnt,H_H; do
		game <<-EOF
			ford at=H1 offset=3 width=3
			bridge at=H2 state=${case%,*} offset=3 width=3
			ford at=H4 offset=3 width=3 barred=guns
		EOF
		contains "$(middle_row H2)" "#${case#*,}#"
	done
	contains "$(middle_row H1)" '-:::-'
	contains "$(middle_row H4)" '-:!:-'
	lacks "$(middle_row H3)" bridge
}

@test "where the bridge is absent, a road on the near bank leads to the other square" {
	game <<<'bridge at=H2 state=absent'
	contains "$(middle_column H2)" '####'
	lacks "$(middle_row H2)" H
	same "$(part H2 14 14 0 6 | tr -d '\n')" '#######'
}

@test "troops stand on their own bank" {
	game <<-EOF
		ford at=H1 offset=3 width=3
		contact at=H1 infantry=4 guns=1
		move unit=1/1 to=H1
		move unit=1/bty to=H1e
	EOF
	part H1 0 14 1 5 >river
	grep -q '1/1.*~' river
	grep -q '~.*1/b' river
	grep -q '~.*<5>' river
	contains "$(mapdraw game.log)" 'H1e: 4 companies and 1 gun'
}

@test "a crowd is counted and listed, and hides no ground" {
	local bend='bend at=C2 way=road heading=east exits=east,south hill=fork field=left' ground
	game <<<"$bend"
	ground=$(inside C2 | tr -c '#|^\n' ' ')
	{ echo "$bend" && everyone_to C2 && echo 'contact at=C2 infantry=12'; } | game
	same "$(inside C2 | tr -c '#|^\n' ' ')" "$ground"
	contains "$(inside C2)" '<12>' % '('
	contains "$(mapdraw game.log)" 'Stacked  C2: 1/1 1/2 1/3 1/4 1/bty 2/1' 3/bty
}

@test "the notes say who waits and who has formed" {
	{ everyone_to formed && echo 'move unit=2/3 to=off'; } | game
	contains "$(mapdraw game.log)" $'To enter A1: 2/3\n' 'Formed   1/1 1/2' '2/2 2/4'
}

@test "the legend has what is on the map, and no more" {
	game <<<'bend at=A2 way=road heading=east exits=south hill=left'
	run -0 mapdraw game.log
	contains "$output" '? unknown' '" woods' '### road' '--- trail' '^^^ hill'
	lacks "$output" field 'dead end' seized Confederate
}

@test "--turn shows an earlier turn, and nothing rolled since" {
	game <<-EOF
		turn n=2 time=06:20
		bend at=A2 way=road heading=east exits=south hill=left
		end verdict=defeat
	EOF
	contains "$(mapdraw game.log)" 'Defeat, with 0 of 96 companies formed' '^^^'
	run -0 mapdraw --turn 1 game.log
	contains "$output" '06:00, turn 1 of 36'
	lacks "$output" '^' woods
	contains "$(mapdraw --turn 0 game.log)" 'Before the march'
	same "$(mapdraw --svg --turn 1 game.log)" "$(sed '/^turn n=2/,$d' game.log | mapdraw --svg)"
	refused 1 'from 0 to 2' mapdraw --turn 3 game.log
	refused 1 'by the end of turn 1' mapdraw --turn 1 --square A2 game.log
}

@test "a walk shows its scout, and a lone look-up is drawn" {
	printf 'bend way=road heading=east exits=%s\n' east east >game.log
	contains "$(inside B2)" @
	lacks "$(inside A2)" @
	printf 'ford offset=3 width=3\ncontact cavalry=1\n' >game.log
	contains "$(mapdraw game.log)" 'The ford' '1 troop of cavalry on the far bank'
}

@test "every board fits the page, whatever is on it" {
	local case board ford
	for case in 3x4,C1 8x4,H1 9x5,I1 16x6,P1 24x9,X1; do
		board=${case%,*} ford=${case#*,}
		{
			echo "ford at=$ford offset=99 width=99 clear=99 far=ridge track=splits"
			echo "contact at=$ford infantry=999 cavalry=999 guns=999 range=99"
			everyone_to "${ford}e"
		} | game "$board"
		LC_ALL=C.UTF-8 mapdraw game.log >map
		silent untidy <map
		mapdraw --square "$ford" game.log >map
		silent untidy <map
		contains "$(mapdraw game.log)" "  ${ford:0:1}  " ':::'
	done
	contains "$(mapdraw game.log)" 'Columns I to P are unknown'
}

@test "the locale chooses Unicode, and ASCII holds against a player's words" {
	game </dev/null
	{ echo "rule set title Rivière 川 $(printf 'long %.0s' {1..30})" && cat game.log; } >named.log
	contains "$(LC_ALL='' LC_CTYPE=en_GB.utf8 LANG=C mapdraw named.log)" 'Rivière 川' ║
	contains "$(LC_ALL='' LC_CTYPE='' LANG=de_DE.UTF-8@euro mapdraw named.log)" ║
	run env LC_ALL=C.UTF-8 mapdraw --ascii named.log
	same "$output" "$(LANG=C.UTF-8 mapdraw named.log)"
	contains "$output" 'Riviere ? long' 'turn 1 of 36'
	same "$(tr -d ' -~\n' <<<"$output")$(untidy <<<"$output")" ''
}

@test "colour is off in a pipe, and adds nothing but colour" {
	everyone_to B2 | game
	lacks "$(mapdraw game.log)" $'\e'
	NO_COLOR=1 mapdraw --color always game.log >coloured
	contains "$(<coloured)" $'\e['
	same "$(sed $'s/\e\\[[0-9;]*m//g' coloured)" "$(mapdraw game.log)"
}

@test "a terminal gets colour, unless it or the player declines" {
	script -qec true /dev/null </dev/null || skip 'needs the script of util-linux'
	game </dev/null
	on_terminal() { script -qec "env NO_COLOR= TERM=xterm $1 game.log" /dev/null </dev/null; }
	contains "$(on_terminal mapdraw)" $'\e['
	same "$(on_terminal 'NO_COLOR=1 mapdraw' | tr -d '\r')" "$(mapdraw game.log)"
	lacks "$(on_terminal 'TERM=dumb mapdraw')" $'\e'
	lacks "$(on_terminal 'mapdraw --color never')" $'\e'
}

@test "--square draws the river to scale, at four columns an inch" {
	game <<-EOF
		bridge at=H2 state=standing offset=6 width=3 clear=2
		contact at=H2 infantry=5 range=5
	EOF
	run mapdraw --square h2e game.log
	same "$(awk '$1 == 1 { print index($0, "~") - 5, gsub(/~/, "") }' <<<"$output")" '24 12'
	contains "$output" 'Offset 6", width 3"' '2" of open ground on each bank' \
		'5 companies on the far bank, met at a range of 5"' suggestion
	contains "$(mapdraw --square H2 --svg game.log)" '<svg ' 'Offset 6", width 3"' '</svg>'
}

@test "--square says in words what to lay" {
	game <<<'bend at=C2 way=road heading=east exits=south hill=right'
	contains "$(mapdraw --square C2 game.log)" 'Enters by the west edge and leaves by the south' \
		'On the right of the road, in the south-west'
}

@test "--square lays a field against its way" {
	game <<<'bend at=C2 way=road heading=east exits=south field=both'
	contains "$(mapdraw --square C2 game.log)" '%%%#%%%'
	# Twenty units are half an inch, and the road runs along y=240.
	game <<<'bend at=C2 way=road heading=east exits=east field=left'
	contains "$(mapdraw --square C2 --svg game.log)" "y='80' width='160' height='160' fill='#f6e7a8'"
}

@test "--square lists and draws the building that the bend's sentence names" {
	muster --tabletop --seed 1 | bend A2 -d 2 >game.log
	local building
	building=$(sed -n 's/^bend .* the field stands \([^.]*\)\..*/\1/p' game.log)
	contains "$(mapdraw --square A2 game.log)" "Building At the edge of the field, $building." BBB
	contains "$(mapdraw --square A2 --svg game.log)" "$building" '>building<'
	sed '/^bend/s/ # .*//' game.log >bare.log
	same "$(mapdraw --square A2 bare.log)" "$(mapdraw --square A2 game.log)"
}

@test "--square keeps a house rule's building as text" {
	game <<-EOF
		bend at=C2 way=road heading=east exits=east field=left building=a_café_<b>
	EOF
	contains "$(mapdraw --square C2 game.log)" 'field, a cafe <b>.'
	contains "$(mapdraw --square C2 --svg game.log)" 'field, a café &lt;b&gt;.'
}

@test "--square stands the enemy's second party beyond the field" {
	game <<-EOF
		bend at=C2 way=road heading=east exits=south field=left
		contact at=C2 infantry=5 by-field=2 range=4
	EOF
	contains "$(mapdraw --square C2 game.log)" '3 companies, met at a range of 4"' \
		'2 companies beyond the field' '#<3>' '%   <2>'
	contains "$(mapdraw --square C2 --svg game.log)" '>3 enemy<' '>2 enemy<'
	game <<-EOF
		bend at=C2 way=trail heading=east exits=none field=end
		contact at=C2 infantry=5 by-field=2 range=4
	EOF
	contains "$(mapdraw --square C2 game.log)" '<3>' '<2>'
}

@test "--square names the tool for a square that has not been rolled" {
	game </dev/null
	refused 1 'C2 has not been rolled; bend rolls it' mapdraw --square C2 game.log
	refused 1 'ford rolls it' mapdraw --square H4 game.log
	refused 1 'bridge rolls it' mapdraw --square H3 game.log
	refused 1 'runs from A1 to H4' mapdraw --square K2 game.log
}

@test "bad usage and bad logs are refused" {
	game </dev/null
	refused 2 'such as H2' mapdraw --square formed game.log
	refused 2 "did you mean 'always'" mapdraw --color alwys game.log
	refused 2 'whole number' mapdraw --turn -1 game.log
	refused 2 'do not go together' mapdraw --svg --ascii game.log
	echo 'bend at=Q1 way=road heading=east exits=east' >>game.log
	refused 1 'off the board' mapdraw --turn 0 game.log
}
