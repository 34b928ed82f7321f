#!/usr/bin/env bats
# playout is the same engine as the pipeline, and its arithmetic is right.

load helpers
load positions

# same_as_pipeline SEED [MUSTER-OPTION...]
same_as_pipeline() {
	sh "$ROOT/examples/game.sh" "$@" >pipeline.log
	muster -s "$@" | playout --finish | cmp - pipeline.log
}

fresh() {
	playout "$@" </dev/null
}

results() {
	columns verdict mustered formed across lost contacts crossed
}

# replays FILE OPTION...: each game in each.log is played again by its seed.
replays() {
	same "$(columns seed <each.log | while read -r seed; do
		fresh --finish -s "$seed" "$@" | tail -n 1
	done | results)" "$(results <each.log)"
}

# numbers PATTERN: the numbers on the report's line that matches.
numbers() {
	grep -e "$1" report | sed 's/\([0-9]\)-/\1 /' | grep -Eo '[-+]?[0-9]+\.[0-9]' | xargs
}

# near ACTUAL EXPECTED: two lists of numbers agree to the one decimal that is shown.
near() {
	awk -v actual="$1" -v expected="$2" 'BEGIN {
		count = split(expected, b)
		bad = split(actual, a) != count
		for (i = 1; i <= count; i++)
			bad = bad || a[i] - b[i] > 0.0501 || b[i] - a[i] > 0.0501
		if (bad)
			print "expected: " expected "\n  actual: " actual
		exit bad
	}'
}

@test "--finish writes what the shell pipeline writes" {
	for seed in 1 1862; do
		same_as_pipeline "$seed"
		fresh --finish -s "$seed" | cmp - pipeline.log
	done
}

@test "--finish equals the pipeline on other boards and entries" {
	same_as_pipeline 3 --board 3x4
	same_as_pipeline 4 --board 3x9 --entries A9,A1
	same_as_pipeline 5 --board 4x6 --entries A3
	same_as_pipeline 6 --board 5x5 --turns 14
}

@test "--finish equals the pipeline over many short games" {
	for seed in 11 12 13 14 15 16 17 18 19 20; do
		same_as_pipeline "$seed" --board 3x4 --turns 7
	done
}

@test "--finish equals the pipeline under house rules" {
	printf '%s\n' 'set board 4x4' 'set strike-turn 3' 'table bridge d2' \
		'1-2 Alight. {state=burning offset=2 width=3}' \
		'table fire d2' '1-2 Gone. {state=burnt}' >fire.txt
	printf '%s\n' 'set board 3x5' 'set brigades 5' 'set column bty 1' 'table contact d4' \
		'1-2 Behind. {cavalry=4 ambush=column}' '3-4 Ahead. {infantry=20}' >hard.txt
	for rules in fire.txt hard.txt; do
		same_as_pipeline 7 -r "$rules"
		fresh --finish -s 7 -r "$rules" | cmp - pipeline.log
	done
}

@test "--finish equals the pipeline from mid-game with orders, and from each stage of a turn" {
	muster -s 8 --board 4x4 | march | settle_turn | order 1 ford cautious | order 2 east |
		order 3 next bty | order all withdraw >game.log
	cp game.log stage.log
	while sitrep --playing game.log; do sh "$ROOT/examples/turn.sh" game.log >/dev/null; done
	for tool in {march,bend,ford,bridge,contact,followup,tactics,fight}{,}; do
		playout --finish stage.log | cmp - game.log
		"$tool" <stage.log >next.log 2>/dev/null && mv next.log stage.log
	done
	playout --finish game.log | cmp - game.log
}

@test "--each gives each game's seed, and --finish plays a fresh one again" {
	fresh --each -n 8 -s 1 >each.log
	same "$(columns kind run <each.log | xargs)" "$(echo 'end '{1..8})"
	replays
}

