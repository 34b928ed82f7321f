/*
 * Dice as prose names them: "2d6", "2 x D6", "two six-sided dice", "one die". And which of those
 * that are named in a header, a title or the prose is the table's own.
 */
#include <stdio.h>

#include "import/internal.h"

enum { LONGEST_DICE = 40, MOST_COUNTED = 100 };

typedef struct {
	Span text;
	char notation[2 * LONGEST_DICE];
	enum {
		IN_NOTATION,
		IN_WORDS,     /* the notation is then a count and a die */
		SIDES_UNSAID, /* the same, and the die is a guess: d6 */
	} form;
	bool count_is_doubtful; /* as in "Table 2 d6" */
} NamedDice;

bool lacks_sides(Span dice)
{
	return to_lower(last_of(dice)) == 'd' && dice.length > 1 && is_digit(dice.at[dice.length - 2]);
}

/* Dice have no label here, nor two words side by side, but for the x that multiplies. */
static bool ends_dice(Span text, size_t at)
{
	return strchr("[#", text.at[at]) ||
	       (is_blank(text.at[at]) && is_word_character(text.at[at - 1]) && at + 1 < text.length &&
	        is_word_character(text.at[at + 1]) && text.at[at + 1] != 'x' && text.at[at - 1] != 'x');
}

/* The longest start of the text that is dice and ends with a word: "2d6" of "2d6 + morale". */
static Span opening_dice(Span text)
{
	Error ignored;
	size_t length = dice_resembles(text) || lacks_sides(span_head(text, 2)) ? 1 : 0;
	while (length && length < span_head(text, LONGEST_DICE).length && !ends_dice(text, length))
		length++;
	for (; length; length--) {
		Span head = span_head(text, length);
		if (length < text.length && (is_word_character(text.at[length]) || text.at[length] == '%'))
			continue;
		Dice *dice = is_blank(last_of(head)) ? NULL : dice_parse(head, (Origin){0}, &ignored);
		/* In "d6: 1 is a miss" the colon is punctuation. */
		bool fits = dice && !strpbrk(dice_text(dice), ":=");
		dice_free(dice);
		if (fits)
			break;
	}
	return span_head(text, length);
}

/* Moves to the start of the next word; from within a word, to the one after it. */
static void skip_to_word(Span *rest, bool in_word)
{
	for (; rest->length && (in_word || !is_word_character(rest->at[0]));
	     *rest = span_from(*rest, 1))
		in_word = is_word_character(rest->at[0]);
}

Span take_dice(Span *rest)
{
	for (skip_to_word(rest, false); rest->length; skip_to_word(rest, true)) {
		Span dice = opening_dice(*rest);
		if (dice.length) {
			*rest = span_from(*rest, dice.length);
			return dice;
		}
	}
	return *rest;
}

bool has_dice(Span text)
{
	return take_dice(&text).length > 0;
}

static Span word_before(Span line, Span dice)
{
	return trailing(span_trim(span_between(line.at, dice.at)), is_letter);
}

/* Whether the dice count something, as in "they have 3d6 muskets". */
static bool is_quantity(Span line, Span dice)
{
	Span after = span_between(dice.at + dice.length, line.at + line.length),
		 next = span_take_word(&after);
	while (next.length && !is_letter(last_of(next)))
		next.length--;
	return !is_any(word_before(line, dice), "", "roll", "rolls", "rolling", "throw", "throws",
	               "use", "a", "one", "the", "on", "dice", "die") &&
	       next.length && next.at[0] >= 'a' &&
	       !is_any(next, "for", "on", "to", "and", "or", "each", "per", "when", "if", "at", "plus",
	               "with", "once", "roll", "die", "dice", "table", "below", "every");
}

/* Takes a word, after any blanks or hyphen. */
static Span take_word(Span *rest)
{
	Span text = span_trim(span_from(*rest, span_starts(*rest, "-")));
	Span word = leading(text, is_word_character);
	*rest = span_from(text, word.length);
	return word;
}

