#include "story/die_question.h"

#include <inttypes.h>
#include <limits.h>

#include "text/text.h"
#include "world/world.h"

static bool asks_for_side(const Umpire *umpire, const DieRequest *request)
{
	return request->table == &umpire->rules->tables[TABLE_LEFT_OR_RIGHT];
}

/* Fills the slots for the die's record, and returns the word by which its phrase goes. */
static const char *describe(Teller *teller, const DieRequest *request)
{
	const Record *record = request->record;
	const char *kind = kind_name(record->kind);
	switch (record->kind) {
	case KIND_TACTICS:
		fill(teller, SLOT_ROLE, side_words.word[record->tactics.side]);
		fill_number(teller, SLOT_TABLE, record->tactics.table);
		return kind;
	case KIND_FIND:
		name_place(teller->scenario, record->find.place, slot(teller, SLOT_PLACE));
		return kind;
	case KIND_EVENT:
		name_add(record->event.table, slot(teller, SLOT_TABLE));
		return request->table ? kind : "event-aim";
	case KIND_ENEMY:
		name_the_piece(teller->scenario, record->enemy.id, slot(teller, SLOT_PIECE));
		return record->enemy.does == MEETS ? "strength" : kind;
	case KIND_LOSS:
		name_the_unit(teller->scenario, position_unit(teller->position, record->unit),
		              slot(teller, SLOT_UNIT));
		return kind;
	case KIND_STRIKE:
		return kind;
	case KIND_CONTACT:
		if (record->at && danger_in(teller->position, record->at))
			return danger_in(teller->position, record->at) == LOWER_DANGER ? "contact-lower"
			                                                               : "contact-higher";
		break;
	case KIND_BEND:
	case KIND_MEET:
		name_going(teller->scenario, record->kind == KIND_BEND ? (Going)record->bend.way : BY_TRAIL,
		           slot(teller, SLOT_WAY));
		break;
	default:
		break;
	}
	return record->at ? kind : "other";
}

void die_question(Teller *teller, const Umpire *umpire, const DieRequest *request, Buffer *out)
{
	static const char *const sides[] = {[SIDE_OF_TURN] = "side-turn",
	                                    [SIDE_OF_FIELD] = "side-field",
	                                    [SIDE_OF_HILL] = "side-hill",
	                                    [SIDE_OF_FLANK] = "side-flank"};
	teller_begin(teller, umpire);
	teller->is_fragment = true;
	fill(teller, SLOT_AT, square_label(request->record->at).text);
	if (request->table)
		fill(teller, SLOT_DIE, dice_text(request->table->table->die));
	else
		buffer_printf(slot(teller, SLOT_DIE), "d%" PRId64, request->most);
	const char *phrase = describe(teller, request);
	say_about(teller, "throw", asks_for_side(umpire, request) ? sides[umpire->side_of] : phrase);
	teller_give(teller, out);
}

bool die_answer(const Umpire *umpire, const DieRequest *request, Span answer, int *face)
{
	answer = span_trim(answer);
	Hand hand = span_is(answer, "l") || span_is(answer, "left")    ? ON_LEFT
	            : span_is(answer, "r") || span_is(answer, "right") ? ON_RIGHT
	                                                               : NO_HAND;
	if (!hand || !asks_for_side(umpire, request))
		return number_int(answer, -INT_MAX, INT_MAX, face);

	/* The word stands for the lowest face that gives it. */
	const Table *table = request->table->table;
	for (size_t i = 0; i < (table->key_count ? table->key_count : table->row_count); i++) {
		int64_t total = table->key_count ? table->keys[i].low : (int64_t)i + 1;
		total = total < request->least ? request->least : total;
		const Effects *effects = rule_table_row(request->table, total);
		if (effects && effects->side == hand && total <= INT_MAX) {
			*face = (int)total;
			return true;
		}
	}
	return false;
}
