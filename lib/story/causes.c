/*
 * A turn holds good news and bad, and only one kind explains why the chance of victory rose or
 * fell. So its records are gathered into happenings, and those that point the other way are left
 * out.
 */
#include "story/story.h"

#include "story/causes.h"

#include "story/news.h"
#include "story/story.h"
#include "text/text.h"
#include "world/world.h"

enum { MOST_HAPPENINGS = 64, MOST_TOLD = 3 };
enum { SLIGHT = 1, SOME = 3, MUCH = 8, GREAT = 12 };

typedef enum {
	FIGHTING,
	ENEMY_MET,
	ENEMY_JOINED,
	ENEMY_GONE,
	CLEAR_GROUND,
	CROSSING_FOUND,
	OTHER_NEWS
} Subject;

/* How well some news would explain a rise in the chance of victory, and how well a fall. */
typedef struct {
	int rise, fall;
} Bearing;

/* All the rounds in one square are one happening, and so is all the enemy that is met there. */
typedef struct {
	Subject subject;
	Square square;
	int lost, enemy_lost;
	Fate fate;
	bool fell_back;
	Troops troops;
	Bearing bearing; /* these two of OTHER_NEWS */
	Span sentence;
} Happening;

typedef struct {
	int count;
	Happening items[MOST_HAPPENINGS + 1]; /* the last takes what there is no room for */
} Happenings;

static Happening *happening_of(Happenings *all, Subject subject, Square square)
{
	for (Happening *item = all->items; item < all->items + all->count; item++)
		if (subject != OTHER_NEWS && item->subject == subject && item->square == square)
			return item;
	Happening *item = &all->items[all->count];
	all->count += all->count < MOST_HAPPENINGS;
	*item = (Happening){.subject = subject, .square = square};
	return item;
}

static void note_fight(Happenings *all, const Record *record)
{
	Happening *fight = happening_of(all, FIGHTING, record->at);
	fight->lost += record->fight.lost;
	fight->enemy_lost += record->fight.enemy_lost;
	fight->fate = record->fight.enemy ? record->fight.enemy : fight->fate;
	fight->fell_back |= record->fight.withdraws;
}

static void note_troops(Happenings *all, Square square, Troops troops, bool joins)
{
	bool was_met_now = false;
	for (const Happening *item = all->items; item < all->items + all->count; item++)
		was_met_now |= item->subject == ENEMY_MET && item->square == square;
	Happening *enemy = happening_of(all, joins && !was_met_now ? ENEMY_JOINED : ENEMY_MET, square);
	enemy->troops = troops_sum(enemy->troops, troops);
}

static Bearing bearing_of_deed(const EnemyRecord *deed)
{
	if (deed->does == MEETS)
		return troops_count(deed->troops) ? (Bearing){MUCH, GREAT} : (Bearing){GREAT, 0};
	if (deed->does == DRIVEN_OFF || deed->does == LEAVES)
		return (Bearing){SOME, 0};
	/* A guard that goes to one crossing leaves the others open. */
	if (deed->goal)
		return (Bearing){SOME, SOME};
	return (Bearing){0, deed->does == MOVES ? SLIGHT : SOME};
}

/* An event that only heralds the enemy leaves it to his own record. */
static Bearing bearing_of_event(const Scenario *scenario, const EventRecord *event)
{
	int feature = scenario_find(scenario, KIND_FEATURE, event->feature);
	if (feature >= 0 && scenario->features[feature].cover <= 0)
		return (Bearing){0, MUCH};
	if (event->lost || event->delay || event->closes || event->day.value < 0)
		return (Bearing){0, MUCH};
	if (event->brings || event->day.value > 0)
		return (Bearing){MUCH, 0};
	return event->changes.length || event->feature.length || event->verdict ? (Bearing){MUCH, MUCH}
	                                                                        : (Bearing){0};
}

