#!/usr/bin/env bats
# Scenarios as data: unit types, places, starts and objectives.

load helpers
load positions
load scenarios

# With no river, the regiment is in H2 in turn 8, and off the east edge in turn 9.
mission() {
	scenario 'set river no' "$@"
}

# ends TURN:VERDICT
ends() {
	finish
	same "$(timeline end verdict)" "$1"
}

# costs N: the first unit loses so many in turn 2.
costs() {
	printf '%s\n' 'set when-mine turn 2' 'table mine' "Bang. {lost=$1 at=B2}"
}

FOE=('set when-foe muster' 'table foe' 'Foe. {infantry=10 at=C2}')

@test "each arm has its own times, and a type of the designer's may have others" {
	for case in 'foot 2' 'horse 2' 'guns 3' 'wagons 4' 'tank 6'; do
		read -r type turn <<<"$case"
		mission 'set type-tank guns trail=5' "set column 1:$type 2" 'set entry-1 A1' 'set goal-1 B1' \
			'set column-2 1' 'set brigades 2'
		add 'loss unit=1/2 lost=8'
		trail A1 east && put 1/1 A1 && turn 1
		finish
		same "$(timeline 'move unit=1/1 to=B1')" "$turn"
	done
}

@test "a type has its own strength, worth and words" {
	mission 'set type-tank horse strength=3 worth=4 one=tank many=tanks title=tank_troop' \
		'set column 1:tank' "${FOE[@]}"
	contains "$(sitrep game.log)" '3 tanks' 'ank troop'
	finish
	same "$(timeline fight ours | cut -d ' ' -f 1)" 3:12
}

@test "a strength is rolled within its range" {
	write_rules 'set type-mule wagons strength=3-5' 'set brigades 9' \
		'set column 1 2:mule 3:mule 4:mule 5:mule 6:mule 7:mule'
	same "$(muster -s 1 -r plain.rules -r my.rules | records unit type=mule | columns strength |
		sort -u | paste -s -d ' ' -)" '3 4 5'
}

@test "wagons neither lead nor add to a fight, and take losses only when alone" {
	mission 'set column 1:wagons 2' 'set start-1 B' "${FOE[@]}"
	same "$(state brigade leader)" 1/2
	until_turn 1
	same "$(timeline fight unit ours)" 1:1/2,8
}

@test "a fixed place has its feature from the start, and is a goal" {
	mission 'set feature-houses village cover=2' 'set place-town C2 feature=houses' "${FOE[@]}"
	same "$(state square at scouted features)" 'C2 - houses'
	play order 1 town
	until_turn 3
	same "$(timeline fight modifiers)" 3:cover:-2
}

@test "a hidden place is found on a 1, and at the latest in the last square where it can be" {
	mission 'set place-town A2,B2,C2 find=3'
	same "$(state place found squares)" 'no A2:C2'
	play march && play bend
	try event -d 1
	expect find at=A2 found=yes
	play event -d 3
	same "$(state place found squares)" 'no B2:C2'
	play contact && play march && play bend && play event -d 2 && play contact
	play march && play bend && play event
	expect find at=C2 found=yes roll=-
}

@test "standing orders search for a hidden place until it is found" {
	mission 'set place-town D1,G4,B4 find=99' 'set objective-o hold place=town' 'set turns 60'
	ends 60:victory
	same "$(state id=1/1 at)" "$(state place squares)"
}

@test "a brigade starts in a square or on the road, on safe ground, and fires no trigger there" {
	mission 'set brigades 2' 'set start-1 D' 'set start-2 F4' 'table contact d1' '1 Men. {infantry=3}' \
		'set when-it scouted' 'table it' 'Seen.'
	same "$(state unit at)" 'D2;F4'
	same "$(state square at)" 'A2;B2;C2;D2;F4'
	same "$(state enemy id)$(state due kind)$(timeline event)" ''
}

@test "with no river and no objective, the way off is by the east edge" {
	mission
	ends 9:victory
	lacks "$(sitrep --story game.log)" river bridge
	mission
	denied 1 'has no river' order 1 ford
}

