#!/bin/sh
# vedette-play [FILE] [MUSTER-OPTION...] - the interactive game, which `vedette play` runs.
#
# It holds no rules: `sitrep --choices` says when there is something to decide, and `order` judges
# what is typed. Every change goes through keep, so the file is whole whenever the script is stopped.
set -uf

tab=$(printf '\t')
choices=
marks= # the log's length before each change, newest first, for undo

show_help() {
	if $tabletop; then
		cat <<'TEXT'
  Enter                  turn the clock, and hear who comes on
  3                      take choice 3
  bend C2                roll a square; or ford, bridge, contact, followup, tactics
  contact C2 -d 17       the same, with a die that you threw
  1/2 at C2              record where a unit stands; or: 1 at C2, 1/2 formed
  fight C2 won 1 3       record a fight (won, held, lost), our losses and his
  1 next 1/bty           change the order of march
  roll 2d6               roll any dice
TEXT
	else
		cat <<'TEXT'
  Enter                  march on until there is something to decide
  turn                   march on for one turn only
  3                      take choice 3
  2 bridge               a goal: bridge, ford, north ford, south ford, or a square
  3 east                 one step, across country if need be
  1 hold, 1 march        halt, and go on again
  all cautious           seize the hills on the way; "normal" to press on
  1 withdraw             a tactic for the next round
  1 next 1/bty           change the order of march
  fight C2 won 1 3       fight a round your own way: won, held or lost, our losses, his
  odds                   your chances from here
TEXT
	fi
	cat <<'TEXT'
  map, map H2            the board, or one square in inches
  sitrep, roster, story  the position, the units, the day so far
  report                 write the game as a web page
  undo, help, quit       the game is saved at every step
TEXT
}

leave() {
	printf '%s\n' "The game is saved. To go on: vedette play $file"
	exit "$1"
}

playing() {
	sitrep --playing "$file"
}

length() {
	wc -l <"$file" | tr -d ' '
}

