/* What each kind of record does to a position, and what the start of a turn does. */
#include "world/internal.h"

static bool is_table_kind(Kind kind)
{
	return kind >= KIND_BEND && kind <= KIND_TACTICS;
}

/* The square that a record bears on. In a walk, one with no square may stand where the walk is. */
static Square record_square(const Position *position, const Record *record)
{
	if (record->at != NOWHERE || position->mode != MODE_WALK || !is_table_kind(record->kind))
		return record->at;
	return walk_square_for(position, record);
}

bool record_begins_turn(const Position *position, const Record *record)
{
	if (position->mode != MODE_WALK)
		return record->kind == KIND_TURN;
	Square square = record_square(position, record);
	if (record->kind == KIND_FORD || record->kind == KIND_BRIDGE)
		return square != NOWHERE && square != position->scout;
	return square != NOWHERE && (record->kind == KIND_BEND || record->kind == KIND_STEP);
}

/* A look-up bears on the position only while a walk has no ground of its own to speak of. */
static bool is_mere_look_up(const Position *position, const Record *record)
{
	if (!is_table_kind(record->kind) || record->at != NOWHERE)
		return false;
	return position->mode != MODE_WALK || position->scout != NOWHERE || record->kind == KIND_BEND;
}

/* Look-ups that stand above the game record may have been taken for the start of a walk. */
static void apply_game(Position *position, const Record *record)
{
	const GameRecord *game = &record->game;
	position_clear(position);
	position->mode = game->tabletop ? MODE_TABLETOP : MODE_GAME;
	position->settings_version = 1;
	position->seed = record->seed;
	position->fog = game->fog;
	position->as_printed = game->as_printed;
	position->picture = game->picture;
	position->turns = position->mustered_turns = game->turns;
	scenario_begin(&position->scenario, board_make(game));
	position->scenario.name = game->scenario;
	clear_ground(position);
}

static void judge_objectives(Position *position, int next_turn)
{
	for (int i = 0; i < position->scenario.objective_count; i++) {
		const Objective *objective = &position->scenario.objectives[i];
		if (objective->aim == AIM_DENY)
			count_those_through(position);
		bool is_late = objective->by && next_turn > objective->by;
		if (position->finals[i].turn || !(is_late || objective->aim == AIM_TAKE))
			continue;
		Progress progress = objective_progress(position, i);
		if (is_late || progress.done)
			position->finals[i] = (FinalProgress){max_int(position->turn, 1), progress};
	}
}

/* A halt ends by itself, and a garrison is relieved by another brigade with no enemy there. */
static void release(Position *position, int index)
{
	Brigade *brigade = &position->brigades[index];
	if (brigade->holds_until && brigade->holds_until < position->turn) {
		brigade->holds = false;
		brigade->holds_until = 0;
	}
	if (!brigade->pinned)
		return;
	const Ground *ground = &position->ground[brigade_location(position, brigade).square];
	for (int i = 0; i < position->brigade_count && !ground->force; i++)
		if (ground->of_brigade[i] && ground->of_brigade[i] < ground->units_here)
			position->brigades[i].pinned = false;
}

static void apply_turn(Position *position, const Record *record)
{
	int number = record->turn.number;
	judge_objectives(position, number);
	position->midnights += position->turn && record->turn.time < position->time;
	position->turn = number;
	position->time = record->turn.time;
	if (position->general.exists)
		position->general.location = general_location(position);
	position->is_catching_up &= number <= position->present;
	position->has_new_losses = position->fights_begun = position->is_advised = false;
	for (int i = 0; i < position->brigade_count; i++) {
		if (position->picture && !has_late_news(position))
			position->brigades[i].heard = number;
		release(position, i);
	}
	begin_enemy_turn(position);
	expire_changes(position);
	static const Occasion occasions[] = {ON_TAKING, IN_TURN, EVERY_TURNS, AS_SOON_AS};
	for (size_t i = 0; i < COUNT_OF(occasions); i++)
		if (has_trigger(position, occasions[i]))
			trigger_fire(position, occasions[i], NOWHERE, NO_UNIT);
}

static void apply_seize(Position *position, const Record *record)
{
	position->ground[record->at].seized = true;
	if (record->unit.brigade)
		brigade_of(position, record->unit)->seizing = false;
}

static void apply_reseed(Position *position, const Record *record)
{
	position->seed = record->seed;
	position->reseeded = true;
	if (record->remusters)
		forget_muster(position);
}

static void apply_crossing(Position *position, const Record *record)
{
	if (record->at == NOWHERE)
		remove_force(position, NOWHERE);
	apply_river(position, record);
	take_ground(position, record->at);
}

/* ---- The records that stand only in a side's picture ---- */

/* Sightings are kept until there is no room, and then the oldest is forgotten. */
static Force *add_piece(Position *position, PieceId id)
{
	Force *oldest = NULL;
	for (Force *force = position->forces; force < forces_end(position); force++)
		if (is_marker(force) && (!oldest || force->seen < oldest->seen))
			oldest = force;
	if (count_markers(position) >= MAX_MARKERS)
		remove_piece(position, oldest);
	return add_marker(position, id);
}

