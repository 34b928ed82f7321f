#!/usr/bin/env bats
# House rules: any table or number can be replaced, and the log carries the change.
# shellcheck disable=SC2154 # bats sets stderr, and play sets new

load helpers
load positions

# mustered LINE...: a new game with these rules.
mustered() {
	printf '%s\n' "$@" >mine.txt
	muster -s 1 -r mine.txt >game.log
}

# face_off FIELD...: this enemy and a regiment of 8 companies, in the woods of C2.
face_off() {
	begin
	woods C2
	post C2 1/1
	enemy C2 "$@"
}

# round_with RULE DIE KEY=VALUE...: under the rule, a round of skirmishing would go so.
round_with() {
	new=$(printf '%s\n' "rule $1" 'tactics at=C2 side='{attacker,defender}' tactic=skirmish' |
		cat game.log - | fight -d "$2" | tail -n 1)
	expect fight "${@:3}"
}

# bad LINE PART TEXT...: the rules are refused, naming the file, that line and PART.
bad() {
	printf '%s\n' '# mine' "${@:3}" >mine.txt
	refused 1 "$2" muster -r mine.txt
	contains "$stderr" "mine.txt:$1:"
}

@test "the log carries each line of the rules, and no later tool needs the file" {
	mustered '# geese' 'table contact d4' '1-4   Geese!  {cavalry=3 range=9}'
	same "$(sed -n 's/^rule //p' game.log)" "$(cat mine.txt)"
	rm mine.txt
	same "$(march <game.log | bend | contact | tail -n 3 | columns cavalry range | uniq)" '3 9'
}

@test "several files of rules add up" {
	echo 'set turns 9' >day.txt
	echo 'set board 5x5' >board.txt
	same "$(muster -r day.txt -r board.txt | records game | columns turns board)" '9 5x5'
}

@test "the board, entries and day can be set, and flags overrule them" {
	mustered 'set board 6x5' 'set entries A5,A3' 'set turns 10'
	same "$(records game <game.log | columns board entries turns)" '6x5 A5,A3 10'
	same "$(muster -r mine.txt --board 7x6 --entries A1 --turns 11 | records game |
		columns board entries turns)" '7x6 A1 11'
	mustered 'set turns-base 5' 'set turns-a-column 2'
	same "$(records game <game.log | columns turns)" 21
}

@test "the clock can be set, and runs past midnight" {
	mustered 'set dawn 23:30' 'set turn-minutes 45'
	play order all hold
	play marches 2
	same "$(columns time <<<"$new" | xargs)" '23:30 00:15'
}

@test "the division's make-up, order of march, entries and goals can be set" {
	mustered 'set brigades 2' 'set column bty 1' 'set column-2 3 1 2' 'set entry-2 A4' \
		'set goal-1 C3'
	same "$(records unit <game.log | columns id | xargs)" '1/bty 1/1 2/3 2/1 2/2'
	same "$(records brigade <game.log | columns entry goal | xargs)" 'A2 C3 A4 south-ford'
	play march
	moved '1/bty>A2 2/3>A4'
}

@test "names can be set, and are used in the story" {
	mustered 'set title Over the Dan' 'set name-1 Light Corps' 'set name-1/1 Légion de Lauzun'
	contains "$(sitrep game.log)" 'Over the Dan' 'Light Corps' 'Légion de Lauzun'
	contains "$(march -q <game.log)" 'Légion de Lauzun'
}

@test "strength and morale are tables" {
	mustered 'table regiment d2' '1-2 Big. {companies=12}' \
		'table battery d2' '1-2 Small. {guns=2}' \
		'table morale d2' '1-2 Old hands. {morale=veteran}'
	same "$(records unit <game.log | columns companies guns morale | sort -u | xargs)" \
		'- 2 veteran 12 - veteran'
}

@test "the largest division plays to its end" {
	mustered 'set brigades 9' 'set column 1 2 3 4 5 6 7 8 9 bty' 'set board 24x9'
	same "$(records unit <game.log | wc -l | xargs)" 90
	same "$(playout --finish game.log | sitrep --playing; echo $?)" 3
}

@test "the ground tables can be replaced, on other dice, and the rulings still hold" {
	begin
	house 'table bend 2d6' '2-12 Swamp. {turn=north hill=left}' \
		'table ford d2' '1-2 Deep. {offset=1 width=9 barred=guns}' \
		'table bridge d2' '1 None. {state=absent if-known=2}' \
		'2 Stone. {state=standing offset=5 width=1}'
	play bend C1 --road -d 11
	expect bend exits=east hill=left ruling=road-on-board dice=2d6=11
	play ford H1
	expect ford width=9 barred=guns
	play bridge H2 -d 1
	play bridge H3 -d 1
	expect bridge state=standing offset=5
}

