#!/usr/bin/env bats
# The one-screen game, played through tmux.

load helpers
load screen

# One brigade on a straight road. With an argument, so many companies wait in each square.
rules() {
	cat >game.rules <<-END
		set brigades 1
		set stances yes
		set strike-turn 0
		set ask-at-forks no
		table bend d1
		1 Woods. {turn=east}
		table contact d1
		1 Look. ${1:+"{infantry=$1}"}
		table followup d1
		1 No more.
		table bridge d1
		1 The bridge. {state=standing offset=3 width=3}
	END
}

mustered() {
	muster -s 1 -r game.rules "$@"
}

# Begins a game by those rules, and goes through the briefing and the plan.
get_ready() {
	start game.log -s 1 -r game.rules
	expect Briefing
	answer Enter 'Your decision'
	answer Enter 'all is ready'
}

first_fight() {
	rules 9
	get_ready
	answer Enter 'faces 9 companies in A2'
}

is_at_later_stop() {
	shows $'\n> ' && [[ $SCREEN != *'turn 1 '* ]]
}

@test "the menu offers a scenario that is not the classic first, and never a finished game" {
	playout --finish -s 1 | tee game.log >finished
	start
	expect 'saved as game-2.log' "> 1 $(muster --list | awk 'NR == 1 { print $1 }')"
	lacks "$SCREEN" resume
	answer Enter Briefing Mission 'Victory needs' 'order of march'
	answer q 'vedette play game-2.log' 'status 0 ready'
	cmp finished game.log
	grep -q "^game .*scenario=$(muster --list | awk 'NR == 1 { print $1 }')" game-2.log
}

@test "the menu offers to resume an unfinished game" {
	muster -s 1 >old.log
	vedette turn old.log
	start
	expect '> a resume old.log' 'turn 1 of 36'
	answer Enter '35 turns left'
	answer q 'vedette play old.log'
	[ ! -e game.log ]
}

@test "the briefing sets the order of march" {
	rules
	start game.log -s 1 -r game.rules
	expect Briefing
	press Down Down f
	answer q 'status 0 ready'
	mustered | order 1 next 1/bty | cmp - game.log
}

@test "a decision shows the board, the clock, the stakes, the brigade and what each choice leaves to spare" {
	first_fight
	expect '06:00' '35 turns left' 'formed 0 of' 'can lose' '1st Brigade' 'to the bridge' \
		'fighting in A2' 'turns   men' '> e engage' 's storm' '2 rounds a turn' 'u undo'
	grep -Eq '^ +A +B +C +D +E +F +G +H ' <<<"$SCREEN"
	grep -q '^2\[' <<<"$SCREEN"
	grep -Eq 's storm .* [-+][0-9]+\.[0-9] +[-+][0-9]+\.[0-9]$' <<<"$SCREEN"
	same "$(tr -d '\n -~' <<<"$SCREEN")" ''
}

@test "the news tells of an enemy, and not how many inches off he is" {
	rules '9 range=6'
	get_ready
	answer Enter 'faces 9 companies in A2'
	grep -q '^contact .* 6"' game.log
	contains "$SCREEN" Look.
	lacks "$SCREEN" '6"'
}

@test "a choice's key gives its order as the filters would, and undo asks again" {
	first_fight
	cp game.log asked.log
	press s
	eventually is_at_later_stop
	order A2 storm <asked.log | tactics | fight >expected.log
	head -n "$(wc -l <expected.log)" game.log | cmp expected.log -
	answer u 'Taken back' 'faces 9 companies in A2'
	cmp asked.log game.log
}

@test "the adviser's chances come at a key, and change nothing" {
	first_fight
	cp game.log asked.log
	answer a ' win' '%*'
	answer '?' 'Just now' 'storm: 2 rounds a turn'
	cmp asked.log game.log
}

