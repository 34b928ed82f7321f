/* Rows that give their chances in place of keys: as percentages, or as Hex Describe's weights. */
#include "import/internal.h"

enum { MAX_WEIGHT = 1000 * 1000 };

static bool read_digits(Span text, int64_t most, int64_t *value)
{
	return scan_at_digit(text) && number_signed(text, 0, most, value);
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

void weights_add_row(TableBuilder *builder, Origin origin, int64_t weight, Span text)
{
	int64_t before = total_weight(&builder->table);
	Keys keys = {.key[0] = {before + 1, before + weight, 0}, .count = 1};
	if (weight)
		builder_add_row(builder, origin, &keys, text);
}

static void set_die(TableBuilder *builder)
{
	builder->table.inferred = false;
	if (builder->table.key_count)
		builder->table.die = book_plain_die(builder->book, total_weight(&builder->table));
}

static bool ends_on_tens(const Table *table)
{
	for (size_t i = 0; i < table->key_count; i++)
		if (table->keys[i].high % 10)
			return false;
	return true;
}

void percentages_set_die(TableBuilder *builder)
{
	Table *table = &builder->table;
	if (total_weight(table) != ALL_CHANCES)
		builder_fail(builder, table->origin, NULL,
		             "these are chances, not keys, and add up to %g%%; make them add up to 100, or "
		             "give each row its range on a die",
		             (double)total_weight(table) / 100);
	while (total_weight(table) > 100 && ends_on_tens(table))
		for (Key *key = table->keys; key < table->keys + table->key_count; key++)
			*key = (Key){key->low / 10 + 1, key->high / 10, key->row};
	set_die(builder);
}

/* Trims blanks, and the marks that may part a percentage from its text, but not a minus sign. */
static Span trim_marks(Span text)
{
	const char *const *marks = LIST(":", "=", ",", ";", "|", "-", "–", "—", "..", "…");
	for (size_t before = SIZE_MAX; text.length < before; text = span_trim(text)) {
		before = text.length;
		text = span_from(text, scan_at_digit(span_from(text, 1)) ? 0 : listed_start(text, marks));
		text.length -= listed_end(text, marks);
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
	for (size_t at = 1; at < row.length; at++) {
		bool may_be_sign = is_digit(row.at[at - 1]) || row.at[at] == '%';
		size_t length =
			may_be_sign ? starts_any(span_from(row, at), "%", " percent", " per cent") : 0;
		if (length)
			return read_at_sign(row, at, length, found);
	}
	return false;
}

/* Takes off what only serves the percentage, and says whether it is set off from the rest. */
static bool set_apart(Percentage *found)
{
	Span before = span_trim(found->before), after = span_trim(found->after);
	size_t chance_words = starts_any(after, "chance of ", "chance that ", "chance to ", "chance",
	                                 "probability of ", "probability", "likely", "of the time");
	after = span_trim(span_from(after, chance_words));
	bool is_bracketed =
		before.length && after.length && strchr("([", last_of(before)) && strchr(")]", after.at[0]);
	before.length -= is_bracketed;
	after = span_trim(span_from(after, is_bracketed));
	if (chance_words && is_any(before, "there is a", "there is an", "there's a", "a", "an"))
		before.length = 0;
	if (span_is(after, ".") && (chance_words || is_bracketed))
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

/* Reads down to the next ";name". Other lines that are no rows are remarks in this format. */
static void add_weighted_rows(TableBuilder *builder, Lines lines)
{
	int64_t weight;
	for (Span line, text; lines_next_text(&lines, &line) && line.at[0] != ';';) {
		if (split_weight(line, &weight, &text))
			weights_add_row(builder, lines.line, weight,
			                text.length ? span_trim(text) : span_of(EMPTY_CELL));
		else if (is_digit(line.at[0]))
			builder_fail(builder, lines.line, line.at,
			             "expected a weight up to %d and a comma, as in '3,All quiet'", MAX_WEIGHT);
	}
	set_die(builder);
}

bool hex_describe_read(Importer *importer, Source source)
{
	Lines lines = lines_of(source);
	Span line, row;
	int64_t weight;
	if (!lines_next_text(&lines, &line) || line.at[0] != ';' || line.length < 2 ||
	    span_has(span_from(line, 1), ';') || !lines_next_text(&lines, &row) ||
	    !split_weight(row, &weight, &row))
		return false;
	for (lines = lines_of(source); lines_next_text(&lines, &line);) {
		if (line.at[0] != ';')
			continue;
		importer->titles.id = line;
		importer_begin(importer, lines.line, (Span){0});
		add_weighted_rows(&importer->builder, lines);
		builder_finish(&importer->builder);
		importer_put(importer);
	}
	return true;
}
