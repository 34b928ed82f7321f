/* Builds a sentence from the phrases of prose.txt, or from a scenario's rewording of them. */
#include "story/internal.h"

enum { MAX_PHRASE_NAME = 64 };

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
	"officer", "temper", "score",
};
/* clang-format on */
static const Words slot_words = WORDS(slot_names);

void prose_free(Prose *prose)
{

	buffer_free(&prose->sentence);
	buffer_free(&prose->phrase);
	for (Slot which = 0; which < SLOTS; which++)
		buffer_free(&prose->slots[which]);
}

Buffer *slot(Prose *prose, Slot which)
{
	prose->slots[which].length = 0;
	return &prose->slots[which];
}

void fill(Prose *prose, Slot which, const char *text)
{
	buffer_puts(slot(prose, which), text ? text : "");
}

void fill_number(Prose *prose, Slot which, int number)
{
	buffer_printf(slot(prose, which), "%d", number);
}

void fill_turns(Prose *prose, Slot which, int turns)
{
	name_count(turns, "turn", "turns", slot(prose, which));
}

void fill_clock(Prose *prose, Slot which, int turn)
{
	const Settings *set = &prose->umpire->set;
	fill(prose, which, clock_of_turn(set, turn).text);
	if (settings_day(set, turn) > 1)
		buffer_printf(&prose->slots[which], " on day %d", settings_day(set, turn));
}

void fill_brigade(Prose *prose, int number)
{
	if (number)
		name_the_brigade(prose->position, number, slot(prose, SLOT_BRIGADE));
}

void fill_name(Prose *prose, Slot which, UnitId id)
{
	const Unit *unit = id.brigade ? position_unit(prose->position, id) : NULL;
	if (unit)
		name_the_unit(prose->scenario, unit, slot(prose, which));
}

/* Under fog a piece's number would tell of others that have not been seen. */
void fill_piece(Prose *prose, PieceId id)
{
	if (prose->position->fog && !prose->position->picture)
		id.number = 1;
	name_the_piece(prose->scenario, id, slot(prose, SLOT_PIECE));
}

void fill_heading(Prose *prose, Compass heading)
{
	fill(prose, SLOT_HEADING, compass_words.word[heading]);
}

void fill_way(Prose *prose, Going by)
{
	name_going(prose->scenario, by, slot(prose, SLOT_WAY));
}

/* No slot outlives its sentence, or one would depend on how the work was split among tools. */
void prose_begin(Prose *prose, const Umpire *umpire)
{
	const Position *position = umpire->position;
	prose->umpire = umpire;
	prose->position = position;
	prose->scenario =
		position && is_game(position) ? &position->scenario : &umpire->rules->scenario;
	prose->record = NULL;
	prose->row = NULL;
	prose->unit = NULL;
	prose->advises = !position || !umpire_moves(position);
	prose->building = (Span){0};
	prose->is_fragment = false;
	prose->rng = rng_seeded(0);
	prose->sentence.length = 0;
	for (Slot which = 0; which < SLOTS; which++)
		slot(prose, which);
	buffer_add(slot(prose, SLOT_TITLE), umpire->set.title);
	buffer_add(slot(prose, SLOT_ARMY), umpire->set.our_side);
	name_noun(prose->scenario, NOUN_COMPANY, 2, slot(prose, SLOT_COMPANIES));
	name_noun(prose->scenario, NOUN_DUSK, 1, slot(prose, SLOT_NIGHTFALL));
	name_noun(prose->scenario, NOUN_FORMED, 1, slot(prose, SLOT_SAFE));
}

void prose_take(Prose *prose, Buffer *out)
{
	buffer_add(out, span_trim(gathered(&prose->sentence)));
}

static bool starts_a_sentence(Span said)
{
	if (said.length < 3)
		return !said.length || !is_letter(said.at[0]);
	char last = said.at[said.length - 2], mark = said.at[said.length - 1];
	if (mark == ' ')
		return strchr(".!?}", last) || (last == ')' && said.at[said.length - 3] == '.');
	return mark == '{' ||
	       (strchr("(\"", mark) && starts_a_sentence(span_head(said, said.length - 1)));
}

