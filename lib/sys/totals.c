/*
 * Most dice have few totals, so the line for each is prepared once, and then copied as eight bytes.
 */
#include "sys/totals.h"

#include <string.h>

#include "sys/output.h"
#include "text/text.h"

enum { BATCH = 512, MOST_PREPARED = 1024, LARGEST_PREPARED = 99999 };

typedef struct {
	char text[7];
	unsigned char length;
} TotalLine;

static bool prepare_lines(const Dice *dice, TotalLine *lines, Buffer *scratch)
{
	int64_t least = dice_least(dice), most = dice_most(dice);
	if (least < -LARGEST_PREPARED || most > LARGEST_PREPARED || most - least >= MOST_PREPARED)
		return false;
	size_t start = scratch->length;
	for (int64_t total = least; total <= most; total++, lines++) {
		number_add(scratch, total);
		buffer_putc(scratch, '\n');
		*lines = (TotalLine){.length = (unsigned char)(scratch->length - start)};
		memcpy(lines->text, scratch->data + start, lines->length);
		scratch->length = start;
	}
	return true;
}

static void add_prepared(const TotalLine *lines, int64_t least, const int64_t *totals, size_t count,
                         Buffer *out)
{
	buffer_reserve(out, count * sizeof *lines);
	char *end = out->data + out->length;
	for (size_t i = 0; i < count; i++) {
		const TotalLine *line = &lines[totals[i] - least];
		size_t length = line->length;
		memcpy(end, line, sizeof *line);
		end += length;
	}
	out->length = (size_t)(end - out->data);
}

static void add_numbers(const int64_t *totals, size_t count, Buffer *out)
{
	for (size_t i = 0; i < count; i++) {
		number_add(out, totals[i]);
		buffer_putc(out, '\n');
	}
}

void totals_print(const Dice *dice, Rng *rng, int64_t count, Buffer *out)
{
	TotalLine lines[MOST_PREPARED];
	int64_t totals[BATCH];
	bool prepared = count > MOST_PREPARED && prepare_lines(dice, lines, out);
	for (; count > 0; count -= BATCH) {
		size_t batch = count < BATCH ? (size_t)count : BATCH;
		dice_roll_many(dice, rng, totals, batch);
		if (prepared)
			add_prepared(lines, dice_least(dice), totals, batch, out);
		else
			add_numbers(totals, batch, out);
		if (out->length >= OUTPUT_BATCH_BYTES)
			output_flush(out);
	}
}
