#!/usr/bin/env bats
# Events: each trigger and each effect.

load helpers
load positions
load scenarios

# when TRIGGER EFFECTS [LINE...]: a game with one event, played to its end.
when() {
	scenario "set when-it $1" 'table it' "It happens.${2:+ {$2\}}" "${@:3}"
	finish
}

# An enemy in C2, and a fight that breaks him.
BEATEN=('set when-foe muster' 'table foe' 'Foe. {infantry=4 at=C2}'
	'table fight d1' '1 Won. {enemy=broke}')

@test "a trigger at muster, in a turn, or every so many turns fires just then" {
	when muster ''
	same "$(timeline event table)" 0:it
	when 'turn 5' ''
	same "$(timeline event)" 5
	when 'every 4' ''
	same "$(timeline event)" '4 8 12'
	when 'every 2 from=1 until=5' ''
	same "$(timeline event)" '1 3 5'
	when 'every 3 times=2' ''
	same "$(timeline event)" '3 6'
	when none ''
	same "$(timeline event)" ''
}

@test "scouting fires once a square, anywhere or within a place, for the unit that scouts" {
	when 'scouted until=3' '' 'set column 1 2'
	same "$(timeline event at unit)" '1:A2,1/1 2:B2,1/1 3:C2,1/1'
	when 'scouted wood' '' 'set place-wood D:E'
	same "$(timeline event at)" '4:D2 5:E2'
}

@test "entering fires for the first unit, or with times= once for each unit" {
	when 'entered wood' '' 'set place-wood D:E' 'set column 1 2'
	same "$(timeline event at unit)" 4:D2,1/1
	when 'entered wood times=9' '' 'set place-wood D:E' 'set column 1 2'
	same "$(timeline event at unit)" '4:D2,1/1 5:D2,1/2'
	when 'entered bridge' ''
	same "$(timeline event at)" 8:H2
}

@test "finding a hidden place fires its trigger, and that for entering it" {
	when 'found mill' '' 'set place-mill D2 find=6' 'set when-in entered mill' 'table in' 'In.'
	same "$(timeline event table at)" '4:it,D2 4:in,D2'
}

@test "a crossing is found when it is first rolled, and a fixed place never is" {
	when 'found bridge' ''
	same "$(timeline event at)" 8:H2
	when 'found north-ford' '' 'set entry-1 A1'
	same "$(timeline event at)" 8:H1
	mistake 1 it "or 'entered'" 'set when-it found mill' 'set place-mill D2' 'table it' 'It.'
}

@test "a force that breaks, or a unit that is lost, fires in the next turn" {
	when breaks '' "${BEATEN[@]}"
	same "$(timeline fight enemy) $(timeline 'event table=it' at)" '3:broke 4:C2'
	when lost '' 'set column 1 2' 'set when-mine entered bridge' 'table mine' 'Bang. {lost=8}'
	same "$(timeline 'event table=it' at)" 9:H2
}

@test "what the last turn brings about is told before the verdict" {
	when breaks verdict=victory "${BEATEN[@]}" 'set turns 3'
	same "$(timeline end verdict)" 3:victory
}

@test "reports fire a trigger, and bring a timed one sooner" {
	when 'reports 2' '' 'set marker-spy patrol sight=9' 'set when-spies every 1 times=2' \
		'table spies' 'A spy. {marker=spy at=H4}' 'set when-late turn 11 sooner=2' 'table late' 'Late.'
	same "$(timeline does=reports)" '2 3'
	same "$(timeline 'event table=it') $(timeline 'event table=late')" '4 7'
}

@test "an event is due until it is rolled, takes a thrown die, and is rolled once" {
	scenario 'set when-it turn 1' 'table it d6' '1-5 Nothing.' '6 A loss. {lost=3}'
	play march && play bend
	same "$(state 'due tool=event' kind)" event
	denied 1 'run event' march
	denied 2 'out of range' event -d 7
	play event -d 6
	expect event roll=6 unit=1/1 lost=3
	try event
	added ''
}

@test "a setting is changed for some turns, or for good" {
	when 'turn 2' 'set=time-road:2 for=4'
	same "$(timeline move to | cut -d ' ' -f 2-6)" '2:B2 4:C2 6:D2 7:E2 8:F2'
	when 'turn 2' 'set=delay-road:2'
	same "$(timeline move to | cut -d ' ' -f 2-5)" '2:B2 5:C2 8:D2 11:E2'
}

@test "a change for good shows again when a later one has run out" {
	scenario 'set when-a turn 1' 'table a' 'A. {set=time-road:2}' \
		'set when-b turn 3' 'table b' 'B. {set=time-road:1 for=2}'
	finish
	same "$(timeline move to | cut -d ' ' -f 1-5)" '1:A2 3:B2 4:C2 5:D2 7:E2'
}

