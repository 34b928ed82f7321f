/* Tables and settings in our own format, so that what is written reads back the same. */
#include "data/builtin.h"
#include "table/internal.h"

/* "3", "1-2", "-2 to -1", "4 or less", "11+" */
static void key_write(Buffer *out, Key key)
{
	number_add(out, key.low == OPEN_BELOW ? key.high : key.low);
	if (key.low == OPEN_BELOW) {
		buffer_puts(out, " or less");
	} else if (key.high == OPEN_ABOVE) {
		buffer_putc(out, '+');
	} else if (key.high != key.low) {
		buffer_puts(out, key.low < 0 ? " to " : "-");
		number_add(out, key.high);
	}
}

Labels labels_of(const Table *table)
{
	Labels labels = {allocate(table->row_count, sizeof(Buffer)), table->row_count, 0};
	for (size_t i = 0; i < table_key_count(table); i++) {
		Key key = table_key(table, i);
		Buffer *label = &labels.of_row[key.row];
		if (label->length)
			buffer_putc(label, ',');
		key_write(label, key);
		if (label->length > labels.widest)
			labels.widest = label->length;
	}
	return labels;
}

void labels_free(Labels *labels)
{
	for (size_t i = 0; i < labels->count; i++)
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
		buffer_add(out, span_between(start, origin.text.at));
	}
}

void settings_write(const Book *book, Buffer *out)
{
	for (size_t i = 0; i < book->setting_count; i++) {
		const Setting *setting = &book->settings[i];
		write_comment(setting->origin, out);
		const char *quote = value_needs_quotes(setting->value) ? "\"" : "";
		buffer_printf(out, "set %.*s %s%.*s%s\n", SPAN_ARG(setting->name), quote,
		              SPAN_ARG(setting->value), quote);
	}
}

void table_write_die(const Table *table, Buffer *out)
{
	if (table->from_zero)
		buffer_printf(out, "d%" PRId64, dice_most(table->die) + 1);
	else
		buffer_puts(out, dice_text(table->die));
}

/* A list is easier to add to without keys, if no row would then be read as something else. */
static bool needs_keys(const Table *table)
{
	Keys keys;
	for (const Row *row = table->rows; row < table->rows + table->row_count; row++)
		if (keys_read(row->text, &keys) || span_starts(row->text, "#") ||
		    (scan_at_digit(row->text) && span_has(row->text, '%')) ||
		    span_starts(row->text, "set") || span_starts(row->text, "table"))
			return true;
	return table->key_count > 0 || (table->row_count == 1 && !table->inferred);
}

static void write_label(Span label, size_t width, Span text, Buffer *out)
{
	size_t start = out->length;
	buffer_add(out, label);
	/* A colon stops a mark that opens the text from being read as the end of the keys. */
	if (text.length && !is_letter(text.at[0]) && !strchr("0123456789[$", text.at[0]))
		buffer_putc(out, ':');
	buffer_repeat(out, ' ', width + 2 - (out->length - start));
}

/* Adds the text of a row, or that of one of its cells. */
static void write_text(const Book *book, const Row *row, Span text, Buffer *out)
{
	if (row->pasted)
		row_spell(book, &(Row){.text = text, .pasted = true}, FOR_OWN_FORMAT, out);
	else
		buffer_add(out, text);
}

static void trim_end(Buffer *out)
{
	while (out->length && out->data[out->length - 1] == ' ')
		out->length--;
}

/* Adds the effects and the newline. Text that closes with a brace needs empty effects after it. */
static void end_row(const Row *row, Buffer *out)
{
	if (row->text.length)
		trim_end(out);
	if (row->effects.length || !row->text.length || last_of(row->text) == '}')
		buffer_printf(out, "%s{%.*s}", row->text.length ? "  " : "", SPAN_ARG(row->effects));
	buffer_putc(out, '\n');
}