/* A small number in figures or in words; or 0. */
static int number_of(Span word)
{
	static const char *const numbers[] = {
		NULL,  "one",         "two",        "three",         "four",          "five",
		"six", [8] = "eight", [10] = "ten", [12] = "twelve", [20] = "twenty",
	};
	int number;
	if (word.length && is_digit(word.at[0]))
		return number_int(word, 1, MOST_COUNTED, &number) ? number : 0;
	return max_int(words_find(&(Words)WORDS(numbers), word), 0);
}

/* Takes "two", "2 x", the "2" of "2W6", "a pair of" or "a single"; or returns 0. */
static int take_count(Span *rest)
{
	Span ahead = *rest, word = take_digits(&ahead);
	if (word.length && starts_any(ahead, "w", "x"))
		*rest = ahead;
	else
		word = take_word(rest);
	if (is_any(word, "a", "an", "the")) {
		ahead = *rest;
		Span next = take_word(&ahead);
		bool is_pair = span_is(next, "pair") && span_is(take_word(&ahead), "of");
		*rest = is_pair || span_is(next, "single") ? ahead : *rest;
		return is_pair ? 2 : !span_is(word, "the") || span_is(next, "die");
	}
	*rest = span_from(span_trim(*rest), starts_any(span_trim(*rest), "×", "x"));
	return number_of(word);
}

/* Takes "six-sided dice", "d6s", the German "W6" or "dice". Returns the sides, 0 if unsaid, or -1.
 */
static int take_worded_die(Span *rest)
{
	Span word = take_word(rest),
		 digits = span_from(span_head(word, word.length - (last_of(word) == 's')), 1);
	if (starts_any(word, "d", "w") && scan_at_digit(digits) && number_of(digits))
		return number_of(digits);
	int sides = number_of(word);
	if (sides && span_is(take_word(rest), "sided"))
		word = take_word(rest);
	return is_any(word, "die", "dice") ? sides : -1;
}

/* Reads a count and a die from the front of the text, which lies in the line. */
static bool read_dice_in_words(Span line, Span text, NamedDice *dice)
{
	Span rest = text;
	/* Most words of prose can be no count, and are turned away here. */
	int count = strchr("0123456789aotfse", to_lower(text.at[0])) ? take_count(&rest) : 0;
	if (!count)
		return false;
	rest = span_trim(rest);
	Span die = span_starts(rest, "d") ? opening_dice(rest) : (Span){0};
	/* The 2 of "Table 2 d6" counts no dice, and "add 1 to the die" names none. */
	dice->count_is_doubtful =
		!is_any(word_before(line, text), "", "roll", "rolls", "rolling", "throw", "throws",
	            "throwing", "use", "uses", "using", "on", "with", "of");
	dice->form = IN_WORDS;
	if (die.length) {
		dice->text = span_between(text.at, die.at + die.length);
		snprintf(dice->notation, sizeof dice->notation, "%d%.*s", count, SPAN_ARG(die));
		return count > 1;
	}
	int sides = take_worded_die(&rest);
	dice->text = span_between(text.at, rest.at);
	dice->form = sides ? IN_WORDS : SIDES_UNSAID;
	snprintf(dice->notation, sizeof dice->notation, "%.0dd%d", count > 1 ? count : 0,
	         sides ? sides : 6);
	return sides ? sides > 0 : !dice->count_is_doubtful;
}

/* Takes what is left of the line up to the end of the first dice, in notation or in words. */
static bool take_named_dice(Span line, Span *rest, NamedDice *dice)
{
	for (skip_to_word(rest, false); rest->length; skip_to_word(rest, true)) {
		Span text = opening_dice(*rest);
		if (text.length) {
			/* "Roll a d6!" is only keen. */
			text.length -=
				text.at != line.at && text.length == rest->length && last_of(text) == '!';
			*dice = (NamedDice){text, .form = IN_NOTATION};
			snprintf(dice->notation, sizeof dice->notation, "%.*s", SPAN_ARG(text));
		}
		if (text.length || read_dice_in_words(line, *rest, dice)) {
			*rest = span_from(*rest, dice->text.length);
			return true;
		}
	}
	return false;
}

bool speaks_of_dice(Span text)
{
	NamedDice dice;
	return take_named_dice(text, &(Span){text.at, text.length}, &dice);
}

