#!/usr/bin/env bats
# What players really type: each is either understood, or refused with the way to mend it.

load helpers

@test "effects that are not in closing braces are refused, not read as an empty square" {
	for row in 'Rebels {infantry=3}.' '{infantry=3} in a wood' 'Rebels {infantry=3} # was 2' 'Rebels {infantry=3'; do
		printf 'table contact d6\n1-3 Nobody. {enemy=none}\n4-6 %s\n' "$row" >house.rules
		refused 1 'house.rules:3' contact -n 1 -r house.rules
	done
	printf 'table contact d6\n1-3 Nobody.\n4-6 Three companies.\n' >house.rules
	refused 1 'no row of this table does anything' muster -r house.rules
}

@test "effects may be parted by commas, and a row need not end in a full stop" {
	printf 'table contact d1\n1 A battery {infantry=3, guns=1, range=9}\n' >house.rules
	contains "$(contact -n 1 -r house.rules)" 'infantry=3 guns=1 range=9' 'A battery. Place'
}

@test "settings take an equals sign, a comment, quotes, blanks and per cent" {
	printf '%s\n' 'set turns = 30 # a short day' 'set board 6 x 4' 'set victory 75%' \
		'set title "The Raid"' 'set name-1/1 Company #1' 'table regiment d1' '1 Ten. {companies=10}' >house.rules
	muster -r house.rules >game.log
	contains "$(head -n 1 game.log)" 'board=6x4 turns=30' '# The Raid: '
	contains "$(sitrep game.log)" 'Victory needs 90 formed' 'Company #1'
}

@test "a thrown die that is rolled again is accounted for" {
	run contact -n 1 --crossing -d 4 -s 1
	face=${output#*roll=}
	contains "$output" "Your 4 is rolled again, and comes up ${face%% *}."
	lacks "$(contact -n 1 --crossing -d 4,17)" 'rolled again'
}

@test "sentences or a rules file given as a log are named for what they are" {
	contact -n 1 -d 17 -q >sentence
	refused 1 'leave -q to the last tool' followup <sentence
	refused 1 'give it with --rules' playout "$ROOT/examples/6x4.rules"
}

@test "orders may be said in more words" {
	muster -s 1 >game.log
	contains "$(order send the 3rd brigade by the road <game.log | tail -n 1)" 'brigade=3 entry=A2 goal=bridge'
	contains "$(order third brigade north ford <game.log | tail -n 1)" 'brigade=3 goal=north-ford'
	contains "$(order 2 fall back <game.log | tail -n 1)" 'brigade=2 tactic=withdraw'
	same "$(order everyone cautious <game.log | grep -c '^order .*pace=cautious')" 3
}

@test "on a tabletop a loss can be recorded at any time, and one enemy needs no square" {
	muster --tabletop -d 4 | march | bend A2 | contact A2 -d 17 | fight won | order 1/1 lost 5 >game.log
	contains "$(tail -n 2 game.log)" 'fight at=A2 enemy=broke' 'unit=1/1 lost=5 spent=yes'
	refused 1 'it has 5' order 1/1 lost 6 <game.log
	muster >game.log
	refused 1 'tabletop' order 1/1 lost 1 <game.log
}

@test "a table pasted as one line under a title is refused, not read as a list of one" {
	echo 'Weather: 1-2 Fog, 3-4 Rain, 5-6 Clear' >weather.txt
	refused 1 'list of one' roll -t weather.txt
}
