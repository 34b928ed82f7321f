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

@test "a list of one that hides its rows is refused though it is wrapped" {
	printf 'Weather: 1-2 Fog,\n  3-6 Clear\n' >weather.txt
	refused 1 'weather.txt:1: this would be a list of one' roll -t weather.txt
}

@test "a list of one that names its die reads back, whatever its row holds" {
	printf 'table rations d1\nIssue: 1 lb of pork, 2 of flour\n' >rations.txt
	same "$(roll --show rations.txt | roll -t -)" 'Issue: 1 lb of pork, 2 of flour'
}
