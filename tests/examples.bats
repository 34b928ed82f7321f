#!/usr/bin/env bats
# Every file in examples/, and every command that the README and the overview show.

load helpers

EXAMPLES=$ROOT/examples

@test "every example is named in this file" {
	for example in "$EXAMPLES"/*; do
		grep -q "EXAMPLES/${example##*/}" "$BATS_TEST_FILENAME"
	done
}

@test "balance.sh finds that a day too short to win is never won, by anybody" {
	printf '%s\n' 'set stances yes' 'set turns 3' >short.rules
	sh "$EXAMPLES/balance.sh" short.rules 5 1 1 >figures
	contains "$(cat figures)" 'No orders: 0% victories' 'Best fixed policy: 0%' \
		'Adviser: 0% victories in 1 games' 'last quarter begins: 0%'
}

@test "turn.sh plays one turn and settles it" {
	muster -s 1 >game.log
	sh "$EXAMPLES/turn.sh" game.log
	same "$(grep -c '^turn ' game.log) $(grep -c '^bend ' game.log)" '1 3'
	contains "$(sitrep game.log)" 'Nothing is due'
}

@test "game.sh prints a log from muster to verdict" {
	sh "$EXAMPLES/game.sh" 2 --board 5x4 >game.log
	contains "$(head -n 1 game.log)" 'seed=2 board=5x4 turns=27'
	contains "$(tail -n 1 game.log)" 'end verdict='
}

@test "demo.sh plays the general's game to its verdict, and draws the map" {
	sh "$EXAMPLES/demo.sh" 4 >story
	contains "$(tr -s ' \n' '  ' <story)" "The General's Crossing" woods \
		"$(playout --scenario command --finish -s 4 | sed -n 's/^end [^#]*# //p')"
}

won() {
	playout --each -s 1 -j 2 "$@" | grep -c verdict=victory
}

@test "player.awk wins more often than the best fixed policy" {
	muster -s 1 --scenario contested | order opening road-north | order all outflank >fixed.log
	[ "$(won -n 80 --scenario contested --commander "awk -f $EXAMPLES/player.awk")" -gt "$(won -n 80 --remuster fixed.log)" ]
}

@test "enemy.awk is harder than the enemy's roles" {
	[ "$(won -n 60 --scenario defence --enemy "awk -f $EXAMPLES/enemy.awk")" -lt "$(won -n 60 --scenario defence)" ]
}

@test "post.sh takes each side's half of a turn" {
	muster -s 1 --scenario defence >game.log
	sh "$EXAMPLES/post.sh" game.log us 'opening fords'
	contains "$(sh "$EXAMPLES/post.sh" game.log enemy)" 'Your pieces' column-1
	sh "$EXAMPLES/post.sh" game.log enemy 'column-1 hold'
	sh "$EXAMPLES/post.sh" game.log us 'done'
	same "$(grep -c '^turn ' game.log)" 2
	lacks "$(cat game.log)" 'enemy id=column-1 does=sets-out'
}

@test "hatchie.rules is fought on its known map" {
	playout --finish -s 1 -r "$EXAMPLES/hatchie.rules" >game.log
	contains "$(cat game.log)" 'fight at=D3' 'to=E3e by=bridge' 'end verdict='
	same "$(grep -c '^bend ' game.log)" 0
}

@test "siege.rules draws its nine cards before any comes again, and no host passes the fort" {
	playout --finish -s 2 -r "$EXAMPLES/siege.rules" >game.log
	same "$(sed -n 's/^event table=deck .* card=\([0-9]\).*/\1/p' game.log | head -n 9 | sort | xargs)" '1 2 3 4 5 6 7 8 9'
	lacks "$(cat game.log)" 'from=D4 to=E4' 'from=D4 to=D3'
}

