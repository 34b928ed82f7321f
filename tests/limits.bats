#!/usr/bin/env bats
# Each limit admits what it states, and refuses more without running out of memory or time.

load helpers

GAME='game format=1 rules=1 seed=1 board=8x4 turns=36'

# Runs a command in 256 MB and 20 seconds of processor time. Sanitizers need terabytes of addresses.
capped() (
	ulimit -t 20
	[ -n "${VEDETTE_SANITIZED:-}" ] || ulimit -v 262144 2>/dev/null || true
	exec "$@"
)

# repeat COUNT FORMAT: printf, with the numbers from 1.
repeat() {
	awk -v count="$1" -v format="$2" 'BEGIN { for (n = 1; n <= count; n++) printf format, n, n + 1 }'
}

# comments COUNT: lines of a kilobyte.
comments() {
	yes "$(printf '#%01022d' 0)" | head -n "$1"
}

@test "a line may have 64 KB" {
	{ echo "$GAME" && printf '#%065535d\n' 0; } >long.log
	capped bend <long.log >copy.log
	cmp copy.log long.log
	printf '#%065536d\n' 0 >>long.log
	refused 1 'stdin:3: the line is over the limit of 65536 bytes' capped bend <long.log
	refused 1 'long.log:3: the line is over the limit' capped muster -r long.log
}

@test "a line of rules must leave room for its record's kind" {
	printf '#%065530d\n' 0 >rules.txt
	capped muster -r rules.txt | sitrep --playing
	printf '#%065531d\n' 0 >rules.txt
	refused 1 'rules.txt:1: the line is too long for a log' capped muster -r rules.txt
}

@test "input without end is refused at 32 MB" {
	for tool in bend march sitrep 'keep game.log' 'muster -r -' 'roll -' 'roll -t -'; do
		refused 1 'over the limit of 32 MB' capped sh -c "yes 2>/dev/null | $tool"
	done
	refused 1 'over the limit of 32 MB' capped mapdraw /dev/zero
}

@test "a log of 32 MB opens and is kept, but cannot grow" {
	{ printf '%-1023s\n' "$GAME" && comments 32767; } >full.log
	capped keep game.log <full.log
	cmp game.log full.log
	refused 1 'the log would pass the limit of 32 MB' capped march <game.log
	refused 1 'the log would pass the limit of 32 MB' capped roll --log d6 <game.log
}

@test "a game that would outgrow a log is stopped" {
	printf 'set turns 9999\ntable say-turn d1\n1 %03990d\n' 0 >rules.txt
	muster -s 1 -r rules.txt | order all hold >game.log
	refused 1 'the log would pass the limit of 32 MB' capped playout --finish game.log
}

@test "house rules may come to 1 MB, in 32 files" {
	comments 1023 >rules.txt
	capped muster -r rules.txt >game.log
	capped march <game.log | sitrep --playing
	refused 1 'house rules are over the limit of 1 MB' capped muster -r rules.txt -r rules.txt
	comments 2 | sed 's/^/rule /' >>game.log
	refused 1 'house rules are over the limit of 1 MB' capped sitrep game.log

	echo 'set turns 9' >short.txt
	read -r -a flags <<<"$(repeat 32 '-r short.txt ')"
	contains "$(capped muster "${flags[@]}")" turns=9
	refused 2 'more than 32 rules files' capped muster "${flags[@]}" -r short.txt
}

@test "a day may have 9999 turns" {
	muster -s 1 --turns 9999 | order all hold | capped playout --finish >long.log
	same "$(grep -c '^turn' long.log)" 9999
	contains "$(capped sitrep --story long.log)" Defeat
	refused 2 'from 1 to 9999' muster --turns 10000
	refused 1 'from 1 to 9999' muster -r - <<<'set turns 10000'
	refused 1 'from 1 to 9999' sitrep <<<"${GAME/36/10000}"
}

@test "a walk may have 9999 steps" {
	repeat 9999 'step at=A2\n' >walk.log
	capped sitrep --playing walk.log
	echo 'step at=A2' >>walk.log
	refused 1 'walk.log:10000: the walk is over the limit of 9999 steps' capped report walk.log
}

