#include "import/die_choice.h"

#include "import/line.h"

/* How strong a claim a mention of dice has to be the table's die, from the weakest. */
typedef enum {
	CLAIM_NONE,
	CLAIM_PASSING,       /* "lasts d4 hours", and the keys go beyond it */
	CLAIM_MISFIT,        /* "Roll a d8", but a row is missing */
	CLAIM_WITH_MODIFIER, /* "Roll a d6", and the keys go beyond it */
	CLAIM_EXACT,
} Claim;

typedef struct {
	NamedDice dice;
	Span rival; /* another die on the same line, with as strong a claim */
	Origin line;
	Claim claim;
	Fit fit;
	int64_t least, most;
} Mention;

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

static bool speaks_of_modifiers(Span line)
{
	static const char *const stems[] = {"modif", "adjust", "drm",   "add", "subtract",
	                                    "plus",  "minus",  "bonus", NULL};
	return mentions(line, stems);
}

/* Whether several dice may not be meant to be added. */
static bool speaks_of_choosing(Span line)
{
	static const char *const stems[] = {"highe", "lowe",   "best",    "worst",
	                                    "keep",  "differ", "multipl", NULL};
	return mentions(line, stems);
}

static Claim claim_of(Fit fit, bool in_passing)
{
	if (fit == FIT_EXACT)
		return CLAIM_EXACT;
	if (in_passing)
		return fit == FIT_WITHIN ? CLAIM_PASSING : CLAIM_NONE;
	return fit == FIT_WITHIN ? CLAIM_WITH_MODIFIER : CLAIM_MISFIT;
}

