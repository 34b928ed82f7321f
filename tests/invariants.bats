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

@test "they hold under random rules, of which the muster refuses few" {
	run -0 invariants 1 2000 random
	[ "${output% games hold}" -gt 1700 ]
}

@test "a road that ends at a site with no bridge leads nobody round in circles" {
	for seed in 13011 13138; do
		same "$(invariants $seed 1 random)" '1 games hold'
	done
}

@test "nobody is offered a burnt bridge, or goes on seeing enemy in a square that he has left" {
	for seed in 43310 45142; do
		same "$(invariants $seed 1 random)" '1 games hold'
	done
}

@test "nobody follows a road back off the board, and scouts wait outside an entry that is held" {
	for seed in 102909 127684; do
		same "$(invariants $seed 1 random)" '1 games hold'
	done
}

@test "a game goes on if what its last fight brought about has opened it again" {
	same "$(invariants 77024 1 random)" '1 games hold'
}
