#!/usr/bin/env bats
# What the six table tools do with their input, their common flags, and their errors.
# shellcheck disable=SC2154 # bats sets stderr, and play sets new

load helpers
load positions

TOOLS=(bend ford bridge contact followup tactics)

@test "with no input a tool makes one look-up, with no square" {
	for tool in "${TOOLS[@]}"; do
		same "$("$tool" </dev/null | columns kind at)" "$tool -"
	done
}

@test "-n makes so many look-ups, and does not read its input" {
	for tool in "${TOOLS[@]}"; do
		same "$(echo nonsense | "$tool" -n 3 | columns kind at | uniq -c | xargs)" "3 $tool -"
	done
}

@test "numbers are thrown dice, one look-up a line" {
	for tool in "${TOOLS[@]}"; do
		same "$(printf '4\n\n2 # mine\r\n' | "$tool" | columns kind roll | xargs)" "$tool 4 $tool 2"
	done
}

@test "a game is copied byte for byte, and with nothing due that is all" {
	{
		printf '\357\273\277# my game\r\n\r\n'
		muster | sed 's/^/\t/; s/$/\r/'
		printf 'x-weather sky=grey\nTURN N=1 Time=06:00 x-mood=grim\n'
	} >game.log
	for tool in "${TOOLS[@]}" fight; do
		"$tool" <game.log >copy.log
		cmp copy.log game.log
	done
}

@test "a tool settles all that is due from it, in moving order" {
	muster | march >game.log
	play bend
	same "$(columns kind at <<<"$new" | xargs)" 'bend A2 bend A1 bend A4'
}

@test "in a game, a record with no square is a mere note" {
	begin
	post off 1/1
	for tool in "${TOOLS[@]}"; do "$tool" -d 6 </dev/null >>game.log; done
	contact -d 17 </dev/null >>game.log
	play settle_turn
	added ''
	play march
	moved '1/1>A2'
}

@test "an empty pipe or file is an error that suggests -n 1" {
	: >game.log
	for tool in "${TOOLS[@]}"; do
		denied 1 '-n 1' "$tool"
	done
	refused 1 '-n 1' sh -c 'true | contact'
	for tool in march fight sitrep playout; do
		denied 1 empty "$tool"
	done
}

@test "-q prints the new sentences alone" {
	muster -s 1 | march >game.log
	same "$(bend -q <game.log)" "$(bend <game.log | sed -n 's/^bend [^#]*# //p')"
	silent ford -q <game.log
	same "$(contact -q -s 1 -n 5)" "$(contact -s 1 -n 5 | sed 's/^[^#]*# //' | tr -d '{}')"
}

@test "thrown dice come first and are marked, and any more are rolled" {
	[[ $(bend -n 1 -d 2 | columns dice) =~ ^d6=2,d6:[1-6],d6:[1-6]$ ]]
	same "$(bend -n 1 --dice 2,5,1 | columns dice)" d6=2,d6=5,d6=1
}

@test "a die that is out of range or left over is an error" {
	for tool in bend ford bridge followup tactics; do
		refused 2 '7 is out of range' "$tool" -n 1 -d 7
		refused 2 'left over' "$tool" -n 1 -d 5,1
	done
	refused 2 '21 is out of range' contact -n 1 -d 21
	refused 2 '7 is out of range' bend -n 1 -d 1,7
	refused 2 dice bend -n 1 -d six
	muster >game.log
	denied 2 'left over' bend -d 1
	denied 2 'left over' march -d 1
}

@test "a bad line among numbers is named, and no good one is printed" {
	printf '1\n2\n7\n' >game.log
	denied 1 ':3:' ford
	printf '1\nbend\n' >game.log
	denied 1 ':2:' ford
	printf '1\n' >game.log
	denied 2 --dice ford -d 1
}

@test "-s repeats a look-up, and another seed gives others" {
	for tool in "${TOOLS[@]}"; do
		same "$("$tool" -s 7 -n 30)" "$("$tool" --seed 7 -n 30)"
		[ "$("$tool" -s 7 -n 30 | columns roll)" != "$("$tool" -s 8 -n 30 | columns roll)" ]
	done
}

@test "without a seed, two runs differ" {
	[ "$(contact -n 40)" != "$(contact -n 40)" ]
	[ "$(muster | records game)" != "$(muster | records game)" ]
}

@test "a log takes its own seed, and no other" {
	muster -s 5 | march >game.log
	same "$(bend -s 5 <game.log)" "$(bend <game.log)"
	for tool in "${TOOLS[@]}"; do
		denied 2 seed "$tool" -s 6
	done
}

