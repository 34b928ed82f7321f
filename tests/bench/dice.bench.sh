# shellcheck shell=sh
# roll and odds beside their peers, and beside the cost of only writing the same bytes.

many=10000000

if have shuf; then
	compare 'ten million d6 : shuf' faster 10 7 roll -n $many d6 -- shuf -r -n $many -i 1-6
fi
if have rolldice; then
	# It refuses ten million rolls in one operand.
	# shellcheck disable=SC2046
	compare 'ten million 3d6 : rolldice' faster 10 3 roll -n $many 3d6 -- \
		rolldice $(yes 25000x3d6 | head -n 400)
fi
if have dicelab; then
	echo 'sum(1000#d6)' >sum.dice
	compare 'odds 1000d6 : dicelab' faster 5 3 odds --tsv 1000d6 -- dicelab -c -f sum.dice
fi
compare 'one roll : cat /dev/null' within 1.2 1001 roll 2d6 -- cat /dev/null
compare 'one built-in table : cat /dev/null' within - 1001 roll -t contact -- cat /dev/null

roll -n $many d6 >rolls
compare 'ten million d6 : cat, into a pipe' within - 7 \
	sh -c "roll -n $many d6 | cat" -- sh -c 'cat rolls | cat'
export STOPWATCH_OUTPUT=copy
compare 'ten million d6 : dd, into a file' within - 7 \
	roll -n $many d6 -- sh -c 'exec dd if=rolls bs=61440 2>/dev/null'
unset STOPWATCH_OUTPUT

measure 'a hundred thousand d6' 3 roll -n 100000 d6
measure 'a hundred million d6' 3 roll -n 100000000 d6
measure 'a million 4d6k3' 3 roll -n 1000000 4d6k3
measure 'a million rows of a table' 3 roll -n 1000000 -t contact
measure 'odds 100d20kh10' 7 odds 100d20kh10
measure 'odds --tsv 1000d100' 3 odds --tsv 1000d100
measure 'odds 10000d20' 3 odds 10000d20
measure 'odds 1000d6dl1' 3 odds 1000d6dl1