static void write_cell(Span text, size_t width, Buffer *out)
{
	size_t used = utf8_width(text);
	buffer_puts(out, "| ");
	for (size_t i = 0; i < text.length; i++) {
		if (text.at[i] == '|')
			buffer_putc(out, '\\');
		buffer_putc(out, text.at[i]);
	}
	buffer_repeat(out, ' ', used < width ? width - used + 1 : 1);
}

static void write_heading(const Table *table, bool keyed, Buffer *out)
{
	buffer_printf(out, "table %.*s%s", SPAN_ARG(table->name), keyed ? " " : "");
	if (keyed)
		table_write_die(table, out);
}

/* The cells stand under the names of their columns, unless they are too long to line up. */
static void write_grid(const Book *book, const Table *table, const Labels *labels, Buffer *out)
{
	enum { WIDEST_PADDED = 40 };
	size_t count = table->column_count, widths[MAX_TABLE_COLUMNS], start = out->length;
	write_heading(table, table->key_count > 0, out);
	buffer_putc(out, ' ');
	size_t margin = out->length - start;
	for (size_t i = 0; i < count; i++) {
		widths[i] = utf8_width(table->columns[i].column_name);
		for (size_t row = 0; row < table->row_count; row++) {
			size_t width = utf8_width(table->cells[row * count + i]);
			widths[i] = width > widths[i] && width <= WIDEST_PADDED ? width : widths[i];
		}
		write_cell(table->columns[i].column_name, widths[i], out);
	}
	trim_end(out);
	buffer_putc(out, '\n');
	Buffer cell = {0};
	for (size_t row = 0; row < table->row_count; row++) {
		utf8_pad(out, table->key_count ? buffer_span(&labels->of_row[row]) : (Span){0}, margin - 1);
		buffer_putc(out, ' ');
		for (size_t i = 0; i < count; i++, cell.length = 0) {
			write_text(book, &table->rows[row], table->cells[row * count + i], &cell);
			write_cell(buffer_span(&cell), widths[i], out);
		}
		end_row(&table->rows[row], out);
	}
	buffer_free(&cell);
}

static void write_rows(const Book *book, const Table *table, const Labels *labels, Buffer *out)
{
	bool keyed = needs_keys(table);
	write_heading(table, keyed, out);
	if (table->is_column) {
		buffer_putc(out, ' ');
		write_cell(table->column_name, 0, out);
		trim_end(out);
	}
	buffer_putc(out, '\n');
	for (const Row *row = table->rows; row < table->rows + table->row_count; row++) {
		if (keyed)
			write_label(buffer_span(&labels->of_row[row - table->rows]), labels->widest, row->text,
			            out);
		write_text(book, row, row->text, out);
		end_row(row, out);
	}
}

static void write_part(const Book *book, const Table *table, Buffer *out)
{
	Labels labels = labels_of(table);
	if (table->fault)
		buffer_printf(out, "# %.*s%s%.*s is broken: %s\n", SPAN_ARG(table->name),
		              table->is_column ? ":" : "", SPAN_ARG(table->column_name),
		              table->fault->message);
	else
		(table->cells ? write_grid : write_rows)(book, table, &labels, out);
	labels_free(&labels);
}

void table_write(const Book *book, const Table *table, Buffer *out)
{
	write_comment(table->origin, out);
	if (table->cells || !table->column_count)
		write_part(book, table, out);
	for (size_t i = 0; !table->cells && i < table->column_count; i++) {
		buffer_puts(out, i ? "\n" : "");
		write_part(book, &table->columns[i], out);
	}
}

void table_describe(const Table *table, Buffer *out)
{
	buffer_add(out, table->name);
	if (table->is_column)
		buffer_printf(out, ", column %.*s", SPAN_ARG(table->column_name));
	buffer_puts(out, ": ");
	table_write_die(table, out);
	if (table->from_zero)
		buffer_puts(out, " read from 0");
	if (table->inferred && table->key_count)
		buffer_puts(out, " (inferred from the keys)");
}

void row_write_effects(const Row *row, Buffer *out)
{
	if (row->effects.length)
		buffer_printf(out, "%s{%.*s}", row->text.length ? " " : "", SPAN_ARG(row->effects));
}