/* What was seen of the troops in a square takes the place of whatever was thought to be there. */
static void stand_with(Position *position, PieceId id, Troops troops)
{
	const Force *known = position_piece(position, id);
	if (force_at(position, known->location.square) != known)
		remove_force(position, known->location.square);
	Force *piece = piece_of(position, id);
	piece->troops = troops;
	piece->arrived = max_int(piece->arrived, troops_count(troops));
	piece->is_stubborn |= marker_kind_of(position, piece)->stubborn;
	piece->has_leader |= marker_kind_of(position, piece)->leader;
	if (!has_enemy(position, piece->location.square))
		occupy(position, piece);
}

static void apply_sighting(Position *position, const EnemyRecord *sighting)
{
	/* Troops who stood there have joined the piece, even if it has been seen elsewhere since. */
	if (troops_count(sighting->troops) && !force_at(position, sighting->where.square)->role)
		remove_force(position, sighting->where.square);
	Force *piece = piece_of(position, sighting->id);
	if (piece ? piece->seen > sighting->seen : sighting->does == IS_LOST)
		return;
	piece = piece ? piece : add_piece(position, sighting->id);
	bool has_moved = !location_equal(piece->location, sighting->where);
	Troops troops = troops_count(sighting->troops) ? sighting->troops
	                : piece->is_lost               ? piece->remembered
	                                               : piece->troops;
	if (has_moved || sighting->does == IS_LOST) {
		leave_square(position, piece);
		piece->troops = (Troops){0};
		piece->holds_crossing = false;
		piece->fight = (struct Fight){0};
	}
	piece->remembered = troops;
	piece->is_lost = sighting->does == IS_LOST;
	if (piece->is_lost)
		return;
	piece->fight.attacks = sighting->from.square != NOWHERE;
	if (piece->fight.attacks && !location_equal(sighting->from, sighting->where))
		piece->came_from = sighting->from;
	else if (has_moved)
		piece->came_from = piece->location;
	piece->location = sighting->where;
	piece->seen = sighting->seen;
	piece->arrives = sighting->ready;
	piece->turn.has_moved |= has_moved;
	piece->turn.new_threat |= sighting->threatens && !piece->threatens;
	piece->threatens = piece->threatens ? piece->threatens : sighting->threatens;
	if (troops_count(troops))
		stand_with(position, sighting->id, troops);
}

/* Dispatches come before any of this turn's fights, so the rounds that they tell of are past. */
static void apply_dispatch(Position *position, const Record *record)
{
	const DispatchRecord *dispatch = &record->dispatch;
	Brigade *brigade = &position->brigades[dispatch->brigade - 1];
	brigade->heard = max_int(brigade->heard, dispatch->written);
	position->fights_begun = false;
	for (Force *force = position->forces; force < forces_end(position); force++) {
		force->turn.fought = force->turn.followed_up = force->turn.ordered = false;
		force->turn.rounds = 0;
	}
}

static void apply_guns(Position *position, const Record *record)
{
	General *general = &position->general;
	if (general->guns_turn < position->turn - 1 || !general->guns)
		general->guns_since = position->turn;
	general->guns = record->guns;
	general->guns_turn = position->turn;
}

static void apply_piece(Position *position, const Record *record)
{
	if (record->enemy.does >= IS_SEEN)
		apply_sighting(position, &record->enemy);
	else
		apply_enemy(position, record);
}

/* ---- Any record ---- */

/* These are only kept, for whoever reads the position. */
static void keep(Position *position, const Record *record)
{
	if (record->kind == KIND_DAY)
		position->day = record->day;
	else if (record->kind == KIND_CARRIED)
		position->carried[position->carried_count++] =
			(struct Carried){record->unit, record->carried};
	else
		position->officers[record->officer.brigade - 1] = record->officer;
}

static void apply_end(Position *position, const Record *record)
{
	position->verdict = record->end.verdict;
	position->end = record->end;
}

static void apply_step(Position *position, const Record *record)
{
	apply_arrival(position, &(Arrival){.square = record->at});
}

static Span first_word(Span line)
{
	return span_take_word(&line);
}

static void apply_own(Position *position, const Record *record)
{
	int slot = 0;
	while (slot < position->own_count &&
	       !span_equal(first_word(position->own[slot]), first_word(record->text)))
		slot++;
	slot = min_int(slot, MAX_OWN_KINDS - 1);
	position->own[slot] = record->text;
	position->own_count = max_int(position->own_count, slot + 1);
}

