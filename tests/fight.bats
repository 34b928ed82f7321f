#!/usr/bin/env bats
# One round of a fight: who is engaged, the modifiers, and the losses.

load helpers
load positions

# face_off OURS MORALE FIELD...: a regiment has come from B2 to this enemy, on the trail in C2.
face_off() {
	begin
	trail B2 east
	woods C2
	enlist 1/1 "$1" "$2"
	put 1/1 B2 C2
	enemy C2 "${@:3}"
}

# choose OURS THEIRS [SQUARE]: the tactics. Two skirmishes give no modifier.
choose() {
	add "tactics at=${3:-C2} side=attacker tactic=$1" "tactics at=${3:-C2} side=defender tactic=$2"
}

# round DIE [SQUARE]: a round in which both sides skirmish.
round() {
	choose skirmish skirmish "${2:-C2}"
	play fight -d "$1"
}

# The first round is past, and nobody was hurt.
past_first_round() {
	add 'fight at=C2'
	turn 2
}

# Who is engaged

@test "a company or troop counts 1, and a gun 2" {
	face_off 8 seasoned infantry=4 cavalry=2 guns=3
	round 5
	expect fight ours=8 theirs=12
}

@test "we deploy two regiments, by brigade and order of march, and the head of the column takes the losses" {
	begin
	woods C2
	enlist 2/1 10 green
	enlist 1/4 7 veteran
	enlist 1/3 9 green
	for unit in 2/1 1/4 1/3; do put "$unit" C2; done
	enemy C2 infantry=16
	round 2
	expect fight ours=16 unit=1/4 lost=1 modifiers=morale:+1
}

@test "unspent regiments deploy before spent ones" {
	face_off 8 seasoned infantry=12
	add 'loss unit=1/1 lost=5 spent=yes'
	post C2 2/1
	cp game.log two.log
	round 2
	expect fight ours=11 unit=2/1
	mv two.log game.log
	post C2 3/1
	round 2
	expect fight ours=16 unit=2/1
}

@test "one gun deploys on a trail, three on the road, and all in a field" {
	while read -r guns ground; do
		face_off 8 seasoned infantry=5
		post C2 1/bty 2/bty
		add "bend at=C2 heading=east exits=east $ground"
		round 5
		expect fight "ours=$((8 + 2 * guns))" unit=1/1
	done <<-END
		1 way=trail
		3 way=road
		8 way=trail field=left
		8 way=road field=both
	END
}

@test "all guns deploy in the clearing at a crossing" {
	begin
	ford_at H1 clear=3
	post H1 2/1 2/bty
	enemy H1 infantry=5
	round 5 H1
	expect fight ours=16
}

@test "three guns deploy on the road along a bank where the river is plain" {
	begin 8x6
	post H5e 1/1 1/bty
	add 'strike infantry=10 where=H5e'
	round 5 H5
	expect fight ours=14
	begin
	add 'bridge at=H2 state=absent' 'strike infantry=10 where=H2'
	post H2 1/1 1/bty
	round 5 H2
	expect fight ours=14
}

@test "a battery alone gives the morale and takes the losses, in guns, and is never spent" {
	begin
	trail C2 east field=left
	enlist 1/bty 4 green
	put 1/bty C2
	enemy C2 infantry=8
	past_first_round
	round 1
	expect fight ours=8 unit=1/bty modifiers=morale:-1 lost=2 spent=-
}

# Modifiers

@test "odds give 1 at 3:2, 2 at 2:1 and 3 at 3:1, and the same against" {
	while read -r ours theirs modifier; do
		face_off "$ours" seasoned "infantry=$theirs"
		round 5
		expect fight "total=$((5 + modifier))"
	done <<-END
		14 10  0
		15 10  1
		19 10  1
		20 10  2
		29 10  2
		30 10  3
		90 10  3
		10 14  0
		10 15 -1
		10 19 -1
		10 20 -2
		10 29 -2
		10 30 -3
		10 90 -3
	END
}

@test "green troops take 1 off, veterans add 1, and spent troops take 2 off instead" {
	for pair in 'green 4' 'seasoned 5' 'veteran 6'; do
		face_off 8 "${pair% *}" infantry=8
		round 5
		expect fight "total=${pair#* }"
	done
	face_off 8 veteran infantry=4
	add 'loss unit=1/1 lost=4 spent=yes'
	round 5
	expect fight total=3 modifiers=morale:-2
}

@test "the tactics' modifier is the attacker's row and the defender's column" {
	face_off 8 seasoned infantry=8
	choose frontal-assault skirmish
	play fight -d 5
	expect fight total=7 modifiers=tactics:+2
}

@test "a hill in the square takes 1 off, and one next door nothing" {
	face_off 8 seasoned infantry=8
	trail D2 east hill=left
	round 5
	expect fight total=5
	face_off 8 seasoned infantry=8
	add 'bend at=C2 way=trail heading=south exits=east hill=right'
	round 5
	expect fight total=4 modifiers=hill:-1
}

