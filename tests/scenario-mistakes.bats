#!/usr/bin/env bats
# Each mistake in a scenario gets its line, a caret and the cure. A saved game only gets a warning.
# shellcheck disable=SC2154 # bats sets stderr

load helpers
load positions
load scenarios

# in_row WORD CURE EFFECTS [LINE...]: the mistake is in the effects of an event.
in_row() {
	mistake 3 "$1" "$2" 'set when-it turn 2' 'table it' "Something. {$3}" "${@:4}"
}

@test "a slip in a declaration" {
	mistake 1 hrose "horse" 'set type-scouts hrose'
	mistake 1 sped 'it has: ' 'set type-scouts horse sped=2'
	mistake 1 9-3 'such as 4-6' 'set type-scouts horse strength=9-3'
	mistake 1 castle 'village' 'set feature-keep castle'
	mistake 1 Mill "write '_' for a blank" 'set place-mill C2 title=The Mill'
	mistake 1 Z 'such as C2' 'set place-mill Z0'
	mistake 1 spy 'patrol' 'set marker-m spy'
	mistake 1 up 'west,west' 'set marker-m patrol wander=up'
	mistake 1 5/4 'such as 3/4' 'set objective-o exit edge=south victory=5/4'
	mistake 1 compnay "company" 'set word-compnay man, men'
	mistake 1 All 'a title, a colon and its orders' 'set opening-road All by the road'
}

@test "a declaration that lacks a part, or has one too many" {
	mistake 1 '' 'needs squares=' 'set place-mill find=2'
	mistake 1 '' 'needs symbol=' 'set feature-houses cover=1'
	mistake 1 m 'add goal=PLACE' 'set marker-m guard strength=men' 'table men' 'Men. {infantry=1}'
	mistake 1 m 'add strength=TABLE' 'set marker-m raid'
	mistake 1 it 'as in: turn 3' 'set when-it turn' 'table it' 'It.'
	mistake 1 it 'name the place' 'set when-it entered' 'table it' 'It.'
	mistake 1 it 'swap them' 'set when-it every 2 from=9 until=3' 'table it' 'It.'
	mistake 1 o 'add place=NAME' 'set objective-o hold'
	mistake 1 o 'give one edge' 'set objective-o exit'
	mistake 2 b 'make this south too' 'set objective-a exit edge=south' 'set objective-b exit edge=north'
	mistake 1 bridge 'another name' 'set place-bridge C2'
}

@test "a declaration that would be taken for something else" {
	mistake 1 road 'is an order already' 'set place-road A2:G2'
	mistake 1 storm 'is an order already' 'set place-storm C2'
	mistake 1 foot 'another name' 'set type-foot guns'
	mistake 1 0 'from 1 to' 'set type-scouts horse road=0'
	mistake 1 0 'from 1 to' 'set marker-m patrol pace=0'
	mistake 1 0 'from 1 to' 'set place-mill F:G find=0'
	in_row H2e 'write H2' 'infantry=3 at=H2e'
}

@test "with no objective declared, a day that is too short is blamed on the designer's own line" {
	mistake 3 10 'the quickest takes 13 turns' 'set river no' 'set board 12x4' 'set turns 10'
}

@test "a day that --turns makes too short draws a warning" {
	write_rules 'set river no'
	run -0 --separate-stderr muster --turns 8 -r plain.rules -r my.rules
	contains "$stderr" 'warning: no route can get there by turn 8, for the quickest takes 9 turns'
	run -0 --separate-stderr muster --turns 9 -r plain.rules -r my.rules
	same "$stderr" ''
}

@test "a scenario of ours that does not fit another board says to leave out --board" {
	refused 1 'leave out --board' muster --scenario contested --board 24x9
}

