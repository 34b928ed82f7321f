#!/usr/bin/env bats
# The enemy commander's first strike, and the verdict.

load helpers
load positions

# eve_of_strike UNIT@PLACE...: these stand still in known ground, and turn 12 is next.
eve_of_strike() {
	local posting
	begin
	woods {A,B,C,D,E,F,G}{1,2,3,4}
	ford_at H1
	ford_at H4
	for posting; do
		post "${posting#*@}" "${posting%@*}"
	done
	add 'order brigade='{1,2,3}' hold=yes'
	turn 11
}

# at_dusk VERDICT COMPANIES@PLACE...: a regiment for each, and the verdict that follows.
at_dusk() {
	local verdict=$1 number=0 posting
	shift
	begin
	ford_at H4
	for posting; do
		enlist "1/$((++number))" "${posting%@*}"
		case ${posting#*@} in
		lost) add "loss unit=1/$number lost=${posting%@*}" ;;
		*) put "1/$number" "${posting#*@}" ;;
		esac
	done
	turn 36
	play march
	expect end "verdict=$verdict"
}

@test "the enemy commander rolls in turn 12, and in no other" {
	begin
	post off 1/1
	play order 1 hold
	turn 10
	play marches 3
	added 'turn turn strike turn'
}

@test "he strikes on a natural 6, with 10 companies and a gun" {
	eve_of_strike 1/1@C2
	same "$(for die in 1 2 3 4 5 6; do march -d "$die" <game.log; done | records strike |
		columns enemy infantry guns where | uniq -c | xargs)" '5 none - - - 1 - 10 1 C2'
}

@test "each force with cavalry that got away adds 1, and he strikes on 7 but not on a modified 6" {
	eve_of_strike 1/1@C2
	enemy A1 cavalry=2
	add 'followup at=A1 withdraws=yes'
	try march -d 5
	expect strike total=6 enemy=none
	enemy A4 infantry=5 cavalry=1
	add 'fight at=A4 enemy=withdrew'
	try march -d 5
	expect strike total=7 where=C2
	try march -d 4
	expect strike total=6 enemy=none
}

@test "infantry that got away adds nothing, nor cavalry that broke, retired or was lost" {
	eve_of_strike 1/1@C2
	enemy A1 infantry=5
	enemy A2 cavalry=2
	enemy A3 cavalry=2
	enemy A4 cavalry=1 guns=2
	add 'followup at=A1 withdraws=yes' 'fight at=A2 enemy=broke' 'fight at=A3 enemy=retired' \
		'fight at=A4 enemy-lost=1 enemy=withdrew'
	play march -d 5
	expect strike total=5
}

@test "he falls on the unit furthest from any other, by columns plus rows" {
	# 2/1 is 4 from its nearest, though only 2 in either direction; 3/1 is 3 from its nearest.
	eve_of_strike 1/1@C3 1/2@C3 2/1@A1 3/1@F3
	play march -d 6
	expect strike against=2/1 where=A1
}

@test "on a tie he falls on the last as mustered" {
	eve_of_strike 1/1@A1 1/bty@D1 1/3@G1
	add 'loss unit=1/1 lost=4 spent=yes'
	play march -d 6
	expect strike against=1/3
}

@test "he spares units that are across, though they count as company" {
	eve_of_strike 1/1@A1 1/2@B1 2/1@H1e 3/1@H4 3/2@H4e
	play march -d 6
	expect strike against=1/2
}

@test "with no unit on the west bank he does not strike" {
	eve_of_strike 1/1@off 2/1@H1e
	play march -d 6
	expect strike enemy=none ruling=no-target
}

@test "he strikes before anyone moves, with a leader and surprise, and no follow-up roll" {
	eve_of_strike 1/1@C2
	add 'bend at=C2 way=road heading=east exits=east' 'order brigade=1 march=yes'
	play march -d 6
	added 'turn strike'
	play followup
	added ''
	play tactics -d 1,1
	play fight -d 1
	expect fight theirs=12 modifiers=odds:-1,surprise:-2 lost=2
	add 'turn n=13 time=10:00' 'fight at=C2 enemy-lost=1' 'turn n=14 time=10:20'
	play tactics
	expect side=defender table=4
}

@test "victory is four fifths of the starting companies formed" {
	at_dusk victory 80@formed 20@H4
	at_dusk draw 79@formed 21@H4e
	at_dusk draw 79@formed 21@lost
}

@test "a draw is two thirds across or formed, and less is a defeat" {
	at_dusk draw 30@formed 30@H4e 30@H4
	expect end mustered=90 formed=30 across=30 lost=0
	at_dusk defeat 30@formed 29@H4e 16@off 15@lost
	expect end mustered=90 lost=15
}

@test "guns count for nothing in the verdict" {
	begin
	post formed 1/1
	post off 1/bty 2/bty
	turn 36
	play march
	expect end verdict=victory mustered=8
}

@test "the last turn is played out, and the verdict falls at dusk" {
	begin
	ford_at H4
	post H4e 1/1
	post off 1/bty
	road A2 east
	turn 35
	play marches 2
	added 'turn move move end'
	expect end verdict=victory
}

@test "the verdict falls early when no regiment is left on or behind the board" {
	begin
	post formed 1/1
	turn 20
	try march
	added end
	post off 2/1
	play order 2 hold
	play march
	added turn
}

@test "after the verdict no turn begins, and the other tools only copy" {
	begin
	post A2 1/1
	add 'end verdict=defeat'
	denied 1 ended march
	denied 1 ended bend A2
	play settle_turn
	added ''
}