@test "a game from a log is played again by its seed, from the start or from mid-turn" {
	muster -s 1 | order 2 road >start.log
	playout --finish start.log | sed '/^turn n=8 /,$d' | march | bend >mid.log
	for log in start.log mid.log; do
		fresh --each -n 6 -s 2 "$log" >each.log
		same "$(columns mustered <each.log | sort -u | wc -l | xargs)" 1
		replays "$log"
	done
}

@test "with --remuster each game has a division of its own, and is played again likewise" {
	muster -s 1 | order 2 road >start.log
	fresh --each -n 6 -s 2 --remuster start.log >each.log
	[ "$(columns mustered <each.log | sort -u | wc -l)" -gt 1 ]
	replays --remuster start.log
	march <start.log >game.log
	denied 2 --remuster playout --remuster
}

@test "a study does not show the log's own future" {
	muster -s 5 >game.log
	playout --each -n 20 -s 5 game.log | columns seed | sort -u >seeds
	same "$(wc -l <seeds | xargs)" 20
	run -1 grep -x 5 seeds
}

@test "ranges of runs join to make one study" {
	fresh --each -n 30 -s 3 >whole.log
	{
		fresh --each -s 3 -n 1
		fresh --each -s 3 --from 2 -n 17
		fresh --each -s 3 --from 19 -n 12
	} | cmp - whole.log
}

@test "any number of jobs gives the same output" {
	fresh --each -n 301 -s 4 >each.log
	fresh -n 301 -s 4 >report
	for jobs in 2 7; do
		fresh --each -n 301 -s 4 -j "$jobs" | cmp - each.log
		fresh -n 301 -s 4 -j "$jobs" | cmp - report
	done
	same "$(fresh --each -n 2 -s 4 -j 5)" "$(head -n 2 each.log)"
}

@test "the chances are the shares of the games, with Wilson's 95% intervals" {
	fresh --each -n 200 -s 5 >each.log
	fresh -n 200 -s 5 >report
	for verdict in victory draw defeat; do
		near "$(numbers "^$verdict")" "$(records "verdict=$verdict" <each.log | awk 'END {
			z = 1.959964; k = NR; n = 200
			reach = z * sqrt(k * (n - k) / n + z * z / 4)
			print k / 2, 100 * (k + z * z / 2 - reach) / (n + z * z),
				100 * (k + z * z / 2 + reach) / (n + z * z) }')"
	done
	for pair in 'lost lost:' 'contacts Contacts:' 'crossed across'; do
		near "$(numbers "${pair#* }")" "$(columns "${pair% *}" <each.log |
			awk '$1 != "-" { sum += $1; n++ } END { print sum / n }')"
	done
}

@test "a certain result still has an interval" {
	begin
	post formed 1/1
	fresh -n 10 game.log >report
	# Wilson's bounds for 10 and 0 of 10 are 10 / (10 + 1.96 * 1.96), and the rest.
	same "$(numbers ^victory)" '100.0 72.2 100.0'
	same "$(numbers ^defeat)" '0.0 0.0 27.8'
}

@test "each histogram accounts for every game" {
	fresh -n 200 -s 6 >report
	same "$(awk '/^[A-Z]/ { part++ } /^  / { sum[part] += $2 }
		END { print sum[1], sum[2], sum[3] }' report)" '100 100 100'
}

@test "plans are compared on the same seeds, by their paired differences" {
	muster -s 1 >default
	order all cautious <default >careful
	fresh --each -n 200 -s 7 default careful >each.log
	fresh -n 200 -s 7 default careful >report
	same "$(records plan=careful <each.log | results)" \
		"$(fresh --each -n 200 -s 7 careful | results)"
	paired() {
		xargs -n 2 | awk '{ d = $2 - $1; sum += d; squares += d * d } END {
			mean = sum / NR; reach = 1.959964 * sqrt((squares - NR * mean * mean) / (NR - 1) / NR)
			print mean, mean - reach, mean + reach }'
	}
	near "$(numbers 'companies lost')" "$(columns lost <each.log | paired)"
	# For victories it is Agresti and Min's interval, which adds half a game to each kind of pair.
	near "$(numbers victories)" "$(columns verdict <each.log | xargs -n 2 | awk '
		{ d = ($2 == "victory") - ($1 == "victory"); gained += d; differed += d * d }
		END {
			n = NR + 2; reach = 1.959964 * sqrt(differed + 1 - gained * gained / n) / n
			print 100 * gained / NR, 100 * (gained / n - reach), 100 * (gained / n + reach)
		}')"
}