static Bearing bearing_of(const Position *after, const Record *record)
{
	if (record->kind == KIND_BEND && record->bend.way == ROAD)
		return record->bend.exits.own == EAST ? (Bearing){SLIGHT, 0} : (Bearing){0, SLIGHT};
	if (news_weight(after, record) != NEWS)
		return (Bearing){0};
	switch (record->kind) {
	case KIND_ENEMY:
		return bearing_of_deed(&record->enemy);
	case KIND_EVENT:
		return after->turn ? bearing_of_event(&after->scenario, &record->event) : (Bearing){0};
	case KIND_FIRE:
		return record->fire == BURNT ? (Bearing){0, MUCH} : (Bearing){MUCH, 0};
	case KIND_LOSS:
		return record->unit.brigade ? (Bearing){0, MUCH} : (Bearing){MUCH, 0};
	case KIND_FORD:
	case KIND_BRIDGE:
		return (Bearing){0, MUCH};
	case KIND_MOVE:
		return record->move.to.bank == FAR_BANK || record->move.to.presence == FORMED
		           ? (Bearing){SLIGHT, 0}
		           : (Bearing){0};
	case KIND_ORDER:
	case KIND_FIND:
		return (Bearing){MUCH, MUCH};
	default:
		return (Bearing){0};
	}
}

static bool is_fit_crossing(const Record *record)
{
	return (record->kind == KIND_FORD || record->kind == KIND_BRIDGE) && !record->river.bars_guns &&
	       record->river.state != ABSENT && record->river.state != BURNING &&
	       record->river.state != BURNT;
}

static void note_record(Happenings *all, const Replay *replay)
{
	const Record *record = &replay->record;
	const ContactRecord *contact = &record->contact;
	Bearing bearing = bearing_of(replay->position, record);
	if (record->kind == KIND_FIGHT ||
	    (record->kind == KIND_LOSS && record->fight.stance == BYPASS)) {
		note_fight(all, record);
	} else if (record->kind == KIND_CONTACT && contact->none) {
		if (!record->ruling)
			happening_of(all, CLEAR_GROUND, record->at);
	} else if (record->kind == KIND_CONTACT || (record->kind == KIND_STRIKE && !contact->none)) {
		note_troops(all, contact->where.square ? contact->where.square : record->at,
		            contact->troops, false);
	} else if (record->kind == KIND_FOLLOWUP) {
		if (record->followup.withdraws)
			happening_of(all, ENEMY_GONE, record->at);
		else if (troops_count(record->followup.troops))
			note_troops(all, record->at, record->followup.troops, true);
	} else if (is_fit_crossing(record)) {
		happening_of(all, CROSSING_FOUND, record->at);
	} else if ((bearing.rise || bearing.fall) && replay->sentence.length) {
		Happening *news = happening_of(all, OTHER_NEWS, NOWHERE);
		news->bearing = bearing;
		news->sentence = replay->sentence;
	}
}

/* How much it did for us, or against us. A round in which he loses nothing is a turn lost. */
static int favour_of(const Happening *item)
{
	switch (item->subject) {
	case FIGHTING:
		return 2 * (item->enemy_lost - item->lost) + (item->fate ? GREAT : -SOME) -
		       (item->fell_back ? MUCH : 0);
	case ENEMY_GONE:
		return MUCH;
	case CLEAR_GROUND:
	case CROSSING_FOUND:
		return SOME;
	default:
		return -troops_count(item->troops) - SOME;
	}
}

static int weight_of(const Happening *item, bool rose)
{
	if (item->subject == OTHER_NEWS)
		return rose ? item->bearing.rise : item->bearing.fall;
	return max_int(0, rose ? favour_of(item) : -favour_of(item));
}

