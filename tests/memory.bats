#!/usr/bin/env bats
# What a scenario remembers, and what its rows can do.

load helpers
load positions
load scenarios

@test "a trigger waits for its condition, and a row whose condition fails is rolled again" {
	scenario 'set counter-alarm 0' 'set when-noise every 1 from=1' 'table noise' 'Noise. {add=alarm:1}' \
		'set when-roused as-soon-as if=alarm>=3' 'table roused d2' '1 Early. {if=turn<2}' '2 Late.'
	until_turn 6
	same "$(timeline table=roused roll)" 3:2
	same "$(state counter value)" 6
}

@test "each card is drawn once, until they are shuffled" {
	scenario 'set when-deck every 1 from=1 until=4' 'table deck d3' '1 A. {once=yes}' '2 B. {once=yes}' '3 C. {once=yes}'
	until_turn 4
	same "$(records table=deck <game.log | columns card | sort | xargs)" '- 1 2 3'
	scenario 'set when-deck every 1 from=1 until=4' 'table deck d1' '1 A. {once=yes; shuffle=yes}'
	until_turn 4
	same "$(timeline card=1)" '1 2 3 4'
}

@test "a table that is reached by then can be cancelled" {
	scenario 'set when-first every 1 from=1' 'table first' 'One. {then=second}' 'table second' 'Two. {cancels=second}'
	until_turn 5
	same "$(timeline table=second)" 1
}

@test "a row may be a list, name troops, take dice, restore strength, set morale and give an order" {
	scenario 'set column-1 1 2' 'set when-it turn 2' 'table it' \
		'All at once. {of=1/2 lost=3d1+1; of=1 regain=1; of=1 morale=green; order=1_hold_2}'
	until_turn 6
	same "$(state unit strength morale)" '8 green;5 green'
	same "$(timeline 'move unit=1/1' to)" '1:A2 2:B2 5:C2 6:D2'
}

@test "the odds choose a column of the fight table, which can be used as printed" {
	scenario 'set fights as-printed' 'set when-it turn 1' 'table it' 'Men. {infantry=4 at=B2}' \
		'table fight d1 | 1:1 | 2:1 | 3:1' '1 | A. {lost=1} | B. {lost=3 enemy-lost=1} | C. {enemy=broke}'
	until_turn 3
	# 8 to 4, and then 5 to 3, which rounds down.
	same "$(timeline fight column lost modifiers)" '2:2:1,3,none 3:1:1,1,none'
	same "$(timeline tactics)" ''
}

@test "a garrison is pinned until it is relieved, and an exit may be a square" {
	scenario 'set river no' 'set brigades 2' 'set start-2 D2' 'set pinned-2 yes' 'set goal-2 exit' \
		'set objective-out exit F2'
	finish
	same "$(timeline 'move unit=2/1' to)" '0:D2 5:E2 6:F2 7:formed'
	same "$(records end <game.log | columns verdict)" victory
}

@test "what would do nothing is refused" {
	mistake 1 sooner 'does nothing' 'set when-it every 2 sooner=1' 'table it' 'It.'
	mistake 3 alarm counter 'set when-it turn 1' 'table it' 'It. {add=alarm:1}'
	mistake 3 1/9 'is mustered' 'set when-it turn 1' 'table it' 'It. {of=1/9 lost=1}'
}

@test "a threshold is seen to in the turn in which an event passes it" {
	scenario 'set counter-nerve 2' 'set when-omen every 1 from=1' 'table omen' 'Bad. {add=nerve:-1}' \
		'set when-panic as-soon-as if=nerve<=0' 'table panic' 'Over. {verdict=defeat}'
	finish
	same "$(timeline end verdict)" 2:defeat
	contains "$(sitrep --story game.log)" '(Nerve -1, to 1.)'
	lacks "$(grep ^end game.log)" formed\ by
}

@test "a deck whose trigger says so is shuffled when it runs out" {
	scenario 'set when-deck every 1 from=1 until=6 shuffle=yes' 'table deck d2' '1 A. {once=yes}' '2 B. {once=yes}'
	until_turn 6
	same "$(timeline shuffles=yes)" '3 5'
	same "$(timeline card=1 | wc -w | xargs) $(timeline card=2 | wc -w | xargs)" '3 3'
}

@test "a row of the contact table and a cell of the fight table add to a counter" {
	scenario 'set counter-alarm 0' 'set fights as-printed' 'table contact' 'Men. {infantry=4 add=alarm:1}' \
		'table followup' 'None.' 'table fight d1 | 1:1 | 2:1' '1 | A. {lost=1} | B. {enemy=broke add=alarm:10}'
	until_turn 3
	# Three squares are entered, and in each 8 beat 4.
	same "$(state counter value)" $((3 * 1 + 3 * 10))
	mistake 2 noise counter 'table contact' 'Men. {infantry=4 add=noise:1}'
}

@test "an event sends a piece one step toward its goal, and no further than that goal" {
	scenario 'set river no' 'set place-fort E4' 'set marker-host advance goal=fort strength=men' 'table men' 'Men. {infantry=4}' \
		'set when-first muster' 'table first' 'He comes. {marker=host at=G4 order=host_hold}' \
		'set when-drum every 2 until=8' 'table drum' 'Drums. {order=host_ahead}'
	until_turn 9
	same "$(timeline does=moves to)" '2:F4 4:E4'
}

@test "an order that no piece could obey is refused, as is one that the plan would overrule" {
	host=('set marker-host advance goal=east-edge strength=men' 'table men' 'Men. {infantry=4}' 'set when-it turn 1' 'table it')
	for words in host_hold_2 host_retreat host_storm host_at_B4; do
		mistake 6 $words 'give a piece' "${host[@]}" "It. {order=$words}"
	done
	mistake 6 hots "did you mean 'host'" "${host[@]}" 'It. {order=hots_east}'
	mistake 3 1_hold 'turn 1' 'set when-it muster' 'table it' 'It. {order=1_hold}'
}
