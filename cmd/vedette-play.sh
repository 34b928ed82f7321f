#!/bin/sh
# vedette-play [FILE] [MUSTER-OPTION...] - the interactive game, which `vedette play` runs.
#
# It holds no rules: `sitrep --choices` says when there is something to decide, and `order` judges
# what is typed. Every change goes through keep, so the file is whole whenever the script is stopped.
set -uf

tab=$(printf '\t')
choices=
marks= # where the log ended before each change, newest first, for undo

show_help() {
	if $tabletop; then
		cat <<'TEXT'
  Enter              turn the clock, and hear who comes on
  3                  take choice 3
  bend C2            roll a square; or ford, bridge, contact, followup, tactics
  contact C2 17      the same, with a die that you threw
  1/2 at C2          record a unit; or: 1 at C2, 1/2 formed, 1/2 lost 1
  fight C2 won 1 3   record a fight (won, held, lost), our losses and his
  1 next 1/bty       change the order of march
  roll 2d6           roll any dice
TEXT
	else
		cat <<'TEXT'
  Enter              march on until there is something to decide
  turn               march on for one turn only
  3, or 1 4          take those choices
  2 bridge           a goal: bridge, ford, north ford, south ford, or a square
  3 east             one step, across country if need be
  1 hold, 1 march    halt, and go on again
  all cautious       seize the hills on the way; "normal" to press on
  1 withdraw         a tactic for the next round
  1 next 1/bty       change the order of march
  fight C2 won 1 3   settle a round yourself: won, held, lost; our losses, his
  odds               your chances from here
TEXT
	fi
	cat <<'TEXT'
  map, map H2        the board, or one square in inches
  sitrep, story      the position, and the day so far; also roster
  report             write the game as a web page
  undo, help, quit   the game is saved at every step
TEXT
}

fail() {
	printf 'vedette: %s\n' "$2" >&2
	exit "$1"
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

# A resumed game has no marks yet. Its decisions came before each order and each turn's fights; on
# a tabletop, before everything that the player rolled or recorded.
find_marks() {
	awk -v tabletop="$tabletop" '
		function mark() { marks = (NR - 1) " " marks }
		$1 == "turn" { if (!fought) mark(); fought = 0 }
		$1 == "order" && !/ruling=/ { mark() }
		tabletop == "false" && $1 == "tactics" && !fought { mark(); fought = 1 }
		tabletop == "true" && $1 ~ /^(bend|ford|bridge|contact|followup|fight|move)$/ &&
		    !/ from=off .* by=(road|trail) / { mark() }
		END { printf "%s", marks }' "$file"
}

undo() {
	[ -n "$marks" ] || { echo 'There is nothing to take back.' && return; }
	mark=${marks%% *}
	first=$(sed -n "$((mark + 1))s/^[^#]*# //p" "$file")
	keep --undo --to-line "$mark" "$file" >/dev/null || return
	marks=${marks#* }
	news=$(printf 'Taken back, with all that followed: %s\n' "$first" | fold -s -w 79)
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
	bend | ford | bridge | event | enemy | contact | followup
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

# In an ordinary game the choices keep their numbers until the march goes on.
run_tool() {
	if said=$(vedette -f "$file" "$@" 2>&1); then
		printf '%s\n' "${said:-Nothing is due from $1; name a square to roll for.}"
		! $tabletop || show_choices
	else
		printf '%s\n' "$said" | fold -s -w 79 >&2
	fi
}

# At the prompt, a bare number after a table's name is a die that the player threw.
roll_table() {
	tool=$1 dice='' previous=''
	shift
	for word; do
		shift
		case $previous:$word in
		-*:* | *:*[!0-9,]*) set -- "$@" "$word" ;;
		*) dice=$dice${dice:+,}$word ;;
		esac
		previous=$word
	done
	run_tool "$tool" "$@" ${dice:+-d "$dice"}
}

# The commands of the choices that have this number, or whose order is these words.
matching() {
	printf '%s\n' "$choices" | WANTED=$1 awk -F "$tab" '
		BEGIN { wanted = tolower(ENVIRON["WANTED"]); gsub(/ +/, "-", wanted) }
		$1 == "" { next }
		{ split($1, word, " ") }
		++number "" == wanted || (word[1] == "order" && word[3] == wanted) { print $1 }'
}

take_numbers() {
	for number; do
		[ -n "$(matching "$number")" ] && continue
		echo "There is no choice $number. An order says what to do, as in: 1 hold"
		return
	done
	for command in $(for number; do matching "$number"; done | tr ' ' '|'); do
		# shellcheck disable=SC2046 # a command and its words
		run_tool $(echo "$command" | tr '|' ' ')
	done
}

# Words that are none of the commands: a choice by name, or an order.
take_words() {
	commands=$(matching "$*")
	# shellcheck disable=SC2086 # a command and its words
	case $#:$commands in
	*order*order*) echo "Which brigade? Put its number first, as in: 1 $*" ;;
	*order*) run_tool $commands ;;
	1:) echo 'That is not a command; type help. An order begins with a brigade: 2 ford' ;;
	*) run_tool order -- "$@" ;;
	esac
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
	# shellcheck disable=SC2046 # the numbers, one by one
	case $* in '' | *[!0-9,\ ]*) ;; *) take_numbers $(echo "$*" | tr , ' ') && return ;; esac
	case $verb:$# in
	:0 | go:1 | march:1 | turn:1)
		playing || leave 0
		play_on "$verb"
		;;
	quit:1 | q:1 | exit:1) leave 0 ;;
	help:1 | h:1 | '?:1') show_help ;;
	help:2) vedette help "$2" ;;
	undo:1 | u:1) undo ;;
	map:1 | m:1) mapdraw "$file" && show_choices ;;
	map:2) mapdraw --square "$2" "$file" ;;
	sitrep:1 | status:1) sitrep "$file" ;;
	roster:1 | story:1) sitrep "--$verb" "$file" ;;
	report:1) write_report ;;
	odds:*) shift && show_odds "$@" ;;
	roll:*) shift && roll "$@" </dev/null ;;
	order:* | march:* | fight:*) shift && run_tool "$verb" "$@" ;;
	tactics:*) shift && roll_table "$verb" "$@" ;;
	bend:* | ford:* | bridge:* | contact:* | followup:*)
		if $tabletop; then
			shift && roll_table "$verb" "$@"
		else
			take_words "$@"
		fi
		;;
	*) take_words "$@" ;;
	esac
}