@test "a player's own tactics table is not marked as reconstructed" {
	printf 'table tactics-4 d6\n1-6 Charge. {tactic=frontal-assault}\n' >mine.txt
	same "$(tactics -n 1 --leader -r mine.txt | columns table tactic source)" '4 frontal-assault -'
	lacks "$(tactics -q -n 1 --leader -r mine.txt)" reconstructed
}

@test "the time of each kind of step can be set, for regiments and guns" {
	while read -r unit place setting turns; do
		begin
		house "set $setting $turns"
		road B2 east
		trail B1 east
		woods B4
		ford_at H1
		bridge_at H2
		post "$place" "$unit"
		play march
		expect setout "ready=$turns"
	done <<-END
		1/1 B2 time-road 7
		2/1 B1 time-trail 3
		1/1 H2 time-bridge 7
		2/1 H1 time-ford 7
		1/bty B2 guns-time-road 7
		1/bty H2 guns-time-bridge 7
		2/bty B1 guns-time-trail 3
		2/bty H1 guns-time-ford 7
		3/1 B4 time-country 7
		3/bty B4 guns-time-country 7
	END
}

@test "what an edge passes can be set" {
	begin
	house 'set pass-road 1' 'set pass-other 2'
	road B2 east
	road C2 east
	post B2 1/1 1/2
	post off 2/1 2/2 2/3
	play order 1 C2
	play march
	moved '1/1>C2 2/1>A1 2/2>A1'
}

@test "the price of changing the order of march can be set" {
	mustered 'set reorder-turns 2' 'set reorder-units 1'
	turn 1
	play order 1 next 4
	expect order delay=6
}

@test "who has a leader, and when we may withdraw, can be set" {
	face_off infantry=8
	house 'set leader-units 1' 'set enemy-leader-companies 8' 'set withdraw-odds 1/1'
	play tactics
	expect side=attacker table=7
	expect side=defender table=8
}

@test "what is engaged can be set" {
	face_off infantry=4 guns=1
	post C2 1/2 1/3 1/bty
	round_with 'set regiments-deployed 3' 5 ours=26
	round_with 'set guns-on-trail 2' 5 ours=20
	round_with 'set gun-strength 5' 5 ours=21 theirs=9
}

@test "each modifier can be set" {
	face_off infantry=7 ambush=lead
	add 'followup at=C2 flank=left' 'bend at=C2 way=trail heading=south exits=east hill=left'
	round_with '# nothing' 5 total=1
	round_with 'set modifier-hill -3' 5 total=-1
	round_with 'set modifier-flank 0' 5 total=2
	round_with 'set modifier-surprise +1' 5 total=4
	round_with 'set modifier-seasoned 4' 5 total=5
	round_with 'set odds-1 8/7' 5 total=2
	round_with 'set versus-skirmish +5 0 0 0 0 0 0 0' 5 total=6
}

@test "losses, and what ends a fight, can be set" {
	face_off infantry=8
	round_with 'set first-round-loss 0' 1 lost=-
	round_with 'set spent-at 7/8' 2 spent=yes
	round_with 'set enemy-breaks-at 1/4' 7 enemy=broke
	round_with 'set enemy-rounds 1' 2 enemy=retired
	house 'table fight d6' '1 or less Ill. {lost=1}'
	round_with '2+ Well. {enemy-lost=1 enemy=withdrew}' 6 enemy-lost=1 enemy=withdrew dice=d6=6
}

@test "the first strike can be moved, or done away with" {
	mustered 'set strike-turn 1'
	play march
	expect strike enemy=none
	mustered 'set strike-turn 0'
	lacks "$(playout --finish game.log)" $'\nstrike '
}

@test "the shares for a victory and a draw can be set" {
	for verdict in victory draw; do
		begin
		house "set $verdict 1/2"
		post formed 1/1
		post off 1/2
		turn 36
		play march
		expect end "verdict=$verdict"
	done
}

@test "a bad setting is refused at load, with its file and line" {
	bad 2 time-road 'set time-raod 2'
	bad 2 time-road 'set time-road 0'
	bad 2 victory 'set victory 4/0'
	bad 2 column 'set column 1 1 bty'
	bad 2 board 'set board 2x2'
	bad 2 dawn 'set dawn 25:00'
	bad 2 versus-skirmish 'set versus-skirmish 0 1'
	bad 3 turns 'set turns 9' 'set turns 8'
}

@test "a table with a gap or an overlap is refused at load" {
	bad 4 3 'table meet d6' '1-2 A. {result=joins}' '4-6 B. {result=joins}'
	bad 4 3 'table meet d6' '1-3 A. {result=joins}' '3-6 B. {result=joins}'
}

@test "an effect that is unknown, missing or impossible is refused at load" {
	bad 3 infantry 'table contact d2' '1-2 Men. {infantri=2}'
	bad 3 west 'table bend d2' '1-2 Back. {turn=west}'
	bad 3 turn= 'table bend d2' '1-2 A field. {field=left}'
	bad 3 width= 'table ford d2' '1-2 Wet. {offset=3}'
	bad 3 if-known 'table bridge d2' '1-2 None. {state=absent if-known=1}'
	bad 3 enemy=none 'table contact d2' '1-2 Both. {enemy=none guns=1}'
	bad 2 again 'table contact d2' '1-2 Again. {reroll=crossing}'
}

