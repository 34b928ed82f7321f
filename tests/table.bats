# Tables as people paste and save them. Each is also written out by --show and read again.
# shellcheck disable=SC2016 # backquotes and dollars are the tables' own

load helpers
load chances

@test "every sample file has the chances that are listed for it" {
	local file rows
	for file in $(cases tables.tsv | awk -F '\t' '$2 != "error" && !seen[$1]++ { print $1 }'); do
		rows=()
		while IFS= read -r row; do rows+=("$row"); done < <(
			awk -F '\t' -v file="$file" '$1 == file { print $3 "=" $2 }' "$CASES/tables.tsv"
		)
		table_is "$CASES/tables/$file" "${rows[@]}"
	done
}

@test "gaps, overlaps, loops and dates name the file, the line and the number" {
	refused 1 'gap.txt:3: a gap: no row covers 4' roll -t "$CASES/tables/gap.txt"
	refused 1 'lines 1 and 2 overlap: both cover 4' roll -t "$CASES/tables/overlap.txt"
	refused 1 'echo -> echo' roll -t "$CASES/tables/loop.txt"
	refused 1 "dates.csv:2: '02-Jan' is a date" roll -t "$CASES/tables/dates.csv"
	rejects 'Roll,Event\n1/2/2026,Rain\n3/4/2026,Fog\n' 'is a date'
	rejects 'Wurf;Wetter\n01. Feb;Regen\n3;Nebel\n' 'is a date'
	rejects '02-Jan\tRain\n04-Mar\tFog\n' 'is a date'
	rejects 'd6\n1-3 A\n4-5 B\n' 'no row covers 6'
	rejects 'd66\n11-26 A\n32-66 B\n' 'no row covers 31'
	rejects 'd6\n1,2,3 A\n3-6 B\n' 'both cover 3'
	rejects 'd6\n1-3 A\n6-4 B\n' 'backwards'
	rejects 'd6!\n1-5 A\n7-11 B\n' 'no row covers 13'
}

@test "what is ambiguous is refused" {
	rejects '4 or less Rout\n5-9 Hold\n10+ Charge\n' 'name it above the rows'
	rejects '3-5 A\n6-9 B\n' 'no usual die runs from 3 to 9'
	rejects 'Roll d6 or d8\n1-3 A\n4+ B\n' 'both d6 and d8'
	rejects 'd6\nA\nB\nC\n' 'do not fit d6'
	rejects 'Roll,Event\n1-2,A\nthree,B\n4-6,C\n' "'three' is not a key"
	rejects 'Roll,Event\n1-2,"A\n3-6,B\n' 'never closed'
	rejects 'd2\n1 A\n2\n' 'no text'
	rejects '<table><tr><td>1</td></tr></table>\n' 'source of a page'
	rejects '\n\n' 'no table in it'
}

@test "keys in every form" {
	local row
	for row in '1-2 A' '1 - 2 A' '1–2 A' '1 — 2 A' '1−2 A' '1--2 A' '1 -- 2 A' '1 to 2 A' '1..2 A' \
		'1,2 A' '1, 2 A' '1 or 2 A' '1/2 A' '01-02 A' '2 or less A' '<=2 A' '≤ 2: A' '<3 A' \
		'1-2\tA' '1-2=A' '1-2: A' '1-2. A' '1-2) A' '(1-2) A' '1-2 - A' '1-2 – A' '1-2 -> A' \
		'1-2 ...... A' '- 1-2: A' '**1-2** A' '> 1-2 A' '1\xc2\xa0-\xc2\xa02\xc2\xa0A'; do
		reads "d6\n$row\n3+ B\n" A=1/3 B=2/3
	done
}

@test "negative keys, zeros and digits" {
	reads 'd6-4\n−3 to −2 A\n-1–+1 B\n+2 C\n' A=1/3 B=1/2 C=1/6
	reads '4dF\n-4--1 A\n0 B\n1--4 C\n' A=31/81 B=19/81 C=31/81
	reads 'd10\n1-7 A\n8-0 B\n' A=7/10 B=3/10
	reads '1-9 A\n0 B\n' A=9/10 B=1/10
	reads '01-99 A\n00 B\n' A=99/100 B=1/100
	reads 'd%\n00-24 A\n25-99 B\n' A=1/4 B=3/4
	reads '11-16 A\n21-66 B\n' A=1/6 B=5/6
	reads '3-10 A\n11-18 B\n' A=1/2 B=1/2
	reads '6 A\n4-5 B\n1-3 C\n' A=1/6 B=1/3 C=1/2
	reads 'd6x10\n10-20 A\n30-60 B\n' A=1/3 B=2/3
}

