#!/usr/bin/env bats
# Slips in a log that was edited by hand, and logs that no game could have left.
# shellcheck disable=SC2154 # bats sets stderr

load helpers

START='game format=1 rules=1 seed=1 board=8x4 turns=36
brigade n=1 entry=A2 goal=bridge
unit id=1/1 companies=8 morale=green'

# Reads lines of "RECORD;RECORD...|message". Each log, after START, is refused at its last line.
each_is_refused() {
	local records message line
	while IFS='|' read -r records message; do
		printf '%s\n' "$START" "$records" | tr ';' '\n' >bad.log
		line=$(grep -c '' bad.log)
		refused 1 "sitrep: bad.log:$line: " sitrep bad.log
		contains "$stderr" "$message" "${records##*;}"
	done
}

@test "a slip is shown with its line, a caret and the nearest word" {
	printf '%s\n' "$START" 'contact at=A2 infantyr=5 # Five companies.' >bad.log
	refused 1 '' sitrep bad.log
	same "$stderr" "sitrep: bad.log:4: contact has no 'infantyr'; did you mean 'infantry'?
    contact at=A2 infantyr=5 # Five companies.
                  ^"
}

@test "every tool that reads a log says the same" {
	printf '%s\n' "$START" 'contcat at=A2 enemy=none' >bad.log
	for tool in march bend ford bridge contact followup tactics fight 'order 1 hold' \
		'roll --log d6' sitrep 'sitrep --playing' mapdraw report playout 'keep game.log'; do
		refused 1 "stdin:4: unknown record 'contcat'; did you mean 'contact'?" sh -c "$tool <bad.log"
	done
}

@test "the caret counts columns, after tabs, wide letters and a long start" {
	printf '%s\n' "$START" $'\tunit id=1/2 name=第九é morale=gren' >bad.log
	refused 1 "did you mean 'green'?" sitrep bad.log
	contains "$stderr" "$(printf '\n    %31s^' '')"

	printf '%s\nunit id=1/2 name=%0300d morale=gren\n' "$START" 0 >bad.log
	refused 1 "$(printf '...%064d morale=gren\n    %75s^' 0 '')" sitrep bad.log
}

@test "slips of every kind say what would mend them" {
	each_is_refused <<-'EOF'
		bend at=A2 way=raod heading=east exits=east|did you mean 'road'?
		bend at=A2 way=road heading=up exits=east|use one of: east, south, north
		bend at=A2 way=road heading=east exits=east,east|two of them, as east,south
		bend at=A2 way=road heading=east|bend needs exits=
		bend at=A2 at=B2|at is given twice
		bend at = A2|'at' is not key=value
		contact at=A2 enemy=none The way is empty.|go after ' # '
		contact at=2A enemy=none|a square such as C2
		contact at=A2 infantry=five|a whole number from 0 to 999
		contact at=A2 infantry=-1|a whole number from 0 to 999
		contact at=A2 infantry=99999999999999999999|a whole number from 0 to 999
		contact at=A2 enemy=nobody|write enemy=none, or leave it out
		contact at=A2 weather=rain|it has: at, roll
		move unit=1-1 to=A2|a unit such as 1/2
		turn n=1 time=6|a time such as 06:20
		Remember the north ford.|begin a comment with '#'
	EOF
}

@test "what no game could hold is refused" {
	each_is_refused <<-'EOF'
		move unit=1/2 to=A2|there is no unit 1/2; its brigade has 1/1
		loss unit=4/1 lost=1|no brigade 4 has been mustered
		order brigade=2 hold=yes|there is no brigade 2
		order brigade=1 next=2/1|not in brigade 1
		order brigade=1 entry=B2|no way enters the board at B2
		order brigade=1 goal=X9|X9 is off the board
		move unit=1/1 to=I2|I2 is off the board, which runs from A1 to H4
		move unit=1/1 to=B2e|only the river, in column H, has a far bank
		contact at=A5 enemy=none|A5 is off the board
		contact at=A2 enemy=none infantry=1|either enemy=none or some
		contact at=A2 guns=1;contact at=A2 guns=2|the enemy in A2 is rolled twice
		strike infantry=1 where=off|needs where= to name a square
		bend at=H2 way=road heading=east exits=east|H2 may hold the bridge
		ford at=B1 offset=1 width=2|B1 is dry land
		ford at=H1|needs offset= and width=
		ford at=H1 offset=1 width=2;ford at=H1 offset=3 width=2|the river at H1 is rolled twice
		bridge at=H2 state=standing offset=1 width=2;bridge at=H3 state=burning offset=1 width=2|two bridges
		bridge at=H2 state=absent;bridge at=H3 state=absent|no bridge
		fire at=A1 state=burnt|A1 is dry land
		fight at=A2 lost=1|needs unit= to say who lost
		brigade n=1 entry=A1 goal=bridge|brigade 1 is mustered twice
		unit id=1/1 companies=2 morale=green|unit 1/1 is mustered twice
		unit id=1/bty companies=2 morale=green|needs guns=
		turn n=2 time=06:20;turn n=2 time=06:20|turn 2 comes after turn 2
		turn n=2 time=06:20;turn n=1 time=06:00|turn 1 comes after turn 2
		step at=A2|step belongs in a walk
		game format=1 rules=1 seed=2 board=8x4 turns=36|a second game record
		game format=4 weather=rain|install a newer one
	EOF
}

@test "a game's records need the game record above them" {
	echo "$START" | sed 1d >bad.log
	refused 1 'bad.log:1: brigade belongs in a game' sitrep bad.log
	printf '%s\n' 'contact at=A2 enemy=none' "$START" >bad.log
	refused 1 'bad.log:2: the game record comes too late' sitrep bad.log
}

@test "a slip in a house rule is shown at its line of the log" {
	printf '%s\n' "$START" '# mine' 'rule set trns 20' >bad.log
	refused 1 'stdin:5: ' march <bad.log
	contains "$stderr" "did you mean 'turns'?"
}

@test "what is unlikely but possible is drawn and played to its end" {
	while read -r records; do
		echo "$records"
		printf '%s\n' "$START" "$records" | tr ';' '\n' >odd.log
		mapdraw odd.log >map
		contains "$(playout --finish odd.log | report)" '</html>'
	done <<-'EOF'
		move unit=1/1 to=H1e
		move unit=1/1 to=formed;move unit=1/1 to=D4
		loss unit=1/1 lost=999;move unit=1/1 to=A2
		turn n=9999 time=23:59
		setout unit=1/1 to=H4e by=ford ready=1
		contact at=G4 infantry=999 cavalry=999 guns=999 where=A2;move unit=1/1 to=A2
		bend at=A2 way=road heading=east exits=none;bend at=A2 way=road heading=north exits=south
		bridge at=H2 state=burnt offset=99 width=99;ford at=H1 offset=0 width=0 clear=99
		end verdict=victory;move unit=1/1 to=A2
	EOF
}

@test "a log with any one line missing plays on, or is refused at a line" {
	muster -s 3 --board 3x4 | playout --finish | sed 70q >whole.log
	for ((line = 1; line <= 70; line++)); do
		if sed "${line}d" whole.log | playout --finish >out 2>err; then
			contains "$(tail -n 1 out)" 'end verdict='
		else
			contains "$(<err)" 'playout: stdin:'
		fi
	done
}
