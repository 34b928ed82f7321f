#!/usr/bin/env bats
# The player's own remarks: how they are added, and how the terminal shows them.

load helpers

game() {
	printf '%s\n' 'game format=1 rules=1 seed=1 board=8x4 turns=9' \
		'brigade n=1 entry=A2 goal=bridge' 'unit id=1/1 companies=8 morale=green' "$@"
}

@test "a note is one line, added to a copy of the log" {
	game >game.log
	same "$(note 'Rain  again;' $'the\tguns\r\nare # late.' <game.log)" \
		"$(game 'note # Rain again; the guns are # late.')"
	same "$(note -- '-2 for "odds" = bad' <game.log | tail -n 1)" 'note # -2 for "odds" = bad'
	refused 1 'not UTF-8' note $'caf\xe9' <game.log
}

@test "any log takes a note" {
	for log in "$ROOT"/tests/released/1/*.log; do
		contains "$(note So it went. <"$log" | sitrep --story | tail -n 1)" '> So it went.'
	done
	contains "$(game | sed s/rules=1/rules=99/ | note Newer. | sitrep --story)" '> Newer.'
	same "$(printf '# No newline' | note Next. | sitrep --story)" $'> No newline\n> Next.'
}

@test "a note changes no die and no other sentence" {
	muster -s 4 --scenario contested >start.log
	for filter in march bend event enemy contact followup tactics fight march bend; do
		cat plain.log 2>/dev/null >before.log || cp start.log before.log
		"$filter" <before.log >plain.log
		cat noted.log 2>/dev/null >before.log || cp start.log before.log
		note "Before $filter" <before.log | "$filter" >noted.log
	done
	same "$(grep -c '^note' noted.log)" 10
	same "$(playout --finish noted.log | grep -v '^note')" "$(playout --finish plain.log)"
	same "$(bend -s 3 | note Hm | contact | bend | grep -v '^note')" "$(bend -s 3 | contact | bend)"
}

@test "remarks and comments are marked in the story, and comments in the rules are not told" {
	game 'rule # Not a remark.' '## Plans' '#' 'turn n=1 time=06:00' \
		"note # $(printf 'word %.0s' {1..20})" 'x-mine # A rule of my own.' >game.log
	same "$(sitrep --story game.log)" "> Plans
06:00  >$(printf ' word%.0s' {1..14})
       >$(printf ' word%.0s' {1..6})
       A rule of my own."
	lacks "$(sitrep --story --all game.log)" Not
}

@test "a remark keeps its place among a turn's news" {
	game 'turn n=1 time=06:00' 'contact at=A2 infantry=5 # Pickets.' '# Oh dear.' \
		'followup at=A2 infantry=3 # More.' >game.log
	contains "$(sitrep --story game.log | xargs)" 'Pickets. > Oh dear. More.'
}

@test "keep shows a new note, and the launcher keeps it" {
	game 'turn n=1 time=06:00' >game.log
	same "$(vedette -f game.log note Fog.)" '06:00  > Fog.'
	same "$(tail -n 1 game.log)" 'note # Fog.'
}

@test "a photograph's name comes back as it was given" {
	touch 'the_9th 100% (é),.jpg'
	game | note --photo 'the_9th 100% (é),.jpg' At the ford >game.log 2>warned
	same "$(tail -n 1 game.log)" 'note photo=the_9th%20100%25%20%28%C3%A9%29%2C.jpg # At the ford'
	same "$(sitrep --story game.log)" '> [Photograph: the_9th 100% (é),.jpg] At the ford'
	[ ! -s warned ]
}

@test "a photograph that is not there is noted with a warning, and its name stays text" {
	game | note --photo $'a\e[2J\nb.jpg' >game.log 2>warned
	contains "$(cat warned)" 'there is no file a?[2J?b.jpg'
	same "$(sitrep --story game.log)" '> [Photograph: a?[2J?b.jpg]'
}

@test "a note that is empty, too long or holds a control code is refused" {
	game >game.log
	refused 2 'say what to note' note ' ' <game.log
	refused 2 'name of a file' note --photo '' Here <game.log
	refused 2 'limit of 4000 bytes' note "$(printf '%4001s' x)" <game.log
	refused 1 'the note' note $'\e[2J' <game.log
	refused 2 'no log to read' note Hello
}
