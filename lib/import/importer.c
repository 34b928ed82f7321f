#include "import/importer.h"

#include <stdio.h>

#include "import/die_choice.h"
#include "table/table.h"

static bool is_taken(const Importer *importer, const Buffer *name)
{
	const Table *namesake = book_table(importer->builder.book, buffer_span(name));
	return namesake && namesake->origin.file == importer->origin.file;
}

void importer_begin(Importer *importer, Origin origin, Span header)
{
	TableBuilder *builder = &importer->builder;
	Buffer name = {0}, alias = {0};
	importer->found++;
	importer->origin = origin;
	titles_add_names(&importer->titles, header, &name, &alias);
	while (is_taken(importer, &name))
		buffer_printf(&name, "-%zu", importer->found);
	importer->name = book_take_text(builder->book, &name);
	importer->alias = book_take_text(builder->book, &alias);
	builder_begin(builder, origin, importer->name, NULL);
}

void importer_begin_text(Importer *importer, Lines lines)
{
	const Titles *titles = &importer->titles;
	lines_next(&lines);
	importer_begin(importer, titles->above_count ? titles->above[0] : lines.line, (Span){0});
}

void importer_doubt(Importer *importer, Origin origin, const char *format, ...)
{
	if (importer->doubt)
		return;
	Error doubt;
	char text[sizeof doubt.message];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(text, sizeof text, format, arguments);
	va_end(arguments);
	error_set(&doubt, BAD_INPUT, "warning: %s", text);
	error_locate(&doubt, origin, NULL);
	importer->doubt = book_keep_error(importer->builder.book, &doubt);
}

static bool set_die(Importer *importer, Span header)
{
	TableBuilder *builder = &importer->builder;
	Table *table = &builder->table;
	Origin header_cell = {table->origin.file, table->origin.line, header};
	DieChoice choice;
	if (!die_choose(&importer->titles, header_cell, table, &choice, builder->error))
		return false;
	if (choice.verdict == DIE_MODIFIED)
		importer_doubt(importer, choice.line,
		               "the die is told from the keys, but they are modified totals; name the die "
		               "just above the rows");
	if (choice.verdict == DIE_GUESSED || choice.verdict == DIE_PASSED_OVER)
		importer_doubt(importer, choice.line,
		               "%s is %staken for the die of '%.*s'; name its die just above its rows",
		               choice.dice.notation, choice.verdict == DIE_GUESSED ? "" : "not ",
		               SPAN_ARG(table->name));
	if (choice.verdict != DIE_SURE && choice.verdict != DIE_GUESSED)
		return true;
	table->inferred = false;
	table->die =
		book_parse_dice(builder->book, span_of(choice.dice.notation), (Origin){0}, builder->error);
	/* Under "1d6 + Alarm", the keys begin at the least total that the author had in mind. */
	if (table->key_count && text_from(header, "+").length && choice.fit != FIT_EXACT &&
	    table->die && table->keys[0].low > dice_least(table->die) && !is_digit(last_of(header)))
		table->keys[0].low = OPEN_BELOW;
	return table->die != NULL;
}

/*
 * Keys such as 8, 17, 20 on a d20 give only the top of each range. They are told from a table with
 * a row missing by how many of them leave a gap.
 */
static void widen_upper_bounds(Importer *importer)
{
	Table *table = &importer->builder.table;
	size_t count = table->key_count, gaps = 0;
	if (!table->die || !dice_reach(table->die)->solid || count < 2 || count != table->row_count ||
	    table->keys[count - 1].high != dice_most(table->die))
		return;
	int64_t next = dice_least(table->die);
	for (size_t i = 0; i < count; next = table->keys[i++].high + 1) {
		const Key *key = &table->keys[i];
		if (key->low != key->high || key->row != i || key->low < next)
			return;
		gaps += key->low > next;
	}
	if (2 * gaps <= count)
		return;
	next = dice_least(table->die);
	for (size_t i = 0; i < count; next = table->keys[i++].high + 1)
		table->keys[i].low = next;
	if (gaps < count)
		importer_doubt(importer, table->rows[0].origin,
		               "each key is taken for the top of a range; if so, write the ranges in full, "
		               "and if not, add the rows that are missing");
}

/* Single numbers that neither rise nor mostly count on. The keys must still be in row order. */
static bool resembles_weights(const Table *table)
{
	size_t rises = 0, follows = 0;
	if (table->key_count != table->row_count)
		return false;
	for (const Key *key = table->keys; key < table->keys + table->key_count; key++) {
		if (key->low != key->high || key->low < 0)
			return false;
		rises += key > table->keys && key->low > key[-1].low;
		follows += key > table->keys && (key_follows(key[-1], *key) || key_follows(*key, key[-1]));
	}
	return rises + 1 < table->key_count && 2 * follows < table->key_count;
}

/* Ranges that end at 5 or 29 are likelier to be part of a table than to be for such a die. */
static void doubt_odd_die(Importer *importer, const Table *table)
{
	Key extent = {table->keys[0].low, table->keys[table->key_count - 1].high, 0};
	bool has_ranges = false;
	for (size_t i = 0; i < table->key_count; i++)
		has_ranges |= table->keys[i].low < table->keys[i].high;
	if (has_ranges && extent.low == 1 && extent.high > SMALLEST_DIE &&
	    likeness_to_die(extent) == LIKE_ODD_DIE)
		importer_doubt(importer, table->rows[table->keys[table->key_count - 1].row].origin,
		               "the keys end here, so the die is taken to be a d%lld; name it just above "
		               "the rows, or add those that are missing",
		               (long long)extent.high);
}

static bool finish_with_die(Importer *importer, Span header, Table *table)
{
	TableBuilder *builder = &importer->builder;
	if (!table_sort_keys(&builder->table, builder->error) || !set_die(importer, header))
		return false;
	widen_upper_bounds(importer);
	if (!builder_finish(builder, table))
		return false;
	if (table->inferred && table->key_count)
		doubt_odd_die(importer, table);
	return true;
}

bool importer_finish(Importer *importer, Span header, Table *table)
{
	TableBuilder *builder = &importer->builder;
	if (!builder->table.row_count || builder->table.die)
		return builder_finish(builder, table);
	if (!builder_close_row(builder))
		return false;
	bool may_be_weights = !is_key_heading(header) && resembles_weights(&builder->table);
	if (finish_with_die(importer, header, table))
		return true;
	if (!may_be_weights || !builder->table.inferred)
		return false;
	Error as_keys = *builder->error;
	return fail_at(
		builder->error, builder->table.rows->origin, NULL,
		"these numbers look like weights; give each row its range on a die, or "
		"percentages that add up to 100, or put a line such as ';events' above rows such "
		"as '3,All quiet'; if they are keys: %s",
		as_keys.message);
}

bool importer_put(Importer *importer, bool sound, Table *table)
{
	Book *book = importer->builder.book;
	Error *error = importer->builder.error;
	if (!sound)
		*table = book_make_broken(book, importer->origin, importer->name, error);
	table->doubt = importer->doubt;
	table->incidental = importer->incidental;
	importer->doubt = NULL;
	importer->incidental = false;
	titles_clear(&importer->titles);
	if (!book_put_table(book, table, error))
		return false;
	book_put_alias(book, table->name, importer->alias);
	return true;
}