@test "the board may be 24 by 9, with 9 brigades of 9 regiments and a battery" {
	printf 'set brigades 9\nset column 1 2 3 4 5 6 7 8 9 bty\n' >rules.txt
	muster -s 1 --board 24x9 -r rules.txt | capped playout --finish >large.log
	same "$(grep -c '^unit' large.log)" 90
	contains "$(capped mapdraw --svg large.log | tail -n 1)" '</svg>'
	refused 2 '3 to 24 columns and 4 to 9 rows' muster --board 25x9
	refused 2 '3 to 24 columns and 4 to 9 rows' muster --board 24x10
	refused 1 'from 1 to 9' muster -r - <<<'set brigades 10'
}

@test "a report redraws only the ground that has changed" {
	awk -v game="${GAME/8x4/24x9}" 'BEGIN {
		print game
		for (n = 0; n < 3000; n++) {
			printf "turn n=%d time=06:00\n", n + 1
			printf "bend at=%c%d way=road heading=east exits=east\n", 65 + n % 23, 1 + n % 9
		} }' | sed s/turns=36/turns=9999/ >busy.log
	same "$(capped report busy.log | tail -n 1)" '</html>'
}

@test "a player may throw 256 dice at once" {
	same "$(capped contact -n 256 -d "$(repeat 255 1,)1" | grep -c 'd20=1 ')" 256
	refused 2 'up to 256 numbers' capped contact -n 257 -d "$(repeat 256 1,)1"
}

@test "a table may have 100,000 rows" {
	{ echo 'table big d100000' && repeat 100000 '%d x\n'; } >big.txt
	contains "$(capped roll -t big.txt)" x
	{ echo 'table big d100001' && repeat 100001 '%d x\n'; } >big.txt
	refused 1 100000 capped roll -t big.txt
	refused 1 100000 capped muster -r big.txt
}

@test "a pasted file may have 500,000 lines" {
	repeat 100000 '%d. x\n\n\n\n\n' >long.txt
	same "$(capped roll -t long.txt)" x
	echo >>long.txt
	refused 1 'long.txt:500001: over the limit of 500000 lines' capped roll -t long.txt
}

@test "there may be 10,000 tables" {
	repeat 10001 'table t%d d1\n1 x\n' >many.txt
	refused 1 10000 capped muster -r many.txt
}

@test "many tables that all roll on one are checked together" {
	{ repeat 5000 'table t%d d1\n1 [hub]\n' && echo 'table hub d30000'; } >many.txt
	repeat 30000 '%d [d6]\n' >>many.txt
	contains "$(capped muster -r many.txt | sitrep)" Brigade
}

@test "a game table may throw 1000 dice" {
	contains "$(capped contact -n 1 -r - <<<$'table contact 1000d6\n1000+ Nobody.')" dice=1000d6:
	refused 1 'limit of 1000 dice' capped muster -r - <<<$'table contact 1001d6\n1001+ Nobody.'
}

@test "tables may nest 500 deep" {
	{ repeat 490 'table t%d d1\n1 [t%d]\n' && printf 'table t491 d1\n1 bottom\n'; } >deep.txt
	contains "$(capped roll -r deep.txt -t t1)" bottom
	{ repeat 9000 'table t%d d1\n1 [t%d]\n' && printf 'table t9001 d1\n1 bottom\n'; } >deep.txt
	refused 1 500 capped roll -r deep.txt -t t1
	refused 1 500 capped muster -r deep.txt
}

@test "a sentence that doubles at each table, or never ends, is refused when the rules load" {
	awk 'BEGIN { for (n = 1; n < 60; n++) printf "table t%d d1\n1 [t%d] [t%d]\n", n, n + 1, n + 1
		print "table t60 d1\n1 ha" }' >bomb.txt
	refused 1 'bomb.txt:' capped muster -r bomb.txt
	printf 'table echo d1\n1 again [echo]\n' >loop.txt
	refused 1 'loop.txt:' capped muster -r loop.txt
	printf 'table contact d2\n1-2 Again. {reroll=always}\n' >again.txt
	refused 1 'nearly always rolled again' capped muster -r again.txt
}

@test "a sentence is cut to 4000 bytes, between characters" {
	printf 'table contact d1\n1 x%s\n' "$(repeat 3000 é)" >long.txt
	run -0 capped contact -q -n 1 -r long.txt
	contains ' 3999 4000 ' " ${#output} "
	same "${output: -2}" é
}