@test "-r replaces a table by hand" {
	printf 'table contact d4\n1-4 Geese. {cavalry=3 range=9}\n' >mine.txt
	same "$(contact -n 1 -r mine.txt | columns cavalry range)" '3 9'
	refused 1 absent.txt contact -n 1 --rules absent.txt
}

@test "a game takes its own rules, and no others" {
	echo 'set time-ford 9' >mine.txt
	echo 'set time-ford 8' >other.txt
	muster -r mine.txt >game.log
	play bend -r mine.txt
	added ''
	denied 2 rules bend -r other.txt
	muster >game.log
	denied 2 rules bend -r mine.txt
}

@test "flags overrule what a log implies" {
	begin
	post off 1/1
	play march
	play bend --trail --heading north -d 4
	expect bend at=A2 way=trail heading=north exits=none
	begin
	add 'bend at=C2 way=trail heading=east exits=east'
	post C2 1/1
	play contact --field --crossing -d 3,15
	expect contact roll=15 infantry=5
	play followup -d 6
	play tactics --leader --flank --withdraw
	expect side=attacker table=5
	post H2 2/1
	play bridge --other-known -d 4
	expect bridge state=standing
}

@test "a square as operand is rolled now, and alone" {
	muster | march >game.log
	play bend a4
	added bend
	expect bend at=A4 unit=3/1 way=trail
	play ford H1
	expect ford at=H1
}

@test "a square needs a log, and must be on its board" {
	refused 2 'needs a log' bend C2 </dev/null
	refused 2 'needs a log' sh -c 'echo 4 | bend C2'
	muster >game.log
	denied 2 'off the board' bend J2
	denied 2 'off the board' contact C5
	denied 2 'not a square' bend north
	denied 2 'far bank' contact C2e
}

@test "options come in any order with operands" {
	begin
	same "$(bend C2 --trail -d 4 <game.log)" "$(bend -d4 --trail C2 <game.log)"
	same "$(bend --dice=4 C2 --trail <game.log | tail -n 1 | columns at exits)" 'C2 none'
}

@test "an unknown flag or word, or two that conflict, is bad usage" {
	for tool in "${TOOLS[@]}" muster order march fight sitrep playout; do
		refused 2 --nonsense "$tool" --nonsense </dev/null
	done
	refused 2 upward bend --heading upward
	refused 2 --trail bend --road --trail
	refused 2 --side tactics --both --side attacker
	refused 2 count contact -n 0
	refused 2 seed contact -n 1 -s many
}

@test "every tool has help with examples, and a version" {
	for tool in "${TOOLS[@]}" muster order march fight sitrep playout; do
		contains "$("$tool" --help | tr '[:upper:]' '[:lower:]')" "usage: $tool" example
		[[ $("$tool" --version) =~ [0-9]+\.[0-9]+\.[0-9]+ ]]
	done
}

@test "a record that no game could hold is refused, with its line" {
	while IFS='|' read -r record cause; do
		begin
		bridge_at H2
		add "$record"
		denied 1 "$cause" bend
		contains "$stderr" ':7:'
	done <<-END
		bnd at=C2|bend
		contact at=C2 infantri=5|infantry
		contact at=C2 enemy=some|none
		contact at=J2 enemy=none|off the board
		contact at=H2 enemy=none|twice
		move unit=1/1 to=C2|no unit 1/1
		order brigade=4 hold=yes|no brigade 4
		bridge at=H3 state=standing offset=3 width=3|two bridges
		ford at=C1 offset=3 width=3|dry land
		game format=1 rules=1 seed=2 board=8x4 turns=36|second game
	END
}

@test "a higher format, a control character, and a last record cut short are refused" {
	echo 'game format=4 rules=1 seed=1 board=8x4 turns=36' >game.log
	denied 1 format march
	begin
	printf '# \033[2J\n' >>game.log
	denied 1 control march
	begin
	printf 'unit id=1/1 morale=green companies=1' >>game.log
	denied 1 'cut short' march
	printf '0 # Ten.' >>game.log
	same "$(march <game.log | tail -n 3 | columns kind | xargs)" 'unit turn move'
}

@test "input and output on one file are refused, with a pointer to keep" {
	muster >game.log
	cp game.log before.log
	run --separate-stderr sh -c 'march <game.log >>game.log'
	contains "$stderr" keep
	[ "$status" -ne 0 ]
	cmp game.log before.log
}

@test "sentences or a rules file given as a log are named for what they are" {
	contact -n 1 -d 17 -q >sentence
	refused 1 'leave -q to the last tool' followup <sentence
	refused 1 'give it with --rules' playout "$ROOT/examples/6x4.rules"
}

@test "a filter that is given a log's name points to vedette -f" {
	for tool in march bend ford bridge event enemy contact followup tactics fight order; do
		refused 2 "vedette -f game.log $tool" "$BIN/$tool" game.log
	done
}