@test "raid.rules raises the alarm at each contact" {
	playout --finish -s 1 -r "$EXAMPLES/raid.rules" >game.log
	same "$(grep -c '^event table=contact counter=alarm' game.log)" "$(grep -c '^contact .* infantry=' game.log)"
	contains "$(cat game.log)" 'event table=contact' 'end verdict='
}

@test "hidden-plan.rules brings only the pieces of one plan, and tells none of it" {
	for seed in 1 2 3 4; do
		playout --finish -s $seed -r "$EXAMPLES/hidden-plan.rules" >game.log
		kinds=(- wall fist trap) plan=$(sed -n 's/^event table=his-plan roll=\(.\).*/\1/p' game.log)
		same "$(sed -n 's/^enemy id=\([a-z]*\)-. does=appears.*/\1/p' game.log | uniq)" "${kinds[plan]}"
		lacks "$(sed '$d' game.log | sitrep --story)" 'He means'
	done
}

@test "chance.rules lies over any scenario" {
	for scenario in $(muster --list | cut -d ' ' -f 1); do
		playout --finish -s 1 --scenario "$scenario" -r "$EXAMPLES/chance.rules" >game.log
		same "$(grep -c '^event table=chance .*roll=' game.log)" $(($(grep -c '^turn ' game.log) / 4))
	done
}

@test "walk.sh reaches the bridge with the eight classic tools and no other" {
	mkdir classic
	for tool in roll bend ford bridge contact followup tactics mapdraw; do
		ln -s "$BIN/$tool" classic
	done
	for seed in 1 2 3 4 5 6; do
		run env PATH="$PWD/classic:/usr/bin:/bin" sh "$EXAMPLES/walk.sh" $seed
		same "$status" 0
		contains "$(tr -s ' \n' '  ' <<<"$output")" 'from the west edge' 'scout'
	done
}

@test "tabletop.sh umpires a contact, and leaves the next enemy roll owed" {
	contains "$(sh "$EXAMPLES/tabletop.sh")" 'Place 5 companies' 'and 1 lost' 'the enemy roll' 'Square A2'
}

@test "stragglers.sh takes a company from each green regiment on the board, on the hour" {
	muster -s 1 | sed '/^unit /s/morale=[a-z]*/morale=veteran/; /^unit id=1\/1 /s/=veteran/=green/' >game.log
	for _ in 1 2 3 4; do
		same "$(grep -c '^loss .*Stragglers' game.log)" 0
		vedette turn game.log --with "$EXAMPLES/stragglers.sh"
	done
	same "$(sed -n 's/ # Stragglers.*//p' game.log)" 'loss unit=1/1 lost=1'
}

@test "plans.sh compares the three plans" {
	run sh "$EXAMPLES/plans.sh" -s 1 -n 400
	contains "$(grep -A 1 '^all-by-road against default' <<<"$output")" 'victories       +' ': more than noise'
	contains "$output" 'two-by-road+care'
}

@test "study.sh joins its parts into one run" {
	expected=$(playout --each -s 1 -n 200 | cut -d ' ' -f 2 | sort | uniq -c)
	contains "$(sh "$EXAMPLES/study.sh" 200)" "$expected" 'The fewest companies'
}

@test "6x4.rules puts the river in column F, and shortens the day" {
	muster -s 1 -r "$EXAMPLES/6x4.rules" | playout --finish >game.log
	contains "$(head -n 1 game.log)" 'board=6x4 turns=30'
	grep -q '^bridge at=F[23] ' game.log
}

@test "revolution.rules has its own division, ground, enemy and prose" {
	for seed in 1 2 3; do
		playout --finish -s $seed -r "$EXAMPLES/revolution.rules" >game.log
		same "$(grep -c '^unit ' game.log)" 8
		grep -q '^bend .*dice=d8:' game.log
		told=$(sitrep --story --all game.log && report game.log)
		contains "$told" 'The Race for the River' '1st Maryland'
		lacks "$told" Union Confederate Illinois
	done
}