@test "dice that would take too long, nest too deep or overflow are refused" {
	for dice in 10000001d6 10001d6kh1 "$(repeat 501 d6+)1" "$(repeat 5000 '(')d6" \
		9223372036854775807+d6 'd6/(d2-1)' 'd1!' 'd6r<7'; do
		refused 1 'roll: ' capped roll "$dice"
		printf 'table mine %s\n1+ x\n' "$dice" >rules.txt
		refused 1 'rules.txt:1: ' capped muster -r rules.txt
	done
	refused 1 'odds: ' capped odds 1000000d1000
}

# at_limit COUNT NOUN FORMAT [LINE...]: rules with so many of these play to the end; one more is refused.
at_limit() {
	{ printf '%s\n' '# Rules.' "${@:4}" && repeat "$1" "$3"; } >full.rules
	capped muster -s 1 -r full.rules | capped playout --finish >full.log
	same "$(capped sitrep --records full.log | grep -c '^clock .* verdict=')" 1
	{ printf '%s\n' '# Rules.' "${@:4}" && repeat $(($1 + 1)) "$3"; } >over.rules
	refused 1 "over the limit of $2; remove one" capped muster -r over.rules
}

@test "a scenario may have 12 types, 8 features, 16 places, 12 markers, 6 objectives and 9 openings" {
	at_limit 8 '12 types' 'set type-t%d horse\n'
	at_limit 8 '8 features' 'set feature-f%d marsh\n'
	at_limit 16 '16 places' 'set place-spot-%d A:G find=9\n'
	at_limit 12 '12 markers' 'set marker-m%d patrol\n'
	at_limit 6 '6 objectives' 'set objective-o%d preserve\n'
	at_limit 9 '9 openings' 'set opening-o%d Plan: 2 road\n'
}

@test "a scenario may have 32 triggers, and all may fire in every turn of the longest day" {
	for count in 32 33; do
		seq "$count" | sed 's/.*/set when-e& every 1\
table e&\
E./' >"$count.rules"
	done
	muster -s 1 --turns 9999 -r 32.rules | order all hold | capped playout --finish >long.log
	same "$(grep -c '^event' long.log)" $((32 * 9999))
	refused 1 'over the limit of 32 triggers' capped muster -r 33.rules
}

@test "32 markers may be on the board at once, and an event brings no more" {
	printf '%s\n' 'set marker-m patrol wander=north' 'set when-e every 1' 'table e' \
		'Dust. {marker=m at=G1}' >many.rules
	muster -s 1 --turns 999 -r many.rules | order all hold | capped playout --finish >many.log
	same "$(capped sitrep --records many.log | grep -c '^enemy')" 32
	same "$(grep -c '^event .* ruling=marker-limit .*this one is left off' many.log)" $((999 - 32))
	same "$(capped report many.log | tail -n 1)" '</html>'
	{ sed '$d' many.log && echo 'enemy id=m-33 does=appears where=G1'; } >over.log
	refused 1 'over the limit of 32 markers at once' capped sitrep over.log
}

@test "96 events may be owed at once, and the log says when more are lost" {
	# Nine brigades each scout a square in turn 1, and each square fires 11 triggers: 99 in all.
	printf '%s\n' 'set board 8x9' 'set entries A5,A1,A2,A3,A4,A6,A7,A8,A9' 'set brigades 9' >owed.rules
	for n in 1 2 3 4 5 6 7 8 9 10 11; do
		printf 'set when-e%d scouted\ntable e%d\nBirds.\n' "$n" "$n"
	done >>owed.rules
	muster -s 1 -r owed.rules | march | bend | capped event >owed.log
	same "$(grep -c '^event' owed.log)" 96
	same "$(grep -c '^event .* ruling=event-limit .*any more are lost' owed.log)" 1
}

@test "32 changes of settings may stand at once, and the log says when one more ends the oldest" {
	# Each change is shorter than the last, so none replaces another.
	awk 'BEGIN {
		for (n = 1; n <= 17; n++)
			printf "set when-e%d turn 1\ntable e%d\nMud. {set=time-road:2,time-trail:2 for=%d}\n", n, n, 30 - n
	}' >mud.rules
	muster -s 1 -r mud.rules | march | bend | capped event >mud.log
	same "$(grep 'ruling=change-limit' mud.log | cut -d ' ' -f 2)" table=e17
	same "$(sitrep mud.log | grep -c ' is 2 through turn')" 32
}

