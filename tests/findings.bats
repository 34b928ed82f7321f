#!/usr/bin/env bats
# What `make fuzz` has found, each cut down to its cause.

load helpers

@test "dice are written back with the blanks that they need" {
	for dice in '6d6:4 + 1' 'd6r2 - -2' 'd6!5 + -1'; do
		printf 'table contact %s\n-99+ Nobody.\n' "$dice" >rules.txt
		written=$(roll -r rules.txt --show contact | sed -n 's/^table contact //p')
		same "$(odds --tsv "$written")" "$(odds --tsv "$dice")"
		same "$(roll -s 1 -n 50 "$written")" "$(roll -s 1 -n 50 "$dice")"
		muster -r rules.txt | march | bend | contact | sitrep --playing
	done
}