Likeness likeness_to_die(Key extent)
{
	static const struct {
		int low, high;
	} common[] = {
		{1, 8}, {1, 10}, {1, 12}, {1, 20}, {1, 100}, {0, 9}, {0, 99}, {3, 18}, {11, 66},
	};
	if ((extent.low == 1 && extent.high == 6) || (extent.low == 2 && extent.high == 12))
		return LIKE_SIX_SIDED;
	for (size_t i = 0; i < COUNT_OF(common); i++)
		if (extent.low == common[i].low && extent.high == common[i].high)
			return LIKE_COMMON_DIE;
	return LIKE_ODD_DIE;
}

/* How strong a claim a mention of dice has to be the table's die, from the weakest. */
typedef enum {
	CLAIM_NONE,
	CLAIM_PASSING,       /* "lasts d4 hours", and the keys go beyond it */
	CLAIM_MISFIT,        /* "Roll a d8", but a row is missing */
	CLAIM_WITH_MODIFIER, /* "Roll a d6", and the keys go beyond it */
	CLAIM_EXACT,
} Claim;

typedef enum {
	DIE_UNNAMED, /* the keys are to tell it */
	DIE_SURE,
	DIE_GUESSED,     /* it is named far off, or not in full */
	DIE_PASSED_OVER, /* the keys are to tell it, though another is named */
	DIE_MODIFIED,    /* the keys are to tell it, though they are said to be modified totals */
	DIE_RIVALLED,
} Verdict;

typedef struct {
	NamedDice dice;
	Span rival; /* another die on the same line, with as strong a claim */
	Origin line;
	Claim claim;
	Fit fit;
	int64_t least, most;
} Mention;

/* What a table's die is chosen by. */
typedef struct {
	const Table *table;
	const Titles *titles;
	Origin header;
	Key keys; /* from the first to the last, but of an open end only the number that is written */
} Clues;

static bool speaks_of_modifiers(Span line)
{
	return mentions(line, "modif", "adjust", "drm", "add", "subtract", "plus", "minus", "bonus");
}

/* Whether several dice may not be meant to be added. */
static bool speaks_of_choosing(Span line)
{
	return mentions(line, "highe", "lowe", "best", "worst", "keep", "differ", "multipl");
}

static Mention measure(const NamedDice *named, Origin line, const Table *table)
{
	Error ignored;
	Dice *dice = dice_parse(span_of(named->notation), (Origin){0}, &ignored);
	if (!dice)
		return (Mention){0};
	Mention mention = {
		*named, {0}, line, CLAIM_EXACT, table_fit(table, dice), dice_least(dice), dice_most(dice)};
	dice_free(dice);
	bool in_passing = is_quantity(line.text, named->text) ||
	                  (lacks_sides(named->text) && named->text.length < line.text.length);
	if (mention.fit == FIT_WITHIN)
		mention.claim = in_passing ? CLAIM_PASSING : CLAIM_WITH_MODIFIER;
	else if (mention.fit == FIT_NONE)
		mention.claim = in_passing ? CLAIM_NONE : CLAIM_MISFIT;
	return mention;
}

/* "Roll two d6" over keys from 1 to 6 means each by itself. */
static Mention measure_together_or_singly(NamedDice dice, Origin line, const Table *table)
{
	Mention together = measure(&dice, line, table);
	if (dice.form != IN_WORDS || (together.fit != FIT_NONE && !dice.count_is_doubtful))
		return together;
	const char *die = dice.notation + strspn(dice.notation, "0123456789");
	memmove(dice.notation, die, strlen(die) + 1);
	Mention singly = measure(&dice, line, table);
	bool is_single =
		singly.fit == FIT_EXACT || (dice.count_is_doubtful && together.fit != FIT_EXACT);
	return is_single ? singly : together;
}

typedef enum { ONLY_WITH_SIDES, WITH_OR_WITHOUT_SIDES } Wanted;

