#!/usr/bin/env bats
# A game with miniatures: the player moves and fights, and the tools roll and remember.

load helpers
load positions

on_table() {
	muster --tabletop -s 1 >game.log
}

# Brigade 1 has met five companies in A2, with nothing behind them.
in_contact() {
	begin 8x4 tabletop=yes
	road A2 east
	post A2 1/1 1/2
	enemy A2 infantry=5
}

@test "march turns the clock and says who comes on, but moves nobody else" {
	on_table
	play march
	moved '1/1>A2 2/1>A1 3/1>A4'
	play march
	expect turn time=06:20
	moved '1/2>A2 2/2>A1 3/2>A4'
}

@test "a brigade that holds, or whose entry is closed, feeds nobody in" {
	on_table
	play march
	play order 1 hold
	play order 2 next bty
	play marches 2
	moved '3/2>A4 | 2/bty>A1 3/bty>A4'
}

@test "no ground is rolled until the player asks for it" {
	on_table
	play march
	play settle_turn
	added ''
}

@test "at an entry, bend infers its way" {
	on_table
	play bend A2
	expect bend way=road heading=east
	play bend A4
	expect bend way=trail heading=east picked-up=-
}

@test "further on, bend infers the way and heading from the square before" {
	on_table
	play bend A2 -d 4
	play bend B2 -d 1,1
	play bend B1 -d 4
	expect bend way=road heading=north
}

@test "where no way leads, bend picks up a trail" {
	on_table
	play bend D3
	expect bend way=trail heading=east picked-up=yes
}

@test "bend asks only when two ways could be meant, and a flag answers" {
	begin 8x4 tabletop=yes
	road B2 east
	trail C1 south
	denied 2 '--heading east' bend C2
	denied 2 '--heading south' bend C2
	try bend C2 --road
	expect bend way=road heading=east
	play bend C2 --heading south -d 4
	expect bend way=trail heading=south
	play bend C2
	expect bend way=road heading=east
}

@test "a second trail into a known square rolls to meet, and then there is nothing to roll" {
	begin 8x4 tabletop=yes
	road C2 east
	trail C1 south
	play bend C2 -d 2
	expect meet heading=south result=joins
	denied 1 'no new way' bend C2
}

@test "a unit's place is recorded in one command, on either bank or formed" {
	on_table
	play order 1/2 at C2
	moved '1/2>C2'
	play order 1/2 H2e
	moved '1/2>H2e'
	play order 1/2 formed
	moved '1/2>formed'
}

@test "a brigade's place is that of all its units on the table" {
	on_table
	play marches 2
	play order 1 at B2
	moved '1/1>B2 1/2>B2'
}

@test "a place or a unit that does not exist is refused, and so is a goal" {
	on_table
	denied 1 'off the board' order 1/2 at J2
	denied 1 'far bank' order 1/2 at C2e
	denied 1 'no unit 1/9' order 1/9 at C2
	denied 1 'on the table' order 1 at C2
	denied 1 'you move the figures' order 1 ford
}

@test "an enemy roll is owed for new ground, and a follow-up for new enemy" {
	on_table
	play bend A2
	contains "$(sitrep game.log | grep 'run ')" A2 contact
	denied 1 'contact is still due in A2' march
	play contact -d 17
	denied 1 'followup is still due in A2' march
	play followup -d 3
	contains "$(sitrep game.log | grep 'run ')" A2 'next turn' followup
	play march
	denied 1 'followup is still due in A2' march
}

@test "on 19-20 the attackers fall on the next unit behind the one that stands in the square" {
	on_table
	play marches 2
	play bend A2 -d 4
	play contact -d 1
	play order 1/1 at B2
	play bend B2 -d 4
	play contact -d 19
	expect contact at=B2 unit=1/1 against=1/2 where=A2
}

@test "with nobody on record in the square, they appear there" {
	on_table
	play marches 2
	play bend C3
	play contact -d 19
	expect contact at=C3 against=- where=-
}

@test "no fight is ever due" {
	in_contact
	play fight
	added ''
	play march
	added turn
}