@test "a real difference is more than noise, and a plan against itself is not" {
	muster -s 1 >default
	order all hold <default >idle
	contains "$(fresh -n 100 -s 1 default idle | grep victories)" ': more than noise'
	contains "$(fresh -n 100 -s 1 default default | grep victories)" 'no more than noise'
}

@test "options that make no study are refused" {
	muster >game.log
	refused 2 --finish fresh --finish --each
	refused 2 --finish fresh --finish game.log game.log
	refused 2 count fresh -n 0
	refused 2 from fresh --from 0
	refused 2 jobs fresh -j 0
	refused 1 absent.log fresh game.log absent.log
}

# split WON LOST: 30 games of two plans, of which the second alone wins and loses so many.
split() {
	awk -v won="$1" -v lost="$2" 'BEGIN {
		for (run = 1; run <= 30; run++) {
			rest = " mustered=9 formed=0 across=0 lost=0 contacts=0 run=" run " seed=" run " plan="
			print "end verdict=" (run > won && run <= won + lost ? "victory" : "defeat") rest "a"
			print "end verdict=" (run <= won ? "victory" : "defeat") rest "b"
		} }' | playout --summarise | grep victories
}

@test "few differing games are judged by the exact test, and none still leaves an interval" {
	contains "$(split 6 1)" 'no more than noise' # p = 2 * 8/128
	contains "$(split 5 0)" 'no more than noise' # p = 2/32
	contains "$(split 6 0)" ': more than noise'  # p = 2/64
	contains "$(split 0 0)" '+0.0 points (-'
	lacks "$(split 0 0)" '(-0.0' '+0.0)'
}

@test "an empty pipe is given its cure, and rules on standard input are not also read as a log" {
	refused 1 '</dev/null' sh -c ': | playout -n 1'
	contains "$(echo 'set turns 1' | playout -r - -n 5 --each)" 'verdict=defeat' run=5
}

# paired A B...: joined output in which the first plan and the second end so, as VERDICT:LOST.
paired() {
	local run=0
	while [ $# -gt 0 ]; do
		run=$((run + 1))
		echo "end verdict=${1%:*} lost=${1#*:} run=$run plan=a"
		echo "end verdict=${2%:*} lost=${2#*:} run=$run plan=b"
		shift 2
	done
}

@test "an interval reaches zero where the exact test finds noise, and few losses get that test" {
	# Five to none is p = 1/16, and six to none p = 1/32.
	five=(defeat:3 victory:1 defeat:3 victory:1 defeat:3 victory:1 defeat:3 victory:1 defeat:3 victory:1)
	contains "$(paired "${five[@]}" | playout --summarise)" '(+0.0 to ' \
		'(more in 0, fewer in 5): no more than noise'
	contains "$(paired "${five[@]}" defeat:3 victory:1 | playout --summarise)" \
		'(more in 0, fewer in 6): more than noise'
}

# shellcheck disable=SC2154 # bats sets stderr
@test "parts that overlap draw a warning, and a board with no river has no crossing" {
	playout --each -s 1 -n 4 --scenario train >first
	playout --each -s 1 -n 4 --from 4 --scenario train >second
	run -0 --separate-stderr playout --summarise first second
	contains "$stderr" '1 of 8 games repeat'
	lacks "$output" river
}
