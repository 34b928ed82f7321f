# Dice notation, and what roll makes of its command line.
# shellcheck disable=SC2154 # bats sets status and output

load helpers
load chances

@test "every sample expression keeps to its range and its mean" {
	local dice least most mean
	while IFS=$'\t' read -r dice least most mean; do
		[ "$least" != error ] || continue
		roll -s 1 -n 4000 "$dice" | awk -v least="$least" -v most="$most" -v mean="$mean" '
			$1 < least + 0 || $1 > most + 0 { stray = 1 }
			{ sum += $1 - mean; squares += ($1 - mean) ^ 2 }
			END { exit stray || NR != 4000 || sum ^ 2 > 25 * squares }' || same "$dice" 'in range'
	done < <(cases dice.tsv)
}

@test "what cannot be rolled is refused before any output" {
	refused 1 $'banana\n    ^' roll d6 banana
	refused 1 $'2d6+q\n        ^' roll 2d6+q
	refused 1 'at least one side' roll d0
	refused 1 'divide by zero' roll 'd6/(d2-1)'
	refused 1 'explode for ever' roll '3d1!'
	refused 1 'explode for ever' roll 'd2r1!'
	refused 1 'rolled again for ever' roll d3r1r2r3
	refused 1 '(3d6)<=12 tests the total' roll '3d6<=12'
	refused 1 'no die passes' roll '2d6>=7'
	refused 1 '(d20+5)>=15 tests the total' roll 'd20+5>=15'
	refused 1 'limit' roll d99999999999999999999
	refused 1 'overflow' roll d4000000000xd4000000000
	refused 1 'overflow' roll 9223372036854775807+d2
	refused 1 'limit of 10000000 dice' roll 99999999999d6
	refused 1 'limit of 10000000 dice' roll 'd1000000000000!>1'
	refused 1 'limit of 10000 dice' roll 10001d6k1
	refused 1 'brackets nest' roll "$(printf '(%.0s' {1..5000})"
	refused 1 'limit of 500 terms' roll "$(printf '1+%.0s' {1..5000})1"
	refused 1 'could end the target' roll 6d6:4+1
	refused 1 'stands alone' roll 2 d6
	refused 1 'dice end here' roll ''
}

@test "bad usage exits 2" {
	refused 2 'give dice or a table' roll
	refused 2 'is for a table' roll d6 --mod 1
	refused 2 '--mod +2' roll -t contact d6
	refused 2 '--dice takes' roll d6 -d x
	refused 2 'name one table' roll --show
}

@test "operands join at an operator" {
	same "$(roll 2d1 + 3)" 5
	same "$(roll d1 -2)" -1
	same "$(roll 2d1 x 10 / 3)" 6
	same "$(roll d1 2d1)" $'1\n2'
	same "$(roll 2d6:4+ d6 -d 4,3,6)" $'1\n6'
}

@test "thrown dice go through every rule, and -v shows them" {
	same "$(roll -v 4d6k3+2 -d 6,5,1,3)" '4d6k3+2: [6 5 1 3, drop 1] + 2 = 16'
	same "$(roll -v 2d6e -d 6,6,2,3)" '2d6e: [6!6!2 3] = 17'
	same "$(roll -v 2d6r1 -d 1,1,4,2)" '2d6r1: [1r1r4 2] = 6'
	same "$(roll -v 3d6:5+ -d 5,4,6)" '3d6:5+: [5* 4 6*] = 2'
	same "$(roll d6ro1 -d 1,1)" 1
	same "$(roll 4d6dh -d 6,5,1,3)" 9
	same "$(roll 2d10e9+:8+ -d 9,8,3)" 2
	same "$(roll 2d6+1 -d 7)" 8
	same "$(roll d66 -d 3,5)" 35
	same "$(roll d10 -d 0)" 10
	refused 1 '7 cannot be thrown' roll d6 -d 7
	refused 1 '17 cannot be thrown' roll d66 -d 17
	refused 1 'left over' roll d6 -d 1,2
}

@test "a seed gives the same totals by every path, and fewer are a prefix of more" {
	local dice
	for dice in d6 3d6 4dF 5d8k2 d6e; do
		same "$(roll -s 9 -n 2000 $dice | head -n 5)" "$(roll -s 9 -n 5 $dice)"
		same "$(roll -s 9 -n 2000 -v $dice | sed 's/.* //')" "$(roll -s 9 -n 2000 $dice)"
	done
}

