# Musters small scenarios in a world with no luck in it, as game.log. It needs positions.bash.
#
# Every way runs due east and holds no enemy, and the bridge stands in H2. There is one brigade of one
# regiment, with 8 seasoned companies. Left alone, it is in A2 in turn 1, B2 in turn 2, and so on;
# it crosses in turn 9, and is formed in turn 12. Both sides skirmish, for a modifier of 0.

plain_world() {
	printf '%s\n' 'set strike-turn 0' 'set brigades 1' 'set column 1' \
		'table bend d1' '1 On. {turn=east}' \
		'table contact d1' '1 Nobody. {enemy=none}' \
		'table followup d1' '1 No more.' \
		'table ford d1' '1 A ford. {offset=3 width=3}' \
		'table bridge d1' '1 A bridge. {state=standing offset=3 width=3}' \
		'table regiment d1' '1 Eight. {companies=8}' \
		'table battery d1' '1 Four. {guns=4}' \
		'table morale d1' '1 Seasoned. {morale=seasoned}'
	printf 'table tactics-%d d1\n1 Skirmish. {tactic=skirmish}\n' 1 2 3 4 5 6 7 8 9 10
}

# write_rules LINE...: plain.rules, and these lines as my.rules.
write_rules() {
	plain_world >plain.rules
	printf '%s\n' "${@:-# No more.}" >my.rules
}

# scenario LINE...: musters a game with these rules over the plain world.
scenario() {
	write_rules "$@"
	muster -s 1 -r plain.rules -r my.rules >game.log
}

# mistake LINE-NUMBER WORD CURE LINE...: the muster refuses the rules, names that line, puts its caret
# under the first WORD in it, and says CURE.
# shellcheck disable=SC2154 # bats sets stderr and stderr_lines
mistake() {
	local number=$1 word=$2 cure=$3
	shift 3
	write_rules "$@"
	refused 1 "my.rules:$number: " muster -r plain.rules -r my.rules || return
	local before=${stderr_lines[2]%^}
	contains "${stderr_lines[0]}" "$cure" && contains "${stderr_lines[2]}" ^ &&
		same "${stderr_lines[1]:${#before}:${#word}}" "$word"
}

# discover: a turn as far as its decisions, as a filter. Plain `enemy` is a helper of positions.bash.
discover() {
	march | bend | ford | bridge | event | command enemy | contact | followup
}

# until_turn N [ARGUMENT...]: plays on under standing orders, and keeps the game up to turn N's end.
until_turn() {
	playout --finish "${@:2}" game.log | sed "/^turn n=$(($1 + 1)) /,\$d" >next.log
	mv next.log game.log
}

finish() {
	play playout --finish
}

# timeline WORDS [KEY...]: each record of the game that has the WORDS, as TURN or TURN:VALUE,VALUE.
timeline() {
	awk '$1 == "turn" { turn = substr($2, 3) } $1 != "rule" { sub(/ # .*/, ""); print $0, "turn=" turn + 0 }' \
		game.log | records "$1" | columns turn "${@:2}" | sed 's/ /:/; s/ /,/g' | paste -s -d ' ' -
}

# state WORDS KEY...: those fields of the position's records that have the WORDS.
state() {
	sitrep --records game.log | records "$1" | columns "${@:2}" | paste -s -d ';' -
}

# offered: the commands that answer the open decisions, with ; between them.
offered() {
	sitrep --choices game.log | cut -f 1 | sed -n 's/^order //p' | paste -s -d ';' -
}
