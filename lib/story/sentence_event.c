/* Sentences about a scenario's events, its hidden places, and an enemy who moves. */
#include "story/sentence_parts.h"
#include "text/text.h"
#include "world/world.h"

void tell_find(Teller *teller)
{
	const FindRecord *find = &teller->record->find;
	name_place(teller->scenario, find->place, slot(teller, SLOT_PLACE));
	say(teller, !find->found ? "not-found" : teller->unit ? "found" : "found-unseen");
}

static void tell_harm(Teller *teller, const EventRecord *event)
{
	name_strength(teller->scenario, teller->unit, event->lost, slot(teller, SLOT_LOST));
	fill_turns(teller, SLOT_DELAY, event->delay);
	if (event->lost)
		say(teller, "unit-loses");
	if (event->lost && (event->spent || event->lost >= teller->unit->strength))
		say(teller, event->spent ? "spent" : "removed");
	else if (event->delay)
		say(teller, "delayed");
}

void tell_event(Teller *teller)
{
	const Position *position = teller->position;
	const EventRecord *event = &teller->record->event;
	int feature = scenario_find(teller->scenario, KIND_FEATURE, event->feature);
	fill_clock(teller, SLOT_CLOCK, position->turn + event->turns + 1);
	fill_clock(teller, SLOT_DUSK, max_int(position->turns + event->day.value, position->turn) + 1);
	fill(teller, SLOT_TO, square_label(event->closes).text);
	say_row(teller);
	if (teller->unit && (event->lost || event->delay))
		tell_harm(teller, event);
	if (event->closes)
		say(teller, event->turns ? "entry-closed" : "entry-closed-for-good");
	if (event->day.value)
		say(teller, "new-dusk");
	if (event->brings) {
		name_the_brigade(position, event->brings, slot(teller, SLOT_BRIGADE));
		say(teller, "brigade-arrives");
	}
	if (feature >= 0 && teller->advises) {
		name_feature(&teller->scenario->features[feature], slot(teller, SLOT_WHAT));
		say(teller, "place-feature");
	}
	if (teller->record->ruling)
		say(teller, ruling_words.word[teller->record->ruling]);
}

/* "the north ford", or "the village", where the square is one; and otherwise "C2". */
static void name_landmark(const Position *position, Square square, Buffer *out)
{
	const Board *board = &position->scenario.board;
	Goal goal = {.kind = GOAL_SQUARE, .square = square};
	if (board_site(board, square) == FORD_SITE)
		goal = (Goal){.kind = square_row(square) == 1 ? GOAL_NORTH_FORD : GOAL_SOUTH_FORD};
	if (board_site(board, square) == BRIDGE_SITE &&
	    (square == position->bridge || !position->ground[square].known))
		goal = (Goal){.kind = GOAL_BRIDGE};
	for (int i = 0; i < position->scenario.place_count; i++)
		if (position->events.found_turn[i] >= 0 && area_count(&position->events.places[i]) == 1 &&
		    area_has(&position->events.places[i], square))
			goal = (Goal){.kind = GOAL_PLACE, .place = position->scenario.places[i].name};
	name_goal(position, goal, out);
}

static void tell_appearance(Teller *teller, const EnemyRecord *deed, Role role)
{
	if (troops_count(deed->troops))
		say(teller, "enemy-appears");
	else if (deed->ready)
		say(teller, role == GUARD ? "marker-dust" : "marker-coming");
	else
		say_about(teller, role_words.word[role], "appears");
	if (teller->advises)
		say(teller, troops_count(deed->troops) ? "place-in-square" : "place-marker");
}

static void tell_step_taken(Teller *teller, const EnemyRecord *deed, const Force *piece)
{
	if (!piece->role)
		say(teller, "enemy-moves");
	else if (piece->saw)
		say(teller, "patrol-rides-home");
	else
		say_about(teller, role_words.word[piece->role], "moves");
	if (teller->advises)
		say(teller, deed->from.square ? "move-marker" : "place-marker");
}