@test "across the river takes 2 off, and the hill or ridge opposite 1 more" {
	begin
	ford_at H1 near=open far=hill
	bridge_at H2 standing near=open far=ridge
	ford_at H4
	post H1 2/1
	post H2 1/1
	post H4 3/1
	for square in H1 H2 H4; do
		enemy "$square" infantry=8
		choose skirmish skirmish "$square"
	done
	play fight -d 5,5,5
	expect at=H1 total=2
	expect at=H2 total=2
	expect at=H4 total=3 modifiers=river:-2
}

@test "the two banks are one fight, and not across the river if one of ours is on his bank" {
	begin
	ford_at H4
	post H4 3/1
	post H4e 2/1
	enemy H4 infantry=16
	round 5 H4
	added fight
	expect fight ours=16 total=5
}

@test "enemy on the flank takes 1 off, and a field alone nothing" {
	face_off 8 seasoned infantry=5
	add 'followup at=C2 infantry=3 flank=right'
	round 5
	expect fight total=4 modifiers=flank:-1
	face_off 8 seasoned infantry=8
	add 'bend at=C2 way=trail heading=south exits=east field=left'
	round 5
	expect fight total=5
}

@test "surprise takes 2 off the first round of an ambush, and not the second" {
	for ambush in lead column; do
		face_off 20 seasoned infantry=20 "ambush=$ambush"
		round 5
		expect fight total=3 modifiers=surprise:-2
		turn 2
		round 5
		expect fight total=5
	done
}

@test "in and beside a seized hill add 2, and ignore hills and surprise" {
	for seized in C2 B2 D2 C1 C3; do
		face_off 8 seasoned infantry=8 ambush=lead
		add 'bend at=C2 way=trail heading=south exits=east hill=right' "seize at=$seized"
		round 5
		expect fight total=7 modifiers=seized:+2
	done
}

@test "a seized hill two steps away is no help, and two hills help no more than one" {
	face_off 8 seasoned infantry=8
	add 'seize at=B1' 'seize at=E2'
	round 5
	expect fight total=5
	face_off 8 seasoned infantry=8
	add 'seize at=B2' 'seize at=C1'
	round 5
	expect fight total=7
}

# Losses

@test "every line of the table of losses" {
	face_off 20 seasoned infantry=20
	past_first_round
	choose skirmish skirmish
	same "$(for die in 1 2 3 4 5 6 7 8 9 10; do fight -d "$die" <game.log | tail -n 1; done |
		columns total lost enemy-lost enemy)" "$(xargs -n 4 <<-END
			1 2 - -   2 1 - -   3 1 - -   4 1 1 -   5 1 1 -
			6 1 1 -   7 - 2 -   8 - 2 -   9 - 2 -   10 - 3 broke
		END
	)"
}

@test "totals below 1 and above 10 take the end lines" {
	face_off 10 green infantry=30
	past_first_round
	round 1
	expect fight total=-3 lost=2 enemy-lost=-
	face_off 60 veteran infantry=20
	round 0
	expect fight total=14 lost=- enemy-lost=3 enemy=broke
}

@test "in the first round we lose 1 at most, unless it is a surprise" {
	face_off 8 seasoned infantry=8
	round 1
	expect fight lost=1
	face_off 8 seasoned infantry=8 ambush=lead
	round 1
	expect fight lost=2
}

@test "under a seized hill an ambush finds only the advance company" {
	face_off 8 green infantry=24 ambush=lead
	add 'seize at=B2'
	round 1
	expect fight total=-1 lost=1
}

@test "no combat rolls no die and costs nothing, but counts as a round" {
	face_off 8 seasoned infantry=8 ambush=lead
	put 1/1 C2
	choose withdraw skirmish
	play fight
	expect fight combat=none roll=- lost=- enemy-lost=-
	turn 2
	round 1
	expect fight total=1 lost=2
}

@test "a regiment is spent at half its strength, and not above" {
	while read -r mustered lost spent; do
		face_off "$mustered" seasoned infantry=5
		add "loss unit=1/1 lost=$lost"
		round 2
		expect fight lost=1 "spent=$spent"
	done <<-END
		8 2 -
		8 3 yes
		7 2 -
		7 3 yes
	END
}

@test "a spent regiment goes to the rear of its brigade" {
	face_off 2 seasoned infantry=2
	post off 1/2 1/bty
	round 2
	same "$(sitrep --roster game.log | awk '$1 ~ /\// { print $1 }' | xargs)" '1/2 1/bty 1/1'
}

@test "a regiment loses no more than it has, and at nothing it is removed" {
	face_off 1 seasoned infantry=5
	past_first_round
	round 1
	expect fight lost=1
	play march
	expect end mustered=1 lost=1 verdict=defeat
}

@test "the enemy loses infantry, then cavalry, then guns" {
	face_off 20 seasoned infantry=1 cavalry=2 guns=9
	round 7
	expect fight theirs=21 enemy-lost=2
	turn 2
	round 7
	expect fight theirs=19 enemy-lost=2
	turn 3
	round 2
	expect fight theirs=16
}

@test "there is one round a turn, after all that is due before it" {
	face_off 8 seasoned infantry=8
	play fight
	added ''
	denied 1 'tactics C2' fight C2
	round 2
	play settle_turn
	added ''
	denied 1 'this turn' fight C2
}