undo() {
	if [ -n "$marks" ]; then
		news=$(keep --undo --to-line "${marks%% *}" "$file") || return
		marks=${marks#* }
	else
		news=$(keep --undo "$file") || return
	fi
	show_position
}

show_choices() {
	choices=$(sitrep --choices "$file")
	[ -n "$choices" ] || return 0
	printf '%s\n' "$choices" | awk -F "$tab" '
		function flush() { if (line != "") print line; line = "" }
		$1 == "" { flush(); print ""; print $2; next }
		{
			item = "  [" ++number "] " $2
			if (length(line item) > 79) flush()
			line = line item
		}
		END { flush() }' | fold -s -w 79
}

show_position() {
	echo
	mapdraw "$file"
	[ -z "$news" ] || printf '\n%s\n' "$news"
	show_choices
	playing || printf '\n%s\n' 'The game is over. You can still type report, story or undo; Enter leaves.'
}

discover() {
	bend | ford | bridge | contact | followup
}

# Finishes the turn in hand, and plays on until there is a choice, or for one turn if $1 is "turn".
# A turn that has a choice is saved before its fights, so that tactics can still be ordered.
march_on() {
	# shellcheck disable=SC2094 # keep reads all of its input before it touches the file
	discover <"$file" | tactics | fight | keep "$file" || return
	while playing; do
		log=$(march <"$file" | discover) || return
		if [ "$1" = turn ] || [ -n "$(printf '%s\n' "$log" | sitrep --choices)" ]; then
			printf '%s\n' "$log" | keep "$file"
			return
		fi
		printf '%s\n' "$log" | tactics | fight | keep "$file" || return
	done
}

play_on() {
	if $tabletop; then
		news=$(vedette -f "$file" march) || return
	else
		news=$(march_on "$1")
	fi
	show_position
}

run_tool() {
	vedette -f "$file" "$@" && show_choices
}

# The command of the choice with this number, or of the one choice whose order ends in these words.
chosen() {
	printf '%s\n' "$choices" | WANTED=$1 awk -F "$tab" '
		BEGIN { wanted = tolower(ENVIRON["WANTED"]); gsub(/ +/, "-", wanted) }
		$1 == "" { next }
		{ split($1, word, " ") }
		++number "" == wanted || (word[1] == "order" && word[3] == wanted) { found++; command = $1 }
		END { if (found == 1) print command }'
}

take_choice() {
	command=$(chosen "$*")
	# shellcheck disable=SC2086 # a command and its words
	[ -n "$command" ] && { run_tool $command || :; }
}

show_odds() {
	if [ $# -gt 0 ]; then
		odds "$@"
	else
		playout -n 4000 "$file" | sed '/^Companies lost/q'
	fi
}

write_report() {
	page=${file%.log}.html
	html=$(report "$file") && printf '%s\n' "$html" >"$page" && printf '%s\n' "Written: $page"
}

obey() {
	verb=$(printf %s "${1-}" | tr '[:upper:]' '[:lower:]')
	take_choice "$@" && return
	[ $# -eq 0 ] || shift
	case $verb:$# in
	:0 | go:0 | march:0 | turn:0)
		playing || leave 0
		play_on "$verb"
		;;
	quit:* | q:0 | exit:0) leave 0 ;;
	help:0 | h:0 | '?:0') show_help ;;
	help:*) vedette help "$@" ;;
	undo:0 | u:0) undo ;;
	map:0 | m:0) mapdraw "$file" && show_choices ;;
	map:1) mapdraw --square "$1" "$file" ;;
	sitrep:0 | status:0) sitrep "$file" ;;
	roster:0 | story:0) sitrep "--$verb" "$file" ;;
	report:0) write_report ;;
	odds:*) show_odds "$@" ;;
	roll:*) roll "$@" </dev/null ;;
	ford:0 | bridge:0) echo "Say who or where, as in: 2 $verb, or on a tabletop: $verb H2" ;;
	order:* | march:* | bend:* | ford:* | bridge:* | contact:* | followup:* | tactics:* | fight:*)
		run_tool "$verb" "$@"
		;;
	[0-9]:0 | [0-9][0-9]:0) echo "There is no choice $verb. To order a brigade, say what it should do." ;;
	[0-9]* | all:* | brigade:*) run_tool order "$verb" "$@" ;;
	*) echo 'That is not a command. An order begins with a brigade, as in: 2 ford. Or type help.' ;;
	esac
}

begin() {
	if [ -s "$file" ]; then
		[ $# -eq 0 ] || { echo "vedette: $file holds a game already; name a new file, or leave out $1" >&2 && exit 2; }
		playing || [ $? -eq 3 ] || exit 1
		sitrep --roster "$file" >/dev/null || exit
		sitrep "$file" | sed '/^$/q'
		news=$(sitrep --story "$file" | awk '/^[0-9][0-9]:/ { last = "" } { last = last $0 "\n" } END { printf "%s", last }')
	elif [ -e "$file" ] && [ -s "$file~" ]; then
		echo "vedette: $file is empty, but $file~ is a backup; copy it back, or remove $file" >&2
		exit 1
	else
		log=$(muster "$@") || exit
		news=$(printf '%s\n' "$log" | keep "$file") || exit
		cat <<'TEXT'
Somewhere east of this forest is a river, with a bridge and two fords. There are
no maps: the ground and the enemy are rolled only as your troops come upon them.

TEXT
		sitrep "$file" | sed '/^Nothing is due/d'
	fi
	tabletop=false
	! grep -Eiq '^[[:blank:]]*game[^#]*tabletop=yes' "$file" || tabletop=true
	echo 'Press Enter to march on, or type an order. Type help for the commands.'
}

file=game.log
case ${1--} in -*) ;; *) file=$1 && shift ;; esac
trap 'echo; leave 130' INT
begin "$@"
show_position
while printf '\n> ' && read -r line; do
	before=$(length)
	# shellcheck disable=SC2086 # the player's words
	obey $line
	[ "$(length)" -le "$before" ] || marks="$before $marks"
done
echo
leave 0
