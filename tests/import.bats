# Whole files as people write them: documents, spreadsheets, and text pasted from a PDF.
# shellcheck disable=SC2154 # bats sets stderr

load helpers
load chances

# doubts TEXT PART ROWS: a file of that text is a list of so many rows, with a warning.
doubts() {
	printf '%b' "$1" >pasted.txt
	run -0 --separate-stderr odds --tsv -t pasted.txt
	contains "$stderr" 'pasted.txt:' warning "$2" && contains "${lines[0]}" ": d$3"
}

# quiet TEXT: a file of that text is read without a warning.
quiet() {
	printf '%b' "$1" >pasted.txt
	run -0 --separate-stderr roll -t pasted.txt
	same "$stderr" ''
}

# warns TEXT PART ROW=FRACTION...: it has these chances, with a warning that names PART.
warns() {
	printf '%b' "$1" >pasted.txt
	run -0 --separate-stderr odds --tsv -t pasted.txt
	contains "$stderr" warning "$2" && matches "$output" "${@:3}"
}

# surely TEXT ROW=FRACTION...: it has just these rows, with no warning.
surely() {
	reads "$@" && quiet "$1"
}

@test "every pasted sample has the chances, or the error, that is listed for it" {
	local file arguments chance text
	while IFS=';' read -r file arguments chance text; do
		echo "$file $arguments"
		read -r -a arguments <<<"$arguments"
		if [ "$chance" = error ]; then
			refused 1 "$text" roll -t "$CASES/pasted/$file" "${arguments[@]}"
		else
			matches "$(odds --tsv -t "$CASES/pasted/$file" "${arguments[@]}")" "$text=$chance"
		fi
	done < <(cases pasted.tsv | tr '\t' ';')
}

@test "a line that holds a run of keys is split into rows" {
	reads '1-2 = A 3-4 = B\n5-6 = C 2 squares\n' A=1/3 B=1/3 'C 2 squares=1/3'
	reads '1. A 2. B 3. C\n' A=1/3 B=1/3 C=1/3
	reads '1 Fog 2 Rain 3 Sun\n' Fog=1/3 Rain=1/3 Sun=1/3
	reads 'Weather: 1-2 Fog, 3-4 Rain, 5-6 Clear\n' Fog=1/3 Rain=1/3 Clear=1/3
	reads 'Weather: 1 Fog, 2 Mist,\n  3-6 Clear\n' Fog=1/6 Mist=1/6 Clear=2/3
	reads '2d6: 2-5 Late 6-12 Early\n' Late=5/18 Early=13/18
	reads 'Dice D6 1,2 = A 3,4 = B\n5 = C 6 = D\n' A=1/3 B=1/3 C=1/6 D=1/6
	reads '1 Ash 3 Cole\n2 Beck 4 Dell\n' Ash=1/4 Beck=1/4 Cole=1/4 Dell=1/4
}

@test "keys that close the rows of a list count only if they follow on" {
	reads 'Sky\nA 1-2\nB: 3-5\nC (6)\n' A=1/3 B=1/2 C=1/6
	reads 'Wolves 1-4\nBears 1-2\n' 'Wolves 1-4=1/2' 'Bears 1-2=1/2'
}

@test "numbers in a row's text do not split it" {
	reads '1-2 A\n3-5 Met by 6 Riders\n6 B, 7 men\n' A=1/3 'Met by 6 Riders=1/2' 'B, 7 men=1/6'
	reads '1-5 = A\n6 = d10: 1-6 = B 7-10 = C\n' A=5/6 'd10: 1-6 = B 7-10 = C=1/6'
	reads 'A\nWay: 1-3 = left, 4-6 = right\nB\nC\n' A=1/4 B=1/4 C=1/4 'Way: 1-3 = left, 4-6 = right=1/4'
	reads 'A cart\n1-3 wolves\nA flag\n' 'A cart=1/3' '1-3 wolves=1/3' 'A flag=1/3'
	reads '1 A\n2 Move 3 - then halt\n' A=1/2 'Move 3 - then halt=1/2'
	reads '1 Rain, 3 men lost\n2 Snow, 4 men lost\n' 'Rain, 3 men lost=1/2' 'Snow, 4 men lost=1/2'
	rejects '1-2 A, 3 men die\n4-6 B\n' 'no row covers 3'
}