/* What follows a '$'. A noun is a slot too: $hill is the scenario's word, and $hills its plural. */
typedef struct {
	Span name;
	int slot, noun; /* -1 if it is not one */
	int count;
} SlotName;

static SlotName read_slot(Span text)
{
	Span name = {text.at, 0};
	while (name.length < text.length && is_letter(text.at[name.length]))
		name.length++;
	int which = words_find(&slot_words, name),
		noun = which < 0 ? words_find(&noun_words, name) : -1;
	if (which < 0 && noun < 0 && name.length && name.at[name.length - 1] == 's')
		return (SlotName){name, -1, words_find(&noun_words, span_head(name, name.length - 1)), 2};
	return (SlotName){name, which, noun, 1};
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

static void add_filled(Prose *prose, Span text)
{
	Buffer *out = &prose->sentence;
	Span before;
	while (span_split(text, '$', &before, &text)) {
		SlotName read = read_slot(text);
		buffer_add(out, before);
		if (read.slot < 0 && read.noun < 0) {
			buffer_putc(out, '$');
			continue;
		}
		if (read.noun >= 0)
			mend_article(before, scenario_noun(prose->scenario, (Noun)read.noun, read.count), out);
		size_t start = out->length;
		bool capital = starts_a_sentence(buffer_span(out)) && (start || !prose->is_fragment);
		if (read.noun >= 0)
			name_noun(prose->scenario, (Noun)read.noun, read.count, out);
		else
			buffer_add(out, buffer_span(&prose->slots[read.slot]));
		if (capital)
			name_capitalise(out, start);
		text = span_from(text, read.name.length);
	}
	buffer_add(out, before);
}

static void add_row(Prose *prose, const Row *row, Voice voice)
{
	static const char *const marks[] = {[NARRATIVE] = "", [RECKONING] = "()", [INSTRUCTION] = "{}"};
	if (!row || prose->failed)
		return;
	prose->failed =
		!book_expand(&prose->umpire->rules->book, row, &prose->rng, &prose->phrase, &prose->error);
	Span text = span_trim(gathered(&prose->phrase));
	if (!text.length)
		return;
	bool is_marked = voice && prose->record && text.at[0] != marks[voice][0];
	buffer_repeat(&prose->sentence, ' ', prose->sentence.length > 0);
	buffer_repeat(&prose->sentence, marks[voice][0], is_marked);
	add_filled(prose, text);
	if (is_marked) {
		buffer_repeat(&prose->sentence, '.', !strchr(".!?", text.at[text.length - 1]));
		buffer_putc(&prose->sentence, marks[voice][1]);
	}
}

void say_aside(Prose *prose, Voice voice, const char *name)
{
	char full_name[MAX_PHRASE_NAME];
	snprintf(full_name, sizeof full_name, "say-%s", name);
	const Table *table = book_table(&prose->umpire->rules->book, span_of(full_name));
	if (!table)
		prose->failed = !fail(&prose->error, "the phrase %s is missing from this build", full_name);
	else
		add_row(prose, table_row(table, dice_roll(table->die, &prose->rng)), voice);
}

void say(Prose *prose, const char *name)
{
	say_aside(prose, NARRATIVE, name);
}

void say_in_character(Prose *prose, const char *subject, Span temper)
{
	char name[MAX_PHRASE_NAME];
	snprintf(name, sizeof name, "say-temper-%s-%.*s", subject, SPAN_ARG(temper));
	if (book_table(&prose->umpire->rules->book, span_of(name)))
		say(prose, name + strlen("say-"));
}

void say_about(Prose *prose, const char *subject, const char *word)
{
	char name[MAX_PHRASE_NAME - sizeof "say-"];
	snprintf(name, sizeof name, "%s-%s", subject, word);
	say(prose, name);
}

void say_instruction(Prose *prose, const char *name)
{
	if (prose->advises)
		say_aside(prose, INSTRUCTION, name);
}

void say_next(Prose *prose, const char *name)
{
	if (!prose->position || is_game(prose->position) || prose->record->at == NOWHERE)
		say_instruction(prose, name);
}

void say_row(Prose *prose)
{
	const Buffer *out = &prose->sentence;
	size_t start = out->length;
	add_row(prose, prose->row, NARRATIVE);
	/* More may follow, and a player's row need not be a whole sentence. */
	if (out->length > start &&
	    (is_letter(out->data[out->length - 1]) || is_digit(out->data[out->length - 1])))
		say_mark(prose, '.');
}

void say_mark(Prose *prose, char punctuation)
{
	buffer_putc(&prose->sentence, punctuation);
}

/* An aside is whole sentences in braces, or in round brackets. Returns its length, or 0. */
static size_t aside_length(Span text)
{
	int closing = text.at[0] == '{' ? '}' : text.at[0] == '(' ? ')' : 0;
	for (size_t i = 2; closing && i < text.length; i++)
		if (text.at[i] == closing && strchr(".!?", text.at[i - 1]))
			return i + 1;
	return 0;
}

/* After a digit, a quotation mark stands for inches. */
static bool ends_sentence(const char *mark)
{
	return *mark == '"' ? !is_digit(mark[-1]) : strchr(".!?", *mark) != NULL;
}

Span sentence_take(Span *text, Voice *voice)
{
	size_t length = aside_length(*text);
	*voice = !length ? NARRATIVE : text->at[0] == '{' ? INSTRUCTION : RECKONING;
	while (!*voice && length < text->length &&
	       !(length > 1 && text->at[length] == ' ' && ends_sentence(text->at + length - 1)))
		length++;
	Span taken = span_head(*text, length);
	*text = span_trim(span_from(*text, length));
	return *voice == INSTRUCTION ? (Span){taken.at + 1, length - 2} : taken;
}

void sentence_add(Span text, Voice most, Buffer *out)
{
	for (size_t start = out->length; text.length;) {
		Voice voice;
		Span words = sentence_take(&text, &voice);
		if (voice > most)
			continue;
		buffer_repeat(out, ' ', out->length > start);
		buffer_add(out, words);
	}
}

static bool check_slots(const Row *row, Error *error)
{
	Span text = row->text;
	for (Span before; span_split(text, '$', &before, &text);) {
		SlotName read = read_slot(text);
		if (read.name.length && read.slot < 0 && read.noun < 0) {
			error_set(error, BAD_INPUT, "unknown slot '$%.*s'", SLIP_ARG(read.name));
			words_suggest(&slot_words, read.name, error);
			return fail_here(error, row->origin, read.name.at);
		}
	}
	return true;
}

static bool check_phrase_name(const Table *table, Error *error)
{

	Nearest nearest = {.slip = table->name};
	if (builtin_table(table->name))
		return true;
	book_offer_names(&(Book){0}, &nearest);
	fail_at(error, table->origin, table->name.at, "the game has no phrase '%.*s'",
	        SLIP_ARG(table->name));
	if (!nearest_suggest(&nearest, error))
		error_append(error, "; 'roll --list sentences' lists them");
	return false;
}

bool phrases_check(const Rules *rules, Error *error)
{
	/* A saved log or rules file may reword these, which are no longer said. */
	Span retired =
		span_of("say-ask-guard-ahead,say-cause-joined,say-cause-clear,say-cause-crossing");
	const Book *book = &rules->book;
	bool sound = true;
	for (size_t i = 0; sound && i < book->table_count; i++) {
		const Table *table = &book->tables[i];
		bool is_phrase = span_starts(table->name, "say-");
		if (!is_phrase && !rules_event_table(rules, table->name))
			continue;

		sound = !is_phrase || span_starts(table->name, "say-temper-") ||
		        list_has(retired, table->name) || check_phrase_name(table, error);

		for (size_t row = 0; sound && row < table->row_count; row++)
			sound = check_slots(&table->rows[row], error);
	}
	return sound;
}
