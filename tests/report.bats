#!/usr/bin/env bats
# What a report says. tests/browser/ checks how it behaves.
# shellcheck disable=SC2016 # the backticks are Markdown

load helpers

# game RECORD...: a log with two regiments and a battery, and these records.
game() {
	printf '%s\n' 'game format=1 rules=1 seed=1 board=8x4 turns=999' \
		'brigade n=1 entry=A2 goal=bridge' \
		'unit id=1/1 companies=8 morale=green name=9th_Illinois' \
		'unit id=1/2 companies=6 morale=veteran' 'unit id=1/bty guns=4 morale=seasoned' "$@"
}

# words: the page on standard input, less its map and its markup.
words() {
	sed '1,/<body>/d; /<svg/,/<\/svg>/d; /<script>/,$d; s/<[^>]*>/ /g' | tr -s ' \n' '  '
}

# turns COUNT: a regiment goes to and fro on known ground.
turns() {
	game 'bend at=A2 way=road heading=east exits=east' 'bend at=B2 way=road heading=east exits=east'
	awk -v count="$1" 'BEGIN {
		for (n = 1; n <= count; n++)
			printf "turn n=%d time=06:00\nmove unit=1/1 to=%s2\n", n, n % 2 ? "A" : "B"
	}'
}

@test "the verdict and the roster add up the losses" {
	game 'turn n=1 time=06:00' 'loss unit=1/1 lost=5 spent=yes' 'loss unit=1/bty lost=4' \
		'move unit=1/1 to=H4e' 'move unit=1/2 to=formed' 'end verdict=defeat' >game.log
	contains "$(report game.log | words)" \
		'Defeat, with 6 of 14 companies formed and 3 more across' \
		'Companies 14 Over the river 9 Of those, formed 6 Not over 0 Lost 5' \
		'1/1 9th Illinois green 8 5 across at H4, spent' 'veteran 6 &ndash; formed' \
		'seasoned 4 guns 4 destroyed'
}

@test "a turn's news is told square by square, here as in the story" {
	game 'turn n=1 time=06:00' 'bend at=A2 way=road heading=east exits=east # Road.' \
		'bend at=A1 way=trail heading=east exits=east # Trail.' \
		'contact at=A2 infantry=5 # Pickets.' 'contact at=A1 cavalry=1 # Riders.' >game.log
	contains "$(report game.log | words)" 'Road. Pickets. Trail. Riders.'
	contains "$(sitrep --story game.log | xargs)" 'Road. Pickets. Trail. Riders.'
}

@test "an unfinished game says where it stands" {
	contains "$(game | report | words)" 'Before the march' 'green 8 &ndash; waiting'
	contains "$(game 'turn n=1 time=06:20' | report - | words)" 'Position at 06:20, turn 1 of 999'
}

@test "the story opens with the outcome, and its headings skip no level" {
	game 'turn n=1 time=06:00' 'end verdict=defeat # Night falls.' | report >game.html
	contains "$(words <game.html)" 'How it ended 06:00, turn 1 Night falls. The chance of victory'
	same "$(grep -o '<h[1-6]' game.html | uniq | xargs)" '<h1 <h2'
}

@test "a clock that passes midnight gives the day" {
	game 'turn n=1 time=23:40' 'turn n=2 time=00:00' 'turn n=3 time=23:00' 'turn n=4 time=01:00' |
		report | words >said
	contains "$(cat said)" '23:40, turn 1' '00:00 on day 2, turn 2' '23:00 on day 2, turn 3' \
		'Position at 01:00 on day 3, turn 4'
}

@test "news is told under its turn, and routine is folded away" {
	game 'turn n=1 time=06:00 # Dawn.' 'contact at=A2 enemy=none # Nobody.' \
		'contact at=A1 infantry=2 # An ambush.' 'turn n=2 time=06:20' 'seize at=A2' |
		report >game.html
	contains "$(words <game.html)" \
		'06:00, turn 1 Dawn. An ambush. 1 routine entry Nobody. 06:20, turn 2 seize at=A2'
	contains "$(sed -n '/<details>/,/<\/details>/p' game.html)" Nobody.
	lacks "$(sed -n '/<details>/,/<\/details>/p' game.html)" ambush
}

@test "the slider has a stop for the muster and for each turn" {
	turns 7 | report >game.html
	contains "$(cat game.html)" "min='0' max='7'"
	same "$(grep -c '^<section' game.html)" 8
}