static void tell_meeting(Teller *teller, const EnemyRecord *deed, const Force *piece)
{
	say(teller, piece->fight.attacks ? "marker-attacks" : "marker-met");
	say_row(teller);
	say(teller, troops_count(deed->troops) ? "marker-strength" : "marker-was-nobody");
	if (troops_count(deed->troops) && has_enemy(teller->position, piece->location.square)) {
		Troops there = force_at(teller->position, piece->location.square)->troops;
		name_troops(teller->scenario, troops_sum(there, deed->troops), slot(teller, SLOT_FORCE));
		say(teller, "force-now");
	}
	if (teller->advises && troops_count(deed->troops))
		say(teller, "replace-marker");
}

static void tell_deed(Teller *teller, const EnemyRecord *deed, const Force *piece)
{
	switch (deed->does) {
	case WAITS:
		say(teller, piece->toward ? "marker-on-its-way" : "marker-waits");
		break;
	case SETS_OUT:
		say(teller, piece->role == GUARD ? "guard-sets-out" : "marker-sets-out");
		break;
	case MOVES:
		tell_step_taken(teller, deed, piece);
		break;
	case SEES_US:
		say(teller, "patrol-sees-us");
		break;
	case REPORTS:
		say(teller, deed->saw_road ? "patrol-reports-road" : "patrol-reports");
		break;
	case MEETS:
		tell_meeting(teller, deed, piece);
		break;
	default:
		say(teller, deed->does == DRIVEN_OFF ? "patrol-driven-off" : "marker-leaves");
		break;
	}
	if (teller->advises && (deed->does == REPORTS || deed->does >= DRIVEN_OFF))
		say(teller, "remove-marker");
}

/* The player has done it himself, and needs no telling what to move. */
static void tell_recorded_deed(Teller *teller, const EnemyRecord *deed)
{
	say(teller, deed->does == MOVES    ? "enemy-placed"
	            : deed->does == LEAVES ? "enemy-taken-off"
	                                   : "enemy-added");
}

void tell_enemy(Teller *teller)
{
	const Position *position = teller->position;
	const EnemyRecord *deed = &teller->record->enemy;
	const Force *piece = deed->does == APPEARS ? &no_force : position_piece(position, deed->id);
	int kind = scenario_find(teller->scenario, KIND_MARKER, deed->id.kind);
	Location where = deed->does == MOVES ? deed->to : deed->where;
	Square next = deed->toward.square   ? deed->toward.square
	              : deed->does == MOVES ? deed->to.square
	                                    : piece->toward;
	Square goal = deed->goal ? deed->goal : piece->goal;
	name_the_piece(teller->scenario, deed->id, slot(teller, SLOT_PIECE));
	name_troops(teller->scenario, deed->troops, slot(teller, SLOT_TROOPS));
	name_landmark(position, goal ? goal : where.square, slot(teller, SLOT_GOAL));
	fill(teller, SLOT_WHERE, location_label(where).text);
	fill(teller, SLOT_FROM, location_label(piece->location).text);
	fill(teller, SLOT_TO,
	     deed->does == MOVES ? location_label(deed->to).text : square_label(next).text);
	fill(teller, SLOT_AT, square_label(deed->saw).text);
	fill(teller, SLOT_HEADING, compass_words.word[square_bearing(piece->location.square, next)]);
	fill_clock(teller, SLOT_CLOCK, max_int(1, deed->ready));

	if (deed->recorded) {
		tell_recorded_deed(teller, deed);
		return;
	}
	if (piece->arrives && piece->arrives == position->turn && piece->turn.to_act &&
	    deed->does != MEETS)
		say(teller, "marker-arrives");
	if (deed->does == APPEARS)
		tell_appearance(teller, deed, kind < 0 ? NO_ROLE : teller->scenario->markers[kind].role);
	else if (deed->does != WAITS || !teller->sentence.length)
		tell_deed(teller, deed, piece);
	if (deed->threatens) {
		name_the_brigade(position, deed->threatens, slot(teller, SLOT_BRIGADE));
		say(teller, "marker-threatens");
	}
}