/* What each kind of record does. One that is not here bears on nothing. */
static void (*const appliers[KIND_COUNT])(Position *, const Record *) = {
	[KIND_OWN] = apply_own,
	[KIND_GAME] = apply_game,
	[KIND_COUNTER] = apply_declaration,
	[KIND_WORD] = apply_declaration,
	[KIND_TYPE] = apply_declaration,
	[KIND_FEATURE] = apply_declaration,
	[KIND_PLACE] = apply_declaration,
	[KIND_WAY] = apply_declaration,
	[KIND_MARKER] = apply_declaration,
	[KIND_TRIGGER] = apply_declaration,
	[KIND_OBJECTIVE] = apply_declaration,
	[KIND_RESEED] = apply_reseed,
	[KIND_DAY] = keep,
	[KIND_CARRIED] = keep,
	[KIND_BRIGADE] = apply_brigade,
	[KIND_UNIT] = apply_unit,
	[KIND_OFFICER] = keep,
	[KIND_GENERAL] = apply_general,
	[KIND_COURIER] = apply_courier,
	[KIND_DISPATCH] = apply_dispatch,
	[KIND_GUNS] = apply_guns,
	[KIND_ORDER] = apply_order,
	[KIND_TURN] = apply_turn,
	[KIND_STRIKE] = apply_strike,
	[KIND_SETOUT] = apply_setout,
	[KIND_MOVE] = apply_move,
	[KIND_SEIZE] = apply_seize,
	[KIND_FIND] = apply_find,
	[KIND_EVENT] = apply_event,
	[KIND_ENEMY] = apply_piece,
	[KIND_STEP] = apply_step,
	[KIND_MEET] = apply_meet,
	[KIND_BEND] = apply_bend,
	[KIND_FORD] = apply_crossing,
	[KIND_BRIDGE] = apply_crossing,
	[KIND_CONTACT] = apply_contact,
	[KIND_FOLLOWUP] = apply_followup,
	[KIND_TACTICS] = apply_tactics,
	[KIND_FIGHT] = apply_fight,
	[KIND_LOSS] = apply_loss,
	[KIND_CONDITION] = apply_condition,
	[KIND_FIRE] = apply_fire,
	[KIND_END] = apply_end,
};

/*
 * A look-up that has no square takes that of the walk, if it fits there. Each step of a walk is a
 * turn, and leaves behind whatever was not rolled at the last.
 */
static void apply_in_walk(Position *position, const Record *record)
{
	Record located = *record;
	located.at = record_square(position, record);
	if (record_begins_turn(position, record)) {
		remove_force(position, NOWHERE);
		position->sighting_count = position->arrival_count = 0;
		position->scout = located.at;
		apply_turn(position, &(Record){KIND_TURN, .turn.number = position->turn + 1});
	}
	if (!is_mere_look_up(position, &located))
		appliers[record->kind](position, &located);
}

void apply(Position *position, const Record *record)
{
	if (record->seed.given && !position->seed.given)
		position->seed = record->seed;
	position->ground[record->at].rolled[counter_of(record)]++;
	if (record->card)
		position->events.drawn[record->kind] |= card_bit(record->card);
	position->has_history |= record->at != NOWHERE;
	if (!appliers[record->kind])
		return;
	if (position->mode == MODE_WALK)
		apply_in_walk(position, record);
	else if (!is_mere_look_up(position, record))
		appliers[record->kind](position, record);
}

/* ---- Making a picture into a trial game ---- */

/* A piece that was lost to sight goes on from where it was. Returns the oldest such turn. */
static int find_lost_pieces(Position *position)
{
	int oldest = position->turn;
	for (int i = position->force_count; i--;) {
		Force *piece = &position->forces[i];
		if (piece->role)
			oldest = min_int(oldest, piece->seen);
		if (piece->role == GUARD && !piece->goal)
			piece->goal = piece->location.square;
		if (!piece->is_lost)
			continue;
		piece->is_lost = false;
		piece->troops = piece->remembered;
		if (position->ground[piece->location.square].units_here ||
		    (!is_marker(piece) && has_enemy(position, piece->location.square)))
			remove_piece(position, piece);
		else if (!is_marker(piece))
			occupy(position, piece);
	}
	return oldest;
}

/*
 * An event that has fired and never been told was secret, and is rolled afresh. One that comes in
 * a set turn may have come sooner, so it is left to fire again. Returns the turn before the first.
 */
static int reopen_secrets(Position *position)
{
	Events *events = &position->events;
	int oldest = position->turn, kept = 0;
	memcpy(events->markers_owed, events->markers_seen, sizeof events->markers_owed);
	for (const Pending *pending = events->pending;
	     pending < events->pending + events->pending_count; pending++) {
		bool fires_again = pending->kind == KIND_EVENT &&
		                   position->scenario.triggers[pending->which].when == IN_TURN;
		oldest = min_int(oldest, fires_again ? 0 : max_int(0, pending->turn - 1));
		if (fires_again)
			events->triggers[pending->which].fired--;
		else
			events->pending[kept++] = *pending;
	}
	events->pending_count = kept;
	return oldest;
}

void apply_rewind(Position *position)
{
	int oldest = min_int(find_lost_pieces(position), reopen_secrets(position));
	for (int i = 0; i < position->brigade_count; i++)
		if (brigade_is_in_play(&position->brigades[i]))
			oldest = min_int(oldest, position->brigades[i].heard);
	for (int i = 0; i < position->courier_count; i++)
		position->couriers[i].order.arrives = position->couriers[i].order.due;
	position->picture = NO_SIDE;
	position->is_catching_up = true;
	position->present = position->turn;
	position->turn = oldest;
}

bool apply_owed_marker(Position *position, int kind)
{
	int *owed = &position->events.markers_owed[kind];
	return *owed && (*owed)--;
}