static void tell_happening(Prose *prose, const Asides *asides, const Happening *item, Buffer *out)
{
	static const char *const phrases[] = {
		[FIGHTING] = "fight",  [ENEMY_MET] = "met",      [ENEMY_JOINED] = "joined",
		[ENEMY_GONE] = "gone", [CLEAR_GROUND] = "clear", [CROSSING_FOUND] = "crossing"};
	buffer_puts(out, out->length ? " " : "");
	if (item->subject == OTHER_NEWS) {
		asides_omit(asides, item->sentence, true, out);
		return;
	}
	fill(prose, SLOT_AT, square_label(item->square).text);
	fill_number(prose, SLOT_OURS, item->lost);
	fill_number(prose, SLOT_THEIRS, item->enemy_lost);
	name_troops(prose->scenario, item->troops, slot(prose, SLOT_TROOPS));
	bool left_unhurt = item->fate && !item->lost && !item->enemy_lost;
	say_about(prose, "cause", phrases[left_unhurt ? ENEMY_GONE : item->subject]);
	if ((item->fate && !left_unhurt) || item->fell_back)
		say(prose, item->fate ? "cause-cleared" : "cause-fell-back");
	else if (item->subject == FIGHTING && favour_of(item) < 0)
		say(prose, "cause-held");
	prose_take(prose, out);
}

/* The weightiest few, in their order, and none that is small beside the first. */
static void tell_happenings(Prose *prose, const Asides *asides, const Happenings *all, bool rose,
                            Buffer *out)
{
	for (int i = 0; i < all->count; i++) {
		int weight = weight_of(&all->items[i], rose), weightier = 0, most = 0;
		for (int other = 0; other < all->count; other++) {
			weightier += weight_of(&all->items[other], rose) + (other < i) > weight;
			most = max_int(most, weight_of(&all->items[other], rose));
		}
		if (weightier < MOST_TOLD && 2 * weight > most)
			tell_happening(prose, asides, &all->items[i], out);
	}
	if (!out->length)
		say(prose, rose ? "cause-good-march" : "cause-slow-march");
	prose_take(prose, out);
}

/* An opening gives every brigade its entry and goal, though it may have had them already. */
static bool repeats_plan(const Replay *replay, BrigadeRecord mustered[MAX_BRIGADES + 1])
{
	const Record *record = &replay->record;
	if (record->kind == KIND_BRIGADE)
		mustered[record->brigade.number] = record->brigade;
	if (record->kind != KIND_ORDER || replay->position->turn || record->order.hold)
		return false;
	const BrigadeRecord *before = &mustered[record->order.brigade];
	return record->order.entry == before->entry && goal_equal(record->order.goal, before->goal);
}

static bool is_within(const Debrief *debrief, int index, int turn)
{
	return turn <= debrief->readings[index].turn &&
	       (!index || turn > debrief->readings[index - 1].turn);
}

bool causes_tell(Source log, const Rules *rules, const Asides *asides, const Debrief *debrief,
                 Buffer causes[TURNING_POINTS], Error *error)
{
	Happenings happenings[TURNING_POINTS] = {0};
	BrigadeRecord mustered[MAX_BRIGADES + 1] = {0};
	Replay replay;
	replay_begin(&replay, log);
	while (replay_next(&replay, error)) {
		if (!is_game(replay.position) || repeats_plan(&replay, mustered))
			continue;
		for (int i = 0; i < debrief->turning_point_count; i++)
			if (is_within(debrief, debrief->turning_points[i], replay.position->turn))
				note_record(&happenings[i], &replay);
	}

	Umpire umpire = {0};
	Prose prose = {0};
	umpire_attach(&umpire, rules, replay.position);
	prose_begin(&prose, &umpire);
	for (int i = 0; i < debrief->turning_point_count; i++)
		tell_happenings(&prose, asides, &happenings[i],
		                debrief_swing(debrief, debrief->turning_points[i]) > 0, &causes[i]);
	if (prose.failed)
		*error = prose.error;
	prose_free(&prose);
	replay_free(&replay);
	return !replay.failed && !prose.failed;
}
