#!/usr/bin/env bats
# Each step of vedette-upgrading(7), taken from the page itself and run on what it is to mend.
# shellcheck disable=SC2154 # bats sets stderr

load helpers

# step HEADING [ARGUMENT...]: runs the commands that the page gives under that heading.
step() {
	local commands
	commands=$(awk -v heading=".Ss $1" '
		/^\.S[hs] / { inside = $0 == heading }
		/^\.Ed/ { shown = 0 }
		inside && shown
		/^\.Bd/ { shown = 1 }' "$ROOT/man/vedette-upgrading.7" |
		sed "s/\\\\-/-/g; s/\\\\(aq/'/g; s/\\\\&//g; s/\\\\e/\\\\/g")
	[ -n "$commands" ] && PATH=$BIN:$PATH sh -ec "$commands" "$@"
}

@test "every heading of the page has its step run here" {
	local heading
	while read -r heading; do
		grep -qF "step '$heading'" "$BATS_TEST_FILENAME" || same "$heading" 'a tested step'
	done < <(sed -n 's/^\.Ss //p' "$ROOT/man/vedette-upgrading.7")
}

@test "a file in Windows-1252 is converted" {
	printf '1-6 \204Fu\337\223\r\n' >old.txt
	refused 1 'old.txt:1: this is not UTF-8' roll -t old.txt
	step 'Files that are not UTF-8'
	same "$(roll -t new.txt)" '„Fuß“'
}

@test "a log in both Windows-1252 and UTF-8 is converted, and plays on" {
	echo 'set name-1 Légion étrangère' | muster -s 5 -r - >first.log
	printf '# Fuß \\ é\n# unended ł' >later.log
	{ iconv -f UTF-8 -t WINDOWS-1252 first.log && cat later.log; } >old.log
	refused 1 'not UTF-8, though others are' march <old.log
	contains "$stderr" 'vedette help upgrading'
	step 'A log in two encodings'
	same "$(cat new.log)" "$(cat first.log later.log)"
	contains "$(march <new.log | sitrep)" 'Légion étrangère'
}

@test "a comparison is bracketed" {
	refused 1 'two ways' roll 'd20>=15-2'
	[[ $(step 'Arithmetic after a comparison' | xargs) =~ ^[01]\ -[12]$ ]]
}

@test "a comparison in the rules of a saved log keeps its old meaning" {
	printf '%s\n' 'table mine (d20>=15)-2' '-2 to -1  [(d20>=15)+7]' >new.rules
	muster -s 1 -r new.rules | sed 's/(d20>=15)/d20>=15/' >old.log
	[[ $(roll --log -t mine <old.log | tail -n 1) =~ [78]$ ]]
	sed 's/[()]//g' new.rules >old.rules
	refused 1 'two ways' muster -r old.rules
}

@test "maps in an empty folder have the plain names" {
	muster -s 1 >game.log
	step 'Maps for Markdown'
	cat maps.*/turn-0.svg >/dev/null
	contains "$(cat game.md)" '/turn-0.svg)'
}

@test "games are gathered by cat" {
	muster -s 9 >games.txt
	run -1 sh -c 'muster -s 1 >>games.txt'
	step 'Two games in one file'
	same "$(grep -c '^game ' games.txt)" 3
}

@test "a line that did nothing is removed" {
	printf '%s\n' 'set turns 30' 'set name-4 the reserve' >old.rules
	refused 1 'old.rules:2: there are only 3 brigades' muster -r old.rules
	step 'Rules that did nothing'
	contains "$(muster -r new.rules)" turns=30
}

@test "a declaration is read from its own record" {
	echo 'set place-mill C2' | muster -r - >game.log
	lacks "$(cat game.log)" 'rule set place-mill'
	same "$(step 'Declarations in a log')" 'place name=mill squares=C2'
}

@test "a table under a heading with markup is listed by its name" {
	printf '%s\n' '## Wind #tables' '1-6 North' >notes.md
	step 'A table under a heading with markup' | grep -q '^wind '
}
