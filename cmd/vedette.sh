#!/bin/sh
# vedette - run any tool, a turn, or an interactive game. It holds no rules.
set -u

filters='bend ford bridge event enemy contact followup advise tactics order march fight note'
views='mapdraw sitrep report playout'
others='combats muster keep roll odds'

usage() {
	cat <<'TEXT'
usage: vedette play [FILE] [OPTION...]  start or resume a game
       vedette turn FILE [OPTION...]    play one turn of a saved game
       vedette combats [FILE]           tactics for a board game's combats
       vedette TOOL [ARG...]            run a tool
       vedette -f FILE TOOL [ARG...]    run it on a saved game, and save that
       vedette help [TOOL|TOPIC]        open the manual
       vedette path                     print the tools' folder, for PATH

tools:
  dice        roll odds
  ground      bend ford bridge
  enemy       contact followup tactics enemy
  a game      muster order march event advise fight note keep
  views       mapdraw sitrep report playout

topics:       rules scenarios design house log table dice speed

options:
  -f, --file FILE     the saved game
      --advised       for turn: let the adviser give the orders
      --with PROGRAM  for turn: run a filter of your own before the fights
  -h, --help          show this help
      --version       show the version

examples:
  vedette play
  vedette contact --crossing
  vedette -f table.log muster --tabletop
  vedette -f table.log bend A2
  PATH=$(vedette path):$PATH

The manual: vedette help
TEXT
}

fail() {
	printf 'vedette: %s\n' "$2" | tr '\000-\011\013-\037\177' '[?*]' >&2
	exit "$1"
}

# Prints a command's output, and exits 1 if that fails.
say() {
	"$@" 2>/dev/null || fail 1 'cannot write to standard output'
	exit 0
}

is_one_of() {
	for word in $2; do
		[ "$1" != "$word" ] || return 0
	done
	return 1
}