@test "exit: by any edge, and the share that gets off decides" {
	mission 'set objective-o exit edge=north' 'set time-unknown 3'
	ends 7:victory
	for case in '2 victory' '3 draw' '4 draw' '5 defeat'; do
		mission 'set objective-o exit edge=east victory=3/4 draw=50%' "$(costs "${case% *}")"
		ends "9:${case#* }"
	done
}

@test "exit: only what is off by the deadline counts, and only the type that is named" {
	mission 'set objective-o exit edge=east by=9 victory=all draw=1/2' 'set column 1 2'
	ends 9:draw
	mission 'set objective-o exit edge=east of=wagons' 'set column 1 2:wagons' \
		'set when-mine turn 4' 'table mine' 'Bang. {lost=9 of=wagons}'
	ends 4:defeat
}

@test "exit: a brigade that must leave by the south is not drawn east along the road" {
	mission 'set objective-o exit south'
	finish
	same "$(timeline move to | tr ' ' '\n' | cut -d : -f 2 | paste -s -d ' ' -)" 'A2 A3 A4 formed'
}

@test "exit: a brigade that must leave by the west goes straight, whatever ways it finds" {
	mission 'set objective-o exit west' 'set start-1 E2' 'table bend d1' '1 On. {turn=south}'
	finish
	same "$(timeline move to | tr ' ' '\n' | cut -d : -f 2 | paste -s -d ' ' -)" 'E2 D2 C2 B2 A2 formed'
}

@test "hold: ours alone is a victory, shared a draw, and empty a defeat" {
	local hold=('set place-town C2' 'set objective-o hold place=town' 'set turns 5')
	mission "${hold[@]}"
	ends 5:victory
	mission "${hold[@]}" "${FOE[@]}" 'table fight d1' '1 Nothing.'
	ends 5:draw
	mission "${hold[@]}" 'set goal-1 B2'
	ends 5:defeat
}

@test "hold: it is judged at its deadline, and the brigade then turns to what is left" {
	mission 'set place-town C2' 'set objective-a hold place=town by=5' 'set objective-b exit edge=east'
	ends 11:victory
	same "$(timeline order goal)" 6:exit
	mission 'set place-town C2' 'set objective-a hold place=town by=5' 'set objective-b exit edge=east' \
		'set goal-1 exit'
	ends 5:defeat
}

@test "take: it is won for good in the first turn that the place is ours alone" {
	local raid=('set place-town C2' 'set objective-a take town' 'set objective-b exit west')
	mission "${raid[@]}"
	# In C2 in turn 3, then back by B2 and A2.
	ends 6:victory
	same "$(timeline order goal)" 4:exit
	contains "$(sitrep game.log)" 'We took the town'
	mission "${raid[@]}" 'set goal-1 exit'
	ends 2:defeat
	mission 'set place-town C2' 'set objective-a take town by=4' "${FOE[@]}" 'table fight d1' '1 Nothing.'
	ends 4:draw
}

@test "a place is taken only once he has gone, and its event comes in the next turn" {
	mission 'set place-town C2' 'set objective-a hold town' 'set turns 9' "${FOE[@]}" \
		'table fight d1' '1 Two. {enemy-lost=2}' 'set when-torch taken town' 'table torch' 'Fire.'
	finish
	# He loses 2 in each of turns 3, 4 and 5, and breaks at half of his 10.
	same "$(timeline 'event table=torch' at unit)" 6:C2,1/1
}

@test "one taking fires its event once, even where it ends the game" {
	local town=('set place-town C2' 'set when-torch taken town times=3' 'table torch' 'Fire.')
	mission "${town[@]}" 'set objective-a take town'
	ends 4:victory
	same "$(timeline 'event table=torch')" 4
	mission "${town[@]}" 'set objective-a hold town'
	finish
	same "$(timeline 'event table=torch')" 4
}

@test "a place is ordered by its name, its title or its edge" {
	mission 'set place-mill C2 title=the_old_sawmill' 'set objective-a take mill'
	for case in 'old sawmill:mill' 'make for the old sawmill:mill' 'north edge:north-edge'; do
		play order 1 B2 && play order 1 "${case%:*}"
		same "$(state brigade goal)" "${case#*:}"
	done
	denied 2 'try mill, a square' order 1 xyzzy
	scenario 'set place-farm C1 title=the_ford'
	play order 1 ford
	contains "$(state brigade goal)" -ford
}

