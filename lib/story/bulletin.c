#include "story/story.h"

#include "story/bulletin.h"

static Tone tone_of(const Record *record)
{
	switch (record->kind) {
	case KIND_CONTACT:
	case KIND_STRIKE:
		return record->contact.none ? TONE_PLAIN : TONE_ACTION;
	case KIND_ENEMY:
		if (troops_count(record->enemy.troops))
			return TONE_ACTION;
		return record->enemy.does >= DRIVEN_OFF || record->enemy.does == MEETS ? TONE_PLAIN
		                                                                       : TONE_WARNING;
	case KIND_NOTE:
		return TONE_REMARK;
	case KIND_FOLLOWUP:
	case KIND_FIGHT:
	case KIND_LOSS:
	case KIND_FIRE:
		return TONE_ACTION;
	case KIND_ORDER:
	case KIND_END:
		return TONE_COMMAND;
	default:
		return TONE_PLAIN;
	}
}

/* What follows a remark, or an order that names no square, may be its result wherever it is. */
static bool is_barrier(const NewsItem *item)
{
	return item->tone == TONE_REMARK || (item->tone == TONE_COMMAND && item->square == NOWHERE);
}

/* Just after the last news of the square, or else at the end. */
static int place_for(const Bulletin *bulletin, Square square)
{
	for (int place = bulletin->count; place && square != NOWHERE; place--) {
		if (is_barrier(&bulletin->items[place - 1]))
			break;
		if (bulletin->items[place - 1].square == square)
			return place;
	}
	return bulletin->count;
}

/* The square whose later news should follow this record. */
static Square square_of(const Record *record)
{
	if (record->kind != KIND_ENEMY)
		return record->at;
	if (record->enemy.does == MOVES)
		return record->enemy.to.square;
	bool brings_troops = record->enemy.does == MEETS || troops_count(record->enemy.troops);
	return brings_troops ? record->enemy.where.square : record->at;
}

/*
 * A contact, the order for it and the fight are told together. The enemy's own doings keep their
 * order, and so what he does elsewhere is left to close the turn.
 */
bool bulletin_add(Bulletin *bulletin, const Position *after, const Record *record, Span sentence)
{
	/* On a walk or a tabletop, the order of the rolls is the player's own. */
	Square square = after->mode == MODE_GAME ? square_of(record) : NOWHERE;
	bool keeps_its_place = record->kind == KIND_EVENT || record->kind == KIND_ENEMY;
	int place = place_for(bulletin, keeps_its_place ? NOWHERE : square);
	for (int i = bulletin->count++; i > place; i--)
		bulletin->items[i] = bulletin->items[i - 1];
	bulletin->items[place] =
		(NewsItem){square, tone_of(record), news_weight(after, record), sentence,
	               record->kind == KIND_NOTE ? record->photo : (Span){0}};
	return bulletin->count < MOST_NEWS_ITEMS;
}
