#!/usr/bin/env bats
# What happens on the table is recorded with order; and the ground that it leaves to be rolled.
# shellcheck disable=SC2154 # play and try set new, and bats sets stderr

load helpers
load positions

# Brigade 1 is strung out along the road, which turns south in C2.
column() {
	begin 8x4 tabletop=yes
	road A2 east
	road B2 east hill=left
	road C2 south
	post C2 1/1
	post B2 1/2
	post A2 1/3
	turn 3
}

# A raid appears in D2 in turn 1, and takes a step toward us in each turn after.
with_raid() {
	cat >raid.rules <<-END
		set marker-raid raid strength=raiders
		set when-alarm turn 1
		table alarm
		Drums.  {marker=raid at=D2}
		table raiders
		They are many.  {infantry=7}
	END
	muster --tabletop -s 1 --entries A2 -r raid.rules | march >game.log
}

# unit ID KEY...: those fields of a unit, as it stands now.
unit() {
	sitrep --records game.log | records unit "id=$1" | columns "${@:2}"
}

@test "several units, and several orders, go in one command" {
	column
	try order 1/1 1/2 at D2
	moved '1/1>D2 1/2>D2'
	try order 1/1,1/2 D2 1/3 C2
	moved '1/1>D2 1/2>D2 1/3>C2'
	muster -s 1 >game.log
	try order 1 2 cautious 3 hold
	same "$(columns brigade pace hold <<<"$new" | xargs)" '1 cautious - 2 cautious - 3 - yes'
}

@test "if one of several orders is refused, none is recorded" {
	column
	denied 1 'off the board' order 1/1 D2 1/2 K2
	denied 2 'say what to do' order 1/1 D2 1/2
}

@test "a brigade steps as a column, by the compass or along its way" {
	column
	try order 1 east
	moved '1/1>D2 1/2>C2 1/3>B2'
	try order all ahead
	moved '1/1>C3 1/2>C2 1/3>B2'
	try order 1/2 n
	moved '1/2>B1'
	put 1/1 E2
	try order 1 e
	moved '1/1>F2'
	denied 1 'no way has been rolled out of E2' order 1 ahead
}

@test "ahead leads over a crossing, and down the far bank to the exit" {
	begin 8x4 tabletop=yes
	bridge_at H3
	post H3 1/1
	for place in H3e H4e formed; do
		play order 1 ahead
		moved "1/1>$place"
	done
	post H4 1/2
	denied 1 'off the board' order 1/2 south
}

@test "men are regained, up to those who were lost, and can make a spent regiment fit" {
	column
	play order 1/1 lost 5
	same "$(unit 1/1 companies spent)" '3 yes'
	denied 1 'it has lost 5' order 1/1 regained 6
	play order 1/1 regained 1
	same "$(unit 1/1 companies spent)" '4 yes'
	play order 1/1 regained 1
	same "$(unit 1/1 companies spent)" '5 -'
}

@test "a unit that was removed can come back" {
	column
	play order 1/1 gone
	denied 1 removed order 1/1 at B2
	play order 1/1 regained 6 at B2
	same "$(unit 1/1 companies at)" '6 B2'
}

@test "morale is recorded, and a rally stands until the next loss" {
	column
	play order 1/2 spent 1/3 morale green
	same "$(unit 1/2 spent) $(unit 1/3 morale)" 'yes green'
	play order 1/1 lost 5 1/1 rallied
	play march
	same "$(unit 1/1 spent)" -
	play order 1/1 lost 1
	same "$(unit 1/1 spent)" yes
}

@test "a count below one is no loss and no gain" {
	column
	denied 2 'how many' order 1/1 lost 0
	for words in '1/1 lost -1' '1/1 regained -1' '1 hold -2' '-1 hold'; do
		denied 2 'minus' order "$words"
	done
}

@test "with spent-at never, a regiment fights to its last company" {
	echo 'set spent-at never' >mine.rules
	muster --tabletop -d 4 -r mine.rules | march | order 1/1 lost 9 | march >game.log 2>/dev/null
	same "$(unit 1/1 companies spent)" '1 -'
}

@test "a hill is seized by a unit or by its square, and only once" {
	column
	try order 1/2 seize
	expect seize at=B2 unit=1/2
	denied 1 'no hill' order C2 seized
	play order B2 seized
	expect seize at=B2
	denied 1 already order B2 seized
}

@test "the enemy moves, loses, gains and goes as he is said to" {
	column
	woods D2
	enemy D2 infantry=5
	play order enemy D2 lost 1 at D3
	expect enemy id=force-1 does=moves from=D2 to=D3
	play order enemy west
	play order enemy C3 gains 2 guns
	play order enemy F1 gains 3 cavalry
	same "$(sitrep --records game.log | records enemy | columns at infantry cavalry guns | xargs)" \
		'C3 4 - 2 F1 - 3 -'
	denied 1 'force-2 (in F1)' order enemy west
	denied 1 'he has 6' order enemy C3 lost 7
	play order force-2 gone
	lacks "$(sitrep --records game.log)" force-2
}

@test "the prompt takes the enemy's move as an order, not as the tool" {
	column
	printf '%s\n' 'enemy D2 gains 3' 'enemy east' | vedette play game.log
	same "$(sitrep --records game.log | records enemy | columns at infantry)" 'E2 3'
}