@test "a guard may have 8 posts" {
	repeat 9 'set place-spot-%d C2\n' >places.rules
	for count in 8 9; do
		printf 'table men\nMen. {infantry=1}\nset marker-m guard strength=men goal=%s\n' \
			"$(repeat "$count" 'spot-%d,' | sed 's/,$//')" >"$count.rules"
	done
	capped muster -r places.rules -r 8.rules | sitrep --playing
	refused 1 'over the limit of 8 goals' capped muster -r places.rules -r 9.rules
}

@test "96 events may be due at once, and any more are passed over" {
	{
		printf '%s\n' 'set board 24x9' 'set brigades 9' 'set entries A1,A2,A3,A4,A5,A6,A7,A8,A9'
		seq 32 | sed 's/.*/set when-e& scouted\
table e&\
E./'
	} >busy.rules
	muster -s 1 -r busy.rules | march | bend | capped event >busy.log
	same "$(grep -c '^event' busy.log)" 96
	same "$(capped playout --finish busy.log | grep -c '^end ')" 1
}

@test "the adviser answers at once, however long the day" {
	printf '%s\n' 'set river no' 'set turns 9999' 'set place-p C2' 'set objective-h hold p' >long.rules
	muster -s 1 -r long.rules >game.log
	contains "$(capped advise --list game.log)" 'carry on' 'the best'
}

@test "a scenario may have 16 counters and 12 ways, and a way 48 squares" {
	at_limit 16 '16 counters' 'set counter-c%d 0\n'
	at_limit 12 '12 ways' 'set way-w%d trail A1,B1\n'
	for count in 48 49; do
		awk -v count=$count 'BEGIN {
			printf "set board 24x9\nset way-long road A1"
			for (n = 1; n < count; n++) printf ",%c%d", 65 + int(n / 9), int(n / 9) % 2 ? 9 - n % 9 : 1 + n % 9
			print ""
		}' >$count.rules
	done
	capped muster -r 48.rules | sitrep --playing
	refused 1 '48 squares' capped muster -r 49.rules
}

@test "a table may have 64 cards, and a row 16 sets of effects" {
	for more in 0 1; do
		{ printf 'set when-it every 1\ntable it\n' && repeat $((64 + more)) 'Card %d. {once=yes}\n'; } >cards$more.rules
		printf 'set when-it every 1\ntable it\nAll. {%sdelay=1}\n' "$(repeat $((15 + more)) 'delay=%d; ')" >parts$more.rules
	done
	for rules in cards0.rules parts0.rules; do
		capped playout --finish -s 1 -r $rules | grep -q '^end '
	done
	refused 1 'over the limit of 64 cards' capped muster -r cards1.rules
	refused 1 'over the limit of 16 parts' capped muster -r parts1.rules
}

@test "a campaign may have 16 days" {
	{ repeat 15 'set day-d%d next=d%d\n' && echo 'set day-d16'; } >16.rules
	contains "$(capped playout -n 2 -s 1 -r 16.rules)" d16
	{ repeat 16 'set day-d%d next=d%d\n' && echo 'set day-d17'; } >17.rules
	refused 1 'over the limit of 16 days' capped muster -r 17.rules
}

@test "32 couriers may be out at once" {
	printf 'set general 1\nset reach 0\n' >far.rules
	muster -s 1 -r far.rules | march >game.log
	for _ in $(repeat 32 '%d '); do vedette -f game.log order 3 hold >/dev/null; done
	refused 1 'all 32 couriers are out' capped order 3 hold <game.log
}

@test "nine brigades and a general on the largest board are played, advised and reported" {
	printf 'set brigades 9\nset general 1\nset fog yes\nset stances yes\nset column 1 2 3 4 5 6 7 8 9 bty\n' >big.rules
	capped muster -s 1 --board 24x9 -r big.rules | capped advise | capped playout --finish >big.log
	contains "$(capped report big.log)" 'Roster and losses' '</html>'
}