@test "a name that nothing declares" {
	mistake 2 twon "town" 'set place-town C2' 'set objective-o hold place=twon'
	mistake 1 bog 'set feature-bog' 'set place-town C2 feature=bog'
	mistake 1 rain 'table rain d6' 'set when-rain turn 2'
	mistake 1 troopers 'table troopers d6' 'set marker-m raid strength=troopers'
	mistake 1 tank 'set type-tank' 'set column 1 2:tank'
	mistake 1 mill 'set place-mill' 'set goal-1 mill'
	mistake 2 bridge 'has no river' 'set river no' 'set objective-o hold place=bridge'
	mistake 1 rain 'set when-rain' 'table rain' 'Rain. {day=-1}'
	mistake 1 '2 road' 'there is no brigade 2' 'set opening-o Both: 1 road; 2 road'
}

@test "a slip in an event's effects" {
	in_row lots 'lost' lots=1
	in_row time-raod 'time-road' set=time-raod:2
	in_row 0 'from 1 to 99' set=time-road:0
	in_row turns 'day=+2' set=turns:40
	in_row lost 'delay=' 'lost=1 for=2'
	in_row m 'set marker-m' 'marker=m at=C2'
	in_row m 'say where' marker=m 'set marker-m patrol'
	in_row K1 'A1' 'infantry=2 at=K1'
	in_row closes 'A2' closes=A3
	in_row brings 'set start-1 later' brings=1
	mistake 5 m 'say where' 'set when-it turn 2' 'table it' 'On. {then=b}' 'table b' 'Dust. {marker=m}' \
		'set marker-m patrol'
}

@test "a scenario that cannot be won as written" {
	mistake 1 wagons 'put one in a column' 'set objective-o exit edge=south of=wagons'
	mistake 1 2/1 'correct of=' 'set objective-o preserve of=2/1'
	mistake 1 o 'the quickest takes 9 turns' 'set objective-o exit edge=east by=8' 'set river no'
	mistake 1 o 'the quickest takes 7 turns' 'set objective-o hold place=p' 'set place-p G2' 'set turns 6'
	mistake 1 o "raise 'set turns'" 'set objective-o exit edge=south by=37'
	mistake 1 own 'such as 75%' 'set objective-o exit edge=south of=own victory=75' \
		'set type-own foot strength=5' 'set column 1:own'
	mistake 1 o 'such as 75%' 'set objective-o exit edge=south victory=75'
	mistake 1 later 'add {brings=1}' 'set start-1 later'
	mistake 1 H 'further west' 'set start-1 H'
	mistake 1 bty 'add some to a column' 'set column bty'
}

@test "a share with its sign forgotten is refused, but a saved game that has one opens" {
	for setting in victory draw spent-at enemy-breaks-at; do
		mistake 1 80 'such as 80%' "set $setting 80"
	done
	mistake 1 1/2 'write it as 3/2' 'set odds-1 1/2'
	{ echo 'rule set victory 80' && muster -s 1; } >game.log
	run -0 --separate-stderr march <game.log
	contains "$stderr" 'stdin:1: ' 'such as 80%'
	contains "$output" 'turn n=1 '
}

@test "a name in quotes may hold a #" {
	scenario 'set column 1 bty' 'set name-1/bty "Battery # 1"'
	contains "$(sitrep game.log)" 'Battery # 1'
	lacks "$(sitrep game.log)" '"'
}

@test "a rule in mid-log takes effect, or draws a warning" {
	for line in 'set turns 3' 'set column 1' 'set place-p C2' 'set objective-o exit edge=north'; do
		muster -s 1 >game.log
		house "$line"
		run -0 --separate-stderr march <game.log
		contains "$stderr" "stdin:$(wc -l <game.log | tr -d ' '): " 'only at the muster'
	done
	scenario
	until_turn 1
	house 'set time-road 3'
	run -0 --separate-stderr march <game.log
	same "$stderr" ''
	contains "$output" 'to=B2 by=road ready=4'
}

@test "a game from an unknown edition is shown, but not played on" {
	muster -s 1 | march | sed '/^game /s/rules=[0-9]*/rules=99/' >game.log
	for view in sitrep 'sitrep --records' 'sitrep --story' mapdraw report; do
		$view game.log >shown
		[ -s shown ]
	done
	for tool in march bend event 'command enemy' contact fight advise 'order 1 hold' 'playout -n 1' 'playout --finish'; do
		# shellcheck disable=SC2086 # a tool and its arguments
		denied 1 'edition 99' $tool
	done
}

