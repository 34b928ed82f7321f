#include "table/outcomes.h"

#include <stdlib.h>

#include "dice/dice.h"
#include "table/brackets.h"

typedef struct {
	Span text;
	size_t place; /* among the rows of all the tables */
	size_t table;
	double chance;
	size_t first; /* the place of the first row with the same text */
	size_t outcome;
} Entry;

static int compare_texts(Span a, Span b)
{
	if (a.length != b.length)
		return a.length < b.length ? -1 : 1;
	return a.length ? memcmp(a.at, b.at, a.length) : 0;
}

static int by_place(const void *a, const void *b)
{
	const Entry *x = a, *y = b;
	return (x->place > y->place) - (x->place < y->place);
}

static int by_text(const void *a, const void *b)
{
	int order = compare_texts(((const Entry *)a)->text, ((const Entry *)b)->text);
	return order ? order : by_place(a, b);
}

/* A row that has only effects goes by those. */
static Span spell(Outcomes *outcomes, const Book *book, const Row *row)
{
	if (row->text.length && !memchr(row->text.at, '[', row->text.length))
		return row->text;
	Buffer spelt = {0};
	row_spell(book, row, FOR_READER, &spelt);
	if (!row->text.length && row->effects.length)
		buffer_printf(&spelt, "{%.*s}", SPAN_ARG(row->effects));
	Span text = {arena_copy(&outcomes->arena, spelt.data, spelt.length), spelt.length};
	buffer_free(&spelt);
	return text;
}

/* Gives each entry the number of its outcome, and leaves them in their first order. */
static void group(Outcomes *outcomes, Entry *entries)
{
	size_t count = outcomes->row_count;
	qsort(entries, count, sizeof *entries, by_text);
	for (size_t i = 0; i < count; i++)
		entries[i].first = i && !compare_texts(entries[i - 1].text, entries[i].text)
		                       ? entries[i - 1].first
		                       : entries[i].place;
	qsort(entries, count, sizeof *entries, by_place);
	for (size_t i = 0; i < count; i++) {
		if (entries[i].first == i)
			outcomes->texts[entries[i].outcome = outcomes->count++] = entries[i].text;
		else
			entries[i].outcome = entries[entries[i].first].outcome;
	}
}

static void add_up(Outcomes *outcomes, const Entry *entries, size_t table_count)
{
	if (table_count && outcomes->count > MAX_TABLE_CELLS / table_count)
		return;
	outcomes->chances = allocate(outcomes->count * table_count + 1, sizeof(double));
	for (const Entry *entry = entries; entry < entries + outcomes->row_count; entry++)
		outcomes->chances[entry->outcome * table_count + entry->table] += entry->chance;
}

bool outcomes_find(Outcomes *outcomes, const Book *book, const Table *tables, size_t table_count,
                   int32_t modifier, Error *error)
{
	*outcomes = (Outcomes){0};
	size_t rows = 0;
	for (size_t i = 0; i < table_count; i++)
		rows += tables[i].row_count;
	Entry *entries = allocate(rows + 1, sizeof *entries);
	double *chances = allocate(rows + 1, sizeof *chances);
	outcomes->texts = allocate(rows + 1, sizeof *outcomes->texts);
	bool sound = true;
	for (size_t i = 0; sound && i < table_count; i++) {
		const Table *table = &tables[i];
		/* Columns that share their keys have the same chances, which may be dear to work out. */
		bool is_known = i && table->key_count && table->keys == table[-1].keys;
		sound = table->fault || is_known ||
		        table_chances(table, modifier, FULL_EFFORT / (double)table_count, chances, error);
		for (size_t row = 0; sound && row < table->row_count; row++) {
			Entry *entry = &entries[outcomes->row_count];
			*entry = (Entry){.place = outcomes->row_count++, .table = i, .chance = chances[row]};
			entry->text = spell(outcomes, book, &table->rows[row]);
		}
	}
	if (sound) {
		group(outcomes, entries);
		add_up(outcomes, entries, table_count);
	}
	free(entries);
	free(chances);
	return sound;
}

void outcomes_free(Outcomes *outcomes)
{
	free(outcomes->texts);
	free(outcomes->chances);
	arena_free(&outcomes->arena);
}
