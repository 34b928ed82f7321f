#!/usr/bin/awk -f
# enemy.awk - a harder enemy: playout --scenario defence --enemy ./enemy.awk
#
# Left to their roles, his columns go straight ahead. This sends each over the weakest crossing
# that is no more than two rows out of its way.
{
	split("", field)
	for (i = 2; i <= NF; i++)
		field[substr($i, 1, index($i, "=") - 1)] = substr($i, index($i, "=") + 1)
}
$1 == "unit" { guarding[row(field["at"])] += field["strength"] }
$1 == "enemy" { at[field["id"]] = field["at"]; ordered[field["id"]] = field["ordered"] }
$1 == "square" && field["crossing"] != "" { crossings[++count] = field["at"] }
$1 == "decision" { command(field["enemy"]) }

function row(square) { return substr(square, 2, 1) + 0 }

function command(piece,  weakest, i) {
	for (i = 1; i <= count; i++)
		if ((row(crossings[i]) - row(at[piece])) ^ 2 <= 4 &&
		    (!weakest || guarding[row(crossings[i])] < guarding[row(weakest)]))
			weakest = crossings[i]
	if (at[piece] == ordered[piece])
		print piece, "march"
	else if (substr(at[piece], 1, 1) < substr(weakest, 1, 1))
		print piece, weakest "e"
}
