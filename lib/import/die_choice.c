#include "import/die_choice.h"

#include "import/line.h"
#include "table/coverage.h"
#include "text/words.h"

/* How strong a claim a mention of dice has to be the table's die, from the weakest. */
typedef enum {
	CLAIM_NONE,
	CLAIM_PASSING,       /* "lasts d4 hours", and the keys go beyond it */
	CLAIM_MISFIT,        /* "Roll a d8", but a row is missing */
	CLAIM_WITH_MODIFIER, /* "Roll a d6", and the keys go beyond it */
	CLAIM_EXACT,
} Claim;

typedef struct {
	Span dice, rival; /* a rival is another die on the same line, with as strong a claim */
	Origin line;
	Claim claim;
	int64_t least, most;
} Mention;

static Span word_before(Span line, Span dice)
{
	Span text = span_trim((Span){line.at, (size_t)(dice.at - line.at)});
	size_t start = text.length;
	while (start && is_letter(text.at[start - 1]))
		start--;
	return span_from(text, start);
}

/* Whether the dice count something, as in "they have 3d6 muskets". */
static bool is_quantity(Span line, Span dice, Span after)
{
	static const char *const before_die[] = {"roll", "rolls", "rolling", "throw", "throws", "use",
	                                         "a",    "one",   "the",     "on",    "dice",   "die"};
	static const char *const after_die[] = {
		"for",  "on",   "to",   "and",  "or",  "each", "per",   "when",  "if",   "at",
		"plus", "with", "once", "roll", "die", "dice", "table", "below", "every"};
	Span before = word_before(line, dice), next = span_take_word(&after);
	while (next.length && !is_letter(last_of(next)))
		next.length--;
	if (!before.length || words_find(&(Words)WORDS(before_die), before) >= 0)
		return false;
	return next.length && next.at[0] >= 'a' && words_find(&(Words)WORDS(after_die), next) < 0;
}

static Claim claim_of(Fit fit, bool in_passing)
{
	if (fit == FIT_EXACT)
		return CLAIM_EXACT;
	if (in_passing)
		return fit == FIT_WITHIN ? CLAIM_PASSING : CLAIM_NONE;
	return fit == FIT_WITHIN ? CLAIM_WITH_MODIFIER : CLAIM_MISFIT;
}

/* Of equal claims, the one weighed first stands. */
static void weigh_mentions(Origin line, const Table *table, Mention *best)
{
	Error ignored;
	for (Span rest = line.text, text; (text = take_dice(&rest)).length;) {
		/* "Roll a d6!" is only keen. */
		text.length -= text.at != line.text.at && !rest.length && last_of(text) == '!';
		Dice *dice = dice_parse(text, line, &ignored);
		if (!dice)
			continue;
		bool in_passing = is_quantity(line.text, text, rest) ||
		                  (lacks_sides(text) && text.length < line.text.length);
		Mention mention = {text,
		                   {0},
		                   line,
		                   claim_of(table_fit(table, dice), in_passing),
		                   dice_least(dice),
		                   dice_most(dice)};
		dice_free(dice);
		if (mention.claim > best->claim)
			*best = mention;
		else if (mention.claim == best->claim && best->line.text.at == line.text.at &&
		         (mention.least != best->least || mention.most != best->most))
			best->rival = text;
	}
}

/* A die in a sentence is not the table's if its first total is not the first key. */
static bool is_for_something_else(const Mention *mention, const Table *table)
{
	Span line = mention->line.text;
	bool is_sentence = line.length > LONGEST_TITLE || last_of(line) == '.';
	int64_t first = table->key_count ? table->keys[0].low : 1;
	return mention->claim == CLAIM_PASSING ||
	       (mention->claim == CLAIM_MISFIT && is_sentence && mention->least != first);
}

bool die_choose(const Titles *titles, Origin header, const Table *table, DieChoice *choice,
                Error *error)
{
	Mention best = {0};
	weigh_mentions(header, table, &best);
	bool in_header = best.claim > CLAIM_PASSING;
	for (size_t i = 0; !in_header && i <= titles->above_count; i++)
		weigh_mentions(i < titles->above_count ? titles->above[i] : titles->heading, table, &best);
	*choice = (DieChoice){best.dice, best.line, DIE_SURE};
	if (table_implies_die(table) && is_for_something_else(&best, table)) {
		choice->verdict = DIE_PASSED_OVER;
		if (best.claim == CLAIM_PASSING)
			*choice = (DieChoice){0};
		return true;
	}
	if (!table_implies_die(table) && best.claim == CLAIM_NONE) {
		weigh_mentions(titles->earlier, table, &best);
		if (best.claim != CLAIM_EXACT)
			return true;
		*choice = (DieChoice){best.dice, best.line, DIE_FROM_AFAR};
	}
	if (best.claim == CLAIM_NONE || !best.rival.length)
		return true;
	return fail_at(error, best.line, best.rival.at,
	               "both %.*s and %.*s are named, and the keys do not choose between them; put the "
	               "table's own die on a line just above its rows",
	               SPAN_ARG(best.dice), SPAN_ARG(best.rival));
}
