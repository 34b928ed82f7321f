#!/usr/bin/env bats
# Every phrase that a sentence can be made of exists, and is filled in.

load helpers

# The names in calls of say() and say_next(), and in the lists that such calls choose from.
names_in_code() {
	cat "$ROOT"/lib/view/prose/sentence*.c |
		awk '/say(_next)?\(teller, |const (next|tracks)\[\] =/, /;/' |
		grep -o '"[a-z][a-z-]*"' | tr -d '"'
}

names_made_of_words() {
	printf '%s\n' victory draw defeat enemy-{destroyed,broke,withdrew,retired} \
		{we,they}-{skirmish,attack-en-echelon,stand-fast,withdraw} \
		{we,they}-{frontal-assault,commit-reserve,turn-flank,refuse-flank}
}

@test "the phrases that the code can ask for are just those in the tables" {
	{ names_in_code && names_made_of_words; } | sort -u >asked
	sed -n 's/^table say-\([a-z-]*\)$/\1/p' "$ROOT"/lib/data/*.txt | sort >written
	[ "$(wc -l <asked)" -gt 100 ]
	diff asked written
}

@test "every record of a game has a sentence, with no slot or table left unfilled" {
	for seed in $(seq 30); do
		muster -s "$seed" --board "$((3 + seed % 6))x$((4 + seed % 3))" | order 2 cautious |
			playout --finish
	done >games.log
	same "$(grep -c '^end ' games.log)" 30
	same "$(grep -Ev ' # [A-Z0-9].*[.!)]$' games.log)" ''
	same "$(grep -E '[][{}$]|  | [,.]' games.log)" ''
}
