#!/usr/bin/env bats
# The figures that follow from the tables, and the balance of the house rules.

load helpers
load positions

WALKS=40000

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	walks "$WALKS" >walks.txt
	muster -s 1 >default
	order 2 road <default >two-by-road
	order 3 road <two-by-road >all-by-road
	order all cautious <default >careful
	playout --each --remuster -s 1862 -n 2000 default two-by-road all-by-road careful </dev/null |
		columns plan verdict lost crossed >games
}

# share CONDITION OVER UNDER: so many of the walks meet it, within four standard errors.
share() {
	awk -v over="$2" -v under="$3" "{ squares = \$1; first = \$2; bridge = \$3; reads = \$4 }
		$1 { hits++ }"'
		END {
			p = over / under
			print hits / NR, "against", p
			exit (hits / NR - p) ^ 2 > 16 * p * (1 - p) / NR
		}' "$BATS_FILE_TMPDIR/walks.txt"
}

# mean PLAN EXPRESSION: in hundredths, over the plan's games.
mean() {
	awk -v plan="$1" "\$1 == plan { verdict = \$2; lost = \$3; crossed = \$4; sum += $2; n++ }"'
		END { printf "%d\n", 100 * sum / n }' "$BATS_FILE_TMPDIR/games"
}

@test "the road has 7 to 14 squares west of the river, with their exact weights" {
	squares=7
	for weight in 2 13 339 451 668 473 204 37; do
		share "squares == $((squares++))" "$weight" 2187
	done
	share 'squares >= 7 && squares <= 14' 1 1
}

@test "their mean is 23873/2187" {
	# The weights give a variance of 1.63.
	awk '{ sum += $1 } END { exit (sum / NR - 23873 / 2187) ^ 2 > 16 * 1.63 / NR }' \
		"$BATS_FILE_TMPDIR/walks.txt"
}

@test "the road reaches the river at H2 in 1213 of 2187 games, and otherwise at H3" {
	share 'first == "H2"' 1213 2187
	share 'first == "H2" || first == "H3"' 1 1
}

@test "the bridge is in the first square reached two times in three" {
	share 'first == bridge' 2 3
}

@test "the bridge reads 1, 2, 3 and 6 in 5, 5, 4 and 4 games of 18" {
	share 'reads == "3,3,standing"' 5 18
	share 'reads == "6,3,standing"' 5 18
	share 'reads == "3,4,standing"' 4 18
	share 'reads == "2,3,burning"' 4 18
}

@test "one crossing in five is unguarded" {
	# Four standard errors of 10,000 rolls are 160.
	empty=$(contact --crossing -s 1 -n 10000 | grep -c enemy=none)
	[ "$empty" -ge 1840 ]
	[ "$empty" -le 2160 ]
}

@test "with no orders, 25-50% of games are victories and 10% or more defeats" {
	[ "$(mean default '(verdict == "victory")')" -ge 25 ]
	[ "$(mean default '(verdict == "victory")')" -lt 50 ]
	[ "$(mean default '(verdict == "defeat")')" -ge 10 ]
}

@test "plans matter by ten points or more" {
	default=$(mean default '(verdict == "victory")')
	[ "$(mean two-by-road '(verdict == "victory")')" -gt $((default + 10)) ]
	[ "$(mean all-by-road '(verdict == "victory")')" -gt $((default + 10)) ]
}

@test "caution saves men and costs time" {
	[ "$(mean careful lost)" -lt "$(mean default lost)" ]
	# A game in which nobody crosses counts as the whole day.
	[ "$(mean careful '(crossed == "-" ? 36 : crossed)')" -gt \
		"$(mean default '(crossed == "-" ? 36 : crossed)')" ]
}
