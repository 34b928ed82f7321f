# Two-way tables, and drawing rows like cards.

load helpers
load chances

CRT=$CASES/pasted/crt.md
SETS=$CASES/pasted/key-sets.md

@test "a column is named loosely" {
	local name
	for name in 2:1 2-1 '2 to 1' 2/1 2–1 02:01; do
		same "$(roll -t "$CRT" --column "$name" -d 2)" Locked
	done
	same "$(roll -t "$SETS" --column HOST -d 6)" 'Send for the enemy'
	refused 1 "no column '4:1'; choose one of: 1:1, 2:1, 3:1" roll -t "$CRT" --column 4:1
	refused 1 "no column '2'" roll -t "$CASES/pasted/crt-dashes.md" --column 2
	refused 1 'more than one column' roll -t "$CASES/pasted/seasons.md" --column s
	refused 1 "no column 'x'" roll -t contact --column x
}

@test "--shift moves along the columns and stops at the ends, with --mod and -d as ever" {
	same "$(roll -t "$CRT" --column 2:1 --shift -1 -d 2)" Repulsed
	same "$(roll -t "$CRT" --column 2:1 --shift +1 -d 2)" Carried
	same "$(roll -t "$CRT" --column 1:1 --shift 9 -d 1)" Locked
	same "$(roll -t "$CRT" --column 3:1 --shift -9 -d 3)" Repulsed
	same "$(roll -t "$CRT" --column 1:1 --mod 2 -d 3)" Locked
	contains "$(roll -v -t "$CRT" --column 1:1 --shift 1 -d 3)" 'column 2:1: d6' '= 3: Locked'
	refused 2 --column roll -t "$CRT" --shift 1
	refused 2 '--column is for a table' odds d6 --column 2:1
}

@test "with no column, roll gives the whole row, or names the columns if each has its own keys" {
	same "$(roll -t "$CRT" -d 1)" 'Repulsed | Repulsed | Locked'
	refused 1 'Friendly, Border, Hostile' roll -t "$SETS"
	contains "$(roll --list "$SETS")" 'columns: Friendly, Border, Hostile'
}

@test "with no column, odds sets them side by side" {
	contains "$(odds -t "$CRT" | tr -s ' ')" ' 1:1 2:1 3:1' ' 50.00% 16.67% - Repulsed' \
		' 16.67% 50.00% 83.33% Carried'
	contains "$(odds -t "$SETS" --mod 1 | tr -s ' ')" ' 60.00% 30.00% - Offer a guide'
	contains "$(odds --tsv -t "$SETS")" $'# column\tFriendly\tBorder\tHostile' \
		$'Offer a guide\t0.7\t0.4\t0.1'
	matches "$(odds --tsv -t "$CRT")" 'Repulsed | Locked | Carried=1/3'
}

@test "columns are found however their cells are parted, and however few their keys" {
	printf '%s\n' '       Run    Stand  Hide' 'Bold   1,2,3  4,5    6' 'Timid  1      2,3,4  5,6' >gaps.txt
	same "$(roll -t gaps.txt --column timid -d 4)" Stand
	printf '%s\n' 'mild | grave' 'A | B' 'C | D' >bars.txt
	same "$(roll -t bars.txt --column grave -d 1)" B
	printf '%s\n' '|Foe|Day|Night|' '|-|-|-|' '|A|1||' '|B|2|1|' '|C||2|' >single.md
	same "$(roll -t single.md --column night -d 2)" C
	printf '%s\n' '|d6|Sky|d4|Sky|' '|-|-|-|-|' '|1-3|A|1|C|' '|4-6|B|2-4|D|' >twice.md
	same "$(roll --show twice.md | roll -t - --column 'Sky (2)' -d 2)" D
}

@test "a set of keys fails alone" {
	printf '%s\n' '|Day|Night|Foe (d6)|' '|-|-|-|' '|1-4|1-3|A|' '|5-6|3-6|B|' >sets.md
	same "$(roll -t sets.md --column day -d 5)" B
	refused 1 'both cover 3' roll -t sets.md --column night
	contains "$(roll --list sets.md)" 'Night (is broken'
}

