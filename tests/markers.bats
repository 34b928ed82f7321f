#!/usr/bin/env bats
# The enemy's markers: how each role moves, what it sees, and how it is met.

load helpers
load positions
load scenarios

# marker DECLARATION EFFECTS [LINE...]: a marker "m" appears at muster. It has 6 companies.
marker() {
	scenario "set marker-m $1" 'set when-it muster' 'table it' "Dust. {marker=m $2}" \
		'table men' 'Men. {infantry=6}' "${@:3}"
}

patrol() {
	scenario "set marker-m patrol $1" 'set when-it muster' 'table it' "Dust. {marker=m $2}" "${@:3}"
}

# step [DICE]: a turn in which our troops stand still, as far as the enemy's moves.
step() {
	play march && play command enemy ${1:+-d "$1"}
}

# guards: a game with guards of the three crossings, who appear when `appear` is called.
guards() {
	scenario 'set marker-m guard goal=bridge,north-ford,south-ford strength=men pace=2 stubborn=yes' \
		'set marker-spy patrol' 'set when-it every 1' 'table it' 'Dust. {marker=m arrives=3}' \
		'table men' 'Men. {infantry=6}' 'set column 1 2 3'
	play order 1 hold
}

appear() {
	play march && play event && play command enemy
}

# reported SQUARE [road=yes]
reported() {
	add 'enemy id=spy-1 does=appears where=G1' "enemy id=spy-1 does=sees-us saw=$1 $2" \
		'enemy id=spy-1 does=reports'
}

WANDER=wander=west,west,west,west,north,south

@test "a patrol goes by its die, stays on the board to north and south, and reveals nothing" {
	patrol $WANDER at=G1
	play order 1 hold
	step 5
	expect enemy does=waits
	step 4
	expect enemy id=m-1 does=moves from=G1 to=F1
	step 6
	expect enemy to=F2
	step 5
	expect enemy to=F1
	same "$(state square at)" ''
	same "$(state enemy marker role came-from)" 'yes patrol F2'
}

@test "a patrol that leaves by the west is gone" {
	patrol $WANDER at=A4
	play order 1 hold
	step 1
	expect enemy does=leaves
	same "$(state enemy id)$(state clock reports)" -
}

@test "a patrol beside our troops rides east a square a turn, and reports at the river" {
	patrol wander=west at=F1
	finish
	same "$(timeline does=sees-us where saw road)" 3:C1,C2,yes
	same "$(timeline does=moves to)" '1:E1 2:D1 3:C1 4:D1 5:E1 6:F1 7:G1 8:H1'
	same "$(timeline does=reports saw road)" 8:C2,yes
}

@test "a patrol never fights, even in our square" {
	patrol wander=west at=C2
	finish
	same "$(timeline does=sees-us where saw)" 1:B2,A2
	same "$(timeline fight)$(timeline does=meets)$(timeline end)" 12
}

@test "a patrol in or beside a square with a seized hill is driven off, with no report" {
	patrol wander=west at=E1
	play order 1 hold
	add 'seize at=C2'
	finish
	same "$(timeline does=driven-off where) $(state clock reports)" '2:C1 -'
}

@test "a cautious brigade seizes a hill only with a patrol or a raid within range" {
	local hills=('table bend d1' '1 A hill. {turn=east hill=left}' 'set cautious-range 3')
	patrol wander=north at=F1 "${hills[@]}"
	play order 1 cautious
	finish
	same "$(timeline seize at | cut -d ' ' -f 1)" 5:D2
}

@test "dust is seen ahead, and can neither move nor be met until it arrives" {
	marker 'advance goal=west-edge strength=men' 'at=B2 arrives=4'
	until_turn 3
	same "$(state enemy at arrives) $(state id=1/1 at)" 'B2 4 C2'
	finish
	same "$(timeline does=moves to) $(timeline does=leaves)" '4:A2 5'
}

@test "a marker's strength is rolled when it is met, and it takes no follow-up" {
	scenario 'set marker-m guard goal=post strength=men' 'set place-post A2' 'set when-it muster' \
		'table it' 'Dust. {marker=m}' 'table men d6' '1 A bluff. {enemy=none}' \
		'2-6 Men. {infantry=10 guns=2}'
	play march && play bend
	try command enemy -d 1
	expect enemy does=meets infantry=-
	same "$(sitrep --records next.log | records enemy)" ''
	play command enemy -d 2
	expect enemy does=meets infantry=10 guns=2
	play contact
	try followup
	added ''
	same "$(state due tool)" tactics
}

@test "a guard goes where the reports point: the bridge from the road, else the ford on that half" {
	guards
	cp game.log start.log
	for report in 'C4 road=yes H2e' 'C2 road=yes H2e' 'C2 - H1e' 'C3 - H4e'; do
		read -r square road post <<<"$report"
		cp start.log game.log
		reported "$square" "${road#-}"
		appear
		same "$(state role=guard at arrives)" "$post 4"
	done
}

@test "each unit on a near bank counts for two reports, and a tie is settled by a die" {
	guards
	ford_at H4
	put 1/1 H4
	reported C1
	cp game.log start.log
	appear
	same "$(state role=guard at)" H4e

	cp start.log game.log
	reported C1
	play march
	try event -d 1
	expect enemy where=H1e
	try event -d 2
	expect enemy where=H4e
	reported C1
	play event
	expect enemy where=H1e
}

@test "the threat is halved where another guard is going" {
	guards
	reported C1 && reported C1 && reported C1 && reported C4
	cp game.log start.log
	appear && appear
	same "$(state role=guard at)" 'H1e;H1e'
	cp start.log game.log
	reported C4
	appear && appear
	same "$(state role=guard at)" 'H1e;H4e'
}