resume() {
	[ $# -eq 0 ] || fail 2 "$file holds a game already; name a new file, or leave out $1"
	playing || [ $? -eq 3 ] || exit 1
	sitrep --roster "$file" >/dev/null || exit
	sitrep "$file" | sed '/^$/q'
	news=$(sitrep --story "$file" | awk '
		/^[0-9][0-9]:/ { last = "" }
		{ last = last $0 "\n" }
		END { printf "%s", last }')
}

begin() {
	[ ! -e "$file" ] || [ ! -s "$file~" ] ||
		fail 1 "$file is empty, but $file~ is a backup; copy it back, or remove $file"
	log=$(muster "$@") || exit
	news=$(printf '%s\n' "$log" | keep "$file") || exit
	sitrep "$file" | sed '/^Nothing is due/d'
	news="East of this forest is a river, with a bridge and two fords. There are no maps:
the ground and the enemy are rolled only as your troops come upon them.
$news"
}

# The one word that is neither an option nor an option's value is the file; the rest go to muster.
file='' previous='' tabletop=false
for word; do
	shift
	case $previous:$word in
	*:-h | *:--help)
		printf '%s\n\n' 'usage: vedette play [FILE] [MUSTER-OPTION...]' \
			'Start the game in FILE (game.log by default), or resume it. At its prompt:'
		show_help
		exit
		;;
	*:-* | -[drs]:* | --board:* | --dice:* | --entries:* | --rules:* | --scenario:* | --seed:* | --turns:*)
		set -- "$@" "$word"
		;;
	*)
		[ -z "$file" ] || fail 2 "name one game to play, not both $file and $word"
		file=$word
		;;
	esac
	previous=$word
done
file=${file:-game.log}

trap 'echo; leave 130' INT
if [ -s "$file" ]; then resume "$@"; else begin "$@"; fi
! grep -Eiq '^[[:blank:]]*game[^#]*tabletop=yes' "$file" || tabletop=true
marks=$(find_marks)
show_position
printf '\n%s\n' 'Press Enter to march on, or type a number, an order, or help.'
while printf '\n> ' && read -r line; do
	before=$(length)
	# shellcheck disable=SC2086 # the player's words
	obey $line
	[ "$(length)" -le "$before" ] || marks="$before $marks"
done
echo
leave 0
