#!/usr/bin/env bats
# A scenario's own words: one from another war shows none of the classic game's.

load helpers

BOCAGE=$ROOT/examples/bocage.rules

# Words of the Civil War, and of its forest, farms and horses.
CLASSIC='union|confederates?|rebels?|divisions?|brigades?|regiments?|compan(y|ies)|cos|batter(y|ies)'
CLASSIC+='|bty|squadrons?|troop of|cavalry|cav|horses?|horsemen|rid(es|ers?|ing)|couriers?|pickets?'
CLASSIC+='|skirmishers|volleys?|muskets?|ramrods?|wagons?|illinois|iowa|ohio|indiana'
CLASSIC+='|forest|woods|thickets?|undergrowth|brush|trails?|hills?|farms?|cotton|corn|tobacco|cabin'
CLASSIC+='|cedar|hickory|river|fords?|bridge|dusk'

# Prints the lines of standard input that have one. A line of a command, such as "order 1 road", is
# cut to the words for the reader.
classic_words() {
	cut -f 2- | grep -iwE "$CLASSIC" || true
}

@test "the list of classic words finds them in the classic game" {
	[ "$(playout --finish -s 1 | sitrep --story | classic_words | wc -l)" -gt 20 ]
}

@test "no sentence of bocage has a classic word, under any stance" {
	seed=0
	for _ in $(seq 8); do
		for stance in engage storm bombard outflank bypass; do
			seed=$((seed + 1))
			muster -s "$seed" -r "$BOCAGE" | order all "$stance" |
				order 2 cautious | playout --finish | sitrep --story --all
		done
	done >told
	same "$(grep -c '^Bocage\. ' told)" 40
	same "$(classic_words <told)" ''
}

@test "nor has its situation report, roster or any prompt, in any turn" {
	for seed in 1 2 3; do
		muster -s "$seed" -r "$BOCAGE" >game.log
		while sitrep --playing game.log; do
			sitrep game.log
			sitrep --choices game.log
			tactics <game.log | fight | march | bend | event | enemy | contact | followup >next.log
			mv next.log game.log
		done
		sitrep game.log
		sitrep --roster game.log
	done >told
	contains "$(cat told)" 'storm - ' 'faces' 'All up the road'
	same "$(classic_words <told)" ''
}

@test "nor have its maps, their legends, or the sheets of its squares" {
	for seed in 1 2 3; do
		playout --finish -s "$seed" -r "$BOCAGE" >game.log
		for turn in 3 12 "$(grep -c '^turn ' game.log)"; do
			mapdraw --turn "$turn" game.log
			mapdraw --svg --turn "$turn" game.log | sed -n 's|.*>\([^<]*\)</t[a-z]*>.*|\1|p'
		done
		# shellcheck disable=SC2013 # each line is one word
		for square in $(sed -n 's/^bend at=\([A-Z][0-9]\) .*/\1/p' game.log); do
			mapdraw --square "$square" game.log | tr '\t' ' '
		done
	done >told
	contains "$(cat told)" 'American squad' 'American tank' 'German riflemen' Hedgerow
	same "$(classic_words <told)" ''
}

@test "nor has the game as it is played at the prompt" {
	for seed in 1 2; do
		{ echo help && yes '' | head -n 40; } |
			vedette play "$seed.log" --plain -s "$seed" --rules "$BOCAGE"
	done >told
	contains "$(cat told)" 'enter A1' 'undo, help' 'The game is over'
	same "$(classic_words <told)" ''
}

@test "nor have its chances, or the answers to orders that cannot be obeyed" {
	muster -s 1 -r "$BOCAGE" >game.log
	playout -n 20 -s 1 game.log >told
	for words in '7 hold' '1/9 next' '1/1 hold' '1 east' '1 seize' '1 escort 1' '1 next 2/1' \
		'1 sideways' 'left hold' 1 'C2 hold'; do
		run ! order "$words" <game.log
		echo "$output"
	done >>told
	same "$(classic_words <told)" ''
}

@test "an order may begin with the scenario's word for a brigade" {
	muster -s 1 -r "$BOCAGE" >game.log
	same "$(order squad 2 hold <game.log)" "$(order 2 hold <game.log)"
}