@test "our own format holds columns, and a row can roll on one" {
	cat >own.txt <<-'END'
		table attack d2
		1  [combat:2-1] in [sky:winter]
		2  [combat]

		table combat d6 | 1:1 | 2:1
		1-4  AR | DR \| EX
		5-6  | DR |

		table sky d6 | Summer
		1-6  sun
		table sky d8 | Winter
		1-7  frost
		8    snow
	END
	same "$(roll -t own.txt -d 1,4,8)" 'DR | EX in snow'
	same "$(roll -t own.txt -d 2,1)" 'AR | DR | EX'
	same "$(roll -t own.txt:combat --column 2:1 -d 6)" -
	rejects 'table a\n[b]\ntable b | X\nx\ntable b | Y\ny\n' 'as in [b:X]'
	rejects 'table a\n[b:Z]\ntable b | X | Y\nx | y\n' "no column 'Z'"
	rejects 'table a | X | Y\nx\n' 'too few cells'
	rejects 'table a | X | Y\nx | y | z\n' 'more than 2 cells'
	rejects 'table a | X\nx\ntable a | X\ny\n' 'already defined'
	rejects 'table a\n[b:X]\ntable b | X | Y\n[b:X] | y\n' 'never ends'
}

@test "every column reads back from --show" {
	local file arguments chance text
	while IFS=';' read -r file arguments chance text; do
		[[ $arguments == --column* && $file != header-row.csv ]] || continue
		read -r -a arguments <<<"$arguments"
		roll --show "$CASES/pasted/$file" >shown.txt
		matches "$(odds --tsv -t shown.txt "${arguments[@]}")" "$text=$chance"
	done < <(cases pasted.tsv | tr '\t' ';')
	[ -s shown.txt ]
}

@test "a table may have 200 columns" {
	wide() {
		awk -v n="$1" 'BEGIN {
			for (i = 1; i <= n; i++) { names = names " | c" i; cells = cells " | x" i }
			print "table a d1" names; print 1 cells
		}'
	}
	wide 200 >wide.txt
	same "$(roll -t wide.txt --column c200)" x200
	wide 201 >wide.txt
	refused 1 'limit of 200 columns' roll -t wide.txt
}

@test "--no-repeat draws each row once, however rare it is" {
	printf 'd1000000\n1 A\n2 B\n3-1000000 C\n' >rare.txt
	same "$(roll -t rare.txt --no-repeat -n 3 -s 1 | sort)" $'A\nB\nC'
	seq 2000 | sed 's/^/card /' >deck.txt
	same "$(roll -t deck.txt --no-repeat -n 2000 -s 1 | sort -k 2n)" "$(cat deck.txt)"
	same "$(roll -t deck.txt --no-repeat -n 5 -s 7 | head -n 1)" "$(roll -t deck.txt -s 7)"
	refused 1 'only 3 rows' roll -t rare.txt --no-repeat -n 4
	refused 1 'only 1 row' roll -t rare.txt --no-repeat -n 2 --mod 2
	refused 2 '--no-repeat is for a table' roll d6 --no-repeat
}

@test "--no-repeat throws again for a row that has gone, and keeps the rows' proportions" {
	printf '1-3 A\n4-5 B\n6 C\n' >abc.txt
	same "$(roll -t abc.txt --no-repeat -n 2 -d 1,3,6)" $'A\nC'
	# C is all but sure to come first; A then follows it three times in four.
	printf 'd1000000\n1-3 A\n4 B\n5-1000000 C\n' >rare.txt
	local seed count
	count=$(for seed in $(seq 200); do roll -t rare.txt --no-repeat -n 2 -s "$seed"; done | grep -c A)
	[ "$count" -ge 126 ] && [ "$count" -le 174 ]
}