@test "a study says which objective fell short, whole or joined from parts" {
	mission 'set objective-away exit east victory=1' 'set objective-alive preserve victory=3/4' "$(costs 4)"
	contains "$(playout -n 5 game.log)" 'alive       100.0%'
	contains "$(playout -n 5 --each game.log | playout --summarise)" 'alive       100.0%'
}

@test "destroy: a count ends the game when it is reached, and a share is of all that was met" {
	local fight=('table fight d1' '1 Two. {enemy-lost=2}' 'set enemy-breaks-at 1')
	mission 'set objective-o destroy victory=6' "${FOE[@]}" "${fight[@]}"
	ends 5:victory
	mission 'set objective-o destroy victory=1/2 draw=2/5 by=4' "${FOE[@]}" "${fight[@]}"
	ends 4:draw
	mission 'set objective-o destroy victory=1/2 draw=2/5 by=3' "${FOE[@]}" "${fight[@]}"
	ends 3:defeat
}

@test "preserve: the worst objective decides, and one that is lost ends the game at once" {
	local both=('set objective-a exit edge=east victory=1' 'set objective-b preserve victory=3/4 draw=1/2')
	mission "${both[@]}" "$(costs 2)"
	ends 9:victory
	mission "${both[@]}" "$(costs 4)"
	ends 9:draw
	mission "${both[@]}" "$(costs 5)"
	ends 2:defeat
}

@test "preserve: one unit, and nothing after its deadline counts" {
	local rest=('set objective-a exit edge=east victory=1' 'set column 1 2')
	mission "${rest[@]}" 'set objective-b preserve of=1/2 victory=all' "$(costs 8)"
	ends 10:victory
	mission "${rest[@]}" 'set objective-b preserve of=1/1 victory=all by=1' "$(costs 7)"
	ends 11:victory
	mission "${rest[@]}" 'set objective-b preserve of=1/1 victory=all by=2' "$(costs 7)"
	ends 2:defeat
}

@test "sitrep --records gives the position, a record a line" {
	mission 'set objective-o exit edge=east by=20 victory=3/4 draw=1/2' "${FOE[@]}" "$(costs 1)"
	until_turn 2
	play march
	same "$(state clock turn turns time dusk)" '3 36 06:40 18:00'
	same "$(state objective aim by whole 'done' victory draw earned)" 'exit 20 8 0 6 4 defeat'
	same "$(state unit id at companies mustered held)" '1/1 C2 7 8 enemy'
	same "$(state enemy id at infantry breaks-in retires-in)" 'force-1 C2 10 5 5'
	same "$(state 'square at=B2' east west north)" 'road road -'
	same "$(state due kind at tool | cut -d ';' -f 1)" 'bend C2 bend'
}

@test "troops that never come are not lost, and an objective with nothing to count says so" {
	local late=('set brigades 2' 'set start-2 later' 'set column-2 1:wagons' 'set when-late turn 30'
		'table late' 'At last. {brings=2}' 'set turns 30' 'set objective-e exit east')
	mission "${late[@]}" 'set objective-w preserve of=wagons'
	ends 9:victory
	contains "$(tail -n 1 game.log)" 'No wagons came to the field.'
	mission 'set objective-d destroy' 'set turns 3' 'set when-foe turn 3' 'table foe d2' \
		'1-2 Dust. {marker=m at=H4}' 'set marker-m patrol wander=north'
	ends 3:defeat
	contains "$(tail -n 1 game.log)" 'No enemy was met'
}

@test "a defeat says what a draw needed" {
	mission 'set objective-e exit east victory=7/8 draw=3/4' "$(costs 3)"
	ends 9:defeat
	contains "$(tail -n 1 game.log)" 'victory needed 7. A draw needed 6.'
}

@test "a brigade whose only task is over is not sent to it again" {
	mission 'set place-p C2' 'set objective-t take p' 'set when-t taken p' 'table t' 'Ours.'
	finish
	same "$(timeline order)" ''
}