@test "percentages that add up to 100 are chances" {
	reads '60% A\n40% B\n' A=3/5 B=2/5
	reads 'Sky\n- 87.5% - A\n- 12.5%: B\n' A=7/8 B=1/8
	reads 'A (75%)\nB (25%)\nC (0%)\n' A=3/4 B=1/4
	reads 'A 60%, B 40%\n' A=3/5 B=2/5
	reads 'Event,Chance\nA,60\nB,40\n' A=3/5 B=2/5
	reads 'A,B\n60%,40%\n' A=3/5 B=2/5
	reads '|d2|Sky|Chance|\n|-|-|-|\n|1|A|90%|\n|2|B|10%|\n' 'A | 90%=1/2' 'B | 10%=1/2'
}

@test "what is only like a list is read as one, with a warning and the cure" {
	doubts 'The Road\n\nThe army marched at dawn. By noon it had reached the river, and the bridge.\n' prose 2
	doubts 'Wolves, common\nBear, uncommon\nBandits, rare\n' 'give the rows keys' 3
	doubts 'Wolves x3\nBear x1\nBandits x2\n' weights 3
	doubts 'A (60%)\nB (30%)\n' 'add up to 100' 2
	doubts '3,A\n1,B\n2,C\n' ';events' 3
	doubts 'name: Road\nresults: many\n' YAML 2
	run -0 --separate-stderr roll -t "$CASES/pasted/header-row.csv"
	contains "$stderr" 'header-row.csv:1: warning' --column
	quiet 'Regiment 1\nRegiment 2\nRegiment 3\n'
	quiet 'Mill\nA rare find\nChurch, 2-3 miles off\n'
}

@test "JSON is refused by name, and brackets are not JSON" {
	rejects '["Fog", "Rain"]\n' JSON
	rejects '[\n  {"roll": 1, "text": "Fog"}\n]\n' JSON
	reads '[2d6] men\nA [sic]\n' '[2d6] men=1/2' 'A [sic]=1/2'
}

@test "--list lists every table, and marks a broken one with its reason" {
	run -0 roll --list "$CASES/pasted/campaign.md"
	same "$(awk '{ print $1, $2 }' <<<"$output")" \
		$'set-up d3\nunit d2\nroad-events d6\nfoes d2\nbroken broken\nuntitled broken'
	contains "$output" 'broken at line 50: a gap: no row covers 4' 'source of a page'
	printf 'table a d6\n1-3 A\ntable b\nB\ntable c\n[a]\n' >own.txt
	run -0 roll --list own.txt
	contains "${lines[0]}" 'broken at line 2'
	contains "${lines[2]}" 'broken at line 6' 'own.txt:2: a gap'
	contains "$(roll --list "$CASES/tables/loop.txt")" broken 'never ends'
	same "$(roll -t own.txt:b)" B
	refused 1 'own.txt:2: a gap' roll -t own.txt:c
	refused 1 'own.txt:2: a gap' roll -r own.txt -t b
}

@test "a bare file means its only sound dice table, and a broken one is not passed over in silence" {
	printf '%s\n' '# Sky' '1-6 A' '# Foe' '1-2 B' '4-6 C' '# Notes' '- x' '- y' >page.md
	run -0 --separate-stderr roll -t page.md
	same "$output" A
	contains "$stderr" "warning: 'foe' is passed over"
	sed 1,2d page.md >broken.md
	refused 1 'no row covers 3' roll -t broken.md
	printf '%s\n' '|Turn|Arrivals|' '|-|-|' '|1|x|' '|2|y|' '' '|d6|Sky|' '|-|-|' '|1-6|A|' >turns.md
	same "$(roll -t turns.md)" A
}

