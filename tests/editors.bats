#!/usr/bin/env bats
# Logs and rules files as editors save them: the same game, or a message that names the cause.
# shellcheck disable=SC2094 # keep reads all of its input before it touches the file
# shellcheck disable=SC2154 # bats sets stderr

load helpers
load saving

TAB=$'\t'
WAYS=(crlf cr marked tabs capitals indented spaced unended no_break windows)

crlf() { awk '{ printf "%s\r\n", $0 }'; }
cr() { tr '\n' '\r'; }
marked() { printf '\357\273\277' && cat; }
tabs() { sed "s/ /$TAB/"; }
capitals() { awk '{ $1 = toupper($1); print }'; }
indented() { sed "s/^/ $TAB/; s/\$/  /"; }
spaced() { awk '{ print ""; print; print " " }'; }
unended() { printf %s "$(cat)"; }
no_break() { sed $'s/ /\302\240/g; s/^/\342\200\213/'; }
windows() { crlf | marked; }
utf16le() { windows | iconv -f UTF-8 -t UTF-16LE; }
utf16be() { marked | iconv -f UTF-8 -t UTF-16BE; }

need_iconv() {
	iconv -f UTF-8 -t UTF-16LE </dev/null || skip 'there is no iconv'
}

house_rules() {
	cat <<-'EOF'
		# Règles de la maison
		set title Château – Noir
		set name-1 Légion étrangère
		table contact d20
		1-10 Nobody.
		11-20 [d6] hussars bar the way. {cavalry=2 range=4}
		set turns 12
	EOF
}

# The log, saved in each of these ways, folds, plays on, is kept and is taken back as the plain one.
same_log_when() {
	local way
	turn <new.log >next.log
	sitrep new.log >now
	sitrep next.log >later
	for way; do
		echo "$way"
		"$way" <new.log >edited.log
		cp edited.log game.log
		sitrep game.log | cmp - now
		turn <game.log | keep game.log >news
		cmp game.log~ edited.log
		sitrep game.log | cmp - later
		same "$(tail -n 3 game.log)" "$(tail -n 3 next.log)"
		keep --undo game.log
		sitrep game.log | cmp - now
	done
}

same_rules_when() {
	local way
	house_rules | muster -s 5 -r - | playout --finish | grep -v '^rule' >plain
	contains "$(cat plain)" 'Château – Noir' 'name=Légion_étrangère' turns=12 hussars
	for way; do
		echo "$way"
		house_rules | "$way" >rules.txt
		muster -s 5 -r rules.txt | keep "$way.log" >news
		playout --finish "$way.log" | grep -v '^rule' | cmp - plain
	done
}

@test "a log reads the same with any line ends, mark, blanks and indentation" {
	same_log_when "${WAYS[@]}"
}

@test "so does a rules file" {
	same_rules_when "${WAYS[@]}"
}

@test "both read the same in UTF-16 that has its mark" {
	need_iconv
	same_log_when utf16le utf16be
	same_rules_when utf16le utf16be
}

@test "keys and values may be in any letter case" {
	sitrep new.log | tr '[:upper:]' '[:lower:]' >expected
	for change in toupper tolower; do
		awk "{ print $change(\$0) }" new.log | sitrep | tr '[:upper:]' '[:lower:]' | cmp - expected
	done
}

@test "a filter copies an editor's bytes as they are, and --undo leaves them so" {
	for way in crlf cr windows spaced; do
		"$way" <old.log >edited.log
		bend <edited.log | cmp - edited.log
		cp edited.log game.log
		turn <game.log | keep game.log
		keep --undo game.log
		cmp game.log edited.log
	done
}

@test "a file that an editor saves again during a turn is still extended by it" {
	windows <old.log >game.log
	keep game.log <new.log
	cmp game.log new.log
}

@test "comments and names in other scripts pass through, and change no die" {
	comments=$'# Переправа 渡河 عبور 🐎\nx-note τέλος'
	{ echo "$comments" && sed 's/name=9th_Illinois/name=第九_полк/' old.log; } >mine.log
	turn <mine.log | keep mine.log >news
	contains "$(cat mine.log)" "$comments"
	contains "$(cat news)" '第九 полк'
	same "$(grep -o 'dice=[^ ]*' mine.log)" "$(grep -o 'dice=[^ ]*' new.log)"
}

@test "what is not plain text is refused by its cause, by a filter, by keep and as rules" {
	while IFS='|' read -r bytes cause; do
		# shellcheck disable=SC2059 # the bytes are written as escapes
		printf "$bytes" >odd
		refused 1 "$cause" march <odd
		refused 1 "$cause" keep game.log <odd
		refused 1 "$cause" muster -r odd
		refused 1 "$cause" keep odd <new.log
	done <<-'EOF'
		# one\n# t\000wo\n|:2: control character 0x00
		# one\r\n\r\n\032|:3: control character 0x1a
		\033[1mgame\033[0m\n|colour code
		# \202\240\201\100\n|UTF-8
		\377\376#\000\n|broken UTF-16
		\377\376#\000\000\330\n\000|broken UTF-16
		{\\rtf1\\ansi game}\n|this is rich text; save it as plain text
		PK\003\004\024\000|an office document
		%%PDF-1.4\n|a PDF
	EOF
	untouched
}

@test "no other encoding is guessed at: each is refused with its line and the cure" {
	need_iconv
	while read -r encoding name; do
		printf '# one
# two
set title %s
' "$name" | iconv -f UTF-8 -t "$encoding" >odd
		refused 1 'odd:3: this is not UTF-8' muster -r odd
		contains "$stderr" 'iconv -f WINDOWS-1252 -t UTF-8'
		refused 1 'odd:3: this is not UTF-8' roll -t odd
		contains "$(iconv -f "$encoding" -t UTF-8 odd | muster -r -)" "$name"
	done <<-'EOF'
		CP1252 „Fuß“
		CP1252 Château
		CP1250 Ostrołęka
		CP1251 Бородино
		KOI8-R Бородино
	EOF
	house_rules | grep '^[0-9t]' | iconv -f UTF-8 -t UTF-16LE >odd
	refused 1 'iconv -f UTF-16LE -t UTF-8' muster -r odd
}

@test "in any locale, a caret allows two columns for a wide letter and none for an accent" {
	printf 'table contact d1\n1 Riders 渡河e\314\201 {range=3 cavalry=x}\n' >wide.rules
	for locale in C C.UTF-8; do
		LC_ALL=$locale run -1 muster -r wide.rules
		narrow=$(sed $'s/渡河e\314\201/wide!/' wide.rules | muster -r - 2>&1 | tail -n 1)
		contains "$narrow" '^'
		same "${lines[2]}" "$narrow"
	done
}