@test "none of this is taken in an ordinary game" {
	muster -s 1 | march >game.log
	for words in '1/1 green' '1/1 regained 1' '1 ahead'; do
		denied 1 tabletop order "$words"
	done
	denied 1 '--as enemy' order enemy C2 gains 3
}

@test "event and enemy say what to put on the table and what to move" {
	with_raid
	contains "$(event -q <game.log)" 'Put a marker in D2'
	play event
	play march
	contains "$(command enemy -q <game.log)" 'Move it from D2 to C2'
	play order raid at D3
	try command enemy
	added ''
}

@test "a marker that our figures come upon is met at once" {
	with_raid
	play event
	play order 1/1 at D2
	denied 1 'enemy is still due in D2' march
	contains "$(command enemy -q <game.log)" 'Replace its marker with 7 companies'
}

@test "ground where a unit has been placed is rolled for a thrown die, with no square named" {
	column
	play order 1/1 at H2
	play bridge -d 1
	expect bridge at=H2 roll=1 unit=1/1
	play order 1/2 at C3
	play bend -d 3
	expect bend at=C3 way=road heading=south unit=1/2
}

@test "with no die and no square that ground is left, and the log says how to roll it" {
	column
	play order 1/1 at H2 1/2 at H1 1/3 at C3
	contains "$(cat game.log)" 'Roll bridge H2 next' 'Roll ford H1 next' 'Roll bend C3 next'
	bend <game.log | ford | bridge >copy.log
	cmp copy.log game.log
	play bridge H2
	expect bridge at=H2
}

@test "of two ways into new ground, the one that the unit came by is rolled" {
	begin 8x4 tabletop=yes
	road B2 east
	trail C1 south
	post C1 2/1
	play order 2 ahead
	play bend -d 3
	expect bend at=C2 way=trail heading=south
}

@test "an entry is rolled for a die that is thrown" {
	muster --tabletop -s 1 | march >game.log
	play bend -d 4
	expect bend at=A2 roll=4
}

@test "march warns of troops in unrolled ground, and goes on" {
	column
	run -0 --separate-stderr march <game.log
	same "$stderr" ''
	play order 1/1 H2 1/2 1/3 D2
	run -0 --separate-stderr march <game.log
	contains "$stderr" 'not been rolled; run bridge H2, bend D2'
	contains "$output" 'turn n=4'
}

@test "a way is not rolled twice, though its heading is given" {
	muster --tabletop -s 1 | bend A2 -d 4 >game.log
	denied 1 'rolled already' bend A2 --heading east
	denied 1 'rolled already' bend A2 --road
	play bend A2 --heading north --trail -d 4
	denied 1 'rolled already' bend A2 --heading north
}

@test "the choices offer ground that troops have come to across country" {
	column
	play order 1/1 at F4 1/2 at H2
	contains "$(sitrep --choices game.log | cut -f 1)" 'bend F4' 'bridge H2'
}

@test "no two choices read alike" {
	begin 8x4 tabletop=yes
	trail B2 east
	trail C1 south
	trail G2 east
	add 'ford at=H1 offset=3 width=3 track=to-bridge guard=none'
	enemy B2 infantry=2
	enemy C1 infantry=2
	sitrep --choices game.log | grep '^[a-z]' >choices
	same "$(grep -c -e 'into C2' -e 'driven off' choices)" 4
	same "$(cut -f 2 choices | sort | uniq -d)" ''
}

@test "a loss that a player's filter records takes effect at the next filter" {
	begin
	woods C2
	post C2 1/1
	enemy C2 infantry=6
	add 'loss unit=1/1 lost=4' 'loss at=C2 enemy-lost=5'
	play bend
	expect unit=1/1 spent=yes
	expect enemy=broke at=C2
	play tactics
	added ''
}

@test "an order to all to go ahead says whom it leaves behind" {
	begin 8x4 tabletop=yes
	road B2 east
	post B2 1/1
	post C4 2/1
	run -0 --separate-stderr order all ahead <game.log
	contains "$stderr" 'brigade 2 has not moved: no way has been rolled out of C4'
	same "$(tail -n 1 <<<"$output" | columns unit to)" '1/1 C2'
}

@test "a square that holds enemy is not called empty when its own roll finds none" {
	muster --tabletop -s 4 | march | bend A2 -d 4 | order enemy B2 gains 5 | order 1/1 at B2 |
		bend B2 -d 2 >game.log
	same "$(contact -q B2 -d 1 <game.log)" 'B2 holds no more enemy than we knew of.'
}

@test "a trail may be added beside a road, but only once" {
	muster -s 1 --tabletop | march | bend A2 >game.log
	play bend A2 --heading east --trail
	expect 'bend at=A2' way=trail
	denied 1 'trail at the west edge of A2 has been rolled already' bend A2 --heading east --trail
}

@test "a brigade that is put in a square is recorded by its units' numbers, as released" {
	muster -s 1 --tabletop | order 1/bty at A2 | order 1/3 at A2 | order 1/1 at A2 >game.log
	try order 1 at B2
	moved '1/1>B2 1/3>B2 1/bty>B2'
}

@test "a step is logged by the way that it was made on" {
	column
	try order 1 ahead
	same "$(columns by <<<"$new" | xargs)" 'road road road'
	try order 1/1 east 1/2 at C2
	same "$(columns by <<<"$new" | xargs)" 'country road'
	play order enemy B2 gains 3
	try order enemy east
	expect enemy by=road
	bridge_at H2
	put 1/1 H2
	try order 1/1 ahead
	expect move to=H2e by=bridge
}
