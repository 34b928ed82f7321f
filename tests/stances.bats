#!/usr/bin/env bats
# Stances, the burning bridge, and when the player is asked about a fight.
# shellcheck disable=SC2154 # positions.bash sets new

load helpers
load positions
load scenarios

# fight_in_c2 ENEMY UNIT...: turn 3 of a game with stances. The units have just met him on the road.
fight_in_c2() {
	local unit
	scenario 'set stances yes' 'set ask-at-forks no' 'set ask-above 2' 'set column 1 2 3 bty' \
		"${RULES[@]}"
	road A2 east && road B2 east && road C2 east "${GROUND:-}" && road D2 east
	turn 3
	for unit in "${@:2}"; do
		put "$unit" B2 C2
	done
	enemy C2 "$1"
}

# round DICE: this turn's fight.
round() {
	play tactics && play fight -d "$1"
}

@test "engage is the classic round, and is what happens with no order" {
	fight_in_c2 infantry=8 1/1
	round 5
	expect fight stance=engage total=5 lost=1 enemy-lost=1
	added fight
}

@test "storm is two rounds with the same tactics, each at -1" {
	fight_in_c2 infantry=8 1/1
	play order C2 storm
	round 5,8
	same "$(columns stance modifiers total again <<<"$new")" $'storm storm:-1 4 yes\nstorm storm:-1 7 -'
	same "$(grep -c ^tactics game.log) $(state enemy infantry rounds)" '2 5 2'
}

@test "a storm stops when he breaks, or we have nobody left" {
	fight_in_c2 infantry=4 1/1
	play order C2 storm
	round 7
	expect fight enemy=broke again=-
	fight_in_c2 infantry=8 1/1
	add 'loss unit=1/1 lost=7'
	play order C2 storm
	round 1
	expect fight lost=1 again=-
}

@test "bombard throws a die, and one more for each two guns that bear, up to six guns" {
	for case in '0 1' '1 2' '2 2' '3 2' '4 3' '6 4' '9 4'; do
		read -r guns dice <<<"$case"
		RULES=('table battery d1' "1 Guns. {guns=$((guns ? guns : 1))}") GROUND=field=left
		fight_in_c2 infantry=20 1/1
		[ "$guns" = 0 ] || put 1/bty C2
		play order C2 bombard
		round "$(printf '6,%.0s' $(seq "$dice"))6"
		expect fight stance=bombard roll=- enemy-lost="$dice" lost=-
	done
}

@test "in a bombardment each 5 or 6 hits, and we lose 1 on a 1, or on 1 or 2 if he has guns" {
	for case in 'infantry=8 4,1 - 1' 'infantry=8 5,2 1 -' 'guns=4 4,2 - 1' 'guns=4 6,3 1 -'; do
		read -r troops dice his ours <<<"$case"
		fight_in_c2 "$troops" 1/1
		play order C2 bombard
		round "$dice"
		expect fight enemy-lost="$his" lost="$ours"
	done
}

@test "a stance is kept from turn to turn, and a bombardment counts toward his retiring" {
	RULES=('set bombard-hits 0' 'set bombard-risk 0')
	fight_in_c2 infantry=8 1/1
	play order C2 bombard
	finish
	same "$(timeline fight stance enemy)" '3:bombard,- 4:bombard,- 5:bombard,- 6:bombard,- 7:bombard,retired'
}

@test "outflank is one turn as bombard, and then +3 for the rest of the fight" {
	fight_in_c2 infantry=16 1/1 1/2
	play order C2 outflank
	round 1,6
	expect fight stance=outflank flanking=yes roll=-
	play march && round 1
	expect fight modifiers=outflank:+3 total=4
	play march && play order C2 storm && round 2,2
	same "$(columns modifiers <<<"$new" | sort -u)" storm:-1,outflank:+3
}

@test "a stance whose needs are not met is read as engage, until they are" {
	for stance in bombard outflank bypass; do
		fight_in_c2 'infantry=16 ambush=lead' 1/1 1/2
		play order C2 "$stance"
		round 6
		expect fight stance=engage
		play march && play tactics && play fight
		expect fight stance="$stance"
	done
	fight_in_c2 infantry=8 1/1 1/bty
	put 1/2 B2
	play order C2 outflank
	round 5
	expect fight stance=engage
	play march && play tactics && play fight
	expect fight stance=outflank
}

@test "nobody bypasses a crossing that he holds, nor outflanks it from the near bank" {
	for stance in bypass outflank; do
		fight_in_c2 infantry=8
		bridge_at H2 && put 1/1 H2 && put 1/2 H2 && enemy H2 infantry=8
		play order H2 "$stance"
		play tactics && try fight
		expect fight stance=engage
	done
	put 1/1 H2e && put 1/2 H2e
	try fight
	expect fight stance=outflank
}

