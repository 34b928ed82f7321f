#!/usr/bin/env bats
# Whole games of every scenario on the screen, at the least size and at a large one.

load helpers
load screen

# The line of keys comes last in a frame. Where there is no room for it, a choice does.
is_at_new_stop() {
	SCREEN=$(shown)
	[ "$SCREEN" != "$1" ] && [ "$SCREEN" = "$(shown)" ] &&
		[[ $SCREEN == *$'\n> '* || $SCREEN == *'w write report'* ]]
}

has_all_in_view() {
	grep -Eq '^ +A +B +C +D ' <<<"$SCREEN"
	grep -Eq '[0-9][0-9]:[0-9][0-9] - .*[0-9]+ turns? left' <<<"$SCREEN"
	grep -Eq '[0-9] of [0-9]' <<<"$SCREEN"
	same "$(grep -Ec '^ [1-3] [@ ] ?[A-Z1-9]' <<<"$SCREEN")" 3
	grep -q '^1' <<<"$SCREEN"
	grep -q '^4' <<<"$SCREEN"
}

# Enter at every stop gives no order, so the log must be the one that standing orders write.
plays_every_scenario() {
	open_shell "$1" "$2"
	for scenario in $(muster --list | cut -d ' ' -f 1); do
		type_line "clear; vedette play $scenario.log --scenario $scenario -s $1"
		expect Briefing 'q quit'
		while press Enter && eventually is_at_new_stop "$SCREEN" && [[ $SCREEN != *Debrief* ]]; do
			has_all_in_view
		done
		expect Debrief 'The chance of victory'
		playout --finish --scenario "$scenario" -s "$1" | cmp - "$scenario.log"
		answer q "vedette play $scenario.log" 'status 0 ready'
	done
}

@test "long: every scenario is played to its debrief at 80x24, with the stakes always in view" {
	only_if_long
	plays_every_scenario 80 24
}

@test "long: every scenario is played to its debrief at 120x40" {
	only_if_long
	plays_every_scenario 120 40
}