@test "the adviser's reason can be read whole at 80x24" {
	muster -s 1 --scenario command >game.log
	reason=$(advise --list game.log | awk '/^$/ { exit } NR > 1 && /^[^ ]/' | tr '\n' ' ')
	start game.log
	expect Briefing
	answer Enter 'Your decision'
	answer a "adviser's choice"
	contains "$(sed -n 's/.*| //p' <<<"$SCREEN" | tr -s ' \n' '  ')" '(*): ' ". $reason"
}

@test "any key stops the march" {
	rules
	printf 'set turns 12\n' >>game.rules
	VEDETTE_PAUSE=60000 get_ready
	press Space
	expect 'turn 1' 'march on'
	answer Enter 'On the march' 'turn 2'
	answer x 'march on' 'turn 2'
	same "$(turns)" 2
}

@test "a brigade and a square are picked with the arrows, and the route is timed first" {
	rules
	get_ready
	answer Space 'turn 1' 'march on'
	cp game.log before.log
	answer Right 'is in A2'
	answer Right 'can be in B2 in 1 turn, at 06:20'
	answer Down 'go by way of B3'
	cmp before.log game.log
	answer Enter 'to the bridge by B3'
	order 1 via B3 <before.log | cmp - game.log
}

@test "the colon takes prefixes, completion, editing and history, and a slip changes nothing" {
	rules
	get_ready
	type_line ':1 frod'
	expect "did you mean 'ford'"
	press : Up BSpace BSpace BSpace BSpace b r
	answer Tab ':1 bridge'
	press Space c a u Enter
	eventually grep -q '^order ' game.log
	mustered | order 1 bridge cautious | cmp - game.log
}

@test "a result that is certain can be played out, and the same dice can be had again" {
	rules
	get_ready
	answer Enter 'every trial from here is won'
	answer F Debrief 'Victory' 'The chance of victory' 'No other order'
	playout --finish -s 1 -r game.rules | cmp - game.log
	answer w 'Written: game.html'
	answer s Briefing
	mustered | cmp - game-2.log
	grep -q '^end ' game.log
}

@test "a day that no order could save can be played out, though the troops are standing" {
	rules
	mustered --turns 20 | order all hold | playout --finish | sed '/^turn n=3 /,$d' >early.log
	mustered --turns 20 | order all hold | playout --finish | sed '/^turn n=16 /,$d' >late.log
	start early.log
	expect 'There is nothing that must be decided'
	answer q 'status 0'
	type_line 'clear; vedette play late.log'
	expect 'The day is lost'
	answer F Debrief Defeat '0 of 35'
	answer '?' 'write the report'
}

@test "a board that is too large scrolls to follow the mark" {
	rules
	start game.log -s 1 -r game.rules --board 24x9
	expect Briefing
	answer Enter '    A    B '
	press 1
	for _ in $(seq 23); do press Right; done
	press Down Down Down Down Down
	expect 'go to X9' '    W    X ' $'\n9 '
	lacks "$SCREEN" '    A    B '
}

@test "a resize redraws, with the larger map, and a terminal that is too small says so" {
	first_fight
	resize 120 40
	expect 'far (e)' '<9>' 'faces 9 companies in A2' '35 turns left'
	resize 60 20
	expect 'Too small: 60x20' '80x24'
	press s
	resize 80 24
	expect '> e engage'
}

@test "colour and Unicode follow the environment" {
	rules
	open_shell 80 24
	type_line 'LC_ALL=C.UTF-8 vedette play game.log -s 1 -r game.rules'
	expect Briefing '─'
	contains "$(pane capture-pane -e -p)" $'\033[44m'
	answer q 'The game is saved'
	type_line 'clear; NO_COLOR=1 LC_ALL=C.UTF-8 vedette play game.log --ascii'
	expect Briefing '-----' 'q quit'
	lacks "$(pane capture-pane -e -p)" $'\033[36m' $'\033[44m' '─'
}