@test "look-ups above the game are no turns of it" {
	{
		echo 'bend way=road heading=east exits=east'
		turns 1
	} | report >game.html
	same "$(grep -c '^<section' game.html)" 2
}

@test "a walk has steps and no roster" {
	printf 'bend way=road heading=%s\n' 'east exits=south' 'south exits=east' | report | words >said
	contains "$(cat said)" 'A walk to A3, in 2 steps' 'Step 1, A2' 'Step 2, A3'
	lacks "$(cat said)" Roster
}

@test "ground is drawn once, and every turn costs the same" {
	local size=()
	for count in 200 400 600; do
		turns "$count" | report >game.html
		same "$(grep -c "class='wash' d='m" game.html)" 2
		size+=("$(sed "/id=.outcome/,/^<\/div>/d" game.html | wc -c)")
	done
	same $((size[2] - size[1])) $((size[1] - size[0]))
}

@test "a player's words stay text" {
	game 'rule set title <x>' 'rule set enemy-side <x>' \
		'brigade n=2 entry=A1 goal=bridge name=<x>' \
		'unit id=2/1 companies=1 morale=green name=<x>' 'turn n=1 time=06:00 # <x>' '# <x>' \
		'seize at=A1 # </script><x> &amp;' | report >game.html
	lacks "$(cat game.html)" '<x>' '<X>'
	contains "$(cat game.html)" '<h1>&lt;x&gt;</h1>' '&lt;/script&gt;&lt;x&gt; &amp;amp;'
}

@test "the page refers to nothing outside itself" {
	turns 2 | report >game.html
	same "$(grep -E "src=|@import|href='[^#]|url\([^#]" game.html)" ''
}

@test "a bad log or bad usage writes nothing" {
	game 'march on' >game.log
	refused 1 game.log:6 report game.log
	refused 1 absent.log report absent.log
	muster >game.log
	refused 1 'both day 1' report game.log game.log
	refused 2 --markdown report --maps maps game.log
}

@test "a failed write is a failure" {
	[ -w /dev/full ] || skip 'no /dev/full'
	game >game.log
	refused 1 report sh -c 'report game.log >/dev/full'
}

@test "both forms open with the side, the objective, the result and why" {
	game 'turn n=1 time=06:00' 'loss unit=1/1 lost=5' 'move unit=1/2 to=formed' \
		'end verdict=defeat' >game.log
	for told in "$(report game.log | words)" "$(report --markdown game.log)"; do
		contains "$told" 'Union division of 14 companies and 4 guns' 'Get 4/5 of the companies' \
			'Defeat. Of 14 companies, 6 are formed; victory needed 12.' 'cost 5 companies'
	done
}

@test "a turning point says what happened in it" {
	game 'turn n=1 time=06:00' 'loss unit=1/1 lost=8 # Swept away.' 'turn n=2 time=06:20' >game.log
	report --markdown game.log | grep '^\*\*06:00, turn 1: from .* to 0%\.\*\* .* Swept away\.$'
}

@test "a game under rules that we do not know is told, and not played out" {
	game 'turn n=1 time=06:00' 'rule table new 3q7' 'end verdict=draw # Honours even.' |
		sed s/rules=1/rules=99/ >game.log
	contains "$(report --markdown game.log)" '**Result.** Honours even.'
	lacks "$(report game.log | words)" 'chance of victory'
}

@test "remarks and the names of photographs stay text in both forms" {
	game '# 1. *a* [b](c) <i> `d`' "note photo=javascript:x'() # ![e]" 'note photo=//host/a.png' >game.log
	contains "$(report --markdown game.log)" '> 1\. \*a\* \[b\](c) &lt;i&gt; \`d\`' \
		'![!\[e\]](javascript%3Ax%27%28%29)' '![Photograph](/host/a.png)'
	contains "$(report game.log)" '<blockquote>1. *a* [b](c) &lt;i&gt;' "src='javascript%3Ax%27%28%29'"
}

@test "Markdown ends with the roster, in which a name cannot break the table" {
	printf '%s\n' 'set name-1/1 Blues | Greys' 'table regiment d6' '1-6 {companies=7}' >names.rules
	muster -s 1 --tabletop -r names.rules | order 1/1 at A2 | order 1/1 lost 2 >game.log
	contains "$(report --markdown game.log)" '| 1/1 | Blues \| Greys | 7 | 2 | at A2 |' '| 7 | 0 | waiting |'
}

