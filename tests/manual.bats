#!/usr/bin/env bats
# The reference pages name all that the code reads, and their examples are sound.

load helpers

HOUSE=$ROOT/man/vedette-house.5
LOG=$ROOT/man/vedette-log.5

# Prints each word on standard input that none of the pages has. There must be some words.
missing_from() {
	sort -u >words
	[ "$(wc -l <words)" -gt 10 ] || echo 'too few words'
	cat "$@" | tr -cs 'a-z0-9$-' '\n' | sort -u | comm -23 words -
}

@test "vedette-house(5) has every setting" {
	same "$(roll --show settings | awk '$1 == "set" { print $2 }' |
		sed -E '/^(name|versus)-/d; s/^(horse|guns|wagons)-time/time/' | missing_from "$HOUSE")" ''
}

@test "vedette-house(5) has every effect and every slot" {
	same "$(sed -n 's/.*EFFECT("\([a-z-]*\)".*/\1/p' "$ROOT/lib/scenario/effects.c" |
		missing_from "$HOUSE")" ''
	same "$(sed -n '/slot_names\[SLOTS\] = /,/;/p' "$ROOT/lib/story/phrases.c" |
		grep -o '"[a-z]*"' | sed 's/"/$/; s/"//' | missing_from "$HOUSE")" ''
}

@test "between them, it and vedette-log(5) have every kind of record, field and word" {
	same "$(grep -oh '"[a-z][a-z-]*"' "$ROOT/lib/log/schema.c" "$ROOT/lib/log/terms.c" | tr -d '"' |
		grep -vE '^(attack-en-echelon|stand-fast|frontal-assault|commit-reserve|[a-z]*-flank)$' |
		missing_from "$HOUSE" "$LOG" "$ROOT/man/order.6")" ''
}

@test "the declarations that vedette-house(5) shows make one scenario that can be played" {
	sed -n 's/^\.Dl \(set [a-z]*-[a-z]* .*\)/\1/p' "$HOUSE" >shown.rules
	sed -n '/^set when-mines/,/^\.Ed/p' "$HOUSE" | sed '$d' >>shown.rules
	[ "$(wc -l <shown.rules)" -gt 10 ]
	printf '%s\n' 'set feature-village village' 'set feature-mines mines' 'set place-minefield C:D' \
		'set column-1 1 2:tank 3:wagons' 'table reserve' 'Men. {infantry=4}' >>shown.rules
	contains "$(playout --finish -s 1 -r shown.rules | tail -n 1)" 'end verdict='
}
