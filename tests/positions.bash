# Builds a position as a short hand-written log, game.log, plays tools on it, and reads records.

# Building

# add RECORD...
add() {
	printf '%s\n' "$@" >>game.log
}

# begin [BOARD [FIELD...]]: a game of three brigades, with their usual entries and no units yet.
begin() {
	local board=${1:-8x4}
	local rows=${board#*x}
	: >game.log
	add "game format=1 rules=1 seed=1 board=$board turns=36 ${*:2}" \
		"brigade n=1 entry=A$((rows / 2)) goal=bridge" \
		'brigade n=2 entry=A1 goal=north-ford' \
		"brigade n=3 entry=A$rows goal=south-ford"
}

# house LINE...: house rules for the game.
house() {
	add "${@/#/rule }"
}

# enlist UNIT [STRENGTH [MORALE]]: by default 8 companies or 4 guns, seasoned.
enlist() {
	case $1 in
	*/bty) add "unit id=$1 guns=${2:-4} morale=${3:-seasoned}" ;;
	*) add "unit id=$1 companies=${2:-8} morale=${3:-seasoned}" ;;
	esac
}

# put UNIT PLACE...: it goes through each place, and stands in the last.
put() {
	local unit=$1
	shift
	add "${@/#/move unit=$unit to=}"
}

# post PLACE UNIT...: enlists ordinary units, and puts them there, or leaves them `off`.
post() {
	local unit
	for unit in "${@:2}"; do
		enlist "$unit"
		[ "$1" = off ] || put "$unit" "$1"
	done
}

# road SQUARE EXITS [FIELD...], trail SQUARE EXITS [FIELD...]: known ground with no enemy. The way
# starts in mid-square, so that it draws no edge but its exits.
road() {
	add "bend at=$1 way=road heading=east picked-up=yes exits=$2 ${*:3}" "contact at=$1 enemy=none"
}

trail() {
	add "bend at=$1 way=trail heading=east picked-up=yes exits=$2 ${*:3}" "contact at=$1 enemy=none"
}

# woods SQUARE...: known ground with no way out.
woods() {
	local square
	for square; do
		trail "$square" none
	done
}

# ford_at SQUARE [FIELD...], bridge_at SQUARE [STATE [FIELD...]]: a known crossing with no guard.
ford_at() {
	add "ford at=$1 offset=3 width=3 ${*:2}" "contact at=$1 enemy=none"
}

bridge_at() {
	add "bridge at=$1 state=${2:-standing} offset=3 width=3 ${*:3}" "contact at=$1 enemy=none"
}

# unscouted SQUARE: takes back the square's contact roll.
unscouted() {
	grep -v "^contact at=$1 " game.log >next.log
	mv next.log game.log
}

# sighted SQUARE FIELD...: enemy in known ground, his follow-up still to roll.
sighted() {
	unscouted "$1"
	add "contact at=$1 ${*:2}"
}

# enemy SQUARE FIELD...: the same, with nothing behind him.
enemy() {
	sighted "$@"
	add "followup at=$1"
}

# turn N: sets the clock, and moves nobody.
turn() {
	add "turn n=$1 time=06:00"
}

# Playing

# try TOOL [ARGUMENT...]: runs it on the log, and leaves what it would add in $new, less sentences.
try() {
	"$@" <game.log >next.log || return
	new=$(awk 'NR == FNR { old++; next } FNR > old { sub(/ # .*/, ""); print }' game.log next.log)
}

# play TOOL [ARGUMENT...]: the same, and keeps the result.
play() {
	try "$@" && mv next.log game.log
}

# settle_turn: the rest of a turn, as a filter.
settle_turn() {
	bend | ford | bridge | contact | followup | tactics | fight
}

# marches N: N turns over ground on which nothing falls due, as a filter.
marches() {
	if [ "$1" -eq 1 ]; then march; else march | marches $(($1 - 1)); fi
}

# denied STATUS PART TOOL [ARGUMENT...]: the tool refuses the log.
denied() {
	refused "$@" <game.log
}

# Reading

# columns KEY...: as a filter, those fields of each record, with - for one that is left out.
columns() {
	awk -v keys="$*" '
		BEGIN { count = split(keys, key) }
		{
			split("", value)
			value["kind"] = $1
			for (i = 2; i <= NF && $i != "#"; i++)
				value[substr($i, 1, index($i, "=") - 1)] = substr($i, index($i, "=") + 1)
			for (i = 1; i <= count; i++)
				printf "%s%s", ((key[i] in value) ? value[key[i]] : "-"), (i < count ? " " : "\n")
		}'
}

# records WORD...: as a filter, the records that have every one of these words.
records() {
	awk -v words="$*" '
		BEGIN { count = split(words, word) }
		{
			line = " " $0 " "
			sub(/ # .*/, " ", line)
			for (i = 1; i <= count; i++)
				if (!index(line, " " word[i] " "))
					next
			print
		}'
}

# expect WORDS KEY=VALUE...: one new record has the WORDS, and these values; - is for none.
expect() {
	local words=$1 actual
	shift
	actual=$(records "$words" <<<"$new" | columns "${@%%=*}")
	same "$actual" "${*#*=}" && return
	printf '    keys: %s\n      of: %s\n      in: %s\n' "${*%%=*}" "$words" "$new"
	return 1
}

# added KINDS: the kinds of the new records, in order.
added() {
	same "$(awk 'NF { printf "%s%s", gap, $1; gap = " " }' <<<"$new")" "$1"
}

# moved MOVES: the new moves, each as UNIT>PLACE, with | before each new turn but the first.
moved() {
	same "$(columns kind unit to <<<"$new" | awk '
		$1 == "turn" && turns++ { printf "%s|", gap; gap = " " }
		$1 == "move" { printf "%s%s>%s", gap, $2, $3; gap = " " }')" "$1"
}

# faces KEYS TOOL [ARGUMENT...]: each line of standard input is some dice, then the values of KEYS
# in the look-up that they give.
faces() {
	local keys=$1 rows
	shift
	rows=$(awk '{ $1 = $1; print }')
	same "$(cut -d ' ' -f 1 <<<"$rows" | "$@" | columns "$keys")" "$(cut -d ' ' -f 2- <<<"$rows")"
}
