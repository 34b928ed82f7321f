#!/usr/bin/env bats
# What is always true. For a longer run: build/tests/drivers/invariants 1 1000000

load helpers

@test "the invariants hold, and every game ends, on random boards under random orders" {
	same "$(invariants 1 6000)" '6000 games hold'
}