@test "a wide or accented name keeps the columns in line" {
	rules
	printf 'set name-1 渡河 Légion\nset title 渡河\n' >>game.rules
	open_shell 80 24
	type_line 'LC_ALL=C.UTF-8 vedette play game.log -s 1 -r game.rules'
	expect Briefing
	# A blank, a title 4 wide, 53 blanks, a clock 21 wide and a blank make 80.
	answer Enter " 渡河$(printf '%53s' '')06:00 · 36 turns left" '渡河 Légion  to the bridge'
}

# The shell's own line editor would hide a terminal left raw, so a script compares the settings.
leaves_terminal_as_found() {
	muster -s 1 >game.log
	cat >watch.sh <<-'END'
		trap : INT
		stty -g >before
		sh -c 'echo $$ >pid; exec vedette play game.log'
		status=$?
		stty -g >after
		echo "left with $status"
	END
	open_shell 80 24
	type_line 'clear; sh watch.sh'
	expect Briefing
	"${@:2}"
	expect "${FAREWELL:-The game is saved}" "left with $1"
	cmp before after
	same "$(pane display -p '#{alternate_on} #{cursor_flag} #{wrap_flag}')" '0 1 1'
}

send_signal() {
	kill "-$1" "$(cat pid)"
}

@test "the terminal is restored after q" {
	leaves_terminal_as_found 0 press q
}

@test "the terminal is restored after Ctrl-C" {
	leaves_terminal_as_found 130 press C-c
}

@test "the terminal is restored after a hang-up" {
	leaves_terminal_as_found 129 send_signal HUP
}

@test "Ctrl-Z gives the terminal back, and fg takes it again" {
	first_fight
	answer C-z Stopped
	same "$(pane display -p '#{alternate_on} #{cursor_flag}')" '0 1'
	type_line fg
	expect 'faces 9 companies in A2'
	answer '?' 'Just now'
}

@test "the terminal is restored after a crash" {
	ulimit -c 0
	FAREWELL='left with' leaves_terminal_as_found 134 send_signal ABRT
}

@test "after Ctrl-Z, kill ends the game, even once it has been put in the background" {
	first_fight
	answer C-z Stopped
	type_line 'clear; bg; wait; kill %1'
	expect 'The game is saved'
}

@test "Ctrl-Z, bg and fg leave the terminal as it was found" {
	muster -s 1 >game.log
	open_shell 80 24
	type_line 'stty -g >before; vedette play game.log'
	expect Briefing
	answer C-z Stopped
	type_line 'bg; until jobs | grep -q Stopped; do :; done; fg'
	expect Briefing
	answer q 'The game is saved'
	type_line 'stty -g >after; echo "all" done'
	expect 'all done'
	cmp before after
}

@test "Ctrl-C stops a script that has called the game" {
	muster -s 1 >game.log
	open_shell 80 24
	type_line "clear; bash -c 'vedette play game.log; touch went-on'"
	expect Briefing
	answer C-c 'The game is saved' 'status 130 ready'
	[ ! -e went-on ]
}

@test "with no alternate screen the farewell begins a clean line" {
	muster -s 1 >game.log
	open_shell 80 24
	pane set -w alternate-screen off
	type_line 'vedette play game.log'
	expect Briefing
	answer q 'status 0 ready'
	grep -q '^The game is saved. To go on: vedette play game.log$' <<<"$SCREEN"
}

paste_text() {
	printf '%b' "$1" | pane load-buffer -
	pane paste-buffer -p
}

@test "a paste is never keys, and at the colon it is one line of text" {
	first_fight
	cp game.log asked.log
	paste_text 'storm them\nu\nq\n'
	press :
	paste_text 'note Hold\nthe\tline\n'
	expect ':note Hold the line'
	cmp asked.log game.log
	press Enter
	eventually grep -q '^note .*Hold the line$' game.log
}

