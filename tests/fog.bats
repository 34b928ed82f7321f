#!/usr/bin/env bats
# What each side knows, and that nothing else leaks.

load helpers
load positions
load scenarios

foggy() {
	scenario 'set fog yes' 'set ask-at-forks no' 'table men' 'Men. {infantry=9}' "$@"
}

@test "a piece is seen from the next square, and its strength is known once it is met" {
	foggy 'set marker-m guard goal=post strength=men' 'set place-post E2' 'set when-it turn 1' 'table it' 'Hush. {marker=m}'
	until_turn 3
	same "$(state enemy at)" ''
	lacks "$(sitrep --story game.log)" Hush
	contains "$(sitrep --records --as umpire game.log)" 'enemy id=m-1 at=E2'
	until_turn 4
	same "$(state enemy at infantry)" 'E2 -'
	play discover
	same "$(state enemy at infantry)" 'E2 9'
}

@test "dust is seen from three squares, and a piece stays where it was last seen" {
	foggy 'set marker-m guard goal=post strength=men' 'set place-post C4' 'set when-it turn 1' 'table it' \
		'Hush. {marker=m arrives=3}'
	until_turn 1
	same "$(state enemy at)" ''
	until_turn 2
	same "$(state enemy at seen)" 'C4 2'
	until_turn 7
	same "$(state enemy at seen)" 'C4 3'
}

@test "news is as old as the ride, and gunfire is heard at once" {
	scenario 'set fog yes' 'set brigades 2' 'set entry-2 A4' 'set general 1' 'set when-it turn 1' 'table it' 'Men. {infantry=9 at=E4}'
	until_turn 5
	same "$(state 'brigade n=2' at heard)" 'C4 3'
	same "$(state enemy at)" ''
	same "$(state general guns)" south
	until_turn 8
	contains "$(sitrep --story game.log | tr -s ' \n' ' ')" '07:20: "'
}

# far_off LINE...: the second brigade marches by row 4, and the general stays in A1.
far_off() {
	scenario 'set fog yes' 'set brigades 2' 'set entry-2 A4' 'set general 1' 'set astray 0' "$@"
	play order general A1
}

# The news so far. After a verdict it would be the whole truth.
story() {
	! grep -q '^end ' game.log && sitrep --story game.log | tr -s ' \n' ' '
}

@test "a dispatch puts an ambush where it fell, not where the head of the column was" {
	far_off 'set column 1 2' 'set place-near A:D contact=none' 'set place-above E1:E3 contact=none' \
		'set place-far F:H contact=none' 'table contact d1' '1 Ambush. {infantry=20 ambush=column}'
	until_turn 10
	contains "$(story)" 'in D4. I make him'
	lacks "$(story)" 'E4 is ours' 'from E4'
}

@test "the general is told when a distant regiment is no more" {
	far_off 'set spent-at never' 'set when-it turn 1' 'table it' 'Men. {infantry=40 at=E4}' \
		'table fight d1' '1 Slaughter. {lost=8}'
	play order 1 hold
	until_turn 14
	contains "$(story)" 'Word from' 'is no more'
}

@test "a distant brigade writes once that it is crossing" {
	far_off 'set column 1 2 3' 'set river D' 'set place-far G3' 'set objective-far hold place=far'
	until_turn 16
	same "$(story | grep -o 'My men are crossing at D4' | grep -c .)" 1
}

@test "after the verdict all is shown, beside what the general believed" {
	muster -s 7 --scenario command | playout --finish >game.log
	contains "$(sitrep --story game.log)" 'main body is posted'
	contains "$(sitrep --debrief game.log)" 'What the general believed'
	contains "$(report game.log)" 'What the general believed'
}

@test "the enemy commander sees only the troops that are near his pieces" {
	foggy 'set marker-m guard goal=post strength=men' 'set place-post E1' 'set when-it turn 1' 'table it' 'Hush. {marker=m}'
	until_turn 4
	same "$(sitrep --records --as enemy game.log | records unit)" ''
	until_turn 5
	same "$(sitrep --records --as enemy game.log | records unit | columns id at)" '1/1 E2'
}

every_view() {
	sitrep "$1"
	sitrep --story --all "$1"
	sitrep --choices "$1"
	sitrep --records --spare "$1"
	mapdraw "$1"
	mapdraw --svg "$1"
	advise --list "$1"
	playout -s 1 -n 20 <"$1"
	order -q all cautious <"$1"
}

# As a filter: another seed, a secret event, an unseen piece, a slower courier, and distant losses.
change_the_unknown() {
	awk '$1 == "game" { sub(/seed=[0-9]*/, "seed=424242") }
		$1 == "courier" && !/ruling=/ && $0 ~ " arrives=" slow { sub(/ arrives=[0-9]*/, " arrives=30") }
		1' slow="$(state courier due | cut -d ';' -f 1)"
	echo 'event table=second-report secret=yes # He makes up his mind.'
	sitrep --records --as umpire game.log | records unit | columns at | grep -q '^[GH]' ||
		echo 'enemy id=raid-7 does=appears where=H1 # A column.'
	sitrep --records game.log | records brigade | columns n heard leader |
		awk -v turn="$1" '$2 < turn - 1 && $3 != "-" { print "loss unit=" $3 " lost=1 # Men fall." }'
}

@test "to change what our side cannot know changes no view, question, forecast or advice" {
	changed=0
	for seed in 1 2 3 4; do
		muster -s $seed --scenario command | order opening columns >game.log
		until_turn $((2 * seed))
		play order all normal
		play discover
		change_the_unknown $((2 * seed + 1)) <game.log >other.log
		changed=$((changed + $(grep -c '^loss \|raid-7' other.log)))
		same "$(every_view other.log)" "$(every_view game.log)"
	done
	[ "$changed" -ge 4 ]
}

@test "what he does in a square that our scouts have passed is not known until someone comes there" {
	scenario 'set fog yes' 'set sight 0' 'set general 1' 'set brigades 2' 'set entry-2 A2' 'set column-2 1:horse' 'set scouts-2 yes' \
		'set place-quiet A:B,D:H contact=none' 'table contact' 'Men. {infantry=2}' 'table followup' 'More. {infantry=3}'
	play order 1 hold
	until_turn 8
	same "$(sitrep --records --as umpire game.log | records enemy | columns at infantry)" 'C2 5'
	same "$(state enemy at infantry)" 'C2 2'
}

@test "the enemy's view of a game with a general draws no warning" {
	same "$(muster -s 1 --scenario command | sitrep --as enemy 2>&1 >/dev/null)" ''
}

@test "a trial game rolls a secret afresh only among the rows that fit what has been seen" {
	scenario 'set fog yes' 'set river no' 'set place-near C2' 'set place-far F2' 'set when-it turn 1' 'table it d2' \
		'1 Near. {marker=near}' '2 Far. {marker=far}' 'table few' 'Nobody. {enemy=none}' 'table men' 'A host. {infantry=99}' \
		'set marker-near guard goal=near strength=few' 'set marker-far guard goal=far stubborn=yes strength=men'
	cp game.log muster.log
	for face in 1 2; do
		cp muster.log game.log
		play march
		play bend
		play event -d $face
		until_turn 3
		# Whether or not the first is there, that tells where the second is; and he bars the road.
		same "$(playout -s 1 -n 100 game.log | awk '$1 == "victory" { print $2 + 0 }')" $((face == 1 ? 100 : 0))
	done
}