@test "a study plays on when its own muster happens to end the game" {
	write_rules 'set when-off muster' 'table off d2' '1 Called off. {verdict=draw}' '2 Ready.'
	for seed in 1 2 3 4 5 6; do
		playout -s "$seed" -n 40 --each -r plain.rules -r my.rules >ends
		same "$(columns verdict <ends | sort -u | paste -s -d ' ' -)" 'draw victory'
	done
}

PLACES=('set brigades 3' 'set place-mill C2' 'set place-farm F4')

@test "brigades are shared among places to hold, and the plan asks about each" {
	mission "${PLACES[@]}" 'set objective-a hold mill' 'set objective-b hold farm'
	same "$(timeline brigade goal)" '0:mill 0:farm 0:mill'
	contains "$(offered)" '1 farm;2 mill;3 farm'
	ends 36:victory
	mission "${PLACES[@]}" 'set objective-a hold mill' 'set objective-b hold farm' 'set goal-3 mill'
	same "$(timeline brigade goal)" '0:farm 0:mill 0:mill'
}

@test "one brigade is spared for a place to hold, and wagons make for the exit that is theirs" {
	mission "${PLACES[@]}" 'set objective-a hold mill' 'set objective-b exit east victory=1/2'
	same "$(timeline brigade goal)" '0:mill 0:exit 0:exit'
	ends 36:victory
	mission "${PLACES[@]}" 'set column-2 1:wagons' 'set objective-a hold mill' \
		'set objective-b exit east of=wagons'
	same "$(timeline brigade goal)" '0:mill 0:exit 0:mill'
	ends 36:victory
}

@test "the objective that falls due first is pursued first, in whatever order they are written" {
	mission "${PLACES[@]}" 'set objective-a hold mill' 'set objective-b take farm by=12'
	same "$(timeline brigade goal)" '0:farm 0:farm 0:farm'
	ends 36:victory
}

@test "a share of the enemy is given no figure until some is met" {
	mission 'set objective-a destroy victory=1/2' 'set when-foe turn 3' 'table foe' 'Foe. {infantry=10 at=F2}'
	contains "$(sitrep game.log | xargs)" 'That is 1/2 of all that we meet' 'no enemy met yet'
	until_turn 3
	contains "$(sitrep game.log | xargs)" 'victory needs 5' 'enemy beaten 0 of 5'
}

@test "a later line that sets a share warns if every objective has its own" {
	mission 'set objective-a exit east victory=1/2'
	add 'rule set victory 1/10' 'rule set draw 1/10'
	same "$(march <game.log 2>&1 >/dev/null | grep -c 'warning: victory .* does nothing')" 1
	same "$(march <game.log 2>&1 >/dev/null | grep -c warning)" 1
}

@test "parts of a study of different scenarios are not summed" {
	playout --each -n 2 --scenario train >one
	playout --each -n 2 --scenario contested >two
	refused 1 'two:1: this game is of another scenario' playout --summarise one two
}

@test "the plan does not ask about a brigade that the muster's events have destroyed" {
	mission "${PLACES[@]}" 'set objective-a hold mill' 'set objective-b hold farm' 'set start-2 B3' \
		'set when-blast muster' 'table blast' 'Bang. {lost=8 at=B3}'
	contains "$(offered)" '1 farm;3 farm'
}

@test "a raid is made before the exit, though only the exit has a deadline" {
	mission 'set place-mill C2' 'set objective-a take mill' 'set objective-b exit west by=20'
	same "$(timeline brigade goal)" 0:mill
	finish
	same "$(state clock verdict)" victory
}

@test "a lone brigade holds its place rather than hunt all day, but takes another first" {
	mission 'set place-mill C2' 'set objective-a hold mill' 'set objective-b destroy draw=0' "${FOE[@]}"
	same "$(timeline brigade goal)" 0:mill
	mission 'set place-mill C2' 'set place-farm F4' 'set objective-a hold mill' 'set objective-b take farm'
	same "$(timeline brigade goal)" 0:farm
	ends 36:victory
}
