# Rolled numbers of dice, min and max, comparisons of rolls, 2D, drops and labels.

# shellcheck disable=SC2154 # bats sets stderr
load helpers
load chances

@test "every sample has its exact chance" {
	local dice total chance
	while IFS=$'\t' read -r dice total chance; do
		dice_are "$dice" "$total=$chance" || same "$dice" 'as listed'
	done < <(cases notation.tsv)
}

@test "every sample falls as often as its exact chance says" {
	local dice total chance
	while IFS=$'\t' read -r dice total chance; do
		roll -s 1 -n 10000 "$dice" | awk -v total="$total" -v chance="$chance" '
			BEGIN { split(chance, part, "/"); wanted = 10000 * part[1] / part[2] }
			$1 == total { seen++ }
			END { exit NR != 10000 || (seen - wanted) ^ 2 > 25 * (wanted + 1) }' ||
			same "$dice" "$total at $chance"
	done < <(cases notation.tsv)
}

@test "a rolled number of dice takes thrown dice in order, and -v shows each stage" {
	same "$(roll -v 3d6:4+ 'then' d6:3+ 'then' d6:4- -d 5,2,6,3,1,4)" \
		'3d6:4+ then d6:3+ then d6:4-: [5* 2 6*] then [3* 1] then [4*] = 1'
	same "$(roll -v '(d3)d6+1' -d 2,6,5)" '(d3)d6+1: ([2])[6 5] + 1 = 12'
	same "$(roll -v '(d4)d6k2' -d 3,6,1,4)" '(d4)d6k2: ([3])[6 1 4, drop 1] = 10'
	same "$(roll -v '(d4-2)d6' -d 1)" '(d4-2)d6: ([1] - 2)[] = 0'
	refused 1 'left over' roll '(d3)d6' -d 1,6,5
}

@test "hit, wound and save is one binomial, however large or explosive" {
	# Each die gets through 1/2 x 2/3 x 1/2 of the time.
	dice_are '100d6:4+ then d6:3+ then d6:4+' 100=1/6.533186235000709e77
	# An exploding die scores 1/2 / (5/6) hits: 100 x 0.6 x 0.6 x 0.5.
	contains "$(odds '100d6e:4+ then d6e:4+ then d6:4+')" 'mean 18,' 'can explode further'
}

@test "min, max and comparisons show their working" {
	same "$(roll -v max:d4,d6+1 -d 4,2)" 'max:d4,d6+1: max([4], [2] + 1) = 4'
	same "$(roll -v 'min(2d6, 8)' -d 6,5)" 'min(2d6,8): min([6 5], 8) = 8'
	same "$(roll -v 2d6+1 gt 2d6 -d 3,3,1,6)" '2d6+1 gt 2d6: [3 3] + 1 > [1 6] = 0'
	same "$(roll -v '(2d6+1)>=(2d6)' -d 3,3,1,6)" '(2d6+1)>=(2d6): ([3 3] + 1) >= ([1 6]) = 1'
	same "$(roll max:d4,d6 gt d8 -d 1,5,4)" 1
}

@test "a sign before a plain number still tests only the dice or the bracket before it" {
	same "$(roll '2d6>3+d6' -d 4,5,6)" 8
	same "$(roll '((2d6)>3)+d6' -d 4,5,6)" 7
	same "$(roll '2d6>d6+3' -d 4,5,6)" 0
	same "$(roll '3d6r<2dl1' -d 1,2,3,4)" 7
}

@test "arithmetic after a comparison of one die or a bracket is refused, with both spellings" {
	local dice target result
	while read -r dice target result; do
		refused 1 "write $target to" odds "$dice"
		contains "$stderr" "or $result to"
		roll "$target" && roll "$result"
	done <<-'EOF'
		d20>=15-2 d20>=(15-2) (d20>=15)-2
		d20>10+d6 d20>(10+d6) (d20>10)+d6
		1d20<5x2 1d20<(5x2) (1d20<5)x2
		d%<=60/2+5 d%<=(60/2+5) (d%<=60)/2+5
		d6=4+1 d6=(4+1) (d6=4)+1
		2d20k1>=15−2 2d20k1>=(15−2) (2d20k1>=15)−2
		(2d6)>=7+1 (2d6)>=(7+1) ((2d6)>=7)+1
		max(d4,d6)>2*2 max(d4,d6)>(2*2) (max(d4,d6)>2)*2
		3+d20>=15-2 3+d20>=(15-2) 3+(d20>=15)-2
	EOF
	refused 1 'two ways' roll d20 '>=' 15 - 2
	dice_are 'd20>=(15-2)' 1=2/5
	dice_are '(d20>=15)-2' -1=3/10
	dice_are 'd6:4++1' 2=1/2
	dice_are '2d6>=4+1' 3=1/4
}

@test "a comparison lists only what can happen, and keeps a remote chance" {
	same "$(odds --tsv 'd6 gt d6+6' | sed 1d | cut -f 1,2)" $'0\t1'
	dice_are '100d10 le 100d1' 1=1e-100
	dice_are 'max(100d10,50d10)' 1000=1e-100
}