# shellcheck disable=SC2016 # the slots are for the game to fill
@test "a noun is a slot, with an s for its plural, and takes the article that suits it" {
	printf '%s\n' 'set word-hill alp, alps' 'set when-note muster' 'table note' \
		'$hills: we see a $hill, a $trail and two $fields.' >alps.rules
	contains "$(muster -q -r alps.rules)" 'Alps: we see an alp, a trail and two fields.'
}

@test "troops that an event finds in new ground have its cover, and later comers do not" {
	printf '%s\n' 'set feature-wall works cover=2' 'set place-farm A2 feature=wall contact=none' \
		'set brigades 1' 'table garrison' 'Troops. {infantry=5 at=farm}' \
		'table tactics-2 d6' '1-6 {tactic=skirmish}' 'set withdraw-odds 9/1' \
		'table regiment d6' '1-6 {companies=5}' >farm.rules
	for case in 'scouted farm:-2' 'turn 2:+2'; do
		echo "set when-garrison ${case%:*}" >when.rules
		muster -s 1 -r farm.rules -r when.rules >game.log
		march <game.log | bend | event | contact | tactics | fight | order 1 hold |
			march | bend | event | contact | tactics | fight >fought.log
		contains "$(grep -m 1 '^fight ' fought.log)" "cover ${case#*:}"
	done
}

@test "the river and its crossings take the scenario's words in the story, the reports and the maps" {
	printf '%s\n' 'set word-river canal' 'set word-bridge lock' 'set word-ford weir' 'set stances yes' \
		'set strike-turn 0' 'table ford d6' '1-3 Shallow. {offset=3 width=3}' '4-6 Deep. {offset=3 width=3 barred=guns}' \
		'table bridge d6' '1-3 Whole. {offset=3 width=3 state=standing}' '4-6 Afire. {offset=3 width=3 state=burning}' \
		'table contact d6' '1-4 {enemy=none}' '5-6 Troops. {infantry=3}' \
		'table fire d6' '1-6 Saved. {state=standing}' \
		'table followup d6' '1-6 No more.' 'table fight d10' '1-10 Fire. {enemy-lost=1}' >canal.rules
	for seed in 1 2 3 4; do
		muster -s "$seed" -r canal.rules | playout --finish >game.log
		sitrep --story --all game.log
		sitrep game.log
		mapdraw --turn 0 game.log
		mapdraw game.log
		mapdraw --square H1 game.log
		mapdraw --svg game.log | grep -o '>[^<]*</text>'
		report --markdown game.log
	done >told
	contains "$(cat told)" 'cross the canal' 'the north weir' 'lock?' '>Lock<' 'Weir'
	same "$(grep -iwE 'river|bridge|fords?' told || true)" ''
}

# every_word WORD: rules that call everything so.
every_word() {
	for noun in division brigade regiment squadron battery train company troop gun wagon enemy-infantry \
		enemy-cavalry enemy-gun woods road trail field hill river bridge ford dusk formed dust infantry \
		cavalry short-infantry short-cavalry short-brigade; do
		echo "set word-$noun $1, $1s"
	done
}

@test "the longest words leave a map its title and its caption, within 80 columns" {
	long=$(printf '%059d' 0 | tr 0 x)
	every_word "$long" >long.rules
	muster -s 1 -r long.rules | playout --finish >game.log
	mapdraw game.log >map
	same "$(head -n 1 map)" 'The Crossing'
	contains "$(sed -n 2,3p map)" "$(records end <game.log | columns formed)" "$long"
	same "$(head -n 3 map | awk 'length > 80')" ''
}

@test "every word and name of a scenario stays text in every drawing and page" {
	every_word '<q>R&D' >odd.rules
	printf 'set %s <q>R&D\n' title our-side enemy-side name-1 name-1/1 >>odd.rules
	for name in crossing train; do
		muster -s 3 --scenario $name -r odd.rules | playout --finish >game.log
		mapdraw --svg game.log
		mapdraw --svg --turn 12 game.log
		report game.log
		report --markdown game.log
		sed -nE 's/^(bend|ford|bridge) at=(..) .*/\2/p' game.log | sort -u | while read -r square; do
			mapdraw --svg --square "$square" game.log
		done
	done >drawn
	contains "$(cat drawn)" '&lt;q&gt;R&amp;D'
	same "$(grep -ciE '<q>|R&D' drawn)" 0
}