@test "a slip in the name of a table, phrase or slot is refused at load" {
	bad 2 contact 'table contakt d2' '1-2 Men. {infantry=2}'
	bad 2 say-turn 'table say-trun' 'Now.'
	bad 3 clock 'table say-turn' "It is \$klock."
}

@test "an entry or goal that the board lacks is refused" {
	echo 'set entry-2 A3' >mine.txt
	refused 1 A3 muster -r mine.txt
	echo 'set goal-1 J2' >mine.txt
	refused 1 J2 muster -r mine.txt
}

@test "a bad rule in a log is named by the log's line" {
	begin
	house 'set time-road never'
	denied 1 ':5:' march
}

@test "dice are written back with the blanks that they need" {
	for dice in '6d6:4 + 1' 'd6r2 - -2' 'd6!5 + -1'; do
		printf 'table contact %s\n-99+ Nobody.\n' "$dice" >rules.txt
		written=$(roll -r rules.txt --show contact | sed -n 's/^table contact //p')
		same "$(odds --tsv "$written")" "$(odds --tsv "$dice")"
		same "$(roll -s 1 -n 50 "$written")" "$(roll -s 1 -n 50 "$dice")"
		muster -r rules.txt | march | bend | contact | sitrep --playing
	done
}

@test "effects that are not in closing braces are refused, not read as an empty square" {
	for row in 'Rebels {infantry=3}.' '{infantry=3} in a wood' 'Rebels {infantry=3} # was 2' 'Rebels {infantry=3'; do
		printf 'table contact d6\n1-3 Nobody. {enemy=none}\n4-6 %s\n' "$row" >house.rules
		refused 1 'house.rules:3' contact -n 1 -r house.rules
	done
	printf 'table contact d6\n1-3 Nobody.\n4-6 Three companies.\n' >house.rules
	refused 1 'no row of this table does anything' muster -r house.rules
}

@test "effects may be parted by commas, and a row need not end in a full stop" {
	printf 'table contact d1\n1 A battery {infantry=3, guns=1, range=9}\n' >house.rules
	contains "$(contact -n 1 -r house.rules)" 'infantry=3 guns=1 range=9' 'A battery. {Place'
}

@test "settings take an equals sign, a comment, quotes, blanks and per cent" {
	printf '%s\n' 'set turns = 30 # a short day' 'set board 6 x 4' 'set victory 75%' \
		'set title "The Raid"' 'set name-1/1 Company #1' 'table regiment d1' '1 Ten. {companies=10}' >house.rules
	muster -r house.rules >game.log
	contains "$(head -n 1 game.log)" 'board=6x4 turns=30' '# The Raid: '
	contains "$(sitrep game.log)" 'Victory needs 90 formed' 'Company #1'
}

@test "with the rules on standard input, no tool looks for a log there" {
	printf '%s\n' 'table contact d1' '1 Geese. {enemy=none}' >geese.rules
	same "$(contact -q -r - <geese.rules)" 'Geese.'
	for tool in bend ford bridge followup tactics 'roll --log d6'; do
		# shellcheck disable=SC2086 # a command with its arguments
		same "$($tool -s 1 -r - <geese.rules)" "$($tool -s 1 -r geese.rules </dev/null)"
	done
}

@test "None is a name, and none takes the name away" {
	printf '%s\n' 'set name-1/1 None' 'set name-1/2 none' >names.rules
	same "$(muster -s 1 -r names.rules | grep -E '^unit id=1/[12] ' | grep -o 'name=[^ ]*')" name=None
}

@test "a capitalised setting that would pass for a row is refused, and other such rows stay rows" {
	for line in 'Set title My Game' 'Set when-b turn 3' 'Set word-company man, men' 'Set river no'; do
		printf '%s\n' 'table building' 'a barn' "$line" >set.rules
		refused 1 'set.rules:3: this may be a setting or a row' muster -r set.rules
	done
	printf '%s\n' 'table building' 'a barn' 'Set upon by wolves' 'Set river ablaze' '- Set title deeds' >set.rules
	muster -r set.rules >game.log
}

@test "a word processor's quotes, dashes and times sign read as the plain ones" {
	printf '%s\n' 'set title "My Game"' 'set turns "20"' 'set type-foot strength=5-7' \
		'set modifier-hill -2' 'set board 6x4' >plain.rules
	# shellcheck disable=SC1112 # they are the point
	printf '%s\n' 'set title “My Game”' 'set turns “20”' 'set type-foot strength=5–7' \
		'set modifier-hill –2' 'set board 6×4' >smart.rules
	same "$(playout --finish -s 1 -r smart.rules </dev/null | grep -v '^rule')" \
		"$(playout --finish -s 1 -r plain.rules </dev/null | grep -v '^rule')"
}
