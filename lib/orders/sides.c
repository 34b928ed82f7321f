/* One side of a combat in a few keys, as tactics and combats take it. */
#include "orders/orders.h"

bool tactic_is_legal(Tactic tactic, bool leader, bool flank_possible)
{
	if (tactic == TURN_FLANK || tactic == REFUSE_FLANK)
		return leader && flank_possible;
	return leader || (tactic != FRONTAL_ASSAULT && tactic != COMMIT_RESERVE);
}

static const char *const short_names[][3] = {
	[SKIRMISH] = {"sk"},
	[ATTACK_EN_ECHELON] = {"ae", "echelon"},
	[STAND_FAST] = {"sf", "stand"},
	[WITHDRAW] = {"wd", "retreat"},
	[FRONTAL_ASSAULT] = {"fa", "frontal", "assault"},
	[COMMIT_RESERVE] = {"cr", "commit", "reserve"},
	[TURN_FLANK] = {"tf", "turn"},
	[REFUSE_FLANK] = {"rf", "refuse"},
};

/* A blank may stand for each hyphen of the name. */
static bool take_name(Span *words, const char *name)
{
	size_t length = strlen(name);
	if (length > words->length || (length < words->length && !is_blank(words->at[length])))
		return false;
	for (size_t i = 0; i < length; i++)
		if (to_lower(words->at[i]) != name[i] && !(name[i] == '-' && is_blank(words->at[i])))
			return false;
	*words = span_from(*words, length);
	return true;
}

static Tactic take_tactic(Span *words)
{
	for (Tactic tactic = SKIRMISH; tactic <= REFUSE_FLANK; tactic++) {
		if (take_name(words, tactic_words.word[tactic]))
			return tactic;
		for (size_t i = 0; i < COUNT_OF(short_names[0]) && short_names[tactic][i]; i++)
			if (take_name(words, short_names[tactic][i]))
				return tactic;
	}
	return NO_TACTIC;
}

static bool read_letters(Span word, SideFacts *facts)
{
	for (size_t i = 0; i < word.length && !span_is(word, "-"); i++) {
		char letter = to_lower(word.at[i]);
		bool *fact = letter == 'l'   ? &facts->leader
		             : letter == 'f' ? &facts->flank
		             : letter == 'w' ? &facts->withdraw
		                             : NULL;
		if (!fact || *fact)
			return false;
		*fact = true;
	}
	return word.length > 0;
}

/* The answers that lead to a table. Tables 1 and 2 are for no leader, and heed no flank. */
static bool read_table(Span word, SideFacts *facts)
{
	if (!span_starts(word, "t") ||
	    !number_int(span_from(word, 1), 1, TACTICS_TABLES, &facts->table))
		return false;
	facts->leader = facts->table > 2;
	facts->flank = facts->leader && (facts->table - 3) % 4 >= 2;
	facts->withdraw = facts->table % 2;
	return true;
}

static bool refuse_side(Span word, Error *error)
{
	Nearest nearest = {.slip = word};
	for (Tactic tactic = SKIRMISH; tactic <= REFUSE_FLANK; tactic++)
		nearest_offer(&nearest, span_of(tactic_words.word[tactic]));
	error_set(error, BAD_USAGE, "'%.*s' does not describe a side", SLIP_ARG(word));
	if (!nearest_suggest(&nearest, error))
		error_append(error,
		             "; give letters from l (leader), f (flank) and w (withdraw), - for none, "
		             "t1 to t%d, or a tactic",
		             TACTICS_TABLES);
	return false;
}

bool side_facts_take(Span *words, SideFacts *facts, Error *error)
{
	Span rest = span_trim(*words), letters, name;
	*facts = (SideFacts){.given = true, .tactic = take_tactic(&rest)};
	if (!facts->tactic) {
		Span after = rest, word = span_take_word(&after);
		bool has_name = span_split(word, ',', &letters, &name);
		rest = has_name ? span_from(rest, letters.length + 1) : after;
		if (has_name ? !read_letters(letters, facts) || !(facts->tactic = take_tactic(&rest))
		             : !read_table(word, facts) && !read_letters(word, facts))
			return refuse_side(word, error);
	}
	/* Some tactics can only be chosen by a leader, which the other side's table depends on. */
	facts->leader |= facts->tactic && !tactic_is_legal(facts->tactic, false, true);
	*words = span_trim(rest);
	return true;
}

void side_facts_spell(const SideFacts *facts, Buffer *out)
{
	buffer_printf(out, "%s%s%s%s", facts->leader ? "l" : "", facts->flank ? "f" : "",
	              facts->withdraw ? "w" : "",
	              facts->leader || facts->flank || facts->withdraw ? "" : "-");
}

bool check_label(Span label, Error *error)
{
	enum { MAX_LABEL_BYTES = 200 };
	if (label.length > MAX_LABEL_BYTES)
		return fail_usage(error, "the label is over the limit of %d bytes; shorten it",
		                  MAX_LABEL_BYTES);
	while (label.length) {
		uint32_t c = utf8_take(&label);
		if (c == UTF8_INVALID || (is_control(c) && c != '\t'))
			return fail_usage(error, "a label is one line of text in UTF-8; type it again");
	}
	return true;
}