@test "the keys choose among the dice that the prose names" {
	reads 'Roll d8 or d6\n1-3 A\n4-6 B\n' A=1/2 B=1/2
	reads 'Roll d4 for the sky, 2d6 for the foe.\n4 or less A\n5+ B\n' A=1/6 B=5/6
	reads 'Roll a d20.\nA halt lasts d4 hours.\n1-5 A\n6-20 B\n' A=1/4 B=3/4
	reads 'Each side has 3d6 regiments.\n1-2 A\n3-6 B\n' A=1/3 B=2/3
	reads 'Use a d6, and add 2 at night.\n1-3 A\n4-6 B\n7-8 C\n' A=1/2 B=1/2 C=0
	rejects 'Roll a d8.\n1-3 A\n4-6 B\n' 'no row covers 7'
	rejects 'd6\n1 A\n2 B\n4 C\n5 D\n6 E\n' 'no row covers 3'
}

@test "a document's markup is taken off" {
	local head='|d2|Sky|\n|-|-|\n|1|A|\n'
	reads "$head"'|2|[B](http://x.org/b_(c)) [C][c][^1]|\n\n[c]: http://x.org\n' A=1/2 'B C=1/2'
	reads "$head"'|2|<b>B</b> &lt;&#233;&#x7c;&Ouml; \\_ 2**3|\n' A=1/2 'B <é|Ö _ 2**3=1/2'
	reads "$head"'|2|[[page\\|B]] [[Old Mill]] &#27;|\n' A=1/2 'B Old Mill &#27;=1/2'
	reads '<!--\n1-3 X\n4-6 Y\n-->\n> [!note] Sky\n> 1. A\n> 1. B\n' A=1/2 B=1/2
	reads '- **1** A\n- **2** B\n' A=1/2 B=1/2
	reads '- 1 A\n- 2-3 B\n' A=1/3 B=2/3
	reads '**Foes**\nA\nB\n' A=1/2 B=1/2
}

@test "a pasted table may roll on another by any of its names, and other brackets are text" {
	printf '%s\n' '# Road' '1-6 [[foe]] [Who Comes] [maybe] [d6 or so]' '# Who Comes' '1 X' '2 X' '' '^foe' >page.md
	same "$(roll -t page.md)" 'X X [maybe] [d6 or so]'
	same "$(roll --show page.md | roll -t -)" 'X X [maybe] [d6 or so]'
	printf '%s\n' '# Road' '1-6 [2d]' '# 2d' '- X' '- X' >named.md
	same "$(roll -t named.md)" X
}

@test "each format keeps its own rules" {
	reads '1\t"Say ""halt""\n2 times"\n2\tNo. #1\n' 'Say "halt" 2 times=1/2' 'No. #1=1/2'
	reads '1,**A** &amp; [b](c)\n2,B\n' '**A** &amp; [b](c)=1/2' B=1/2
	reads '1-2,2 guns\n3-6,1 gun\n' '2 guns=1/3' '1 gun=2/3'
	reads '|1-2|DR|\n|3-6|1|\n' DR=1/3 1=2/3
	rejects 'Roll,Sky\n1-2,\n3-6,\n' 'no text'
}

@test "odds --tsv tells a row that opens with # from a remark, and from one that opens with \\#" {
	printf '%s\n' '1 #x' '2-3 \#x' '4-6 \y' >hash.txt
	same "$(odds --tsv -t hash.txt | sed 1d | cut -f 1)" $'\\#x\n\\\\#x\n\\y'
}

@test "a percentage that is part of the result is no weight" {
	reads 'Lose 50%\nLose 30%\nLose 20%\n' 'Lose 50%=1/3' 'Lose 30%=1/3' 'Lose 20%=1/3'
	reads '10% casualties\n90% casualties\n' '10% casualties=1/2' '90% casualties=1/2'
	reads 'Supplies fall by 10%\nPay rises to 90%\n' 'Supplies fall by 10%=1/2' 'Pay rises to 90%=1/2'
	doubts 'Rations cut by 40%\nPay raised 60%\n' 'add up to 100' 2
	doubts '| Unit | Losses |\n|-|-|\n| Foot | 30% |\n| Guns | 70% |\n' 'add up to 100' 2
	reads '10% of them desert\n90% of them stay\n' '10% of them desert=1/2' '90% of them stay=1/2'
}

