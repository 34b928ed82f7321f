#!/usr/bin/env bats
# What is always true. For a longer run: build/tests/drivers/invariants 1 1000000 contested

load helpers

@test "the invariants hold, and every game ends, on random boards under random orders" {
	same "$(invariants 1 4000)" '4000 games hold'
}

@test "long: they hold in every built-in scenario" {
	only_if_long
	for scenario in $(muster --list | cut -d ' ' -f 1 | grep -vx campaign); do
		same "$(invariants 1 600 "$scenario")" '600 games hold'
	done
}

@test "they hold under random rules, of which the muster refuses under a fifth" {
	run -0 invariants 1 2000 random
	[ "${output% games hold}" -gt $((2000 * 4 / 5)) ]
}

# holds SEED...: each of these games under random rules once showed a fault.
holds() {
	for seed; do
		same "$(invariants "$seed" 1 random)" '1 games hold' || return
	done
}

@test "nobody marches in circles, by a road that leads nowhere or into an entry that is held" {
	holds 13011 13138 102909 127684
}

@test "a column does not wait to close up with troops who cannot come" {
	holds 427360 585329
}

@test "nobody is offered a burnt bridge, or goes on seeing enemy in a square that he has left" {
	holds 43310 45142
}

@test "a game goes on if what its last fight brought about has opened it again" {
	holds 77024
}

@test "a remuster keeps no order that came of finding a place at the muster" {
	holds 102254 111447
}
