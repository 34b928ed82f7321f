#include "sys/sys.h"

static bool holds(const Input *file, Span known)
{
	if (input_is_empty(file))
		return !known.length;
	Lines saved = lines_of(file->source), ours = lines_of((Source){.text = known});
	return lines_match(&saved, &ours) && !ours.rest.length;
}

/* Saves the first `kept` bytes of `known`, as the file spells them, and then `added`. */
static SaveResult rewrite(SaveFile *file, Span known, size_t kept, Span added, Error *error)
{
	if (!holds(&file->saved, known))
		return save_overtaken(file->name, error);
	if (kept == known.length && !added.length)
		return SAVE_DONE;

	Buffer bytes = {0};
	buffer_add(&bytes, input_first_lines(&file->saved, count_lines(span_head(known, kept))));
	if (bytes.length && added.length && !strchr("\r\n", bytes.data[bytes.length - 1]))
		buffer_putc(&bytes, '\n');
	buffer_add(&bytes, added);
	SaveResult result = save_replace(file, buffer_span(&bytes), error);
	buffer_free(&bytes);
	return result;
}

static SaveResult save(const char *name, Span known, size_t kept, Span added, Error *error)
{
	SaveFile file;
	if (!save_open(&file, name, error))
		return SAVE_FAILED;
	SaveResult result = rewrite(&file, known, kept, added, error);
	save_close(&file);
	return result;
}

SaveResult saved_log_append(const char *name, Span known, Span added, Error *error)
{
	return save(name, known, known.length, added, error);
}

SaveResult saved_log_cut(const char *name, Span known, size_t length, Error *error)
{
	Buffer notes = {0};
	undo_keep_notes(known, length, &notes);
	SaveResult result = save(name, known, length, buffer_span(&notes), error);
	buffer_free(&notes);
	return result;
}

bool saved_log_is_current(const char *name, Span known)
{
	Input file;
	Error ignored;
	if (!input_load(&file, name, &ignored))
		return false;
	bool current = holds(&file, known);
	input_free(&file);
	return current;
}
