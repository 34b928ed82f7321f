#!/usr/bin/awk -f
# player.awk - a commander for our side: playout --scenario contested --commander ./player.awk
#
# He reads the position's records, and prints an order for each decision that he has a view on.
{
	split("", field)
	for (i = 2; i <= NF; i++)
		field[substr($i, 1, index($i, "=") - 1)] = substr($i, index($i, "=") + 1)
}
$1 == "clock" { turns_left = field["turns"] - field["turn"] }
$1 == "setting" { changed[field["name"]] = 1 }
$1 == "brigade" && field["held"] == "entry" { closed[field["entry"]] = 1 }
$1 == "fight" { edge[field["at"]] = field["modifier"]; across[field["at"]] = field["across"] == "yes" }
$1 == "decision" { question = field["question"]; at = field["at"] }
$1 == "choice" && field["order"] == wanted() { print field["order"] }

function wanted() {
	if (question == "plan")
		return "opening_" opening()
	if (question == "pace")
		return "all_cautious"
	if (question == "stance" || question == "costly-fight")
		return at "_" (edge[at] >= 2 ? "storm" : across[at] ? "bombard" : "outflank")
}

# Keep off whatever the morning has blocked or slowed.
function opening() {
	if (closed["A2"] || changed["time-road"])
		return "fords"
	return closed["A4"] ? "road-north" : changed["delay-trail"] ? "road" : "road-south"
}