@test "a number chooses the column whose range holds it, however the range is dressed" {
	for case in '0-1,2-3,4+:3' 'Poor (0-1),Fair (2-3),Good (4+):3' '0-99%,100-149%,150%+:120' \
		'0-99%,100-149%,150%+:120%'; do
		printf '%s\n' "Die,${case%:*}" 1-3,A,B,C 4-6,D,E,F >crt.csv
		same "$(roll -t crt.csv --column "${case##*:}" -d 4)" E
	done
	printf '%s\n' 'Die,1:2,1:1,2:1 or more' 1-3,A,B,C 4-6,D,E,F >crt.csv
	same "$(roll -t crt.csv --column 5:1 -d 4)" F
}

@test "the column that is asked for does not change which way the die runs" {
	printf '%s\n' Strength,1,2,3,4,5,6 1-2,a,b,c,d,e,f 3-4,g,h,i,j,k,l 5-10,m,n,o,p,q,r >fire.csv
	same "$(roll -t fire.csv --column 4 -d 6)" l
	same "$(roll -t fire.csv --column 8 -d 6)" r
}

@test "keys that are printed down both sides are one set" {
	printf '%s\n' Die,1:1,2:1,Die 1-3,A,B,1-3 4-6,C,D,4-6 >crt.csv
	same "$(roll -t crt.csv -d 4)" 'C | D'
	same "$(roll -t crt.csv --column 2:1 -d 4)" D
}

@test "a header of two lines names columns by both, or lets one line be chosen" {
	printf '%s\n' Die,1:1,,2:1, ,Att,Def,Att,Def 1-3,2,0,1,3 4-6,1,1,0,2 >pairs.csv
	same "$(roll -t pairs.csv --column '2:1 def' -d 1)" 3
	printf '%s\n' Clear,1:2,1:1,2:1 Woods,1:1,2:1,3:1 1-3,A,B,C 4-6,D,E,F >ground.csv
	same "$(roll -t ground.csv --column 'clear 1:1' -d 1 2>&1)" B
	same "$(roll -t ground.csv --column 'woods 1:1' --shift 2 -d 1 2>&1)" C
	contains "$(roll -t ground.csv --column 1:1 -d 1 2>&1)" warning "--column 'Clear 1:1'"
}

@test "a row with a cell too many, and odds that have become dates, draw a warning" {
	printf '%s\n' Die,1:1,2:1 1-3,A,B 4-6,C,D,E >long.csv
	contains "$(roll -t long.csv --column 2:1 2>&1)" 'long.csv:3: warning' 'more cells'
	printf '%s\n' Die,1-Jan,2-Jan 1-3,A,B 4-6,C,D >dates.csv
	refused 1 "'1-Jan' is a date" roll -t dates.csv --column 2:1
}

@test "what is like a range or a label, and is not, chooses no column" {
	printf '%s\n' Die,1-3,1-2,1-1 1-3,A,B,C 4-6,D,E,F >odds.csv
	refused 1 "no column '3'" roll -t odds.csv --column 3
	printf '%s\n' 'Die,Foot (1),Rifles (2)' 1-3,A,B 4-6,D,E >arms.csv
	refused 1 'no column' roll -t arms.csv --column 'Horse (2)'
	printf '%s\n' Woods,1:2,1:1 'Woods hill,1:1,2:1' 1-3,A,B 4-6,D,E >ground.csv
	same "$(roll -t ground.csv --column 'woods hill 1:1' -d 1)" A
}

@test "in a whole row, an empty cell keeps the others in their places" {
	reads '|d6|1:1|2:1|3:1|\n|-|-|-|-|\n|1|A|||\n|2-3||D||\n|4-6|||D|\n' \
		'A | - | -=1/6' '- | D | -=1/3' '- | - | D=1/2'
	same "$(roll -t pasted.txt -d 3)" '- | D | -'
	reads '|d2|Sky|Notes|\n|-|-|-|\n|1|A||\n|2|B|wet|\n' A=1/2 'B | wet=1/2'
}

@test "odds beyond an open end choose that column" {
	printf '%s\n' 'Die,1:3 or worse,1:2,1:1,3:2+' 1-3,A,B,C,D 4-6,E,F,G,H >crt.csv
	same "$(roll -t crt.csv --column 1:4 -d 1)" A
	same "$(roll -t crt.csv --column 1-9 -d 1)" A
	same "$(roll -t crt.csv --column 2.5:1 -d 1)" D
	refused 1 "no column '2:5'" roll -t crt.csv --column 2:5
}

# square CORNER: a 6x6 sheet whose cells name their line and their column, as in 3b.
square() {
	printf '%s\n' "$1,1,2,3,4,5,6"
	printf '%s\n' 1 2 3 4 5 6 | sed 's/.*/&,&a,&b,&c,&d,&e,&f/'
}

@test "the corner, or a heading over the top line, says which way the die runs" {
	local corner
	for corner in 'Guns \ d6' 'Guns/Die' 'Die → / Guns ↓' $',Die roll\nGuns'; do
		square "$corner" >fire.csv
		same "$(roll -t fire.csv --column 3 -d 2 2>&1)" 3b
	done
	square 'Die \ Guns' >fire.csv
	same "$(roll -t fire.csv --column 3 -d 2 2>&1)" 2c
	square Guns >fire.csv
	contains "$(roll -t fire.csv --column 3 -d 2 2>&1)" 2c 'run down the side'
	reads '|d6/d6|1-2|3-6|\n|-|-|-|\n|1-3|A|B|\n|4-6|C|D|\n' A=6/36 B=12/36 C=6/36 D=12/36
}

@test "numbers that only count yield to ranges that share out a die" {
	printf '%s\n' Hits,0,1,2 Raw,1-4,5,6 Veteran,1-2,3,4-6 >across.csv
	printf '%s\n' Hits,Raw,Veteran 0,1-4,1-2 1,5,3 2,6,4-6 >down.csv
	matches "$(odds --tsv -t across.csv --column veteran)" 0=1/3 1=1/6 2=1/2
	matches "$(odds --tsv -t down.csv --column veteran)" 0=1/3 1=1/6 2=1/2
	printf '%s\n' No.,Range,Event 1,1-4,A 2,5-6,B >serial.csv
	table_is serial.csv '1 | A=2/3' '2 | B=1/3'
	reads 'd2,Men,Foe\n1,1-4,A\n2,5-6,B\n' '1-4 | A=1/2' '5-6 | B=1/2'
	printf '%s\n' No.,Foe,Men 1,A,1-4 2,B,5-6 >foes.csv
	contains "$(roll -t foes.csv 2>&1)" 'count the rows are taken for the keys'
}

@test "two columns of numbers that follow on are the ends of ranges" {
	printf '%s\n' 1,3,A 4,5,B 6,6,C >ends.csv
	table_is ends.csv A=1/2 B=1/3 C=1/6
	reads '|Von|Bis|Wetter|\n|-|-|-|\n|1|2|A|\n|3|6|B|\n' A=1/3 B=2/3
}

@test "a row with a cell too few draws a warning, and one with an empty cell does not" {
	printf '%s\n' Die,1:1,2:1 1-3,A,B 4-6,C >short.csv
	contains "$(roll -t short.csv 2>&1)" 'short.csv:3: warning' 'fewer cells'
	printf '%s\n' Die,1:1,2:1 1-3,A,B 4-6,C, >empty.csv
	same "$(roll -t empty.csv --column 2:1 -d 4 2>&1)" -
}

@test "a bare Die over keys with open ends is a d6, unless they go far beyond one" {
	printf '%s\n' Die,1:1,2:1 '0 or less,AE,AR' 1-2,AR,EX 3-6,EX,DR 7+,DR,DE >crt.csv
	same "$(odds --tsv -t crt.csv --column 2:1 2>&1 | awk -F '\t' '$1 == "DR" { printf "%.4f", $2 }')" 0.6667
	same "$(roll -t crt.csv --column 2:1 -d 6 --mod 1 2>&1)" DE
	printf '%s\n' Die,1:1,2:1 '0 or less,AE,AR' 1-9,AR,EX 10+,DR,DE >crt.csv
	refused 1 'die' roll -t crt.csv --column 2:1
}

@test "a table is not named for a first column that is a signed number" {
	printf '%s\n' 2d6,-2,+1 2-7,A,B 8-12,C,D >crt.csv
	contains "$(roll --list -t crt.csv)" 'untitled '
}