# shellcheck disable=SC2016 # a slot, and no variable
@test "a slip in an event's row is not told as part of the story" {
	mistake 3 unt "did you mean 'unit'" 'set when-it turn 2' 'table it' '$unt halts.'
	mistake 3 infantry 'in braces' 'set when-it turn 2' 'table it' 'Men. (infantry=4)'
}

@test "an objective that is given a place, and cannot have one, is told what it is about" {
	mistake 2 town 'write take or hold' 'set place-town C2' 'set objective-o destroy town'
}

@test "a hold that leaves no time for the exit draws a warning" {
	# From C2 the west edge is two steps away, and leaving is a third.
	for case in ':1' 'by=34:1' 'by=33:0'; do
		write_rules 'set river no' 'set place-town C2' "set objective-a hold town ${case%:*}" \
			'set objective-b exit west'
		run -0 --separate-stderr muster -r plain.rules -r my.rules
		same "$(grep -c 'my.rules:3: .*write take for hold' <<<"$stderr")" "${case#*:}"
	done
}

@test "an objective that nothing could meet is refused" {
	mistake 1 'o destroy' 'no table brings any enemy' 'set objective-o destroy victory=10'
	mistake 1 'o exit' 'swap the two' 'set objective-o exit south victory=1/3 draw=2/3'
	mistake 2 escort 'cannot escort' 'set brigades 2' 'set goal-1 escort-2' 'set goal-2 escort-1'
}

@test "an event after dusk, and two sides of one colour, draw a warning" {
	write_rules 'set when-late turn 37' 'table late' 'Late.'
	run -0 --separate-stderr muster -r plain.rules -r my.rules
	contains "$stderr" 'my.rules:1: ' 'ends in turn 36'
	write_rules 'set when-late turn 37' 'table late' 'Late.' 'set when-long turn 2' 'table long' '{day=+2}'
	run -0 --separate-stderr muster -r plain.rules -r my.rules
	same "$stderr" ''
	for line in 'set our-colour red' 'set enemy-colour blue'; do
		write_rules "$line"
		run -0 --separate-stderr muster -r plain.rules -r my.rules
		contains "$stderr" 'my.rules:1: ' 'this colour too'
	done
}

@test "a turn says once that a log's rules are at fault" {
	muster -s 1 >game.log
	echo 'rule set bogus 1' >>game.log
	refused 1 bogus vedette turn game.log
	lacks "$stderr" empty
}

@test "a division of guns alone is refused on a tabletop too, and a saved one draws a warning" {
	echo 'set column bty' >guns.rules
	refused 1 'only foot and horse' muster --tabletop -r guns.rules
	printf '%s\n' 'game format=1 rules=1 seed=1 board=8x4 turns=36' 'rule set column bty' \
		'brigade n=1 entry=A2 goal=bridge' 'unit id=1/bty guns=4 morale=green' >game.log
	run -0 --separate-stderr sitrep game.log
	contains "$stderr" 'game.log:2: warning: only foot and horse'
}

@test "ground that is slow from the start counts toward the quickest route" {
	# One turn to come on, seven steps and one to leave; and leaving column D takes 40 more.
	mistake 4 'a exit' 'the quickest takes 49 turns' 'set river no' 'set feature-bog marsh delay=40' \
		'set place-swamp D feature=bog' 'set objective-a exit east'
	scenario 'set river no' 'set feature-bog marsh delay=40' 'set place-swamp D2 feature=bog' \
		'set objective-a exit east'
}

@test "a place to hold takes no share" {
	mistake 2 'a hold' 'held or it is not' 'set place-mill C2' 'set objective-a hold mill victory=3/4'
}

@test "a day too short for the crossing draws a warning, but not in the classic game" {
	contains "$(muster -s 1 --scenario contested --turns 2 2>&1 >/dev/null)" warning 'no route can get there'
	same "$(muster --turns 5 2>&1 >/dev/null)" ''
}