/* Of equal claims, the one weighed first stands. */
static void weigh_line(Origin line, const Table *table, Wanted wanted, Mention *best)
{
	NamedDice dice;
	bool takes_unsaid = wanted == WITH_OR_WITHOUT_SIDES && !speaks_of_choosing(line.text);
	for (Span rest = line.text; take_named_dice(line.text, &rest, &dice);) {
		if (dice.form == SIDES_UNSAID && !takes_unsaid)
			continue;
		Mention mention = measure_together_or_singly(dice, line, table);
		if (mention.claim > best->claim)
			*best = mention;
		else if (mention.claim == best->claim && best->line.text.at == line.text.at &&
		         (mention.least != best->least || mention.most != best->most))
			best->rival = dice.text;
	}
}

static Mention best_nearby(const Clues *clues, Wanted wanted)
{
	const Titles *titles = clues->titles;
	Mention best = {0};
	weigh_line(clues->header, clues->table, wanted, &best);
	if (best.claim > CLAIM_PASSING)
		return best;
	for (size_t i = 0; i < titles->above_count; i++)
		weigh_line(titles->above[i], clues->table, wanted, &best);
	weigh_line(titles->heading, clues->table, wanted, &best);
	return best;
}

/* Under the table, or in a section that holds it. */
static Mention best_far_off(const Clues *clues)
{
	const WiderDice *wider = &clues->titles->wider;
	Mention best = {0};
	weigh_line(clues->titles->below, clues->table, WITH_OR_WITHOUT_SIDES, &best);
	for (size_t depth = wider->depth + 1; depth--;)
		weigh_line(wider->of_section[depth], clues->table, WITH_OR_WITHOUT_SIDES, &best);
	return best;
}

/* Whether the die could be meant for all the keys. Modifiers are unlikely to double it. */
static bool is_in_reach(const Clues *clues, const Mention *mention)
{
	return mention->claim >= CLAIM_WITH_MODIFIER && clues->keys.high / 2 < mention->most;
}

/* Six sides are a safe guess if the keys go no more than one beyond each die. */
static Verdict verdict_on_six_sides(const Clues *clues, const Mention *mention)
{
	return clues->keys.high <= mention->most + mention->least ? DIE_SURE : DIE_GUESSED;
}

/* Where the keys tell no die, a guess with a warning is better than a refusal. */
static Verdict guess_die(const Clues *clues, Mention *near)
{
	enum { MOST_WITH_MODIFIERS = 8 };
	Origin header = clues->header;
	*near = best_nearby(clues, WITH_OR_WITHOUT_SIDES);
	/* A results table is often headed just "Die", over keys such as "0 or less" to "7+". */
	NamedDice d6 = {span_head(header.text, 0), "d6", .form = SIDES_UNSAID};
	if (!near->claim && mentions(header.text, "die") && clues->keys.high <= MOST_WITH_MODIFIERS)
		*near = measure(&d6, header, clues->table);
	Mention far = best_far_off(clues);
	weigh_line(clues->titles->wider.last, clues->table, ONLY_WITH_SIDES, &far);
	bool is_near = is_in_reach(clues, near);
	/* The far one may say how many sides "one die" has. */
	if (far.claim == CLAIM_EXACT && !far.rival.length &&
	    (!is_near || (far.least == near->least && far.most != near->most))) {
		*near = far;
		return DIE_GUESSED;
	}
	return is_near && !near->rival.length ? verdict_on_six_sides(clues, near) : DIE_UNNAMED;
}

/* The die that the keys tell stands, unless it cannot be what the words nearby mean. */
static Verdict question_keys(const Clues *clues, Mention *named)
{
	Likeness likeness = likeness_to_die(clues->keys);
	*named = best_nearby(clues, WITH_OR_WITHOUT_SIDES);
	if (named->claim == CLAIM_EXACT || likeness == LIKE_SIX_SIDED)
		return DIE_UNNAMED;
	bool is_modified = mentions(clues->header.text, "modified", "adjusted");
	if (is_in_reach(clues, named)) {
		bool goes_beyond = is_modified || speaks_of_modifiers(named->line.text);
		if (named->least > clues->keys.low || (goes_beyond && likeness == LIKE_ODD_DIE))
			return verdict_on_six_sides(clues, named);
		if (goes_beyond || likeness == LIKE_ODD_DIE)
			return DIE_PASSED_OVER;
	}
	*named = best_far_off(clues);
	if (named->claim == CLAIM_WITH_MODIFIER && is_in_reach(clues, named) &&
	    (named->least > clues->keys.low || speaks_of_modifiers(named->line.text)))
		return DIE_PASSED_OVER;
	return is_modified ? DIE_MODIFIED : DIE_UNNAMED;
}

