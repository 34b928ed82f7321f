#include "view/bulletin.h"

static Tone tone_of(const Record *record)
{
	switch (record->kind) {
	case KIND_CONTACT:
	case KIND_STRIKE:
		return record->contact.none ? TONE_PLAIN : TONE_ACTION;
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

/* Just after the last news of the square, or else at the end. */
static int place_for(const Bulletin *bulletin, Square square)
{
	for (int place = bulletin->count; place && square != NOWHERE; place--)
		if (bulletin->items[place - 1].square == square)
			return place;
	return bulletin->count;
}

bool bulletin_add(Bulletin *bulletin, const Position *after, const Record *record, Span sentence)
{
	/* On a walk or a tabletop, the order of the rolls is the player's own. */
	Square square = after->mode == MODE_GAME ? record->at : NOWHERE;
	int place = place_for(bulletin, square);
	for (int i = bulletin->count++; i > place; i--)
		bulletin->items[i] = bulletin->items[i - 1];
	bulletin->items[place] = (NewsItem){square, tone_of(record), sentence};
	return bulletin->count < MOST_NEWS_ITEMS;
}