@test "Markdown links to just the pictures that it writes" {
	turns 2 | report --markdown --maps 'my maps' >game.md
	same "$(grep -o '(my%20maps/.*)' game.md | sort | xargs)" \
		'(my%20maps/chances.svg) (my%20maps/turn-2.svg)'
	same "$(echo my\ maps/*)" 'my maps/chances.svg my maps/turn-2.svg'
	refused 2 'goes with --markdown' report --maps maps game.md
}

@test "what standing orders would have got is what they do get" {
	muster -s 2 >start.log
	lost=$(playout --finish start.log | sed -n 's/^end .* lost=\([0-9]*\).*/\1/p')
	verdict=$(playout --finish start.log | sed -n 's/^end verdict=\([a-z]*\).*/\1/p')
	contains "$(order all hold <start.log | playout --finish | report --markdown)" \
		"would have got a $verdict, at a cost of $lost compan" 'The plan: from'
}

@test "a turning point tells the news that points its way, and not the rest" {
	game 'turn n=1 time=06:00' 'move unit=1/1 from=off to=A2 by=road' 'move unit=1/2 from=off to=A1 by=trail' \
		'contact at=A2 infantry=9' 'contact at=A1 infantry=1' 'fight at=A1 unit=1/2 enemy-lost=1 enemy=destroyed' \
		'fight at=A2 unit=1/1 lost=8' 'turn n=2 time=06:20' >game.log
	point=$(report --markdown game.log | grep '^\*\*06:00')
	contains "$point" 'to 0%' 'In A2 we met 9 companies.' 'In A2 we lost 8, and he lost nobody. He held on'
	lacks "$point" A1
}

@test "a turning point that the player's order made is put down to it, whatever else happened" {
	muster -s 2 >start.log
	playout --finish start.log | sed '/^turn n=3 /,$d' | order all hold | playout --finish >game.log
	contains "$(report --markdown game.log | grep '^\*\*06:20')" 'to 0%.** This came of your orders.'
}

@test "a day of command that runs to dusk is read at every turn" {
	muster -s 3 --scenario command | order all hold | playout --finish >game.log
	same "$(sitrep --debrief game.log | grep -c '^  [012][0-9]:[0-9]0 ')" "$(grep -c '^turn' game.log)"
}

@test "long: nine brigades on the largest board have their debrief" {
	only_if_long
	printf 'set %s\n' 'board 24x9' 'brigades 9' 'column 1 2 3 4 5 6 7 8 9 bty' 'general 1' 'fog yes' >big.rules
	contains "$(playout --finish -s 1 -r big.rules | sitrep --debrief)" 'The chance of victory' 'Bde 9'
}

@test "long: no record of any scenario is shown raw" {
	only_if_long
	for scenario in $(muster --list | cut -d ' ' -f 1); do
		playout --finish -s 1 --scenario "$scenario" -r "$ROOT/examples/weather.rules" >game.log
		lacks "$(report --markdown game.log; report game.log | words; sitrep --story game.log)" \
			table= unit= ' at=' ' id='
	done
}

@test "the opening says that horse is added up with foot, where there is any" {
	contains "$(muster -s 1 --scenario train | report --markdown)" 'troops count as companies.'
	lacks "$(muster -s 1 | report --markdown)" 'count as'
}

@test "a picture that cannot be written leaves no part of itself" {
	turns 2 >game.log
	run -1 sh -c 'ulimit -f 8 && exec report --markdown --maps maps game.log >/dev/null'
	contains "$output" 'cannot write it'
	same "$(ls maps)" ''
}

@test "maps replace neither another game's nor a player's files, and are not written twice" {
	turns 2 >first.log
	game 'turn n=1 time=06:00' 'turn n=2 time=06:20' 'loss unit=1/1 lost=8' >second.log
	report --markdown --maps maps first.log >first.md
	echo mine >maps/turn-2.2.svg
	ln -s ../elsewhere maps/turn-2.3.svg
	cp -RP maps before
	report --markdown --maps maps second.log >second.md
	for file in chances turn-2 turn-2.2; do cmp {before,maps}/$file.svg; done
	[ ! -e elsewhere ]
	contains "$(cat second.md)" '(maps/turn-2.4.svg)'
	mapdraw --svg second.log | cmp - maps/turn-2.4.svg
	report --markdown --maps maps first.log | cmp - first.md
	report --markdown --maps maps second.log | cmp - second.md
}