@test "in a bypass one regiment fights alone, and each that passes loses 1 on a 1 or 2" {
	fight_in_c2 infantry=8 1/1 1/2 1/3
	play order C2 bypass
	round 5
	expect fight stance=bypass unit=1/1 ours=8
	same "$(state brigade leader)" 1/2
	play march -d 2,3
	expect 'loss unit=1/2' lost=1
	expect 'loss unit=1/3' lost=-
	same "$(state unit at)" 'C2;D2;D2;A2'
}

@test "nobody passes once the bypass is called off" {
	fight_in_c2 infantry=8 1/1 1/2
	play order C2 bypass
	round 5
	play order C2 engage
	play march
	same "$(state id=1/2 at held)" 'C2 enemy'
}

@test "a standing stance serves for each fight, and one ordered for a square only there" {
	fight_in_c2 infantry=8 1/1
	put 1/2 B2 && enemy B2 infantry=8
	play order all bombard
	play order B2 storm
	same "$(state enemy at stance) $(state brigade stance)" 'C2 bombard;B2 storm bombard'
}

@test "a fight keeps the stance that it began with when another brigade comes up to lead" {
	RULES=('set brigades 2')
	fight_in_c2 infantry=16 2/1
	play order 2 bombard && play order all hold
	round 1,6
	put 1/1 C2
	play march && play tactics && play fight
	expect fight unit=1/1 stance=bombard
}

@test "a fight's sentence gives the die and what counted" {
	GROUND=hill=left
	fight_in_c2 infantry=16 1/1
	round 9
	expect fight modifiers=odds:-2,hill:-1 total=6
	contains "$(sed -n 's/^fight .* # //p' game.log)" 9 -2 odds -1 hill 6
	same "$(state enemy breaks-in retires-in)" '7 4'
}

@test "with stances we withdraw only when ordered to" {
	RULES=('table tactics-1 d1' '1 Away. {tactic=withdraw}')
	fight_in_c2 infantry=40 1/1
	try tactics
	expect side=attacker table=2
	play order C2 bombard && play order C2 withdraw && play tactics && play fight
	expect move to=B2 withdraws=yes
}

@test "the classic game takes no stance" {
	muster -s 1 >game.log
	denied 1 'no stances' order 1 storm
}

@test "a new fight is a question, with the present stance first; a mere troop is none" {
	fight_in_c2 infantry=8 1/1 1/2
	same "$(offered)" 'C2 engage;C2 storm;C2 bombard;C2 outflank;C2 bypass;C2 withdraw'
	play order C2 storm
	same "$(offered)" ''
	fight_in_c2 cavalry=2 1/1
	same "$(offered)" ''
}

@test "the player is asked again only if he is reinforced or his flank is turned" {
	fight_in_c2 infantry=16 1/1 1/2
	play order 1 hold 9
	round 5 && play march
	cp game.log going.log
	same "$(offered)" ''
	put 1/3 C2
	same "$(offered)" ''

	cp going.log game.log
	add 'followup at=C2 infantry=3'
	contains "$(offered)" 'C2 bombard'

	cp going.log game.log
	play order C2 outflank && round 1,6 && play march
	contains "$(offered)" 'C2 storm'
	round 1 && play march
	same "$(offered)" ''
}

# burning_bridge: our regiment has just come to it.
burning_bridge() {
	scenario 'set stances yes' 'set fire-loss 2' 'set ask-at-forks no'
	turn 8
	bridge_at H2 burning
	put 1/1 H2
}

@test "a burning bridge is a question: to rush it costs men, and may save it" {
	burning_bridge
	same "$(offered)" 'H2 rush;H2 burn'
	play order H2 rush
	same "$(offered)" ''
	try fight -d 7
	expect fire state=burnt
	try fight -d 6
	expect fire state=standing
	expect loss unit=1/1 lost=2
}

@test "a bridge that is let burn costs nothing, not even a fight with its guard" {
	burning_bridge
	enemy H2 infantry=5
	play order H2 let it burn
	play tactics && play fight
	added fire
	expect fire state=burnt roll=-
	denied 1 'no bridge is burning' order H2 rush
}

@test "the story says when too few are up to outflank, and tells a storm as one" {
	fight_in_c2 infantry=9 1/1
	play order C2 outflank && play tactics
	contains "$(fight -q -d 5 <game.log)" 'Too few are up to work round his flank'
	fight_in_c2 infantry=9 1/1
	play order C2 storm && play tactics
	told=$(fight -q -d 5,5 <game.log)
	[[ $told =~ 'straight at him'|'charges home'|'rushes his line' ]]
}

@test "a fight at the rear of a column is what holds it up, whatever its head is doing" {
	fight_in_c2 infantry=9 1/2
	put 1/1 C2 D2
	play order 1 D2
	contains "$(sitrep game.log)" 'fighting in C2'
	lacks "$(sitrep game.log)" 'at its goal'
}