@test "a fight is recorded in one command, with our losses and then his" {
	in_contact
	play fight A2 held 1 3
	expect fight unit=1/1 lost=1 enemy-lost=3 enemy=-
	contains "$(sitrep game.log)" '7 of  8' '2 companies'
	play fight A2 won
	denied 1 'no enemy' fight A2 won
}

@test "a fight that is lost moves no figures" {
	in_contact
	play fight A2 lost 1/2=2
	added fight
	expect fight unit=1/2 lost=2 withdraws=yes
}

@test "with nobody on record in the square, a loss must say whose it is" {
	in_contact
	woods C2
	enemy C2 infantry=5
	denied 2 whose fight C2 held 1
	play fight C2 held 1/2=1
	expect fight unit=1/2 lost=1
}

@test "the tools will also choose tactics and fight the round" {
	in_contact
	play tactics A2 -d 1,7
	expect side=attacker table=4 tactic=skirmish
	expect side=defender table=1 tactic=skirmish
	play fight A2 -d 1
	expect fight ours=16 theirs=5 total=4
}

@test "the bridge fire is owed, and is settled with the fight" {
	on_table
	play bridge H2 -d 6
	play contact -d 17
	play followup -d 6
	contains "$(sitrep game.log | grep 'run ')" H2 fight
	denied 1 'fire is still due in H2' march
	try fight H2 lost
	expect fire state=burnt roll=-
	play fight H2 won -d 6
	expect fire state=standing
}

@test "cavalry that escapes on the table helps the enemy commander" {
	in_contact
	enemy B2 cavalry=1
	play fight B2 escaped
	turn 11
	play march -d 1
	expect strike total=2
}

@test "the verdict is counted from the places on record" {
	begin 8x4 tabletop=yes
	post off 1/1 1/2 1/3
	play order 1/1 formed
	play order 1/2 at H3e
	turn 36
	play march
	expect end verdict=draw mustered=24 formed=8 across=8
}

@test "a tabletop game cannot be played out" {
	on_table
	denied 1 tabletop playout
}

@test "on a tabletop a loss can be recorded at any time, and one enemy needs no square" {
	muster --tabletop -d 4 | march | bend A2 | contact A2 -d 17 | fight won | order 1/1 lost 5 >game.log
	contains "$(tail -n 2 game.log)" 'fight at=A2 enemy=broke' 'unit=1/1 lost=5 spent=yes'
	refused 1 'it has 5' order 1/1 lost 6 <game.log
	muster >game.log
	refused 1 'tabletop' order 1/1 lost 1 <game.log
}

@test "an umpire with an asker asks for each die, and again for one that could not have fallen" {
	muster -s 1 --entries A2 | march >game.log
	ask-dice game.log 9 3 r 17 '' >asked
	same "$(grep '?$' asked | head -n 5)" "d6 for the road in A2?
d6 for the road in A2?
Left or right (d6, or l or r), for the hill in A2?
d20 for the enemy in A2?
d6 for what follows him in A2?"
	contains "$(cat asked)" '9 is out of range' 'hill=right' 'dice=d6=3,d6=4' 'dice=d20=17' 'dice=d6:'
}

@test "a die that is left to the umpire falls as if he had not asked" {
	muster -s 1 | march >game.log
	same "$(ask-dice game.log | grep -v '?$')" \
		"$(bend <game.log | contact | followup | sed "1,$(wc -l <game.log)d; s/ # .*//")"
}

@test "a whole turn's pipeline leaves ground that was not rolled to the player, and sitrep lists it" {
	muster -s 1 --tabletop | march | order 1/1 at B2 >game.log
	contains "$(sitrep game.log)" 'run bend B2'
	vedette turn game.log >/dev/null 2>&1
	lacks "$(cat game.log)" 'bend at='
	contains "$(bend B2 -d 4 <game.log | tail -n 1)" 'bend at=B2' roll=4
}

@test "where contact is rolled twice, the umpire says which die counts" {
	echo 'set place-quiet A contact=lower' >quiet.rules
	muster -s 1 --entries A2 -r quiet.rules | march >game.log
	same "$(ask-dice game.log 3 r 17 2 | grep -c 'enemy in A2 (of two, the lower counts)?$')" 2
}