@test "beside a column that is headed by the die, ranges are results" {
	reads '|d6|Ground|Ambush on|\n|-|-|-|\n|1-3|Open|1|\n|4-5|Woods|2-3|\n|6|Town|4-6|\n' \
		'Open | 1=1/2' 'Woods | 2-3=1/3' 'Town | 4-6=1/6'
}

@test "what only looks like keys, a title or a tag is still a row's text" {
	reads 'Hits on 1-2\nHits on 3-4\nMisses on 5-6\n' 'Hits on 1-2=1/3' 'Hits on 3-4=1/3' 'Misses on 5-6=1/3'
	reads '**Ambush!**\nQuiet\nRain\n' 'Ambush!=1/3' Quiet=1/3 Rain=1/3
	reads '1 Fog\n2 <a few> men\n' Fog=1/2 '<a few> men=1/2'
}

@test "roll, odds and --list all name a link that leads to a broken table" {
	printf '%s\n' '# Road' '1-6 [foe]' '# Foe' '1-6 see [[Sky]]' '# Sky' '1-2 A' '4-6 B' >page.md
	local message='[Sky] rolls on a broken table'
	refused 1 "page.md:4: $message" roll -t page.md:road
	refused 1 "page.md:4: $message" odds -t page.md:road
	contains "$(roll --list page.md:road)" "broken at line 4: $message" 'page.md:7: a gap'
}

@test "a table that is whole with one key a line keeps its rows" {
	surely '1-5 A\n6 Ambush: 7-12 Cossacks\n' A=5/6 'Ambush: 7-12 Cossacks=1/6'
	surely '1-5 A\n6 Roll d10: 1-6 Foot 7-10 Guns\n' A=5/6 'Roll d10: 1-6 Foot 7-10 Guns=1/6'
	surely '1-5 = A\n6 = Roll 2d6: 2-6 = B 7-12 = C\n' A=5/6 'Roll 2d6: 2-6 = B 7-12 = C=1/6'
	surely '2-8 A\n9-12 B, with 13-18 Wagons\n' A=26/36 'B, with 13-18 Wagons=10/36'
	surely 'd6\n1-5 A\n6 Meet 7-12 Scouts\n' A=5/6 'Meet 7-12 Scouts=1/6'
	surely '1 No. 3 Company\n2 No. 4 Company\n' 'No. 3 Company=1/2' 'No. 4 Company=1/2'
	surely 'd2\n1 A 3 B\n2 C 4 D\n' 'A 3 B=1/2' 'C 4 D=1/2'
	warns '1-5 A\n6 Meet 7-12 Scouts\n' 'name the die' A=5/6
	warns '1. A\n2. Wait for turn 3. Then go\n' 'name the die' A=1/2
	warns '1 A, 3 Men\n2 B, 4 Guns\n' 'one row, not' 'A, 3 Men=1/2'
	warns '1 A 5 E\n2 B 6 F\n3 C 7 G\n4 D 8 H\n' 'two columns, not' A=1/8 H=1/8
	warns '1 A 3 Troops\n2 B 4 Troops\n' 'two columns' 'A 3 Troops=1/2'
}

@test "keys that fall short of their die have run together" {
	surely 'd12\n1-5 A\n6 B 7-12 C\n' A=5/12 B=1/12 C=1/2
	surely 'd4\n1 A 3 C\n2 B 4 C\n' A=1/4 B=1/4 C=1/2
	surely '1-2 A\n3 B 4-6 C\n' A=1/3 B=1/6 C=1/2
}

@test "a run of keys may be in any order, and may have no gap or overlap" {
	surely '5-6 = A 2-4 = B 1 = C\n' A=1/3 B=1/2 C=1/6
	surely '5-6 A 2-4 B 1 C\n' A=1/3 B=1/2 C=1/6
	surely '1-2 = A 6 = B 3-5 = C\n' A=1/3 B=1/6 C=1/2
	surely '3 = A 2 = B 1 = C\n' A=1/3 B=1/3 C=1/3
	surely '1,3,5 = A 2,4,6 = B\n' A=1/2 B=1/2
	rejects '1-2 = A 3 = B 5-6 = C\n' 'no row covers 4'
	rejects '1-2 A 4-5 B 6 C\n' 'no row covers 3'
	rejects '1-3 = A 3-4 = B 5-6 = C\n' 'covers 3 twice'
	warns '1. A 2. B 4. C\n' 'seems to hold other rows' A=1/2
}