@test "text may open with a number or a sign" {
	reads '1 -1 to morale\n2 +1 to morale\n3 - 2 guns\n' '-1 to morale=1/3' '+1 to morale=1/3' '2 guns=1/3'
	reads '1 2d6 riders\n2 12-pounder\n' '2d6 riders=1/2' '12-pounder=1/2'
	reads '1 - 2 guns\n2 - 3 riders\n3 - Nothing\n' '2 guns=1/3' '3 riders=1/3' Nothing=1/3
	reads '2 guns\nMill\n12 riders\n' '2 guns=1/3' Mill=1/3 '12 riders=1/3'
	reads 'd2\n1  Wait for\n   2 turns\n2  Go {now}\n' 'Wait for 2 turns=1/2' 'Go {now}=1/2'
}

@test "titles, prose and notes are not rows" {
	reads 'Table 3: Winds\n=====\n\nRoll 2d6 + morale.\n\n2-6 A\n7-12 B\n\nAdd 1 at night.\n' A=5/12 B=7/12
	reads '1862 campaign\n\n1-3 A\n4-6 B\n* Add 1 at night.\n' A=1/2 B=1/2
	reads '1862 campaign\n1-3 A\n4-6 B\n' A=1/2 B=1/2
	reads '2. Weather\nDie Result\n1-3 A\n4-6 B\n' A=1/2 B=1/2
	reads '1-3 Hold the\nridge\n\n\n4-6 Fall\nback\n' 'Hold the ridge=1/2' 'Fall back=1/2'
	reads '1\nFog\n2\n2 hours late\n' Fog=1/2 '2 hours late=1/2'
	reads 'Dawn\n\nd6\tResult\n1-3\tHold the\nridge\n4-6\tB\n\nSee page 4.\n' 'Hold the ridge=1/2' B=1/2
	reads 'Roll, then read the row.\n1-3 Mud, deep\n4-6 Rain, light\n' 'Mud, deep=1/2' 'Rain, light=1/2'
}

@test "keys that are run into their text, or stand after it" {
	reads '1-2 A\n3-6Sun\n' A=1/3 Sun=2/3
	reads '1-fog\n2-rain\n' fog=1/2 rain=1/2
	reads '01-40% A\n41-100% B\n' A=2/5 B=3/5
	reads '1-2 A; 3-5 B, b; 6 C\n' A=1/3 'B, b=1/2' C=1/6
	reads 'A    1-2\nB    3-6\n' A=1/3 B=2/3
	reads 'Die roll:  1,2   3,4,5  6\nResult:    A     B      C\n' A=1/3 B=1/2 C=1/6
}

@test "a broken table does not pass for a smaller one, or for a list" {
	rejects '1-2 A\n3-4 B\n5-6sun\n' 'put a blank'
	rejects '1 A\n2 B\n3\n4 D\n' 'no text'
	rejects '1 A\n3 B\n5 C\n' 'no row covers 2'
	rejects '1 A\n2 B\n\n2 C\n3 D\n' 'both cover 2'
	rejects '60% A\n30% B\n' 'add up to 90%'
	rejects 'Event,Weight\nA,2\nB,1\n' 'weights, not keys'
	rejects 'table sky\nd8\n1-3 A\n4+ B\n' 'has none'
}

@test "the lists in a page's prose are not its table" {
	printf '%s\n' '1. Set up.' '2. Roll.' '' '|d6|Sky|' '|-|-|' '|1-6|A|' '' '- one' '- two' >page.md
	same "$(roll -t page.md)" A
}

@test "plain lists" {
	reads 'Foes:\nA\nB\n' A=1/2 B=1/2
	reads 'Foes\n\nA\nB\n' A=1/2 B=1/2
	reads 'A\n\nB\n\nC\n' A=1/3 B=1/3 C=1/3
	reads 'Some prose.\n\n- A\n- B and\n  more\n\nMore prose.\n' A=1/2 'B and more=1/2'
	reads '# Foes (d2)\n• A\n• B\n' A=1/2 B=1/2
	reads 'Set upon by wolves\nTable for two\nA\nA\n' 'Set upon by wolves=1/4' 'Table for two=1/4' A=1/2
}

