#include "table/write.h"

#include <stdlib.h>

#include "data/builtin.h"
#include "table/keys.h"
#include "text/number.h"

bool labels_make(Labels *labels, const Table *table, Buffer *out)
{
	*labels = (Labels){calloc(table->row_count, sizeof(Buffer)), table->row_count, 0};
	size_t count = table->key_count ? table->key_count : table->row_count;
	out->failed |= !labels->of_row;
	for (size_t i = 0; labels->of_row && i < count; i++) {
		Key key = table->key_count ? table->keys[i] : (Key){(int64_t)i + 1, (int64_t)i + 1, i};
		Buffer *label = &labels->of_row[key.row];
		if (label->length)
			buffer_putc(label, ',');
		key_write(label, key);
		out->failed |= label->failed;
		if (label->length > labels->widest)
			labels->widest = label->length;
	}
	return labels->of_row != NULL;
}

void labels_free(Labels *labels)
{
	for (size_t i = 0; labels->of_row && i < labels->count; i++)
		buffer_free(&labels->of_row[i]);
	free(labels->of_row);
}

/* The comment lines straight above a built-in line, and a blank line if one stood above them. */
static void write_comment(Origin origin, Buffer *out)
{
	for (const BuiltinFile *file = builtin_files; file->name; file++) {
		if (file->name != origin.file)
			continue;
		const char *start = file->text;
		Lines lines = lines_of((Source){file->name, {file->text, file->length}});
		while (lines_next(&lines) && lines.line.line < origin.line)
			if (!span_starts(span_trim(lines.line.text), "#"))
				start = lines.rest.at;
		if (out->length > 1 && out->data[out->length - 2] != '\n' && start < origin.text.at)
			buffer_putc(out, '\n');
		buffer_add(out, (Span){start, (size_t)(origin.text.at - start)});
	}
}

void settings_write(const Book *book, Buffer *out)
{
	for (size_t i = 0; i < book->setting_count; i++) {
		const Setting *setting = &book->settings[i];
		write_comment(setting->origin, out);
		buffer_printf(out, "set %.*s %.*s\n", SPAN_ARG(setting->name), SPAN_ARG(setting->value));
	}
}

void table_write_die(const Table *table, Buffer *out)
{
	if (table->from_zero) {
		buffer_putc(out, 'd');
		number_add(out, dice_most(table->die) + 1);
	} else {
		buffer_puts(out, dice_text(table->die));
	}
}

/* A list is easier to add to without keys, if no row would then be read as something else. */
static bool needs_keys(const Table *table)
{
	Keys keys;
	for (const Row *row = table->rows; row < table->rows + table->row_count; row++)
		if (keys_read(row->text, &keys) || span_starts(row->text, "#") ||
		    span_starts(row->text, "set") || span_starts(row->text, "table"))
			return true;
	return table->key_count > 0 || (table->row_count == 1 && !table->inferred);
}

static void write_label(Span label, size_t width, Span text, Buffer *out)
{
	size_t start = out->length;
	buffer_add(out, label);
	/* A colon stops a mark that opens the text from being read as the end of the keys. */
	if (text.length && !is_letter(text.at[0]) && !is_digit(text.at[0]) && text.at[0] != '[' &&
	    text.at[0] != '$')
		buffer_putc(out, ':');
	buffer_repeat(out, ' ', out->failed ? 0 : width + 2 - (out->length - start));
}

static void write_row(const Row *row, Buffer *out)
{
	buffer_add(out, row->text);
	if (row->effects.length || !row->text.length || row->text.at[row->text.length - 1] == '}')
		buffer_printf(out, "%s{%.*s}", row->text.length ? "  " : "", SPAN_ARG(row->effects));
	buffer_putc(out, '\n');
}

void table_write(const Table *table, Buffer *out)
{
	Labels labels;
	if (!labels_make(&labels, table, out))
		return;
	bool keyed = needs_keys(table);
	write_comment(table->origin, out);
	buffer_printf(out, "table %.*s%s", SPAN_ARG(table->name), keyed ? " " : "");
	if (keyed)
		table_write_die(table, out);
	buffer_putc(out, '\n');
	for (size_t i = 0; i < table->row_count; i++) {
		if (keyed)
			write_label(buffer_span(&labels.of_row[i]), labels.widest, table->rows[i].text, out);
		write_row(&table->rows[i], out);
	}
	labels_free(&labels);
}