@test "bocage.rules is won in a quarter to a half of its games with no orders" {
	won=$(playout --each -s 1 -n 400 -r "$EXAMPLES/bocage.rules" | grep -c 'verdict=victory')
	[ "$won" -ge 100 ]
	[ "$won" -le 200 ]
}

@test "weather.rules rolls once an hour over each built-in scenario, and each spell ends" {
	for scenario in $(muster --list | cut -d ' ' -f 1); do
		playout --finish -s 1 --scenario "$scenario" -r "$EXAMPLES/weather.rules" >game.log
		turns=$(grep -c '^turn ' game.log)
		same "$(grep -c '^event table=weather ' game.log)" $(((turns + 2) / 3))
		same "$(grep -E '^event table=(weather|thunderstorm) .*set=' game.log | grep -v ' for=3 ')" ''
	done
}

@test "weather.rules makes a step by trail a turn longer in rain, for foot and guns alike" {
	printf 'set column-2 1\nset column-3 bty\nset start-2 B1\nset start-3 B4\n' >two.rules
	printf 'table bend d6\n1-6 {turn=east}\ntable contact d6\n1-6 {enemy=none}\n' >>two.rules
	muster -s 1 -r two.rules -r "$EXAMPLES/weather.rules" | order all hold | march | event -d 3 |
		order all march | march >game.log
	grep -q '^setout unit=2/1 .* by=trail ready=3 ' game.log
	grep -q '^setout unit=3/bty .* by=trail ready=4 ' game.log
}

@test "c3i-22.rules unmarks the tables that are typed into it, and no others" {
	contains "$(tactics -n 1 --leader -r "$EXAMPLES/c3i-22.rules")" source=reconstructed
	awk '/^#table tactics-4 / { print substr($0, 2) "\n1-6 Hold. {tactic=stand-fast}"; next } 1' \
		"$EXAMPLES/c3i-22.rules" >typed.rules
	run -0 tactics -n 1 --leader -r typed.rules
	contains "$output" 'table=4' tactic=stand-fast
	lacks "$output" reconstructed
	contains "$(tactics -n 1 --leader --flank -r typed.rules)" source=reconstructed
}

@test "the picture of the screen shows a decision, and the README shows the picture" {
	contains "$(sed 's/<[^>]*>//g' "$EXAMPLES/screen.svg" | tr -d ' \n')" Yourdecision
	contains "$(cat "$ROOT/README.md")" examples/screen.svg
}

@test "the pictures in the README are those of the sample game" {
	mapdraw --svg --turn 16 "$EXAMPLES/sample.log" | cmp - "$EXAMPLES/map.svg"
	contains "$(cat "$ROOT/README.md")" "$(LC_ALL=C.UTF-8 mapdraw <(muster -s 3 --board 3x4 | march | bend))"
}

# Runs a script as a new user would, at the top of a built source with no tool on the path.
follow() {
	ln -s "$BIN" bin
	ln -s "$EXAMPLES" examples
	[ "$(wc -l <"$1")" -gt 10 ]
	env PATH="$2/usr/bin:/bin" bash -e -o pipefail "$1" >printed 2>complaints
	same "$(cat complaints)" ''
}

@test "the README's commands run, and print what it says" {
	sed -n 's/^\$ //p' "$ROOT/README.md" >commands
	follow commands ''
	contains "$(cat printed)" "$(sed -n '/^\$ roll/,/^\$ muster/p' "$ROOT/README.md" | grep -v '^\$ ')"
	grep -q '</html>' game.html
}

@test "the overview's commands run" {
	sed -n '/^\$ /,/^\.Ed/p' "$ROOT/man/vedette.7" | sed '/^\.Ed/d; s/^\$ //; s/\\e$/\\/' >commands
	mkdir launcher
	ln -s "$BIN/vedette" launcher
	follow commands "$PWD/launcher:"
	grep -q '^bridge ' walk.log
	grep -q '^contact at=A2' umpire.log
}
