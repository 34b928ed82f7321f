#!/usr/bin/env bats
# The position in words.

load helpers
load positions

# line PATTERN: the one line of the report that matches, with its blanks squeezed.
line() {
	sitrep game.log | grep -e "$1" | tr -s ' '
}

@test "it gives the clock, and the companies that a victory and a draw need" {
	begin
	enlist 1/1 51
	enlist 1/2 50
	enlist 1/bty
	add 'turn n=4 time=07:00'
	contains "$(line 'turn 4')" 07:00 36 18:00
	# Four fifths of 101 is 80.8, and two thirds 67.3.
	contains "$(line Victory)" ' 81 ' ' 68 '
}

@test "it gives each unit's strength, morale and place" {
	begin
	woods B1
	enlist 1/1 9 veteran
	post H2e 1/2
	post formed 1/3
	post off 1/4 3/1 3/2
	post B1 2/1
	add 'loss unit=1/1 lost=2' 'loss unit=1/2 lost=4 spent=yes' 'loss unit=1/4 lost=8' \
		'setout unit=2/1 to=C1 by=country ready=7'
	contains "$(line 1/1)" '7 of 9' veteran A2
	contains "$(line 1/2)" '4 of 8' spent H2e
	contains "$(line 1/3)" formed
	contains "$(line 1/4)" removed
	contains "$(line 2/1)" B1 C1 'turn 7'
	contains "$(line 3/1)" next A4
	lacks "$(line 3/2)" next
}

@test "it gives the standing orders" {
	muster >game.log
	turn 1
	play order 1 C3 cautious withdraw
	play order 2 hold
	play order 3 next 4
	contains "$(line '^1st Brigade')" C3 cautious withdraw
	contains "$(line '^2nd Brigade')" halted
	contains "$(line '^3rd Brigade')" 'south ford' 'turn 4'
}

@test "it gives the crossings and the enemy that are known, and no others" {
	begin
	lacks "$(sitrep game.log)" Crossings Enemy
	ford_at H1 barred=guns
	bridge_at H3 burnt
	woods C2
	enemy C2 infantry=4 guns=1
	add 'followup at=C2 cavalry=2 flank=left' 'fight at=C2 enemy-lost=1'
	contains "$(line H1)" ford guns
	contains "$(line H3)" bridge burnt
	contains "$(line C2)" '3 companies' '2 troops' '1 gun' left
}

@test "it lists what is due, with the tool for each" {
	muster | march | bend A2 | bend A1 | contact A2 -d 17 >game.log
	same "$(line 'run ' | awk '{ print $1, $NF }' | xargs)" \
		'A4 bend A1 contact A2 followup A2 tactics'
}

@test "the roster has a box for each company, crossed out when it is lost" {
	begin
	enlist 1/1 7
	add 'loss unit=1/1 lost=2'
	contains "$(sitrep --roster game.log)" ' OOOOOXX '
}

@test "it reads a file or standard input, and does not copy the log" {
	muster >game.log
	same "$(sitrep <game.log)" "$(sitrep game.log)"
	lacks "$(sitrep game.log)" format=
}

@test "--playing prints nothing, and exits 0 in play, 3 at the end and 1 on an error" {
	begin
	run -0 sitrep --playing game.log
	same "$output" ''
	add 'end verdict=draw'
	run -3 sitrep --playing game.log
	same "$output" ''
	add nonsense
	refused 1 nonsense sitrep --playing game.log
	refused 1 absent.log sitrep --playing absent.log
}

@test "--story --all is every sentence in order, and --story leaves routine moves out" {
	playout --finish -s 1 </dev/null >game.log
	words() { tr -cs '[:alnum:]' '\n'; }
	sitrep --story --all game.log | words >all
	sitrep --story game.log | words >news
	[ "$(wc -l <news)" -lt "$(wc -l <all)" ]
	contains "$(xargs <news)" "$(grep -m 1 '^fight' game.log | sed 's/.* # //' | words | xargs)"
	contains "$(xargs <all)" "$(grep '^move' game.log | sed -n '40s/.* # //p' | words | xargs)"
}

@test "--choices offers only the tactics that are legal, and each can be ordered" {
	begin
	woods C2
	post C2 1/1
	turn 1
	enemy C2 infantry=5
	sitrep --choices game.log | cut -f 1 | grep . >offered
	same "$(cut -d ' ' -f 3 offered | sort | xargs)" \
		'attack-en-echelon skirmish stand-fast withdraw'
	while read -ra command; do
		"${command[@]}" <game.log >/dev/null
	done <offered
}

@test "a walk is reported by its scout, and has no roster" {
	bend -n 1 -d 4 | bend >game.log
	contains "$(sitrep game.log)" B2 contact
	denied 1 muster sitrep --roster
}

@test "two views at once are bad usage" {
	muster >game.log
	denied 2 --story sitrep --roster --story
	denied 2 --story sitrep --all
}
