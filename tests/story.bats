#!/usr/bin/env bats
# What a story tells, what it leaves out, and in what order.
# shellcheck disable=SC2094 # keep reads all of its input before it touches the file

load helpers

game() {
	printf '%s\n' "game format=2 rules=1 seed=1 board=8x4 turns=9 ${TABLETOP:+tabletop=yes}" \
		'marker name=patrol role=patrol' \
		'brigade n=1 entry=A2 goal=bridge' 'unit id=1/1 companies=8 morale=green' "$@"
}

# stories LOG: every form of its story, each on a line.
stories() {
	for teller in 'sitrep --story' 'sitrep --story --all' report 'report --markdown'; do
		$teller "$1" | tr -s ' \n' '  '
	done
}

@test "no story of a saved log says what to roll or to place" {
	for log in "$ROOT"/tests/released/1/{tabletop,walk}.log; do
		grep -q 'Place [0-9]' "$log"
		stories "$log" >told
		contains "$(cat told)" 'Contact in'
		same "$(grep -Eo '(Place|Add) [0-9]|Roll [a-z]|You move|Record your' told)" ''
	done
}

@test "keep tells a player who has just rolled what to place, and the story does not" {
	muster --tabletop -s 1 | bend A2 >game.log
	contains "$(contact A2 -d 16 <game.log | keep game.log | tr -s ' \n' '  ')" \
		'Place 4 companies and 1 gun' 'Roll followup next.'
	lacks "$(stories game.log)" 'Place 4' 'Roll f'
}

@test "a reworded instruction is left out too, but no words that only look like one" {
	printf '%s\n' 'table say-place' "Set out \$troops. Be quick!" 'table contact d1' \
		'1 Place of skulls. Add to that fear. {infantry=2 range=3}' >my.rules
	muster --tabletop -r my.rules | bend A2 | contact A2 >game.log
	contains "$(tail -n 1 game.log)" 'Be quick!'
	contains "$(stories game.log)" 'Place of skulls. Add to that fear.'
	lacks "$(stories game.log)" 'Set out' quick
}

@test "a contact, its order and its fight are told together, and the warnings close the turn" {
	game 'turn n=1 time=06:00' 'move unit=1/1 to=A2' 'contact at=A2 infantry=5 # Pickets.' \
		'contact at=A1 cavalry=1 # Riders.' 'enemy id=patrol-1 does=appears where=G1 # Scouts.' \
		'order brigade=1 at=A2 stance=storm # Storm.' 'order brigade=1 at=A1 stance=bypass # Pass.' \
		'fight at=A2 # Volley.' >game.log
	contains "$(sitrep --story game.log | xargs)" 'Pickets. Storm. Volley. Riders. Pass. Scouts.'
}

@test "a withdrawal that the player orders is told before its result" {
	for where in '' at=A2; do
		game 'turn n=1 time=06:00' 'move unit=1/1 to=A2' 'contact at=A2 infantry=5 # Pickets.' \
			'contact at=A1 cavalry=1 # Riders.' "order brigade=1 $where tactic=withdraw # Ordered." \
			'fight at=A2 withdraws=yes # Gone.' >game.log
		contains "$(sitrep --story game.log | xargs)" 'Ordered. Gone.'
	done
}

@test "the story says once when the clock passes midnight, and so does keep" {
	game 'turn n=1 time=23:40' 'seize at=A1 # Late.' >game.log
	{ cat game.log && echo 'turn n=2 time=00:00'; } | keep game.log >shown
	{ cat game.log && printf '%s\n' 'turn n=3 time=00:20' 'seize at=A2 # Early.'; } |
		keep game.log >>shown
	same "$(cat shown)" $'Day 2  The clock passes midnight.\n00:00  Nothing new.\n00:20  Early.'
	same "$(sitrep --story game.log)" $'23:40  Late.\nDay 2  The clock passes midnight.\n00:20  Early.'
}