@test "the day is made longer or shorter, but never ends before the present turn" {
	when muster day=+3 'set turns 5'
	same "$(timeline end)" 8
	when 'turn 4' day=-99
	same "$(timeline end)" 4
}

@test "a loss falls on the unit concerned, spends it at half, and takes no more than it has" {
	when 'entered bridge' lost=4
	same "$(timeline event unit lost spent)" 8:1/1,4,yes
	when 'turn 3' 'lost=9 of=guns' 'set column 1 bty'
	same "$(timeline event unit lost) $(state id=1/bty at)" '3:1/bty,4 none'
	when 'turn 3' 'lost=1 at=G1'
	same "$(timeline event unit lost)" 3:-,-
}

@test "a delay holds the unit for so many turns, and it says why" {
	scenario 'set when-it turn 2' 'table it' 'An axle. {delay=3}'
	until_turn 3
	same "$(state id=1/1 held)" event
	finish
	same "$(timeline move to | cut -d ' ' -f 2-3)" '2:B2 6:C2'
}

@test "enemy appears at a place, or on the unit concerned" {
	when muster 'infantry=3 guns=1 at=G4'
	same "$(state enemy at infantry guns)" 'G4 3 1'
	when 'scouted from=3 until=3' cavalry=2 'table fight d1' '1 Won. {enemy=broke}'
	same "$(timeline does=appears where cavalry) $(timeline fight at)" '3:C2,2 3:C2'
}

@test "an awaited brigade comes on when it is brought, at the entry named" {
	scenario 'set brigades 2' 'set start-2 later' 'set when-it turn 4' 'table it' 'Help. {brings=2 at=A4}'
	same "$(state 'brigade n=2' held) $(state objective whole)" 'awaited 8'
	finish
	same "$(timeline 'move unit=2/1 from=off' to) $(state objective whole)" '5:A4 16'
}

@test "an entry is closed for some turns, or for good" {
	when muster 'closes=A2 for=3'
	same "$(timeline 'move from=off')" 4
	when muster closes=A2
	same "$(timeline move) $(timeline end verdict)" ' 36:defeat'
}

@test "a feature slows the step out of its square, or only a step off the road" {
	when muster 'feature=bog at=B2' 'set feature-bog marsh delay=2'
	same "$(timeline move to | cut -d ' ' -f 2-4)" '2:B2 5:C2 6:D2'
	when muster 'feature=bog at=B2' 'set feature-bog marsh off-road=2'
	same "$(timeline 'move to=C2')" 3
	when muster 'feature=bog at=B1' 'set feature-bog marsh off-road=2' 'set entry-1 A1'
	same "$(timeline 'move to=C1')" 5
}

@test "an event ends the game with its verdict, and nothing follows" {
	when 'turn 3' verdict=draw 'set when-other turn 3' 'table other' 'Never told.'
	same "$(timeline end verdict) $(timeline event table)" '3:draw 3:it'
	same "$(tail -n 1 game.log | columns kind)" end
}

@test "a row may call for another table, cancel a trigger, or give away a hidden place" {
	when 'turn 2' then=next 'table next' 'And then. {lost=1}'
	same "$(timeline event table lost)" '2:it,- 2:next,1'
	when 'turn 5' cancels=tick 'set when-tick every 2' 'table tick' 'Tick.'
	same "$(timeline 'event table=tick')" '2 4'
	when 'turn 2' finds=mill 'set place-mill G4 find=6'
	same "$(timeline find at found)" 2:G4,yes
}

@test "events that could go on without end are refused" {
	mistake 3 it 'remove this then=' 'set when-it turn 2' 'table it' 'Again. {then=it}'
	mistake 5 it 'leads back to itself' 'set when-it turn 2' 'table it' 'On. {then=b}' \
		'table b' 'Back. {then=it}'
	mistake 3 day 'add times= or until=' 'set when-it every 2' 'table it' 'Later. {day=+2}'
	mistake 5 day 'add times= or until=' 'set when-it breaks' 'table it' 'On. {then=b}' \
		'table b' 'Later. {day=+1}'
	when 'every 1 times=3' day=+1 'set turns 2'
	same "$(timeline end)" 5
}

@test "an event stays in the square that set it off, though no unit of its types is there" {
	scenario 'set brigades 2' 'set column-2 1:wagons' 'set entry-2 A4' 'set feature-mines mines' \
		'set place-p C2' 'set when-a scouted p' 'table a' 'Mines. {lost=1 of=wagons feature=mines}'
	until_turn 3
	same "$(timeline event at feature)" 3:C2,mines
	same "$(timeline 'event lost=1')" ''
}