# The tools lie beside this script in a build, and in libexec/vedette once installed.
find_tools() {
	self=$0
	while [ -h "$self" ]; do
		target=$(readlink "$self")
		case $target in
		/*) self=$target ;;
		*) self=$(dirname "$self")/$target ;;
		esac
	done
	case $self in */*) here=${self%/*} ;; *) here=. ;; esac
	CDPATH='' cd -P -- "$here/../libexec/vedette" 2>/dev/null || CDPATH='' cd -P -- "$here" || return
	pwd
}

# open_page NAME SECTION returns only if there is no such page.
open_page() {
	for page in "$tools/../../share/man/man$2/$1.$2" "$tools/../man/$1.$2"; do
		[ -f "$page" ] || continue
		if command -v mandoc >/dev/null; then
			[ ! -t 1 ] || exec mandoc -a "$page"
			mandoc -Tascii "$page" | sed "s/.$(printf '\b')//g"
			exit
		fi
		command -v man >/dev/null && exec man "$page"
		[ "$2" = 6 ] && [ -x "$tools/$1" ] && exec "$tools/$1" --help
		fail 1 "neither man nor mandoc is installed; the page is $page"
	done
}

show_help() {
	case ${1-} in
	'' | tabletop | walk) open_page vedette 7 ;;
	scenario) open_page vedette-scenarios 7 ;;
	settings) open_page vedette-house 5 ;;
	play | turn | path | help | undo | vedette) open_page vedette 6 ;;
	*) is_one_of "$1" "$filters $views $others" && open_page "$1" 6 ;;
	esac
	topic=${1-}
	open_page "vedette-${topic#vedette-}" 7
	open_page "vedette-${topic#vedette-}" 5
	fail 2 "there is no page for '$topic'; name a tool, or rules, scenarios, design, house, log, table, dice or speed"
}

check_saved() {
	[ -e "$1" ] || fail 1 "there is no game $1; begin one with: vedette -f $1 muster"
	sitrep --playing -- "$1" || [ $? -eq 3 ] || exit 1
}

# Holds a command's output in $log, so that one failure is not reported again by every later stage.
hold() {
	log=$("$@" && echo .) || return
	log=${log%.}
}

# Passes the log that is held through a command.
pass() {
	log=$(printf %s "$log" | "$@" && echo .) || return
	log=${log%.}
}

discover() {
	bend | ford | bridge | event | enemy | contact | followup
}

# A player's filter is the name of a program, or else a command for the shell.
run_filter() {
	before=$log
	if [ -f "$1" ] && [ -x "$1" ]; then
		case $1 in /*) pass "$1" ;; *) pass "./$1" ;; esac
	else
		pass sh -c "$1"
	fi || fail 1 "'$1' has failed, so the turn was not saved"
	case $log in
	"$before"* | "${before%?}") ;; # a bare copy may lack the last newline
	*) fail 1 "'$1' must copy the log byte for byte, line ends and all, before it adds to it; the turn was not saved" ;;
	esac
	# Any filter checks the new lines, and brings about what follows from a loss.
	pass event || fail 1 "'$1' has added a line that cannot be read; the turn was not saved"
}

# turn FILE [PROGRAM...]. While something is due march refuses, and the turn that was begun is
# finished instead. A walk has no march at all.
turn() {
	file=$1
	shift
	check_saved "$file"
	sitrep --playing -- "$file" || fail 1 "the game in $file is over; see: vedette sitrep $file"
	if march <"$file" >/dev/null 2>&1; then
		# The plan is made before the first turn.
		if [ "$advised" ] && sitrep --records -- "$file" | grep -q '^clock turn=0 '; then
			hold advise <"$file" && pass march || exit
		else
			hold march <"$file" || exit
		fi
		pass discover || exit
	else
		# It may be the log's rules that are at fault, and one message is enough.
		sitrep --records -- "$file" >/dev/null || exit
		hold discover <"$file" || exit
	fi
	for program; do
		run_filter "$program"
	done
	[ -z "$advised" ] || pass advise || exit
	printf %s "$log" | tactics | fight | keep -- "$file"
}

# Each word is taken off the front, and each program is put back at the end.
turn_with_options() {
	advised=
	left=$#
	while [ "$left" -gt 0 ]; do
		word=$1
		shift
		left=$((left - 1))
		case $word in
		--advised) advised=yes ;;
		--with=*) set -- "$@" "${word#*=}" ;;
		--with)
			[ "$left" -gt 0 ] || fail 2 '--with needs a program, as in: --with ./mine.sh'
			set -- "$@" "$1"
			shift
			left=$((left - 1))
			;;
		--)
			[ "$file:$left" = :1 ] || fail 2 'name one saved game, as in: vedette turn game.log'
			file=$1
			shift
			left=0
			;;
		--?*) fail 2 "turn has no option $word; it takes --advised and --with PROGRAM" ;;
		*)
			[ -z "$file" ] || fail 2 'name one saved game, as in: vedette turn game.log'
			file=$word
			;;
		esac
	done
	[ -n "$file" ] || fail 2 'name one saved game, as in: vedette turn game.log'
	turn "$file" "$@"
}

run_on_file() {
	tool=$1
	shift
	case " $* " in *' --help '* | *' -h '* | *' --version '*) exec "$tool" "$@" ;; esac
	is_one_of "$tool" "$views combats keep" && exec "$tool" "$@" -- "$file"
	case "$tool $* " in
	advise*' --list '*) exec advise "$@" -- "$file" ;;
	muster*' --list '* | muster*' --show '*) exec muster "$@" ;;
	esac
	case $tool in
	odds) exec odds "$@" ;;
	muster)
		[ ! -s "$file" ] || fail 1 "$file holds a game already; name a new file"
		hold muster "$@" || exit
		;;
	*)
		check_saved "$file"
		[ "$tool" != roll ] || set -- --log "$@"
		hold "$tool" "$@" <"$file" || exit
		;;
	esac
	# A tool that was called by name shows all that it did, but for the routine of a march.
	case $tool in march) set -- ;; *) set -- --all ;; esac
	printf %s "$log" | keep "$@" -- "$file"
}

tools=$(find_tools) || fail 1 'cannot find the tools; build or install Vedette again'
PATH=$tools:$PATH

file=
case ${1-} in
-f | --file)
	[ $# -ge 2 ] || fail 2 "$1 needs a file, as in: vedette -f game.log sitrep"
	file=$2
	shift 2
	;;
--file=*) file=${1#*=} && shift ;;
-f?*) file=${1#-f} && shift ;;
esac
if [ $# -eq 0 ]; then
	usage >&2
	exit 2
fi

command=$1
shift
case $command:${1-} in
-h:* | --help:* | turn:-h | turn:--help) say usage ;;
--version:*) say echo 'vedette (Vedette) @VERSION@' ;;
path:*) say printf '%s\n' "$tools" ;;
help:*) show_help "$@" ;;
play:*) exec vedette-play ${file:+"$file"} "$@" ;;
turn:*) turn_with_options "$@" ;;
*)
	is_one_of "$command" "$filters $views $others" ||
		fail 2 "'$command' is not a tool or a command; see vedette --help"
	[ -n "$file" ] || exec "$command" "$@"
	run_on_file "$command" "$@"
	;;
esac
