#!/bin/sh
# seed.sh TARGET FOLDER - fill the folder with inputs to start from, and print a dictionary.
# The tools must be on PATH.
set -eu

seeds=$2

# Standard input, a word a line, in libFuzzer's notation.
dictionary() {
	LC_ALL=C sort -u | LC_ALL=C sed -n 's/[\\"]/\\&/g; s/^[ -~]\{1,40\}$/"&"/p'
}

# The strings in C files that could be keys, values or names.
words_in() {
	cat "$@" | tr '"' '\n' | grep -E '^[a-z][a-z0-9-]*$'
}

# Sentences only slow the search.
bare() {
	sed '/^rule/!s/ # .*//'
}

stance() {
	echo storm bombard outflank bypass | cut -d ' ' -f "$1"
}

seed_dice() {
	cut -f 1 tests/cases/dice.tsv tests/cases/odds.tsv tests/cases/notation.tsv |
		awk -v to="$seeds" '/^[^#]/ { file = to "/" NR; printf "%s", $0 >file; close(file) }'
	printf '%s\n' d d6 2d6 d66 d% dF d100 'd{1,2}' k kh kl dh dl r ro ! !! !p f cs min max \
		' then ' ' gt ' ge lt le eq min: 'max(' , D -L -H :4+ e '[' ']' '#' \
		'>' '<' '>=' '<=' = + - '*' / x '(' ')' 0 1 999 1000000 2147483647 9223372036854775807
}

seed_tables() {
	cp tests/cases/tables/* tests/cases/pasted/* lib/data/scenarios/* "$seeds"
	find examples -name '*.rules' -exec cp {} "$seeds" \;
	awk -v to="$seeds" '
		FNR == 1 || /^table/ || (/^set/ && !setting) { close(file); file = to "/builtin-" NR }
		/^[^#]/ { print >file; setting = /^set/ }' lib/data/*.txt
	words_in lib/scenario/effects.c lib/scenario/settings.c lib/log/terms.c lib/log/schema.c
	cat lib/data/*.txt lib/data/scenarios/* | tr -s ' {}' '[\n*]' | grep -E '^[$[]|='
	printf '%s\n' 'table ' 'set ' ' or less' ' or more' '|---|' '[' ']' '{' '}' '[2d6]' d66 d% \
		2d6 d6! 00 1-6 7+ 99 999 9999 24x9 3x4 ' | ' '||' '[[' ']]' '](' '**' '&#233;' '<br>' '^id' \
		'#+NAME: ' '<!--' ';name' 50% ' = ' 2:1 Roll '1. ' '- '
}

seed_logs() {
	for seed in 1 2 3 4 5 6 7 8; do
		muster -s "$seed" --board 3x4 | playout --finish | bare >"$seeds/small-$seed"
		playout --finish -s "$seed" </dev/null | bare | head -n $((seed * 25)) >"$seeds/game-$seed"
		bend -s "$seed" </dev/null | contact | followup | tactics >"$seeds/walk-$seed"
		while [ "$(grep -cE '^(bend|step)' "$seeds/walk-$seed")" -le "$seed" ] &&
			sitrep --playing "$seeds/walk-$seed"; do
			longer=$(bend <"$seeds/walk-$seed" | ford | bridge | contact | followup | tactics)
			printf '%s\n' "$longer" | bare >"$seeds/walk-$seed"
		done
	done
	for scenario in $(muster --list | awk 'NR > 1 { print $1 }'); do
		for seed in 1 2 3 4; do
			muster -s "$seed" --scenario "$scenario" | order all "$(stance "$seed")" |
				playout --finish | bare | grep -v '^rule *\(#.*\)*$' |
				sed "/^turn n=$((seed * 5)) /,\$d" >"$seeds/$scenario-$seed"
		done
	done
	muster -s 9 --board 24x9 --entries A1,A9,A5 | march | bend | bare >"$seeds/large"
	muster -s 10 --board 4x7 | playout --finish -s 11 --remuster | bare >"$seeds/reseeded"
	printf 'set brigades 1\nset turns 9\ntable contact d2\n1 [d6] men {infantry=9}\n2 Nobody.\n' |
		muster -s 12 -r - | playout --finish | bare >"$seeds/house"
	for tool in bend ford bridge contact followup tactics; do
		"$tool" -n 3 -s 13
	done >"$seeds/by-hand"
	muster -s 14 --tabletop --board 3x4 | march | bend A2 | contact -d 17 | followup -d 5 |
		order 1/1 at A2 | tactics A2 | fight A2 held 1 2 | bridge C2 | bare >"$seeds/tabletop"
	muster -s 15 | order 2 bridge | order 1 next 1/bty | order 3 road | order all cautious |
		order 1 turn flank | order 2 hold | march | bend | bare >"$seeds/orders"
	for log in tabletop orders game-4 walk-3 contested-2; do
		cat "$seeds/$log" - >"$seeds/$log-commands" <<-EOF
			#! order 2 south ford
			#! order 1/2 at B2
			#! order 1 east
			#! order 1 via C3
			#! order 3 escort 1
			#! order 2 close up
			#! order C2 storm
			#! dice 3 5
			#! event
			#! enemy
			#! bend B2 north trail
			#! contact B2 field
			#! followup B2
			#! tactics B2 defender leader
			#! fight B2 lost 1/1=2 enemy=1
			#! ford C1
			#! bridge H2 other-known
			#! march
		EOF
	done
	words_in lib/log/terms.c lib/log/schema.c lib/orders/*.c lib/rules/fight*.c
	cat "$seeds"/* | tr ' ' '\n' | grep '=' | grep -v -e '^dice=' -e '^name=' | sed 's/^/ /'
	printf '%s\n' '#! ' ' # ' 'rule set ' 999 9999 2147483647 -2147483647
}

"seed_$1" >"$seeds.words"
dictionary <"$seeds.words"
rm "$seeds.words"