@test "a guard shifts along the far road at its pace, once we are at the river and not before" {
	marker 'guard goal=bridge,north-ford,south-ford strength=men pace=2' at=H4 'set time-bridge 9'
	add 'enemy id=m-1 does=waits goal=H4'
	finish
	same "$(timeline does=moves to) $(timeline does=meets where)" '9:H3e 11:H2e 11:H2e'
}

@test "a guard that has lost its post never wanders over the river" {
	marker 'guard goal=bridge strength=men wander=west' ''
	play order 1 hold
	bridge_at H2 burnt
	step
	expect enemy does=waits where=H2e
}

@test "a stubborn guard never retires, and any other does" {
	local even=('table fight d1' '1 Nothing.' 'set place-post B2' 'set enemy-rounds 2' 'set turns 9')
	marker 'guard goal=post strength=men' '' "${even[@]}"
	finish
	same "$(timeline fight enemy)" '2:- 3:retired'
	marker 'guard goal=post strength=men stubborn=yes' '' "${even[@]}"
	finish
	same "$(timeline fight)" '2 3 4 5 6 7 8 9'
}

@test "a raid goes for the least sum of distance and units, and a die settles a tie" {
	marker 'raid strength=men' at=E2 'set column 1 2 3 4'
	play order 1 hold
	woods D2 B2 E4 E1
	put 1/1 D2 && put 1/2 D2 && put 1/3 D2 && put 1/4 E4
	play march
	try command enemy
	expect enemy goal=E4 to=E3
	put 1/3 off
	try command enemy -d 2
	expect enemy goal=E4
	try command enemy -d 1
	expect does=moves goal=D2
}

@test "a raid that hunts wagons passes by the rest, and acts only on what it can see" {
	marker 'raid strength=men hunts=wagons sight=3' at=E2 'set column 1 2:wagons'
	play order 1 hold
	woods D2 E4 A1
	put 1/1 D2 && put 1/2 A1
	play march
	try command enemy
	expect enemy does=waits goal=-
	put 1/2 E4
	try command enemy
	expect enemy goal=E4
}

@test "a raid strikes with its leader and surprise, and cover is then ours" {
	marker 'raid strength=men leader=yes surprise=yes' at=C2 'set feature-wall works cover=1' \
		'set place-farm A2 feature=wall' 'set start-1 A'
	play order 1 hold
	until_turn 2
	same "$(timeline fight modifiers) $(timeline side=defender table)" '2:surprise:-2,cover:+1 2:3'
}

@test "an advance makes for its place, fights what is in its way, and goes on with what is left" {
	marker 'advance goal=town strength=men' at=A2 'set place-town E2' 'set start-1 C' 'set turns 9' \
		'table fight d1' '1 Lost. {lost=8 enemy-lost=1}' 'set first-round-loss 8' 'set brigades 2'
	play order all hold
	finish
	same "$(timeline does=moves to) $(timeline fight at)" '1:B2 2:C2 3:D2 4:E2 2:C2'
	same "$(state enemy at infantry)" 'E2 5'
}

@test "an advance that has reached its goal does not retire, though one on its way does" {
	for town in C2:0 E2:1; do
		marker 'advance goal=town strength=men' at=B2 "set place-town ${town%:*}" 'set start-1 C' \
			'set turns 9' 'table fight d1' '1 Nothing comes of it. {lost=0}'
		play order 1 hold
		finish
		same "$(grep -c '^fight .*enemy=retired' game.log)" "${town#*:}"
	done
}

@test "a force that a stubborn one has joined does not retire" {
	marker 'raid strength=men' at=C2 'set marker-s raid strength=men stubborn=yes' 'set turns 9' \
		'set start-1 C' 'table fight d1' '1 Nothing comes of it. {lost=0}'
	add 'enemy id=s-1 does=appears where=D2'
	finish
	same "$(state enemy id infantry rounds)" 'm-1 12 9'
}

@test "two forces that come to one square are one" {
	marker 'advance goal=town strength=men' at=C1 'set place-town D1' 'set turns 2'
	add 'enemy id=m-1 does=meets infantry=6' 'enemy id=force-1 does=appears where=D1 cavalry=2'
	finish
	same "$(state enemy id at infantry cavalry)" 'm-1 D1 6 2'
}

@test "a raid is not carried over the river by the guard that is rolled at a crossing" {
	marker 'raid strength=men' at=H1 'table contact d1' '1 Guards. {infantry=2}'
	play order 1 hold
	add 'enemy id=m-1 does=meets infantry=6' 'ford at=H1 offset=3 width=3'
	play contact
	same "$(state enemy at infantry crossing)" 'H1 8 -'
}

@test "danger rolls contact twice and keeps the lower or the higher, or does not roll" {
	local contact=('table contact d20' '1-10 Nobody. {enemy=none}' '11-20 Men. {infantry=3}')
	for case in 'lower 4,15 4' 'lower 15,4 4' 'higher 4,15 15' 'higher 15,4 15'; do
		read -r danger dice kept <<<"$case"
		scenario "set place-wood A:C contact=$danger" "${contact[@]}"
		play march && play bend && try contact -d "$dice"
		expect contact roll="$kept"
	done
	scenario 'set place-wood A:C contact=none' "${contact[@]}"
	play march && play bend && try contact
	expect contact roll=- enemy=none
}

@test "the player is asked once when a raid comes within two squares" {
	marker 'raid strength=men' at=F1 'set ask-at-forks no' 'set start-1 A' 'set goal-1 A2'
	until_turn 2
	same "$(offered)" ''
	until_turn 4
	contains "$(offered)" '1 hold 2'
	until_turn 5
	same "$(offered)" ''
}
