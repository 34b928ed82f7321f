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
       vedette undo FILE                take back the last command
       vedette g                        on a tabletop: order all ahead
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

topics:       rules scenarios design house commander log table dice speed
              upgrading

options:
  -f, --file FILE     the saved game; VEDETTE_LOG names it otherwise
  -h, --help          show this help
      --version       show the version

examples:
  vedette play
  vedette contact --crossing
  export VEDETTE_LOG=table.log
  vedette muster --tabletop
  vedette bend A2 5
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
	fail 2 "there is no page for '$topic'; name a tool, or rules, scenarios, design, house, commander, log, table, dice, speed or upgrading"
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

# has WORD ARG...: whether the word is among the options, which end at "--".
has() {
	wanted=$1
	shift
	for word; do
		[ "$word" != -- ] || return 1
		[ "$word" != "$wanted" ] || return 0
	done
	return 1
}

# Saves what a filter adds. Since keep tells only the new sentences, -q has nothing left to do.
run_filter() {
	tool=$1
	shift
	reader=us previous='' ended=''
	for word; do
		shift
		case $ended:$previous:$word in
		:*:--) ended=yes ;;
		:--as:*) reader=$word ;;
		:*:--as=*) reader=${word#*=} ;;
		:--label:* | :--photo:*) ;;
		:*:-q | :*:--quiet) continue ;;
		:*:-q[a-z]*) word=-${word#-q} ;;
		esac
		previous=$word
		set -- "$@" "$word"
	done
	if [ "$tool" = muster ]; then
		[ ! -s "$file" ] || fail 1 "$file holds a game already; name a new file"
		hold muster "$@" || exit
	else
		[ -e "$file" ] || fail 1 "there is no game $file; begin one with: vedette -f $file muster"
		sitrep --playing -- "$file" || [ $? -eq 3 ] || exit 1
		[ "$tool" != roll ] || set -- --log "$@"
		hold "$tool" "$@" <"$file" || exit
	fi
	# A tool that was called by name shows all that it did, but for the routine of a march.
	case $tool in march) set -- ;; *) set -- --all ;; esac
	printf %s "$log" | keep "$@" --as "$reader" -- "$file"
}

run_on_file() {
	tool=$1
	shift
	if has -h "$@" || has --help "$@" || has --version "$@" || [ "$tool" = odds ]; then
		exec "$tool" "$@"
	elif [ "$tool" = muster ] && { has --list "$@" || has --show "$@"; }; then
		exec muster "$@"
	elif is_one_of "$tool" "$views combats keep" || { [ "$tool" = advise ] && has --list "$@"; }; then
		exec "$tool" "$@" -- "$file"
	fi
	run_filter "$tool" "$@"
}

# A game that is named on the command line comes before the one that is remembered.
names_a_log() {
	previous=''
	for word; do
		case $previous:$word in
		*:-* | --with:* | --commander:* | --enemy:* | --rules:* | -r:* | --maps:* | --after:* | --photo:*) ;;
		*:*.log) return 0 ;;
		*) [ ! -f "$word" ] || return 0 ;;
		esac
		previous=$word
	done
	return 1
}

list_topics() {
	for page in "$tools"/../../share/man/man[57]/vedette-* "$tools"/../man/vedette-*; do
		page=${page##*/vedette-}
		[ "$page" = '*' ] || echo "${page%.*}"
	done
}

# completions WORD...: prints what the last word may be, for the shells' completion; nothing for a file.
completions() {
	file=${VEDETTE_LOG-} previous='' current=''
	case ${1-} in -f | --file) [ $# -gt 2 ] || return 0 && file=$2 && shift 2 ;; esac
	for word; do previous=$current current=$word; done
	case $#:${1-}:$previous:$current in
	[01]:*) echo "$filters $views $others play turn undo help path --file --help --version" ;;
	*:help:*) echo "$filters $views $others play turn undo tabletop walk settings" && list_topics ;;
	*:*:*:-*) "$0" "$1" --help | sed -n 's/^ *\(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' ;;
	*:--scenario:*) muster --list | cut -d ' ' -f 1 ;;
	*:--as:*) echo enemy umpire us ;;
	*:--heading:*) echo east north south west ;;
	*:--side:*) echo attacker defender ;;
	*:--color:*) echo always never auto ;;
	*:order:opening:*)
		if [ -f "$file" ]; then cat -- "$file"; else for name in $(muster --list | cut -d ' ' -f 1); do
			muster --show --scenario "$name"
		done; fi | sed -n 's/^\(rule \)\{0,1\}set opening-\([^ ]*\).*/\2/p' | sort -u
		;;
	*:fight:*) echo won held lost escaped ;;
	*:order:*)
		echo all opening general with bridge ford north-ford south-ford exit east north south west hold march \
			cautious normal next road via seize close-up escort detach rejoin scout engage storm bombard \
			outflank bypass rush burn skirmish attack-en-echelon stand-fast withdraw frontal-assault \
			commit-reserve turn-flank refuse-flank at ahead lost regained rallied seized enemy
		;;
	esac | tr ' ' '\n'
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
# As at the game's prompt.
if [ "$command" = g ]; then command=order && set -- all ahead "$@"; fi
if [ -z "$file" ] && { is_one_of "$command" "$filters muster roll" || ! names_a_log "$@"; }; then
	file=${VEDETTE_LOG-}
fi
case $command:${1-} in
-h:* | --help:*) say usage ;;
--version:*) say echo 'vedette (Vedette) @VERSION@' ;;
--complete:*) completions "$@" ;;
path:*) say printf '%s\n' "$tools" ;;
help:*) show_help "$@" ;;
play:*) exec vedette-play ${file:+"$file"} "$@" ;;
turn:*) exec vedette-turn "$@" ${file:+-- "$file"} ;;
undo:-h | undo:--help) say usage ;;
undo:*)
	[ -n "$file$*" ] || fail 2 'name the saved game, as in: vedette undo game.log'
	exec keep --undo --step "$@" ${file:+-- "$file"}
	;;
*)
	is_one_of "$command" "$filters $views $others" ||
		fail 2 "'$command' is not a tool or a command; see vedette --help"
	[ -n "$file" ] || exec "$command" "$@"
	run_on_file "$command" "$@"
	;;
esac
