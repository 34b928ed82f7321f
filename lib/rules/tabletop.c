#include "rules/tabletop.h"

#include "rules/fight.h"

static bool says_more(const Wish *wish)
{
	return wish->hold || wish->pace || wish->tactic || wish->next.brigade || wish->step ||
	       wish->goal.kind || wish->any_ford || wish->place.bank || wish->entry || wish->by_road ||
	       wish->by_trail;
}

/* One unit, or all of a brigade that is on the table. */
static bool is_meant(const Wish *wish, const Unit *unit)
{
	if (wish->brigade && unit->id.brigade != wish->brigade)
		return false;
	return wish->unit ? unit->id.number == wish->unit : unit_on_board(unit);
}

static bool check(const Position *position, const Wish *wish, Error *error)
{
	const Unit *unit =
		wish->unit ? position_unit(position, (UnitId){wish->brigade, wish->unit}) : NULL;
	if (position->mode != MODE_TABLETOP)
		return fail(error,
		            "places and losses are recorded only in a game begun with muster "
		            "--tabletop; here, give a goal (1 C2) or a fight's result (fight C2 won)");
	if (says_more(wish))
		return fail_usage(error, "record that in an order of its own, as in: 1/2 at C2");
	if (unit && !unit->strength)
		return fail(error, "%s has been removed; sitrep lists who is left",
		            unit_label(unit->id).text);
	if (unit && wish->lost > unit->strength)
		return fail(error, "%s cannot lose %d: it has %d", unit_label(unit->id).text, wish->lost,
		            unit->strength);
	return board_check_place(&position->scenario.board, wish->stands_at, error);
}

bool tabletop_record(Umpire *umpire, const Wish *wish, Error *error)
{
	bool found = false;
	if (!check(umpire->position, wish, error))
		return false;
	for (const Unit *unit = NULL; (unit = next_unit(umpire->position, unit));) {
		if (!is_meant(wish, unit))
			continue;
		found = true;
		if (wish->lost) {
			Record loss = {.kind = KIND_LOSS, .at = unit->place.square, .fight.lost = wish->lost};
			fight_charge(&umpire->rules->set, unit, &loss);
			umpire_record(umpire, &loss, NULL);
		}
		if (wish->stands_at.bank && unit->strength) {
			Record move = {.kind = KIND_MOVE, .unit = unit->id};
			move.move = (MoveRecord){.from = unit->place, .to = wish->stands_at};
			umpire_record(umpire, &move, NULL);
		}
	}
	return found || fail(error, "none of those units is on the table; name one, as in: 1/2 at C2");
}
