/* Asking a player for the dice that he throws himself. */
#include "story/internal.h"

static bool asks_for_side(const Umpire *umpire, const DieRequest *request)
{
	return request->table == &umpire->rules->tables[TABLE_LEFT_OR_RIGHT];
}

/* Fills the slots for the die's record, and returns the word by which its phrase goes. */
static const char *describe(Prose *prose, const DieRequest *request)
{
	const Record *record = request->record;
	const char *kind = kind_name(record->kind);
	switch (record->kind) {
	case KIND_TACTICS:
		fill(prose, SLOT_ROLE, side_words.word[record->tactics.side]);
		fill_number(prose, SLOT_TABLE, record->tactics.table);
		return kind;
	case KIND_FIND:
		name_place(prose->scenario, record->find.place, slot(prose, SLOT_PLACE));
		return kind;
	case KIND_EVENT:
		name_add(record->event.table, slot(prose, SLOT_TABLE));
		return request->table ? kind : "event-aim";
	case KIND_ENEMY:
		fill_piece(prose, record->enemy.id);
		return record->enemy.does == MEETS ? "strength" : kind;
	case KIND_LOSS:
		name_the_unit(prose->scenario, position_unit(prose->position, record->unit),
		              slot(prose, SLOT_UNIT));
		return kind;
	case KIND_STRIKE:
	case KIND_COURIER:
		return kind;
	case KIND_CONTACT:
		if (record->at && danger_in(prose->position, record->at))
			return danger_in(prose->position, record->at) == LOWER_DANGER ? "contact-lower"
			                                                              : "contact-higher";
		break;
	case KIND_BEND:
	case KIND_MEET:
		name_going(prose->scenario, record->kind == KIND_BEND ? (Going)record->bend.way : BY_TRAIL,
		           slot(prose, SLOT_WAY));
		break;
	default:
		break;
	}
	return record->at ? kind : "other";
}

void die_question(Prose *prose, const Umpire *umpire, const DieRequest *request, Buffer *out)
{
	static const char *const sides[] = {[SIDE_OF_TURN] = "side-turn",
	                                    [SIDE_OF_FIELD] = "side-field",
	                                    [SIDE_OF_HILL] = "side-hill",
	                                    [SIDE_OF_FLANK] = "side-flank"};
	prose_begin(prose, umpire);
	prose->is_fragment = true;
	fill(prose, SLOT_AT, square_label(request->record->at).text);
	if (request->table)
		fill(prose, SLOT_DIE, dice_text(request->table->table->die));
	else
		buffer_printf(slot(prose, SLOT_DIE), "d%" PRId64, request->most);
	const char *phrase = describe(prose, request);
	say_about(prose, "throw", asks_for_side(umpire, request) ? sides[umpire->side_of] : phrase);
	prose_take(prose, out);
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