static Mention measure(const NamedDice *named, Origin line, const Table *table)
{
	Error ignored;
	Dice *dice = dice_parse(span_of(named->notation), (Origin){0}, &ignored);
	if (!dice)
		return (Mention){0};
	bool in_passing = is_quantity(line.text, named->text) ||
	                  (lacks_sides(named->text) && named->text.length < line.text.length);
	Fit fit = table_fit(table, dice);
	Mention mention = {*named,         {0}, line, claim_of(fit, in_passing), fit, dice_least(dice),
	                   dice_most(dice)};
	dice_free(dice);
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

static Mention best_nearby(const Titles *titles, Origin header, const Table *table, Wanted wanted)
{
	Mention best = {0};
	weigh_line(header, table, wanted, &best);
	bool in_header = best.claim > CLAIM_PASSING;
	for (size_t i = 0; !in_header && i <= titles->above_count; i++)
		weigh_line(i < titles->above_count ? titles->above[i] : titles->heading, table, wanted,
		           &best);
	return best;
}

/* Under the table, or in a section that holds it. */
static Mention best_far_off(const Titles *titles, const Table *table)
{
	Mention best = {0};
	weigh_line(titles->below, table, WITH_OR_WITHOUT_SIDES, &best);
	for (size_t depth = titles->wider.depth + 1; depth--;)
		weigh_line(titles->wider.of_section[depth], table, WITH_OR_WITHOUT_SIDES, &best);
	return best;
}

/* From the first key to the last, but of an open end only the number that is written. */
static Key written_extent(const Table *table)
{
	const Key *first = table->keys, *last = first + table->key_count - 1;
	return (Key){first->low == OPEN_BELOW ? first->high : first->low,
	             last->high == OPEN_ABOVE ? last->low : last->high, 0};
}

/* Whether the die, with modifiers of a likely size, could be meant for all the keys. */
static bool is_in_reach(const Mention *mention, const Table *table)
{
	return mention->claim >= CLAIM_WITH_MODIFIER && written_extent(table).high / 2 < mention->most;
}

/* Six sides are a safe guess if the keys go no more than one beyond each die. */
static DieVerdict verdict_on_six_sides(const Mention *mention, const Table *table)
{
	return written_extent(table).high <= mention->most + mention->least ? DIE_SURE : DIE_GUESSED;
}

static DieChoice choice_of(const Mention *mention, DieVerdict verdict)
{
	return (DieChoice){verdict, mention->dice, mention->line, mention->fit};
}

/* A results table is often headed just "Die", over keys such as "0 or less" to "7+". */
static Mention bare_die_in(Origin header, const Table *table)
{
	enum { MOST_WITH_MODIFIERS = 8 };
	static const char *const stems[] = {"die", NULL};
	if (!mentions(header.text, stems) || written_extent(table).high > MOST_WITH_MODIFIERS)
		return (Mention){0};
	Mention mention =
		measure(&(NamedDice){span_head(header.text, 0), "d6", .form = SIDES_UNSAID}, header, table);
	return mention.fit == FIT_NONE ? (Mention){0} : mention;
}

/* Where the keys tell no die, a guess with a warning is better than a refusal. */
static DieChoice guess_die(const Titles *titles, Origin header, const Table *table)
{
	Mention near = best_nearby(titles, header, table, WITH_OR_WITHOUT_SIDES);
	if (!near.claim && table->key_count)
		near = bare_die_in(header, table);
	Mention far = best_far_off(titles, table);
	weigh_line(titles->wider.last, table, ONLY_WITH_SIDES, &far);
	bool is_near = is_in_reach(&near, table);
	/* The far one may say how many sides "one die" has. */
	if (far.claim == CLAIM_EXACT && !far.rival.length &&
	    (!is_near || (far.least == near.least && far.most != near.most)))
		return choice_of(&far, DIE_GUESSED);
	return is_near && !near.rival.length ? choice_of(&near, verdict_on_six_sides(&near, table))
	                                     : (DieChoice){0};
}

/* The die that the keys tell stands, unless it cannot be what the words nearby mean. */
static DieChoice question_keys(const Titles *titles, Origin header, const Table *table)
{
	static const char *const modified[] = {"modified", "adjusted", NULL};
	Key extent = written_extent(table);
	Likeness likeness = likeness_to_die(extent);
	Mention near = best_nearby(titles, header, table, WITH_OR_WITHOUT_SIDES);
	if (near.claim == CLAIM_EXACT || likeness == LIKE_SIX_SIDED)
		return (DieChoice){0};
	bool is_modified = mentions(header.text, modified);
	if (is_in_reach(&near, table)) {
		bool goes_beyond = is_modified || speaks_of_modifiers(near.line.text);
		if (near.least > extent.low || (goes_beyond && likeness == LIKE_ODD_DIE))
			return choice_of(&near, verdict_on_six_sides(&near, table));
		if (goes_beyond || likeness == LIKE_ODD_DIE)
			return choice_of(&near, DIE_PASSED_OVER);
	}
	Mention far = best_far_off(titles, table);
	if (far.claim == CLAIM_WITH_MODIFIER && is_in_reach(&far, table) &&
	    (far.least > extent.low || speaks_of_modifiers(far.line.text)))
		return choice_of(&far, DIE_PASSED_OVER);
	return (DieChoice){is_modified ? DIE_MODIFIED : DIE_UNNAMED, .line = table->origin};
}

/* A die in words must fit; one in a sentence must at least begin where the keys do. */
static bool is_for_something_else(const Mention *mention, const Table *table)
{
	Span line = mention->line.text;
	bool is_sentence = line.length > LONGEST_TITLE || last_of(line) == '.';
	int64_t first = table->key_count ? table->keys[0].low : 1;
	if (mention->dice.form == IN_WORDS && mention->claim == CLAIM_WITH_MODIFIER)
		return !is_in_reach(mention, table);
	return mention->claim == CLAIM_MISFIT &&
	       (mention->dice.form == IN_WORDS || (is_sentence && mention->least != first));
}

/* "Roll two d6 and keep the higher"; or "Roll a d6 twice", over keys that go beyond it. */
static bool may_be_thrown_otherwise(const Mention *mention)
{
	static const char *const repeats[] = {"twice", "thrice", "times", NULL};
	if (mention->fit == FIT_WITHIN && mentions(mention->line.text, repeats))
		return true;
	return mention->dice.form == IN_WORDS && mention->least > 1 &&
	       speaks_of_choosing(mention->line.text);
}

bool die_choose(const Titles *titles, Origin header, const Table *table, DieChoice *choice,
                Error *error)
{
	Mention best = best_nearby(titles, header, table, ONLY_WITH_SIDES);
	bool is_implied = table_implies_die(table);
	if (is_implied && best.claim <= CLAIM_PASSING)
		*choice = table->key_count ? question_keys(titles, header, table) : (DieChoice){0};
	else if (best.claim == CLAIM_NONE)
		*choice = guess_die(titles, header, table);
	else if (is_implied && is_for_something_else(&best, table))
		*choice = choice_of(&best, DIE_PASSED_OVER);
	else if (best.rival.length)
		return fail_at(
			error, best.line, best.rival.at,
			"both %.*s and %.*s are named, and the keys do not choose between them; put the "
			"table's own die on a line just above its rows",
			SPAN_ARG(best.dice.text), SPAN_ARG(best.rival));
	else if (may_be_thrown_otherwise(&best))
		*choice = choice_of(&best, DIE_GUESSED);
	else
		*choice = choice_of(&best, DIE_SURE);
	return true;
}
