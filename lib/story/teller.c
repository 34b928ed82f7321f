#include "story/teller.h"

#include <stdio.h>

#include "world/world.h"

/* clang-format off */
static const char *const slot_names[SLOTS] = {
	"title", "dusk", "clock", "army", "thrown", "face", "die",
	"brigade", "unit", "id", "strength", "morale", "goal", "delay",
	"at", "from", "to", "way", "heading", "behind",
	"exit", "branch", "hand", "side",
	"offset", "width", "clear", "near", "far", "chance",
	"troops", "force", "count", "range", "against", "where",
	"role", "tactic", "table", "modifier",
	"lost", "mustered", "formed", "over",
	"companies", "nightfall", "safe", "piece", "place", "stance",
	"turns", "total", "ours", "theirs",
	"what", "share", "deadline", "done", "need", "spare",
};
/* clang-format on */
static const Words slot_words = WORDS(slot_names);

void teller_free(Teller *teller)
{
	book_free(&teller->phrases);
	buffer_free(&teller->sentence);
	buffer_free(&teller->phrase);
	for (Slot which = 0; which < SLOTS; which++)
		buffer_free(&teller->slots[which]);
}

Buffer *slot(Teller *teller, Slot which)
{
	teller->slots[which].length = 0;
	return &teller->slots[which];
}

void fill(Teller *teller, Slot which, const char *text)
{
	buffer_puts(slot(teller, which), text ? text : "");
}

void fill_number(Teller *teller, Slot which, int number)
{
	buffer_printf(slot(teller, which), "%d", number);
}

void fill_turns(Teller *teller, Slot which, int turns)
{
	name_count(turns, "turn", "turns", slot(teller, which));
}

void fill_clock(Teller *teller, Slot which, int turn)
{
	const Settings *set = &teller->umpire->set;
	fill(teller, which, clock_label(settings_clock(set, turn)).text);
	if (settings_day(set, turn) > 1)
		buffer_printf(&teller->slots[which], " on day %d", settings_day(set, turn));
}

/* No slot outlives its sentence, or one would depend on how the work was split among tools. */
void teller_begin(Teller *teller, const Umpire *umpire)
{
	const Position *position = umpire->position;
	teller->umpire = umpire;
	teller->position = position;
	teller->scenario =
		position && is_game(position) ? &position->scenario : &umpire->rules->scenario;
	teller->record = NULL;
	teller->row = NULL;
	teller->unit = NULL;
	teller->advises = !teller_in(teller, MODE_GAME);
	teller->is_fragment = false;
	teller->rng = rng_seeded(0);
	teller->sentence.length = 0;
	for (Slot which = 0; which < SLOTS; which++)
		slot(teller, which);
	buffer_add(slot(teller, SLOT_TITLE), umpire->set.title);
	buffer_add(slot(teller, SLOT_ARMY), umpire->set.our_side);
	name_noun(teller->scenario, NOUN_COMPANY, 2, slot(teller, SLOT_COMPANIES));
	name_noun(teller->scenario, NOUN_DUSK, 1, slot(teller, SLOT_NIGHTFALL));
	name_noun(teller->scenario, NOUN_FORMED, 1, slot(teller, SLOT_SAFE));
}

void teller_give(Teller *teller, Buffer *out)
{
	buffer_add(out, span_trim(buffer_span(&teller->sentence)));
	teller->sentence.length = 0;
}

/* The letters at the front of the text. */
static Span slot_name(Span text)
{
	size_t length = 0;
	while (length < text.length && is_letter(text.at[length]))
		length++;
	return span_head(text, length);
}

static bool starts_a_sentence(const Buffer *out)
{
	if (out->length < 2)
		return !out->length;
	char last = out->data[out->length - 2];
	return out->data[out->length - 1] == ' ' && (last == '.' || last == '!' || last == '?');
}

/* A noun is a slot too: $hill is the scenario's word for one, and $hills for several. */
static int noun_of_slot(Span name, int *count)
{
	int noun = words_find(&noun_words, name);
	*count = noun < 0 ? 2 : 1;
	if (noun < 0 && name.length && name.at[name.length - 1] == 's')
		noun = words_find(&noun_words, span_head(name, name.length - 1));
	return noun;
}

/* `before` is the text just added: "a $field" must come out as "an orchard". */
static void mend_article(Span before, Span noun, Buffer *out)
{
	bool follows_a = before.length >= 3 && span_is(span_from(before, before.length - 3), " a ");
	if (!follows_a || !noun.length || !strchr("aeio", noun.at[0]))
		return;
	out->length--;
	buffer_puts(out, "n ");
}