@test "Markdown, Org and wiki tables" {
	reads 'Roll | Sky\n--- | ---\n1-2 | A\n3-6 | B\n' A=1/3 B=2/3
	reads '* Weather\n#+NAME: sky\n|---+---|\n| d6 | Sky |\n|---+---|\n| 1-2 | A |\n| 3-6 | B |\n|---+---|\n' A=1/3 B=2/3
	reads '||d6||Sky||\n|1-2|A|\n|3-6|B|\n' A=1/3 B=2/3
	reads '+---+---+\n| d6 | Sky |\n+===+===+\n| 1-2 | A |\n| | too |\n+---+---+\n| 3-6 | B |\n+---+---+\n' 'A too=1/3' B=2/3
	reads '┌─┬─┐\n│ 1-2 │ A │\n│ 3-6 │ B │\n└─┴─┘\n' A=1/3 B=2/3
	reads '| Sky | **2d6** |\n|-|-|\n| A<br>too | `2-6` |\n| B | 7+ |\n' 'A too=5/12' B=7/12
	reads '|d2|Foe|Range|\n|-|-|-|\n|1|Guns|12|\n|2|Horse|6|\n' 'Guns | 12=1/2' 'Horse | 6=1/2'
	reads '|d6|Hits|\n|-|-|\n|1-4|0|\n|5|1|\n|6|2|\n' 0=2/3 1=1/6 2=1/6
	reads '|d6|Sky|\n|-|-|\n|2-|A|\n|3+|B|\n' A=1/3 B=2/3
}

@test "sideways and folded tables" {
	reads '| d6 | 1-2 | 3-5 | 6 |\n|-|-|-|-|\n| Sky | A | B | C |\n' A=1/3 B=1/2 C=1/6
	reads '| 1-2 | 3-6 |\n|-|-|\n| A | B |\n' A=1/3 B=2/3
	reads 'Die roll  1-2  3-5  6\nResult    A    B    C\n' A=1/3 B=1/2 C=1/6
	reads 'Roll,1-2,3-5,6\nHits,0,1,2\n' 0=1/3 1=1/2 2=1/6
	reads '|d6|Sky|d6|Sky|\n|-|-|-|-|\n|1|A|4-5|C|\n|2-3|B|6|D|\n' A=1/6 B=1/3 C=1/3 D=1/6
	reads '|Roll|Sky|Roll|Sky|\n|-|-|-|-|\n|1|A|3|C|\n|2|B|||\n' A=1/3 B=1/3 C=1/3
	reads 'Sky\n1 A a    3 C\n2 B      4 D\n' 'A a=1/4' B=1/4 C=1/4 D=1/4
	reads '1\tA\t2\tB\n3\tC\t4\tD\n' A=1/4 B=1/4 C=1/4 D=1/4
}

@test "spreadsheets" {
	reads 'sep=;\r\nWetter;;\r\n;;\r\nW6;Himmel;\r\n1-2;A;\r\n;;\r\n3-6;B;\r\n' A=1/3 B=2/3
	reads ',,\n,2d6,Sky\n,2-6,A\n,7-12,B\n' A=5/12 B=7/12
	reads '"Roll","Sky"\n"1,2","A\nand more"\n"3-6","B"\n' 'A and more=1/3' B=2/3
	reads 'Roll,Sky\n="1-2",A\n'\''3-6,B\n' A=1/3 B=2/3
	reads 'Roll,Sky\n1.0,2 guns\n2.0,"Halt!" he cries\n' '2 guns=1/2' '"Halt!" he cries=1/2'
	reads 'Min,Max,Sky\n1,2,A\n3,6,B\n' A=1/3 B=2/3
	reads 'Sky,Roll\nA,1-2\nB,3-6\n' A=1/3 B=2/3
	reads '1,A\n2,B\n\nPrinted in May\n' A=1/2 B=1/2
	reads '1-2,Mud, deep\n3-6,B\n' 'Mud, deep=1/3' B=2/3
	rejects 'Roll,Event\n' 'no rows'
	printf 'Event\r\n"Mud, deep"\r\nFog\r\n' >list.csv
	table_is list.csv 'Mud, deep=1/2' Fog=1/2
}

@test "encodings and line ends" {
	reads '1–2 Café\r3–6 B\r' Café=1/3 B=2/3
	printf 'Roll\tSky\r\n1–2\tCafé\r\n3–6\tB\r\n' | iconv -f UTF-8 -t UTF-16 >wide.txt
	table_is wide.txt Café=1/3 B=2/3
}