@test "no function key, Alt key or terminal's report gives an order or loses the typed line" {
	local strays=('[[A' '[[E' OP O2S '[15~' '[1;2P' '[24^' '[23$' '[M s!' '[<0;1;1M' '[?1;2c' '[115;3u'
		$']11;rgb:ee/ee/ee\a' $'P>|tmux 3\e\\' '(B' s u é $'\e[15~')
	first_fight
	cp game.log asked.log
	pane send-keys -l -- "$(printf '\e%s' "${strays[@]}"):1 ho$(printf '\e%s' "${strays[@]}")ld"
	expect ':1 hold  ' 'faces 9 companies in A2'
	cmp asked.log game.log
}

@test "a game too long to chart still has its debrief" {
	muster -s 1 --scenario crossroads --turns 200 | playout --finish >game.log
	start game.log
	expect Debrief 'w write report'
	answer q 'status 0 ready'
}

@test "what another terminal has saved is read again, and not undone" {
	first_fight
	vedette turn game.log
	vedette turn game.log
	cp game.log theirs.log
	answer u 'changed by another program' 'turn 2'
	cmp theirs.log game.log
}

# In each turn three columns come into new ground, and all nine dice are thrown by hand.
@test "with miniatures each die is asked for, and a turn takes under 30 keys" {
	local dice=(2 l 1 0 6 r 1 1 3 l 1 2)
	local turn=(g "${dice[@]}" Enter)
	printf 'table bend d6\n1-6 Woods. {turn=east field=either}\n' >game.rules
	start game.log --tabletop -s 5 -r game.rules
	expect Briefing
	answer Enter 'At the table'
	answer Enter 'd6 for the trail in A1?'
	answer 9 '9 is out of range'
	answer Escape 'Some dice are owed'
	press Enter "${dice[@]}" Enter "${turn[@]}" "${turn[@]}"
	expect 'turn 4' '1/1 C2'
	same "$(grep -c '^bend at=[ABC][124] ' game.log) $(grep -c '^contact .*roll=1[012] ' game.log)" '9 9'
	[ "${#turn[@]}" -lt 30 ]
}

@test "with miniatures, one unit is placed with the arrows, and a fight is recorded" {
	printf 'set brigades 1\n' >game.rules
	start game.log --tabletop -s 1 -r game.rules
	expect Briefing
	press Enter Enter 4 3 1 Tab Right Enter 4 1 7 6
	expect 'In B2 the enemy has 5 companies'
	answer f ':fight B2'
	type_line 'won 1 3'
	eventually grep -q '^fight ' game.log
	mustered --tabletop | march | bend A2 -d 4 | contact -d 3 | order 1/1 at B2 | bend B2 -d 4 |
		contact -d 17 | followup -d 6 | fight B2 won 1 3 | cmp - game.log
}

@test "a long question keeps its heading, its choices and the keys, and ends beside the board" {
	rules 9
	printf '%s\n' 'set name-1 the brigade with a name that is far too long for any line' \
		'table morale d1' '1 Green. {morale=green}' >>game.rules
	sed 's/{infantry=9}/{infantry=9 guns=2 cavalry=2 ambush=lead}/' game.rules >next && mv next game.rules
	get_ready
	answer Enter 'Your decision' 'w withdraw' 'q quit' 'He will break'
}

@test "a start that fits several words is refused with those words" {
	rules
	get_ready
	press :
	type_line '1 nor'
	expect "'nor' could be any of" north normal
}

@test "a saved setting that makes no sense is warned of on the screen" {
	muster -s 1 | awk '{ print } NR == 1 { print "rule set victory 80" }' >game.log
	start game.log
	expect Briefing 'game.log:2'
}

@test "every objective stays in view at 80x24, on more rows if need be" {
	rules
	printf 'set objective-%s preserve of=1/%s\n' a 1 b 2 c 3 d 4 >>game.rules
	start game.log -s 1 -r game.rules
	expect Briefing
	answer Enter 'Your decision' '9th Illinois' '14th Wisconsin'
	same "$(grep -o 'can lose [0-9]' <<<"$SCREEN" | wc -l | xargs)" 4
}