static void add_filled(Teller *teller, Span text)
{
	Buffer *out = &teller->sentence;
	Span before;
	while (span_split(text, '$', &before, &text)) {
		buffer_add(out, before);
		Span name = slot_name(text);
		int which = words_find(&slot_words, name), count = 0;
		int noun = which < 0 ? noun_of_slot(name, &count) : -1;
		if (which < 0 && noun < 0) {
			buffer_putc(out, '$');
			continue;
		}
		if (noun >= 0)
			mend_article(before, scenario_noun(teller->scenario, (Noun)noun, count), out);
		size_t start = out->length;
		bool capital = starts_a_sentence(out) && (start || !teller->is_fragment);
		if (noun >= 0)
			name_noun(teller->scenario, (Noun)noun, count, out);
		else
			buffer_add(out, buffer_span(&teller->slots[which]));
		if (capital)
			name_capitalise(out, start);
		text = span_from(text, name.length);
	}
	buffer_add(out, before);
}

static void add_row(Teller *teller, const Row *row)
{
	if (!row || teller->failed)
		return;
	teller->phrase.length = 0;
	teller->failed = !book_expand(&teller->umpire->rules->book, row, &teller->rng, &teller->phrase,
	                              &teller->error);
	Span text = span_trim(buffer_span(&teller->phrase));
	if (text.length && teller->sentence.length)
		buffer_putc(&teller->sentence, ' ');
	add_filled(teller, text);
}

/* The player's own wording, or else ours. */
static const Table *find_phrase(Teller *teller, const char *name)
{
	const Table *table = book_table(&teller->umpire->rules->book, span_of(name));
	if (table)
		return table;
	if (!teller->failed && !book_table(&teller->phrases, span_of(name)))
		teller->failed = !book_read_phrase(&teller->phrases, name, &teller->error);
	return book_table(&teller->phrases, span_of(name));
}

void say(Teller *teller, const char *name)
{
	char full_name[MAX_PHRASE_NAME];
	snprintf(full_name, sizeof full_name, "say-%s", name);
	const Table *table = find_phrase(teller, full_name);
	if (table)
		add_row(teller, table_row(table, dice_roll(table->die, &teller->rng)));
}

void say_about(Teller *teller, const char *subject, const char *word)
{
	char name[MAX_PHRASE_NAME - sizeof "say-"];
	snprintf(name, sizeof name, "%s-%s", subject, word);
	say(teller, name);
}

void say_next(Teller *teller, const char *name)
{
	if (!teller_in(teller, MODE_WALK) || teller->record->at == NOWHERE)
		say(teller, name);
}

void say_row(Teller *teller)
{
	const Buffer *out = &teller->sentence;
	size_t start = out->length;
	add_row(teller, teller->row);
	/* More may follow, and a player's row need not be a whole sentence. */
	if (out->length > start &&
	    (is_letter(out->data[out->length - 1]) || is_digit(out->data[out->length - 1])))
		say_mark(teller, '.');
}

void say_mark(Teller *teller, char punctuation)
{
	buffer_putc(&teller->sentence, punctuation);
}

static bool check_slots(const Row *row, Error *error)
{
	Span text = row->text;
	for (Span before; span_split(text, '$', &before, &text);) {
		Span name = slot_name(text);
		int count;
		if (name.length && words_find(&slot_words, name) < 0 && noun_of_slot(name, &count) < 0) {
			error_set(error, BAD_INPUT, "unknown slot '$%.*s'", SPAN_ARG(span_head(name, 60)));
			words_suggest(&slot_words, name, error);
			error_locate(error, row->origin, name.at);
			return false;
		}
	}
	return true;
}

static bool check_phrase_name(Book *builtin, const Table *table, Error *error)
{
	Nearest nearest = {.slip = table->name};
	char name[MAX_PHRASE_NAME];
	snprintf(name, sizeof name, "%.*s", SPAN_ARG(table->name));
	if (book_read_phrase(builtin, name, error))
		return true;
	/* All the phrases are read only for a name in other capitals, or to suggest one. */
	if (!book_read_builtin(builtin, WITH_PHRASES, error))
		return false;
	if (book_table(builtin, table->name))
		return true;
	for (size_t i = 0; i < builtin->table_count; i++)
		nearest_offer(&nearest, builtin->tables[i].name);
	error_set(error, BAD_INPUT, "the game has no phrase '%.*s'",
	          SPAN_ARG(span_head(table->name, 60)));
	error_locate(error, table->origin, table->name.at);
	if (!nearest_suggest(&nearest, error))
		error_append(error, "; 'roll --list sentences' lists them");
	return false;
}

bool phrases_check(const Rules *rules, Error *error)
{
	const Book *book = &rules->book;
	bool sound = true;
	for (size_t i = 0; sound && i < book->table_count; i++) {
		const Table *table = &book->tables[i];
		bool is_phrase = span_starts(table->name, "say-");
		if (!is_phrase && !rules_event_table(rules, table->name))
			continue;
		Book builtin = {0};
		sound = !is_phrase || check_phrase_name(&builtin, table, error);
		book_free(&builtin);
		for (size_t row = 0; sound && row < table->row_count; row++)
			sound = check_slots(&table->rows[row], error);
	}
	return sound;
}