@test "2D is 2d6, and dice drop at either end or both" {
	same "$(roll -v 2D+1 -d 3,4)" '2d6+1: [3 4] + 1 = 8'
	same "$(roll 3Dx10 -d 1,2,3)" 60
	same "$(roll -v 4d6-L -d 6,5,1,3)" '4d6-L: [6 5 1 3, drop 1] = 14'
	same "$(roll 2d20 - H + 1 -d 17,4)" 5
	same "$(roll -v 3d6dh1dl1 -d 6,2,3)" '3d6dh1dl1: [6 2 3, drop 2 6] = 3'
	same "$(roll 4d6r1-L -d 1,2,3,4,5)" 12
	same "$(roll 2d6-L-H-L)" 0
}

@test "a label is shown with the working and the odds, and changes no roll" {
	same "$(roll -v 'd8+1 [sabre]' -d 3)" 'd8+1 [sabre]: [3] + 1 = 4'
	same "$(roll -v d8 '[heavy' 'sabre]' d6#fire -d 3,2)" $'d8 [heavy sabre]: [3] = 3\nd6 [fire]: [2] = 2'
	same "$(roll -v 2d6 '#' morale of d6 men -d 3,4)" '2d6 [morale of d6 men]: [3 4] = 7'
	same "$(roll -s 3 -n 9 '2d6 # morale')" "$(roll -s 3 -n 9 2d6)"
	same "$(echo 'd1+1 [sabre]' | roll -)" 2
	contains "$(odds '2d6 # élan')" '2d6 [élan]: mean 7,'
}

@test "dice as they are shown read back the same" {
	local dice shown
	for dice in 'dF x dAv' 'dF x max(d4, 2)' '4d6k le 3' '4d6r2- - L' '2D ge 2D' '6d6r1 - 1'; do
		shown=$(roll -v -s 1 "$dice")
		same "$(roll -v -s 1 "${shown%%: *}")" "$shown"
	done
}

@test "a log holds the new forms, with a label only in the remark" {
	muster -s 1 | roll --log 'max(d4,d6) then d6:4+ [fire]' -d 1,2,5,3 >game.log
	contains "$(tail -n 1 game.log)" 'dice=max(d4,d6)thend6:4+=1 ' '[fire]: max([1], [2]) then'
	sitrep <game.log >/dev/null
}

@test "a slip in the new forms is named, with its cure" {
	refused 1 'd3 then d6' roll d3d6
	refused 1 'no number before it' roll 'd3 then 2d6'
	refused 1 'dice end here' roll d3 'then'
	refused 1 'min(2d6,8) is at most 8' roll 2d6min8
	refused 1 '3d6k1' roll 'max(3d6)'
	refused 1 'second comparison' roll 'd6>d6>d6'
	refused 1 '! explodes' roll 'd6!=d6'
	refused 1 'expected a number' roll '6d6>+ 4'
	refused 1 "dice such as 2d6, not ':2'" roll 'd6 eq :2'
	refused 1 'drop at both ends' roll 5d6k3dl1
	refused 1 "not 'Ld'" roll 2d6-Ld
	refused 1 "the die's sides" roll 2dq
	refused 1 'move it to the end' roll 'd8[fire]+d6'
	refused 1 'close the label' roll 'd8 [sabre'
	refused 1 'one line of plain' roll $'d8 # a\nb'
	refused 1 'one line of plain' odds $'d8 [\e[2J]'
}

@test "the limits hold for a rolled number of dice" {
	refused 1 'limit of 10000000 dice' roll '(d100000000)d6'
	refused 1 'limit of 10000 dice' roll '(d20000)d6k1'
	refused 1 'overflow' roll '(d3)d4000000000000000000'
	refused 1 'divide by zero' roll '6/(d2-1)d6'
	refused 1 'limit of 500 terms' roll "d2$(printf ' then d1%.0s' {1..500})"
	refused 1 'brackets nest' roll "$(printf 'max:%.0s' {1..51})1,2"
	refused 1 'limit of 200 bytes' roll "d6#$(printf 'a%.0s' {1..201})"
}

@test "a table's die and its rows take the new forms" {
	printf 'table t max(d2,d2) [sky]\n1 Low\n2 High\n' >sky.txt
	table_is sky.txt Low=1/4 High=3/4
	printf 'table t 2D\n2-6 Low\n7-12 High\n' >sky.txt
	table_is sky.txt Low=15/36 High=21/36
	printf 'table t d1\n1 [max(d4,d6)] [2D+0] [(d2)d4] [3d6-L] [d8 # sabre]\n' >rows.txt
	same "$(roll -t rows.txt -d 1,2,5,3,4,1,3,1,2,6,7)" '5 7 3 8 7'
}

@test "brackets that only look like the new forms are still text, or a table" {
	local text='[2D] [6d] [2DR] [1 DE] [3 D] [3D printed] [max 6] [min: 3] [max(1,2)] [2D+] [2 gt 1]'
	printf 'table t d1\n1 %s\n' "$text" >rows.txt
	same "$(roll -t rows.txt)" "$text"
	printf 'table t d1\n1 [2d] [2D] [[2d]]\n\ntable 2d d1\n1 flat\n' >rows.txt
	same "$(roll -t rows.txt:t)" 'flat flat flat'
}

@test "the advice to test a total brackets the whole sum" {
	refused 1 '(d6+d6)>7 tests the total' odds 'd6+d6>7'
	refused 1 '; (d4+d6)>7 tests the total' odds '2*(d4+d6>7)'
}

@test "-L and -H may stand apart from their dice" {
	same "$(roll 4d6 -L -d 1,2,3,4)" 9
	same "$(roll 2d20 -H -d 19,5)" 5
}
