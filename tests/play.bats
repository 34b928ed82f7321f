#!/usr/bin/env bats
# The interactive game line by line, typed at through a real terminal.

load helpers

export TERM=dumb

PROMPT=$'\n> '

# play LINE... [-- ARG...]: types each line at a prompt of `vedette play game.log ARG...`.
play() {
	local script=()
	while [ $# -gt 0 ] && [ "$1" != -- ]; do
		script+=("$PROMPT" "$1"$'\n')
		shift
	done
	[ $# -eq 0 ] || shift
	run typist "${script[@]}" -- vedette play game.log "$@"
}

turns() {
	grep -c '^turn ' game.log || :
}

# Straight ways and no enemy: nothing to decide before the river.
quiet_rules() {
	cat <<-'END'
		set strike-turn 0
		table bend d1
		1 Woods. {turn=east}
		table contact d1
		1 Nobody.
		table bridge d1
		1 The bridge. {state=standing offset=3 width=3}
	END
}

@test "a new game shows a briefing, the map, the news and a prompt, and is saved at once" {
	play quit -- -s 1862
	same "$status" 0
	contains "$output" 'no maps' 'Victory needs' 'bridge?' 'will come on by the road' 'vedette play game.log'
	muster -s 1862 | cmp - game.log
}

@test "it marches on by itself to the river, which a straight road reaches in turn 8" {
	quiet_rules >quiet.rules
	play '' quit -- -r quiet.rules
	same "$(turns)" 8
	contains "$output" 'has reached the river at H2' 'make for the north ford'
}

@test "it stops at a fork, and a numbered choice is an order" {
	{ quiet_rules | sed 's/turn=east/turn=fork/' && echo 'set brigades 1'; } >forks.rules
	play '' 2 quit -- -r forks.rules
	same "$(turns)" 1
	contains "$output" 'at a fork in A2' '[1] east to B2' '[2] south to A3'
	contains "$(tail -n 1 game.log)" 'order brigade=1 step=A3'
}

@test "it stops at a dead end" {
	quiet_rules | sed 's/turn=east/turn=east trail=ends/' >ends.rules
	play '' quit -- -r ends.rules
	same "$(turns)" 1
	contains "$output" 'dead end in A1' 'across country'
}

@test "it stops at a contact before the tactics, and offers only those that are legal" {
	{ quiet_rules | sed 's/^1 Nobody./1 Foe. {infantry=3}/' && printf 'set brigades 1\ntable followup d1\n1 No more.\n'; } >foe.rules
	play '' 'stand fast' turn quit -- -r foe.rules
	contains "${output%%> stand fast*}" 'faces 3 companies in A2' '] skirmish' 'withdraw'
	lacks "${output%%> stand fast*}" '] frontal assault'
	grep -q '^tactics at=A2 side=attacker .*tactic=stand-fast ordered=yes' game.log
}

@test "it stops before the fight at a burning bridge, even with a tactic ordered" {
	{ quiet_rules | sed 's/state=standing/state=burning/' && echo 'set brigades 1'; } >fire.rules
	muster -s 1 -r fire.rules >game.log
	for _ in 1 2 3 4 5 6 7; do vedette turn game.log; done
	order 1 skirmish <game.log | march | bridge >burning.log
	echo 'contact at=H2 infantry=3 # Guards.' >>burning.log
	followup -d 6 <burning.log >game.log
	play withdraw turn quit
	contains "$output" 'the bridge burns'
	grep -q '^fire at=H2 state=burnt ruling=not-attacked' game.log
}

@test "it asks about a division that has been left standing" {
	play 'all hold' '' quit
	same "$(turns)" 3
	contains "$output" 'standing idle'
}

@test "a slip costs no turn and changes nothing" {
	play '2 frod' hlep 99 '7 hold' '1 east' '* ?' '--help' quit -- -s 5
	contains "$output" "did you mean 'ford'" 'not a command' 'no choice 99' 'no brigade 7'
	muster -s 5 | cmp - game.log
}

@test "undo takes back one command at a time, in this sitting or an earlier one" {
	play '2 road' '' undo quit -- -s 5
	muster -s 5 | order 2 road | cmp - game.log
	play 'all hold' '' quit
	play undo undo undo quit
	contains "$output" 'Taken back, with all that followed: Six in the morning'
	muster -s 5 | order 2 road | order all hold | cmp - game.log
	play undo undo undo undo undo quit
	contains "$output" 'nothing to take back'
	muster -s 5 | cmp - game.log
}

@test "a remark of an earlier sitting is taken back alone, and not with the turn after it" {
	muster -s 5 | keep game.log
	vedette turn game.log
	cp game.log before.log
	note 'keep me' <before.log >noted.log
	keep game.log <noted.log
	vedette turn game.log
	play undo quit
	cmp noted.log game.log
	play undo quit
	cmp before.log game.log
}

@test "a report keeps the page that it replaces" {
	echo mine >game.html
	play report quit -- -s 5
	same "$(cat game.html~)" mine
	grep -q '<svg' game.html
}

@test "a tactic is explained by what it does best and worst against" {
	printf 'table contact d1\n1 Foe. {infantry=9}\n' >foe.rules
	play '' quit -- -s 5 -r foe.rules
	contains "$(tr -s ' \n' '  ' <<<"$output")" '+1 vs attack en echelon, -2 vs frontal assault'
}

@test "a finished game does not offer to march on" {
	playout --finish -s 5 >game.log
	play quit
	contains "$output" 'The game is over'
	lacks "$output" 'march on'
}

@test "choices keep their numbers until the march goes on, and several can be taken at once" {
	play 1 3 quit -- -s 5
	muster -s 5 | order 2 road | order all cautious | cmp - game.log
	rm game.log
	run typist "$PROMPT" $'2,1\n' "$PROMPT" $'q\n' -- vedette play -s 5 game.log
	muster -s 5 | order 3 road | order 2 road | cmp - game.log
}

@test "an interrupt and the end of input lose nothing" {
	run typist "$PROMPT" $'all cautious\n' "$PROMPT" $'\003' -- vedette play game.log -s 5
	same "$status" 130
	muster -s 5 | order all cautious | cmp - game.log
	run typist "$PROMPT" $'2 road\n' "$PROMPT" $'\004' -- vedette play game.log
	same "$status" 0
	muster -s 5 | order all cautious | order 2 road | cmp - game.log
}

@test "Enter alone plays the very game that standing orders would" {
	yes '' | vedette play game.log -s 11 >screen
	playout --finish -s 11 | cmp - game.log
	grep -q 'The game is over' screen
}

@test "help, map, sitrep, odds and report answer without changing the game" {
	play help map 'map A2' sitrep odds report quit -- -s 5
	contains "$output" 'march on until' 'waits at A2' 'victory' 'Written: game.html'
	grep -q '<svg' game.html
	muster -s 5 | cmp - game.log
}

@test "on a tabletop it offers the rolls, and takes thrown dice and results" {
	play '' 'bend A2 -d 4' 'contact 17' '' 'followup A2 6' 'fight won 1 3' '1/1 at B2' quit \
		-- --tabletop
	contains "$output" 'the road into A2' 'the enemy roll in A2' 'followup is still due in A2'
	same "$(turns)" 1
	contains "$(cat game.log)" 'roll=17 infantry=5' 'unit=1/1 lost=1 enemy-lost=3 enemy=broke' 'to=B2'
}

@test "it will not begin again over a game, or over one that '>' has emptied" {
	muster | keep game.log
	refused 2 'holds a game already' vedette play game.log --tabletop
	vedette turn game.log
	: >game.log
	refused 1 'game.log~' vedette play game.log
}

@test "colour shows on a terminal, unless NO_COLOR is set" {
	muster -s 1 | march | bend >game.log
	TERM=xterm NO_COLOR='' run typist -- mapdraw game.log
	contains "$output" $'\033['
	TERM=xterm NO_COLOR=1 run -0 typist -- mapdraw game.log
	lacks "$output" $'\033'
}

@test "at a terminal a table tool makes one look-up" {
	run typist -- contact -d 17
	same "$status" 0
	contains "$output" 'contact roll=17 infantry=5 range=5'
}

@test "--plain goes line by line on any terminal" {
	TERM=xterm play quit -- --plain -s 5
	contains "$output" 'Press Enter to march on'
	lacks "$output" $'\033[?1049h'
}

@test "a scenario's briefing says how to win, and each choice says what it does" {
	printf 'set stances yes\nset brigades 1\ntable contact d1\n1 Foe. {infantry=9}\n' >foe.rules
	play '' storm quit -- -r foe.rules -s 1
	contains "$output" 'Victory needs' 'turn 1 of 36: formed 0 of' 'storm - 2 rounds a turn'
	contains "$(tail -n 1 game.log)" 'order ' 'stance=storm'
}

@test "Enter alone plays each scenario to the same bytes as the filters" {
	for scenario in $(muster --list | cut -d ' ' -f 1); do
		yes '' | vedette play "$scenario.log" --scenario "$scenario" -s 4 >/dev/null
		playout --finish --scenario "$scenario" -s 4 | cmp - "$scenario.log"
	done
}

@test "undo restores a log with no last newline, with CR line ends, or in UTF-16" {
	muster -s 5 >plain.log
	printf %s "$(cat plain.log)" >game.log
	play '1 hold' undo quit
	cmp plain.log game.log
	order 1 hold <plain.log | tr '\n' '\r' >game.log
	play undo quit
	tr '\n' '\r' <plain.log | cmp - game.log
	order 1 hold <plain.log | iconv -f UTF-8 -t UTF-16 >game.log
	play undo quit
	same "$(sitrep --records game.log)" "$(sitrep --records plain.log)"
}

@test "a tabletop log with a byte-order mark is still a tabletop" {
	{ printf '\357\273\277' && muster -s 5 --tabletop; } >game.log
	echo | vedette play game.log >/dev/null
	same "$(turns)" 1
}

# meanwhile COMMAND LINE...: gives an order, runs the command once that is saved, and types the lines.
meanwhile() {
	local command=$1
	shift
	{
		echo '2 road'
		until grep -qs '^order ' game.log; do sleep 0.1; done
		sh -c "$command" >/dev/null
		printf '%s\n' "$@"
	} | vedette play game.log -s 5
}

@test "undo refuses to cut turns that another terminal has saved" {
	run -0 meanwhile 'vedette turn game.log && vedette turn game.log' undo quit
	contains "$output" 'changed by another program' 'turn 2 of 36'
	same "$(turns)" 2
}

@test "a log that is removed or spoilt meanwhile is not called saved, and is written again" {
	run -1 meanwhile 'rm game.log' quit
	lacks "$output" 'The game is saved'
	muster -s 5 | order 2 road | cmp - game.log
	rm game.log
	run -1 meanwhile 'echo nonsense >>game.log' '3 road' quit
	contains "$output" 'vedette play game-2.log'
	muster -s 5 | order 2 road | cmp - game-2.log
	same "$(tail -n 1 game.log)" nonsense
}

@test "any file name will do, and the parting hint can be pasted into a shell" {
	contains "$(vedette play try=2.log)" "vedette play 'try=2.log'"
	contains "$(vedette play -- -x.log)" 'vedette play ./-x.log'
	contains "$(vedette play "Lee's day.log")" "vedette play 'Lee'\\''s day.log'"
	contains "$(vedette play $'a\033[2Jb.log')" "vedette play 'a?[2Jb.log'"
	sitrep --playing ./-x.log
}

@test "a walk, two files and a file that cannot be made are refused" {
	bend -s 1 >walk.log
	refused 1 'holds no game' vedette play walk.log
	refused 2 'not both' vedette play a.log b.log
	refused 1 'nothing was saved' vedette play no/such/folder.log
}

one_column() {
	printf 'set brigades 1\nset strike-turn 0\n' >one.rules
}

@test "on a tabletop the umpire asks for each die, and Enter lets him roll" {
	one_column
	play '' 9 4 17 '' quit -- --tabletop -r one.rules -s 5
	contains "$output" 'd6 for the road in A2?' '9 is out of range' 'd20 for the enemy in A2?'
	muster --tabletop -r one.rules -s 5 | march | bend A2 -d 4 | contact -d 17 | followup |
		cmp - game.log
}

@test "a command in place of a die leaves the roll undone" {
	one_column
	play '' 'roll 1d1+41' quit -- --tabletop -r one.rules -s 5
	contains "$output" 42 '] the road into A2'
	muster --tabletop -r one.rules -s 5 | march | cmp - game.log
}

@test "on a tabletop a number keeps its choice after a roll, and no two choices read alike" {
	printf 'table bend d1\n1 Woods. {turn=east}\ntable contact d1\n1 Foe. {infantry=5}\n' >foe.rules
	printf '%s\n' '' 1 contact followup 2 contact followup 1 3 map |
		vedette play game.log --tabletop -r foe.rules -s 5 >shown
	grep -q 'Choice 1 is no longer open' shown
	same "$(sed -n 's/^bend at=\([A-Z0-9]*\) .*/\1/p' game.log | xargs)" 'A1 A2 A4'
	sed -n '/^06:00/,$s/^ *\[\([0-9]*\)\] /\1 /p' shown | sort -u >choices
	[ "$(wc -l <choices)" -gt 8 ]
	same "$(cut -d ' ' -f 1 choices | uniq -d)" ''
	same "$(cut -d ' ' -f 2- choices | sort | uniq -d)" ''
}

# In each turn three columns come into new ground, and all nine dice are thrown by hand.
@test "a turn with miniatures takes under 30 keys" {
	local dice=(2 l 10 6 r 11 3 l 12)
	local turn=(g "${dice[@]}" '')
	printf 'table bend d6\n1-6 Woods. {turn=east field=either}\n' >straight.rules
	play '' "${dice[@]}" '' "${turn[@]}" "${turn[@]}" quit -- --tabletop -r straight.rules -s 5
	same "$(turns) $(grep -c '^bend at=[ABC][124] ' game.log)" '4 9'
	same "$(grep -c '^contact .*roll=1[012] ' game.log)" 9
	[ "$(printf '%s\n' "${turn[@]}" | wc -c)" -lt 30 ]
}

@test "a line that begins with # is a remark" {
	play '# Tea is ready.' quit -- -s 1
	grep -q '^note .*# Tea is ready\.$' game.log
}

@test "undo of a finished game takes back its last turn with the verdict" {
	playout --finish -s 5 </dev/null >game.log
	last=$(turns)
	play undo quit
	same "$(turns)" $((last - 1))
}
