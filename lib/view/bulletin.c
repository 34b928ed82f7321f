#include "view/bulletin.h"

static Tone tone_of(const Record *record)
{
	switch (record->kind) {
	case KIND_CONTACT:
	case KIND_STRIKE:
		return record->contact.none ? TONE_PLAIN : TONE_ACTION;
	case KIND_ENEMY:
		return troops_count(record->enemy.troops) || record->enemy.does == SEES_US ? TONE_ACTION
		                                                                           : TONE_PLAIN;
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

/* Just after the last news of the square, or else at the end; but never before an order. */
static int place_for(const Bulletin *bulletin, Square square)
{
	for (int place = bulletin->count; place && square != NOWHERE; place--)
		if (bulletin->items[place - 1].square == square ||
		    bulletin->items[place - 1].tone == TONE_COMMAND)
			return bulletin->items[place - 1].square == square ? place : bulletin->count;
	return bulletin->count;
}

bool bulletin_add(Bulletin *bulletin, const Position *after, const Record *record, Span sentence)
{
	/* On a walk or a tabletop, the order of the rolls is the player's own. */
	Square square = after->mode == MODE_GAME ? record->at : NOWHERE;
	bool keeps_its_place =
		record->kind == KIND_ORDER || record->kind == KIND_EVENT || record->kind == KIND_ENEMY;
	int place = place_for(bulletin, keeps_its_place ? NOWHERE : square);
	if (record->kind == KIND_ENEMY && record->enemy.does == MEETS && after->mode == MODE_GAME)
		square = record->enemy.where.square;
	for (int i = bulletin->count++; i > place; i--)
		bulletin->items[i] = bulletin->items[i - 1];
	bulletin->items[place] = (NewsItem){square, tone_of(record), sentence};
	return bulletin->count < MOST_NEWS_ITEMS;
}