/* A die in words must fit; one in a sentence must at least begin where the keys do. */
static bool is_for_something_else(const Clues *clues, const Mention *mention)
{
	Span line = mention->line.text;
	bool is_sentence = line.length > LONGEST_TITLE || last_of(line) == '.';
	if (mention->dice.form == IN_WORDS)
		return mention->claim != CLAIM_EXACT && !is_in_reach(clues, mention);
	return mention->claim == CLAIM_MISFIT && is_sentence && mention->least != clues->keys.low;
}

/* "Roll two d6 and keep the higher"; or "Roll a d6 twice", over keys that go beyond it. */
static bool may_be_thrown_otherwise(const Mention *mention)
{
	Span line = mention->line.text;
	return (mention->fit == FIT_WITHIN && mentions(line, "twice", "thrice", "times")) ||
	       (mention->dice.form == IN_WORDS && mention->least > 1 && speaks_of_choosing(line));
}

static Verdict judge(const Importer *importer, Span header, Mention *best)
{
	const Table *table = &importer->builder.table;
	Clues clues = {table, &importer->titles, table->origin, table_extent(table)};
	clues.header.text = header;
	if (clues.keys.low == OPEN_BELOW)
		clues.keys.low = table->keys[0].high;
	if (clues.keys.high == OPEN_ABOVE)
		clues.keys.high = table->keys[table->key_count - 1].low;
	*best = best_nearby(&clues, ONLY_WITH_SIDES);
	bool is_implied = table_implies_die(table);
	if (is_implied && best->claim <= CLAIM_PASSING)
		return table->key_count ? question_keys(&clues, best) : DIE_UNNAMED;
	if (best->claim == CLAIM_NONE)
		return guess_die(&clues, best);
	if (is_implied && is_for_something_else(&clues, best))
		return DIE_PASSED_OVER;
	if (best->rival.length)
		return DIE_RIVALLED;
	return may_be_thrown_otherwise(best) ? DIE_GUESSED : DIE_SURE;
}

Standing standing_of_keys(const Importer *importer)
{
	Mention best;
	if (judge(importer, (Span){0}, &best) == DIE_SURE)
		return best.fit == FIT_NONE ? SHORT_OF_NAMED_DIE : FILLS_NAMED_DIE;
	Likeness likeness = likeness_to_die(table_extent(&importer->builder.table));
	return likeness >= LIKE_COMMON_DIE ? TELLS_COMMON_DIE : TELLS_ODD_DIE;
}

void choose_die(Importer *importer, Span header)
{
	Table *table = &importer->builder.table;
	Mention best;
	Verdict verdict = judge(importer, header, &best);
	if (verdict == DIE_RIVALLED)
		builder_fail(
			&importer->builder, best.line, best.rival.at,
			"both %.*s and %.*s are named, and the keys do not choose between them; put the "
			"table's own die on a line just above its rows",
			SPAN_ARG(best.dice.text), SPAN_ARG(best.rival));
	if (verdict == DIE_MODIFIED)
		importer_warn(importer, table->origin,
		              "the die is told from the keys, but they are modified totals; name the die "
		              "just above the rows");
	if (verdict == DIE_GUESSED || verdict == DIE_PASSED_OVER)
		importer_warn(importer, best.line,
		              "%s is %staken for the die of '%.*s'; name its die just above its rows",
		              best.dice.notation, verdict == DIE_GUESSED ? "" : "not ",
		              SPAN_ARG(table->name));
	if (verdict != DIE_SURE && verdict != DIE_GUESSED)
		return;
	table->inferred = false;
	table->die = book_dice(importer->builder.book, span_of(best.dice.notation));
	/* Under "1d6 + Alarm", the keys begin at the least total that the author had in mind. */
	if (table->key_count && span_has(header, '+') && best.fit != FIT_EXACT &&
	    table->keys[0].low > best.least && !is_digit(last_of(header)))
		table->keys[0].low = OPEN_BELOW;
}
