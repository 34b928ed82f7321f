# Compares what odds computes with fractions that were worked out by other means.

CASES=$BATS_TEST_DIRNAME/cases

# matches TSV OUTCOME=FRACTION...: each has that chance, to eleven digits.
matches() {
	local tsv=$1
	shift
	WANTED=$(printf '%s\n' "$@") awk -F '\t' '
		!/^#/ { chance[$1] = $2 }
		END {
			count = split(ENVIRON["WANTED"], wanted, "\n")
			for (i = 1; i <= count; i++) {
				match(wanted[i], /=[^=]*$/)
				outcome = substr(wanted[i], 1, RSTART - 1)
				if (split(substr(wanted[i], RSTART + 1), part, "/") < 2)
					part[2] = 1
				exact = part[1] / part[2]
				if (outcome in chance && chance[outcome] - exact <= exact * 1e-11 &&
				    exact - chance[outcome] <= exact * 1e-11)
					continue
				print "wanted " wanted[i]
				wrong = 1
			}
			exit wrong
		}' <<<"$tsv" && return
	printf 'in:\n%s\n' "$tsv" | head -n 40
	return 1
}

# dice_are DICE TOTAL=FRACTION...
dice_are() {
	matches "$(odds --tsv "$1")" "${@:2}"
}

# table_is TABLE TEXT=FRACTION...: it has just these rows, and so has what --show makes of it.
table_is() {
	local tsv
	tsv=$(odds --tsv -t "$1") && matches "$tsv" "${@:2}" &&
		same "$(grep -vc '^#' <<<"$tsv")" $(($# - 1)) &&
		matches "$(roll --show "$1" | odds --tsv -t -)" "${@:2}"
}

# reads TEXT ROW=FRACTION...: the same for a file of that text, with printf's escapes.
reads() {
	printf '%b' "$1" >pasted.txt
	table_is pasted.txt "${@:2}" && return
	cat pasted.txt
	return 1
}

# rejects TEXT PART: a file of that text is refused, with a message that names PART.
rejects() {
	printf '%b' "$1" >pasted.txt
	refused 1 "$2" roll -t pasted.txt
}

# cases FILE: its lines, without comments.
cases() {
	grep -v '^#' "$CASES/$1"
}