@test "a document's tables go by their titles, and may roll on each other" {
	printf '%s\n' '## Weather at Dawn (d2)' '1. Fog' '2. Rain' '' '## Road Events' '' 'Roll d2.' \
		'|Roll|Event|' '|-|-|' '|1-2|[Weather at dawn]|' '' 'Broken' '1-2 A' '2-6 B' >notes.md
	table_is notes.md:weather-at-dawn Fog=1/2 Rain=1/2
	refused 1 'both cover 2' roll -t notes.md:broken
	head -n 10 notes.md >sound.md
	same "$(roll --list sound.md | awk '{ print $1, $2 }')" $'weather-at-dawn d2\nroad-events d2'
	same "$(roll -t 'sound.md:Road Events' -d 1,2)" Rain
	refused 1 "did you mean 'road-events'" roll -t sound.md:road-event
	printf 'Wind\n1 A\n2 B\nRain\n1 C\n2 D\n' >two.txt
	refused 1 'one of: wind, rain' roll -t two.txt
	table_is two.txt:rain C=1/2 D=1/2
}

@test "our own format reads the same in any case and indentation" {
	reads '  # note\n  SET turns 3\n\n  TABLE Sky D6\n  1-2\tA {x=1}\n\n  # note\n  3 OR MORE B\n    too {y}\n' A=1/3 'B too=2/3'
	contains "$(roll --show pasted.txt)" 'A  {x=1}' 'B too  {y}'
	reads 'table foes\n$unit rides\nSet upon by wolves\nlong\n  row\n' '$unit rides=1/3' 'Set upon by wolves=1/3' 'long row=1/3'
	rejects 'table a\nx\ntable A\ny\n' 'already defined on line 1'
	rejects 'table a d6\n' 'no rows'
	rejects 'table a\nRoll Result\n1-2 A\n3-6 B\n' 'has none'
}

@test "every built-in table and setting reads back from --show" {
	local name
	for name in $(roll --list | awk 'NF == 4 && $4 ~ /^rows?$/ && $1 !~ /^say-/ { print $1 }'); do
		roll --show "$name" >mine.txt
		same "$(odds -r mine.txt -t "$name")" "$(odds -t "$name")"
	done
	[ -s mine.txt ]
	roll --show settings >mine.txt
	same "$(roll -r mine.txt --show settings | grep '^set')" "$(grep '^set' mine.txt)"
}

@test "brackets roll dice and tables, and are otherwise text" {
	printf 'table a d1\n1 [2d1+1] [b] [[d1]] [see p. 2] [3] [x](y) \\[b]\ntable b\nmen\n' >nest.txt
	same "$(roll -t nest.txt)" '3 men 1 [see p. 2] [3] [x](y) [b]'
	rejects 'table a\n[rumor]\ntable rumour\n[a]x\nx\n' "did you mean 'rumour'"
	rejects 'table a\nx\n[2d0]\n' 'pasted.txt:3: a die needs'
}

@test "nesting may recur if it dies out" {
	printf 'table a d6\n1-5 x\n6 [a][a]\n' >twice.txt
	same "$(roll -t twice.txt -d 6,6,1,1,1)" xxx
	rejects 'table a\n[b]\ntable b\n[a]\n' 'a -> b -> a'
	rejects 'table a\nx\n[a][a][a]\n' 'never ends'
}

@test "an expansion bomb is refused, however seldom its row falls" {
	awk 'BEGIN {
		print "table t0 d1000000\n1 [t1]\n2+ x"
		for (i = 1; i < 60; i++) printf "table t%d\n[t%d][t%d]\n", i, i + 1, i + 1
		print "table t60\nx"
	}' >bomb.txt
	refused 1 'past the limit' roll -t bomb.txt
	seq 100001 | sed 's/^/row /' >long.txt
	refused 1 'limit of 100000 rows' roll -t long.txt
}

@test "in our own format, a list of one that hides its rows is refused" {
	rejects 'table sky\nWeather: 1-2 Fog,\n  3-6 Clear\n' 'pasted.txt:2: this would be a list of one'
}

@test "a list of one that names its die reads back, whatever its row holds" {
	printf 'table rations d1\nIssue: 1 lb of pork, 2 of flour\n' >rations.txt
	same "$(roll --show rations.txt | roll -t -)" 'Issue: 1 lb of pork, 2 of flour'
}

@test "a setting in quotes may hold a #, and a saved log whose quote was cut at one still opens" {
	local long
	echo 'set name-1/bty "Battery # 1"  # the guns' >mine.rules
	roll -r mine.rules --show settings >shown.rules
	contains "$(roll -r shown.rules --show settings)" 'set name-1/bty "Battery # 1"'
	lacks "$(cat shown.rules)" 'the guns'
	contains "$(muster -s 1 -r mine.rules | sitrep --roster)" ' Battery # 1'
	long=$(printf '%0130d' 0)
	muster -s 1 -r mine.rules | sed "/^rule/s/# 1/# $long/" >saved.log
	contains "$(sitrep --roster saved.log)" Battery
}
