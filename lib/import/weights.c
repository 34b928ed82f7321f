#include "import/weights.h"

#include "table/table.h"
#include "text/text.h"

enum { MAX_WEIGHT = 1000 * 1000 };

static bool read_digits(Span text, int64_t most, int64_t *value)
{
	return text.length && is_digit(text.at[0]) && number_signed(text, 0, most, value);
}

bool percent_read(Span text, PercentSign sign, int64_t *chance)
{
	Span whole, fraction;
	int64_t hundredths = 0;
	if (last_of(text) != '%' && sign == SIGN_NEEDED)
		return false;
	text = span_trim(span_head(text, text.length - (last_of(text) == '%')));
	if ((span_split(text, '.', &whole, &fraction) || span_split(text, ',', &whole, &fraction)) &&
	    (fraction.length > 2 || !read_digits(fraction, 99, &hundredths)))
		return false;
	if (!read_digits(whole, 100, chance))
		return false;
	*chance = *chance * 100 + hundredths * (fraction.length == 1 ? 10 : 1);
	return true;
}

static int64_t total_weight(const Table *table)
{
	return table->key_count ? table->keys[table->key_count - 1].high : 0;
}

bool weights_add_row(TableBuilder *builder, Origin origin, int64_t weight, Span text)
{
	Keys keys;
	int64_t before = total_weight(&builder->table);
	keys.key[0] = (Key){before + 1, before + weight, 0};
	keys.count = 1;
	return !weight || builder_add_row(builder, origin, &keys, text);
}

bool weights_set_die(TableBuilder *builder)
{
	Table *table = &builder->table;
	if (!table->key_count)
		return true;
	table->inferred = false;
	table->die = book_plain_die(builder->book, total_weight(table), builder->error);
	return table->die != NULL;
}

static bool ends_on_tens(const Table *table)
{
	for (size_t i = 0; i < table->key_count; i++)
		if (table->keys[i].high % 10)
			return false;
	return true;
}

bool percentages_set_die(TableBuilder *builder)
{
	Table *table = &builder->table;
	while (total_weight(table) > 100 && ends_on_tens(table))
		for (Key *key = table->keys; key < table->keys + table->key_count; key++)
			*key = (Key){key->low / 10 + 1, key->high / 10, key->row};
	return weights_set_die(builder);
}

/* Trims blanks, and the marks that may part a percentage from its text. */
static Span trim_marks(Span text)
{
	static const char *const marks[] = {":", "=", ",", ";", "|", "-", "–", "—", "..", "…"};
	for (size_t i = 0; i < COUNT_OF(marks);) {
		size_t length = strlen(marks[i]);
		text = span_trim(text);
		if (span_starts(text, marks[i]) && !(text.length > 1 && is_digit(text.at[1])))
			text = span_from(text, length), i = 0;
		else if (text.length >= length && span_is(span_from(text, text.length - length), marks[i]))
			text.length -= length, i = 0;
		else
			i++;
	}
	return text;
}

/* Reads the number that ends at a percent sign, and any brackets round the two. */
static bool read_at_sign(Span row, size_t sign, size_t sign_length, Percentage *found)
{
	size_t end = sign, start;
	while (end && is_blank(row.at[end - 1]))
		end--;
	for (start = end;
	     start && (is_digit(row.at[start - 1]) ||
	               (start > 1 && strchr(".,", row.at[start - 1]) && is_digit(row.at[start - 2])));)
		start--;
	found->before = span_head(row, start);
	found->after = span_from(row, sign + sign_length);
	return percent_read((Span){row.at + start, end - start}, SIGN_OPTIONAL, &found->chance);
}

bool percentage_find(Span row, Percentage *found)
{
	static const char *const signs[] = {"%", " percent", " per cent"};
	for (size_t at = 1; at < row.length; at++)
		for (size_t i = 0; (is_digit(row.at[at - 1]) || row.at[at] == '%') && i < COUNT_OF(signs);
		     i++)
			if (span_starts(span_from(row, at), signs[i]))
				return read_at_sign(row, at, strlen(signs[i]), found);
	return false;
}

