#!/usr/bin/env bats
# Every phrase that a sentence can be made of exists, and is filled in.

load helpers

VIEWS=("$ROOT"/lib/story/*.c "$ROOT"/lib/draw/*.c "$ROOT"/lib/world/*.c "$ROOT"/lib/play/*.c "$ROOT"/cmd/*/*.c "$ROOT"/cmd/combats.c)

# As a filter on C: the strings that could be names.
strings_in() {
	grep -o '"[a-z][a-z-]*"' | tr -d '"'
}

# statements PATTERN: the views' statements that match, each on one line.
statements() {
	cat "${VIEWS[@]}" | tr '\n;' ' \n' | grep -Eo "$1.*"
}

# terms KIND: the words of one of the log's lists.
terms() {
	tr '\n;' ' \n' <"$ROOT/lib/log/terms.c" | grep -E "DEFINE_WORDS\\($1," | strings_in
}

# family SUBJECT: as a filter, each word as a phrase about the subject.
family() {
	sed "s/^/$1-/"
}

written() {
	sed -n 's/^table say-\([a-z-]*\).*/\1/p' "$ROOT"/lib/data/*.txt | sort
}

# The strings in a call of say(), and a subject joined to each word that say_about() may add to it.
asked() {
	local call subject
	statements 'say(_next|_instruction)?\([^,]*prose, ' | strings_in
	statements 'say_about\(prose, "' | while read -r call; do
		subject=$(strings_in <<<"$call" | head -n 1)
		strings_in <<<"$call" | sed 1d | family "$subject"
		[[ ! $call =~ ([a-z_]*)_words\.word ]] || terms "${BASH_REMATCH[1]}" | family "$subject"
	done
	for word in $(statements 'say_about\(prose, role_words' | strings_in); do
		terms role | sed "s/\$/-$word/"
	done
	statements 'phrases\[HOLDUP_SLOTS\] =' | strings_in | family held
	statements 'question_list\[QUESTION_COUNT\] =' | strings_in | family ask
}

@test "every phrase that the code can ask for exists" {
	# Each of these is told by another phrase, or not at all.
	asked | grep -Evx '(standing|outcome)-hold|dispatch-sighting|hope-victory|say-|ask-(tactic|stance|crossing-found)' | sort -u >names
	[ "$(wc -l <names)" -gt 200 ]
	same "$(written | comm -13 - names)" ''
}

@test "no phrase is unused: its name is in the code, whole or as a subject and a word" {
	cat "${VIEWS[@]}" "$ROOT"/lib/log/{terms,schema}.c | strings_in | sort -u >words
	for subject in $(statements 'say_about\(prose, "' | cut -d '"' -f 2 | sort -u); do
		family "$subject" <words
	done >joined
	same "$(asked | sort -u - words joined | comm -13 - <(written) | grep -v ^temper-)" ''
}

@test "every record of a game has a sentence, with no slot or table left unfilled" {
	for seed in $(seq 30); do
		muster -s "$seed" --board "$((3 + seed % 6))x$((4 + seed % 3))" | order 2 cautious |
			playout --finish
	done >games.log
	same "$(grep -c '^end ' games.log)" 30
	for name in $(muster --list | sed '$d; s/ .*//'); do
		for stance in engage storm bombard outflank bypass; do
			muster -s "${#stance}" --scenario "$name" | order all "$stance" | playout --finish >game.log
			# Declarations have no sentence, and an event's row may be silent.
			grep -Ev '^(rule|campaign|word|type|feature|place|way|marker|trigger)( |$)|^event [^#]*$' game.log
		done
	done >>games.log
	sed 's/ {[A-Z][^{}]*}//g' games.log >told.log
	same "$(grep -Ev ' # [A-Z0-9].*[.!)]$' told.log)" ''
	same "$(grep -E '[][{}$]|  | [,.]' told.log)" ''
}