@test "seed 0 gives the top halves of SplitMix64's published first numbers, scaled" {
	# e220a839 and 6e789e6a, times 1000, over 2^32, plus one
	same "$(roll -s 0 -n 2 d1000)" $'884\n432'
}

@test "two runs differ" {
	[ "$(roll -n 4 d1000000)" != "$(roll -n 4 d1000000)" ]
}

@test "huge dice are unbiased" {
	# Taking a remainder would put a half of the rolls in the lowest third, or three eighths.
	local third
	for third in 1073741824 2305843009213693952; do
		roll -s 3 -n 30000 "(d$((third * 3)))<=$third" |
			awk '{ low += $1 } END { exit low < 9600 || low > 10400 }'
	done
}

@test "rolls fall as odds says" {
	local dice
	for dice in 4d6r1k3 3d6ro2-kl2 '4d6!>=5:5+' 3d4ek2 5dAvdh2:4+ '(d66-40)/d{-2,3}'; do
		{ odds --tsv "$dice" && roll -s 5 -n 20000 "$dice"; } | awk -F '\t' '
			/^#/ { next }
			NF > 1 { wanted[$1] = $2 * 20000; next }
			{ seen[$1]++; if (!($1 in wanted)) wrong = 1 }
			END {
				for (total in wanted)
					if ((seen[total] - wanted[total]) ^ 2 > 25 * (wanted[total] + 1)) wrong = 1
				exit wrong
			}' || same "$dice" 'as computed'
	done
}

@test "roll - checks every line before it prints, and nothing else reads standard input" {
	same "$(printf '2d1\r\n\n# note\n3 + 4\n' | roll -)" $'2\n7'
	printf 'd6\nd0\n' >lines
	refused 1 'stdin:2:' roll - <lines
	same "$(echo kept | { roll d1 && cat; })" $'1\nkept'
}

@test "a failed write exits 1" {
	[ -w /dev/full ] || skip 'no /dev/full'
	refused 1 'cannot write' sh -c 'roll -n 100000 d6 >/dev/full'
}

@test "a table takes a modifier and a thrown die" {
	printf '2-5 Late\n6-8 On time\n9-12 Early\n' >post.txt
	same "$(roll -t post.txt -d 5)" Late
	same "$(roll -t post.txt -d 2,3 --mod +1)" 'On time'
	contains "$(roll -v -t post.txt -d 12 -m 2)" '2d6 (inferred' '= 14, past the end' Early
	same "$(roll -t - -d 0 <"$CASES/tables/zero-nine.txt")" Miss
	same "$(roll -t "$CASES/tables/d66.txt" -d 26 --mod 1)" Field
	refused 1 '13 cannot be thrown' roll -t post.txt -d 13
	printf 'd2x10\n10 A\n20 B\n' >tens.txt
	refused 1 'no row covers 11' roll -t tens.txt --mod 1
}

@test "a name is a built-in table, a house table or a file, and never a guess" {
	printf 'table contact d1\n1 Ghosts. {infantry=1}\n' >mine.txt
	same "$(roll -r mine.txt -t contact)" Ghosts.
	contains "$(roll -v -r mine.txt -t contact)" 'Ghosts. {infantry=1}'
	refused 1 "did you mean 'contact'" roll -t contcat
	refused 1 'cannot open' roll -t missing.txt
	echo Mine >contact
	refused 1 'both a file and a table' roll -t contact
	same "$(roll -t ./contact)" Mine
}

@test "a row that the die cannot reach draws a warning" {
	printf 'd2\n1-2 A\n3-6 B\n' >wide.txt
	contains "$(roll -t wide.txt 2>&1)" 'wide.txt:3: warning: d2 cannot reach 3'
}

@test "--log copies a log and adds a record of each roll" {
	printf '# my notes\n' >game.log
	roll --log -s 4 2d6+1 -d 3,5 <game.log >rolled.log
	same "$(head -n 1 rolled.log)" '# my notes'
	contains "$(tail -n 1 rolled.log)" 'roll ' '2d6+1=9' '[3 5] + 1 = 9'
	printf '1-3 Fog\n4-6 Rain\n' >sky.txt
	contains "$(roll --log -t sky.txt -d 5 <rolled.log | tail -n 1)" 'd6=5' '# Rain'
	same "$(roll --log -n 2 d1000 <rolled.log)" "$(roll --log d1000 <rolled.log | roll --log d1000)"
	refused 2 'both the log and the dice' roll --log - <rolled.log
}