/* Takes "chance of" or the like off the text after a percentage. */
static bool take_word_for_chance(Span *after)
{
	static const char *const phrases[] = {"chance of ", "chance that ",    "chance to ",
	                                      "chance",     "probability of ", "probability",
	                                      "likely",     "of the time"};
	for (size_t i = 0; i < COUNT_OF(phrases); i++) {
		if (span_starts(span_trim(*after), phrases[i])) {
			*after = span_from(span_trim(*after), strlen(phrases[i]));
			return true;
		}
	}
	return false;
}

/* Takes off what only serves the percentage, and says whether it is set off from the rest. */
static bool set_apart(Percentage *found)
{
	static const char *const openings[] = {"there is a", "there is an", "there's a", "a", "an"};
	Span before = span_trim(found->before), after = found->after;
	bool is_chance = take_word_for_chance(&after);
	after = span_trim(after);
	bool is_bracketed =
		before.length && after.length && strchr("([", last_of(before)) && strchr(")]", after.at[0]);
	before.length -= is_bracketed;
	after = span_trim(span_from(after, is_bracketed));
	if (is_chance && words_find(&(Words)WORDS(openings), before) >= 0)
		before.length = 0;
	if (span_is(after, ".") && (is_chance || is_bracketed))
		after.length = 0;
	found->before = trim_marks(before);
	found->after = trim_marks(after);
	if (!found->before.length || !found->after.length)
		return found->before.length || found->after.length;
	/* "Lose 30%, and retire" and "Rain: 30% chance of mud" are results. */
	return is_bracketed || (found->after.at > after.at && after.at[0] != ',');
}

bool split_percentage(Span row, Percentage *found)
{
	if (!percentage_find(row, found))
		return false;
	/* Of several, one that opens the row comes first, and then one that closes it. */
	size_t end = row.length - (strchr(")]", last_of(row)) != NULL);
	if (found->before.length > 1 && row.at[end - 1] == '%' && !read_at_sign(row, end - 1, 1, found))
		return false;
	return set_apart(found);
}

static bool split_weight(Span line, int64_t *weight, Span *text)
{
	Span number;
	return span_split(line, ',', &number, text) && read_digits(number, MAX_WEIGHT, weight);
}

bool is_hex_describe(Source source)
{
	Lines lines = lines_of(source);
	Span name, row;
	int64_t weight;
	return lines_next_text(&lines, &name) && name.at[0] == ';' && name.length > 1 &&
	       !memchr(name.at + 1, ';', name.length - 1) && lines_next_text(&lines, &row) &&
	       split_weight(row, &weight, &row);
}

/* Reads down to the next ";name". Other lines that are no rows are remarks in this format. */
static bool read_weighted_rows(TableBuilder *builder, Lines lines)
{
	int64_t weight;
	for (Span line, text; lines_next_text(&lines, &line) && line.at[0] != ';';) {
		if (!is_digit(line.at[0]))
			continue;
		if (!split_weight(line, &weight, &text))
			return fail_at(builder->error, lines.line, line.at,
			               "expected a weight up to %d and a comma, as in '3,All quiet'",
			               MAX_WEIGHT);
		text = span_trim(text);
		if (!weights_add_row(builder, lines.line, weight, text.length ? text : span_of(EMPTY_CELL)))
			return false;
	}
	return weights_set_die(builder);
}

bool hex_describe_read(Importer *importer, Source source)
{
	Lines lines = lines_of(source);
	for (Span line; lines_next_text(&lines, &line);) {
		if (line.at[0] != ';')
			continue;
		Table table;
		importer->titles.id = line;
		importer_begin(importer, lines.line, (Span){0});
		bool sound = read_weighted_rows(&importer->builder, lines) &&
		             importer_finish(importer, (Span){0}, &table);
		if (!importer_put(importer, sound, &table))
			return false;
	}
	return true;
}

bool check_percentages(int64_t sum, Origin origin, Error *error)
{
	return sum == ALL_CHANCES ||
	       fail_at(error, origin, NULL,
	               "these are chances, not keys, and add up to %g%%; make them add up to 100, or "
	               "give each row its range on a die",
	               (double)sum / 100);
}