@test "a run may follow its title, be parted by bullets, or have its keys last" {
	surely 'Morale (2d6): 4 or less = A 5-8 = B 9+ = C\n' A=6/36 B=20/36 C=10/36
	surely '1–2 A • 3–4 B • 5–6 C\n' A=1/3 B=1/3 C=1/3
	surely 'Hold 1-3, Fire 4-5, Charge 6\n' Hold=1/2 Fire=1/3 Charge=1/6
	surely 'Hold (1-2), Fire (3-4), Charge (5-6).\n' Hold=1/3 Fire=1/3 Charge=1/3
}

TO_TWELVE='\n|Roll|Event|\n|-|-|\n|1-5|A|\n|6-12|B|\n'
OPEN_ENDED='\n|Roll|Event|\n|-|-|\n|4 or less|A|\n|5-8|B|\n|9+|C|\n'

@test "modifiers between a die and its table take neither the name nor the die" {
	local between
	for between in '- +1 if veteran\n- -1 if flanked' '+1 if veteran\n−1 if flanked' \
		'|Modifier|When|\n|-|-|\n|+1|veteran|\n|-1|flanked|' '- Veteran: +1\n- Flanked (-2)' \
		'|Unit|DRM|\n|-|-|\n|Line|0|\n|Guard|+1|\n|Raw|-1|'; do
		surely "## Nerve\n\nRoll 2d6.\n\n$between\n$TO_TWELVE" A=10/36 B=26/36
		contains "$(roll --list pasted.txt)" nerve
	done
	warns "Roll 2d6.\n\n- Veterans add one\n- Recruits do not\n$TO_TWELVE" '2d6 is not taken' A=5/12
	surely 'd4-3\n-2 A\n-1 B\n0 C\n1 D\n' A=1/4 B=1/4 C=1/4 D=1/4
	surely '- +1 morale\n- -1 morale\n' '+1 morale=1/2' '-1 morale=1/2'
}

@test "a die may be named in words" {
	local words
	for words in 'Roll two d6 and add them.' 'Roll 2 x D6.' '2 D6' 'Roll 2xD6' '2W6' \
		'Roll two six-sided dice.' 'Throw a pair of dice.' 'Roll two d6s.' 'Morale 2 D6'; do
		surely "$words\n$OPEN_ENDED" A=6/36 B=20/36 C=10/36
	done
	surely "Roll two dice and add them.\n$TO_TWELVE" A=10/36 B=26/36
	surely 'Roll one die and add modifiers.\n0 or less A\n1-4 B\n5-6 C\n7+ D\n' A=0 B=2/3 C=1/3 D=0
	surely 'Roll the die.\n|Modified roll|Event|\n|-|-|\n|1-2|A|\n|3-7|B|\n' A=1/3 B=2/3
	surely 'Roll one die.\n1-3 A\n4-10 B\n' A=3/10 B=7/10
	surely 'Roll two dice.\n11-26 A\n31-66 B\n' A=1/3 B=2/3
	surely 'Roll two d6, one for each side.\n1-2 A\n3-6 B\n' A=1/3 B=2/3
	surely 'Table 2 d6\n2 or less A\n3+ B\n' A=1/3 B=2/3
	rejects "Roll two dice and keep the higher.\n$OPEN_ENDED" 'do not tell which die'
}

@test "a die that may be meant, though the keys tell another, draws a warning" {
	warns "$TO_TWELVE\n*Roll 2d6, -1 if flanked.*\n" '2d6 is not taken' A=5/12
	warns "# Foes (2d6)\n## Day\n$TO_TWELVE" '2d6 is not taken' A=5/12
	warns 'Roll one die, adding 1 for a leader.\n1-2 A\n3-8 B\n' 'd6 is not taken' A=1/4
	warns '|Modified roll|Event|\n|-|-|\n|1-2|A|\n|3-7|B|\n' 'modified totals' A=2/7
	warns "Roll a d6 twice.\n$OPEN_ENDED" 'd6 is taken' A=2/3
	warns "$OPEN_ENDED\nRoll 2d6.\n" '2d6 is taken' A=6/36
	surely "# Moves\nRoll 2d6.\n# Foes\n$TO_TWELVE" A=5/12 B=7/12
}

@test "a numbered rule ends a table, and numbers that are no keys are called weights" {
	surely '7.2 Weather\n1-2 A\n3-6 B\n7.22 Rain halves all movement.\n' A=1/3 B=2/3
	rejects 'A\t5\nB\t2\nC\t1\n' 'look like weights'
	rejects '5,A\n2,B\n2,C\n' 'look like weights'
}

@test "a comment is no gap in a list, and text beside it stays" {
	surely 'A\n<!-- more later -->\nB\nC\n' A=1/3 B=1/3 C=1/3
	surely 'A\n%% more\n\nlater %%\nB\nC\n' A=1/3 B=1/3 C=1/3
	surely 'A <!-- x -->\n<!-- y --> B\nC %%z%% D\n' A=1/3 B=1/3 'C D=1/3'
	surely 'Foes\n<!-- x -->\n\nA\nB\n' A=1/2 B=1/2
}

@test "the structure of Org and Obsidian is taken off" {
	surely '#+title: x\n* Foes\nCLOSED: [2024-03-01 Fri]\n*A*\n/B/ and =C=\n1/2 a * b\n' \
		A=1/3 'B and C=1/3' '1/2 a * b=1/3'
	surely '#+title: x\n** TODO [#A] Foes [1/2] :tag:\n- 1-2 :: A\n- 3-6 :: B\n' A=1/3 B=2/3
	same "$(roll --list pasted.txt | cut -d ' ' -f 1)" foes
	surely '| Name |\n|---|\n| <l20> |\n| A |\n| B |\n' A=1/2 B=1/2
	surely '# Foes\n- [ ] ==A== #foe ^ab12\n- [x] ![[map.png]] B #12\n' A=1/2 'B #12=1/2'
}

@test "percentages may stand within the rows, if they are set off or called chances" {
	surely '- A: 60% chance\n- B: 40% chance\n' A=3/5 B=2/5
	surely 'A (60%): x\nB (40%) y\n' 'A: x=3/5' 'B: y=2/5'
	surely 'A 60% - x\nB 40% - lose 10% of y\n' 'A: x=3/5' 'B: lose 10% of y=2/5'
	surely 'There is a 60% chance of sun\nThere is a 40% chance of rain\n' sun=3/5 rain=2/5
	surely '60 percent A\n40 percent B\n' A=3/5 B=2/5
	doubts 'Sun on 60% of days\nRain on 40% of days\n' 'add up to 100' 2
	quiet 'Lose 50% of supplies\nLose 10% of horses\n'
}

@test "JSON is refused after a comment or in a fence, and spoils no table beside it" {
	rejects '// mine\n{\n  "sky": ["A", "B"]\n}\n' JSON
	rejects 'Mine:\n\n~~~json\n{\n  "1-3": "A",\n  "4-6": "B"\n}\n~~~\n' JSON
	rejects 'const sky = [\n  "A",\n  "B"\n];\n' JSON
	printf '%s\n' '{"a": 1}' '' '# Sky' '1-6 A' >page.md
	same "$(roll -t page.md 2>&1)" A
}

@test "paragraphs, and a first line of labels, draw a warning" {
	doubts '# Notes\n\nWe met. It rained.\n\nWe fought. They ran.\n\nThe end.\n' prose 3
	doubts 'Notes\nWe met.\nWe fought.\nThey ran.\n' prose 4
	quiet 'The bridge is mined. So they say.\nA convoy leaves. It is weak.\n'
	printf '%s\n' Officer,Trait Ney,Rash Soult,Greedy >staff.csv
	contains "$(roll -t staff.csv 2>&1)" 'staff.csv:1: warning' header
}

@test "a range that a row leads up to is text, unless it is set off" {
	doubts 'Fog until turn 1-2\nRain on turns 3-6\n' 'ranges that close' 2
	doubts 'Attack with companies 1-3\nDefend 4-6\n' 'ranges that close' 2
	surely 'Hold in place: 1-2\nFire at will (3-6)\n' 'Hold in place=1/3' 'Fire at will=2/3'
	surely 'Hold 1-2\nHeavy fire 3-6\n' Hold=1/3 'Heavy fire=2/3'
}

@test "dice in brackets with an aside after them are no link" {
	printf '1-6 Use [2d1](at most 8) men\n' >men.md
	same "$(roll -t men.md)" 'Use [2d1](at most 8) men'
}

@test "a heading with markup in it names its table as it is shown" {
	printf '%s\n' '## Wind #tables' '1-6 North' '' '## [Sky](s.md)' '1-6 Clear' '' '## Day' \
		'1-6 [wind] and [sky]' >notes.md
	same "$(roll -t notes.md)" 'North and Clear'
}

@test "a page break loses its number and headings, but a row keeps its second paragraph" {
	surely 'Roll Sky\n1-2 Fog\n14\nTHE FIELD BOOK\nRoll Sky\n3-6 Sun\n' Fog=1/3 Sun=2/3
	surely '1-2 Fog\n\nLose two men\n\n3-6 Sun\n' 'Fog Lose two men=1/3' Sun=2/3
	surely '1-2 Archer with\n20 arrows\n3-6 Clerk\n' 'Archer with 20 arrows=1/3' Clerk=2/3
}

@test "an odd die, or two columns, is not assumed without a word" {
	warns '1-2 A\n3-5 B\n' d5 A=2/5 B=3/5
	warns '1-20 A\n21-29 B\n' d29 A=20/29 B=9/29
	surely 'd5\n1-2 A\n3-5 B\n' A=2/5 B=3/5
	warns '1 Ambush 4 Cossacks\n2 Patrol 5 Hussars\n3 Convoy 6 Wagons\n' 'two columns' Ambush=1/6
}

@test "a sheet's header says how many cells a row has, and no quote swallows a row" {
	printf '%s\n' d2,Ours,Theirs '1,Advance, Hold' '2,Advance, Hold' >orders.csv
	same "$(roll -t orders.csv --column Theirs)" Hold
	printf 'd3\tCry\n1\t"Halt\n2\tRun\n3\tFire"\n' >cries.tsv
	refused 1 'never closed' roll -t cries.tsv
}

@test "every kind of emphasis comes off" {
	surely '1 *A*\n2 _B_\n3 __C__\n4 ~~D~~\n5 ***E***\n6 2 * 3 * 4 of snake_case_name\n' \
		A=1/6 B=1/6 C=1/6 D=1/6 E=1/6 '2 * 3 * 4 of snake_case_name=1/6'
}

@test "a control character or an overlong line spoils only its own table" {
	{
		printf '# Sky\n1-6 Clear\n\n# Wind\n1-3 No\033rth\n4-6 South\n\n# Road\n1-6 '
		awk 'BEGIN { while (n++ < 100000) printf "mud "; print "" }'
		printf '\n# River\n1-6 High\n'
	} >notes.md
	same "$(roll -t notes.md:sky) $(roll -t notes.md:river)" 'Clear High'
	refused 1 'notes.md:5: control character' roll -t notes.md:wind
	refused 1 'over the limit' roll -t notes.md:road
}

@test "one row or heading that reads like prose does not spoil a table of chances" {
	surely 'Line of trees 1\nOpen field 2-5\nMarsh 6-12\n' 'Line of trees=1/12' 'Open field=1/3' Marsh=7/12
	surely '50% Enemy passes by\n30% Halt\n20% Retreat\n' 'Enemy passes by=1/2' Halt=3/10 Retreat=1/5
	surely '| Event | % chance of effect |\n|-|-|\n| A | 70% |\n| B | 30% |\n' A=7/10 B=3/10
	printf '%s\n' Event,Coast,'Lost Valley' Rain,70%,20% Sun,30%,80% >sky.csv
	contains "$(odds --tsv -t sky.csv --column lost-valley)" $'Rain\t0.2' $'Sun\t0.8'
}
