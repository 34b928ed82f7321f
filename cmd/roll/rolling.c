/*
 * Rolling dice, or on a table, into lines of output or the records of a log.
 *
 * All that can be wrong is found before a byte is written. Dice and tables are checked as they are
 * read; the player's own dice can be judged only as they are used, so output waits until they are.
 */
#include "roll.h"

enum { MAX_FACES_GIVEN = 200, MAX_LOGGED = 10 * 1000 };

/* Output is written whenever there is this much: it stays in the cache, and fills a pipe. */
enum { OUTPUT_BATCH_BYTES = 60 * 1024 };

typedef struct {
	int64_t count; /* of rounds */
	bool verbose;
	Session *log; /* with --log, which adds each line to it as a record; or NULL */
	Rng rng;
	Cup cup;
	int64_t thrown[MAX_FACES_GIVEN];
	Buffer out;

	const Book *book;
	const Table *table; /* or NULL, for dice */
	int32_t modifier;
	bool no_repeat;
	Deck deck; /* the rows that are left, with no_repeat */

	/* What a log records of the roll in hand, besides its line. */
	int64_t total;
	bool is_thrown;
} Rolling;

static void read_thrown(Rolling *rolling, const char *list)
{
	Cup *cup = &rolling->cup;
	Span rest = span_of(list);
	for (bool more = true; more; cup->thrown_count++) {
		Span number;
		more = span_split(rest, ',', &number, &rest);
		if (cup->thrown_count == MAX_FACES_GIVEN ||
		    !number_signed(span_trim(number), -INT64_MAX, INT64_MAX,
		                   &rolling->thrown[cup->thrown_count]))
			die_usage("--dice takes up to %d numbers that you threw, as in -d 3,5, not '%s'",
			          MAX_FACES_GIVEN, list);
	}
	cup->summed = cup->thrown_count == 1;
}

static void write_roll(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	Rolling *rolling = context;
	Span sentence = span_trim(utf8_head(buffer_span(&rolling->out), MAX_SENTENCE_BYTES));
	(void)row;
	session_write_rules(rolling->log, umpire);
	record_write(record, sentence, &rolling->log->added);
	if (rolling->log->added.length > MAX_INPUT_BYTES)
		die_usage("so many rolls would pass a log's limit of %d MB; give a smaller --count",
		          MAX_INPUT_BYTES >> 20);
}

/* If nothing is fed to standard input, the rolls begin a log of their own. */
static void open_log(Rolling *rolling, Args args)
{
	/* roll uses the thrown dice itself, so the session must not take them. */
	args.value[OPT_DICE] = NULL;
	if (has_no_log_on_input(&args)) {
		rolling->log = session_begin(&args, position_new());
		session_load_rules(rolling->log);
		rolling->log->writes_rules = true;
	} else {
		rolling->log = session_on_log(&args, logfile_read(NULL));
	}
	rolling->log->umpire.listener = write_roll;
	rolling->log->umpire.context = rolling;
}

static void log_roll(Rolling *rolling, const Dice *dice)
{
	Span table = rolling->table ? rolling->table->name : (Span){0};
	Buffer die = {0};
	for (Span rest = span_of(dice_text(dice)); rest.length;)
		buffer_add(&die, span_take_word(&rest));
	Throws throws = {
		1, {{.die = buffer_string(&die), .face = rolling->total, .by_player = rolling->is_thrown}}};
	Record record = {.kind = KIND_ROLL, .dice = &throws, .rolled = {table, rolling->total}};
	umpire_record(&rolling->log->umpire, &record, NULL);
	buffer_free(&die);
}

static void rolling_begin(Rolling *rolling, const Args *args)
{
	bool logs = args_has(args, OPT_LOG);
	*rolling = (Rolling){
		.count = args_number(args, OPT_COUNT, 0, logs ? MAX_LOGGED : INT64_MAX, 1),
		.verbose = args_has(args, OPT_VERBOSE),
		.no_repeat = args_has(args, OPT_NO_REPEAT),
		.cup = {.rng = &rolling->rng, .thrown = rolling->thrown},
	};
	if (args_has(args, OPT_DICE))
		read_thrown(rolling, args->value[OPT_DICE]);
	if (logs)
		open_log(rolling, *args);
	else
		rolling->rng = rng_seeded(args_seed(args));
}

static void check_none_left(const Cup *cup)
{
	if (cup->thrown_count)
		die_input("the %" PRId64 " that you threw is left over; give no more dice than are rolled",
		          cup->thrown[0]);
}

static ExitStatus rolling_finish(Rolling *rolling)
{
	check_none_left(&rolling->cup);
	if (!rolling->log)
		return output_finish(&rolling->out);
	buffer_free(&rolling->out);
	return session_finish(rolling->log);
}

/* Whether there is to be a round of this number, counting from 0. */
static bool rolling_has_round(const Rolling *rolling, int64_t round)
{
	/* Every round that has dice takes one of the player's, so by now they must all be used. */
	if (round == MAX_FACES_GIVEN)
		check_none_left(&rolling->cup);
	return round < rolling->count;
}

/* Between this and rolling_end_line, the caller rolls and adds the line's text to `out`. */
static void rolling_begin_line(Rolling *rolling)
{
	if (rolling->log)
		rolling->rng = rng_seeded(umpire_key(&rolling->log->umpire, &(Record){.kind = KIND_ROLL}));
	rolling->is_thrown = rolling->cup.thrown_count > 0;
}

static void rolling_end_line(Rolling *rolling, const Dice *dice)
{
	Buffer *out = &rolling->out;
	if (rolling->log) {
		log_roll(rolling, dice);
		out->length = 0;
		return;
	}
	buffer_putc(out, '\n');
	if (out->length >= OUTPUT_BATCH_BYTES && !rolling->cup.thrown_count)
		output_flush(out);
}

/* ---- Dice ---- */

static void roll_dice(Rolling *rolling, const Dice *dice)
{
	Error error;
	Buffer *out = &rolling->out, *working = rolling->verbose || rolling->log ? out : NULL;
	rolling_begin_line(rolling);
	if (working)
		buffer_printf(out, "%s: ", dice_title(dice));
	if (!dice_throw(dice, &rolling->cup, working, &rolling->total, &error))
		die(&error);
	if (working)
		buffer_puts(out, " = ");
	number_add(out, rolling->total);
	rolling_end_line(rolling, dice);
}

/* Most dice have few totals, so each one's line is prepared once, and copied as eight bytes. */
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

/* Rolls as dice_roll would, at close to the cost of writing. The last lines are left in `out`. */
static void totals_print(const Dice *dice, Rng *rng, int64_t count, Buffer *out)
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

static void roll_rounds(Rolling *rolling, Dice *const *dice, size_t count)
{
	if (count == 1 && !rolling->verbose && !rolling->log && !rolling->cup.thrown_count) {
		totals_print(dice[0], &rolling->rng, rolling->count, &rolling->out);
		return;
	}
	for (int64_t round = 0; rolling_has_round(rolling, round); round++)
		for (size_t i = 0; i < count; i++)
			roll_dice(rolling, dice[i]);
}

ExitStatus roll_operands(const Args *args)
{
	Expressions expressions = expressions_read(args);
	Rolling rolling;
	rolling_begin(&rolling, args);
	roll_rounds(&rolling, expressions.dice, expressions.count);
	expressions_free(&expressions);
	return rolling_finish(&rolling);
}

/* With no `rolling`, only checks the line. */
static bool roll_line(Rolling *rolling, Origin line, Error *error)
{
	Span rest = line.text, text = span_trim(span_take_until(&rest, '#'));
	if (!text.length)
		return true;
	Dice *dice = dice_parse_labelled(text, line, error);
	if (!dice)
		return false;
	if (rolling)
		roll_rounds(rolling, &dice, 1);
	dice_free(dice);
	return true;
}

/* Answers each line as it is typed, and goes on after a bad one. Returns whether all were good. */
static bool roll_typed_lines(Rolling *rolling)
{
	Error error;
	bool faultless = true;
	char *line = NULL;
	size_t capacity = 0;
	for (ssize_t length; (length = getline(&line, &capacity, stdin)) > 0;) {
		Span rest = {line, (size_t)length};
		if (!roll_line(rolling, (Origin){.text = span_take_until(&rest, '\n')}, &error)) {
			warn(&error);
			faultless = false;
		}
		output_flush(&rolling->out);
	}
	free(line);
	return faultless;
}

ExitStatus roll_input_lines(const Args *args)
{
	Rolling rolling;
	Error error;
	rolling_begin(&rolling, args);
	if (isatty(STDIN_FILENO)) {
		bool faultless = roll_typed_lines(&rolling);
		return rolling_finish(&rolling) == EXIT_OK && faultless ? EXIT_OK : EXIT_BAD_INPUT;
	}
	Input input = input_read(NULL);
	for (int pass = 0; pass < 2; pass++)
		for (Lines lines = lines_of(input.source); lines_next(&lines);)
			if (!roll_line(pass ? &rolling : NULL, lines.line, &error))
				die(&error);
	input_free(&input);
	return rolling_finish(&rolling);
}

/* ---- A table ---- */

/* With --no-repeat, a row that has gone is rolled again so often, then one is drawn outright. */
enum { MOST_REROLLS = 50 };

static void explain_total(const Table *table, int32_t modifier, int64_t total, Buffer *out)
{
	if (modifier)
		buffer_printf(out, " %+" PRId32 "%s", modifier, dice_digits(table->die) ? " faces" : "");
	buffer_printf(out, " = %" PRId64, total);
	if (total < table_extent(table).low || total > table_extent(table).high)
		buffer_puts(out, ", past the end, so the end row");
}

static const Row *throw_for_row(Rolling *rolling)
{
	Error error;
	Buffer *working = rolling->verbose ? &rolling->out : NULL;
	rolling->is_thrown = rolling->cup.thrown_count > 0;
	if (!working && !rolling->is_thrown)
		rolling->total = dice_roll(rolling->table->die, &rolling->rng);
	else if (!table_throw(rolling->table, &rolling->cup, working, &rolling->total, &error))
		die(&error);
	rolling->total = table_modify(rolling->table, rolling->total, rolling->modifier);
	const Row *row = table_row(rolling->table, rolling->total);
	if (!row)
		die_input("no row covers %" PRId64 "; widen one to take it", rolling->total);
	if (working)
		explain_total(rolling->table, rolling->modifier, rolling->total, working);
	return row;
}

/* A total that leads to the row, for the log. */
static int64_t total_of_row(const Table *table, const Row *row)
{
	size_t index = (size_t)(row - table->rows);
	for (const Key *key = table->keys; key < table->keys + table->key_count; key++)
		if (key->row == index)
			return key->low == OPEN_BELOW ? key->high : key->low;
	return (int64_t)index + 1;
}

static const Row *draw_row(Rolling *rolling)
{
	size_t start = rolling->out.length;
	for (int i = 0; i < MOST_REROLLS || rolling->cup.thrown_count; i++) {
		const Row *row = throw_for_row(rolling);
		if (deck_take(&rolling->deck, row))
			return row;
		rolling->out.length = start;
	}
	const Row *row = deck_draw(&rolling->deck, &rolling->rng);
	rolling->total = rolling->log ? total_of_row(rolling->table, row) : 0;
	rolling->is_thrown = false;
	if (rolling->verbose)
		buffer_puts(&rolling->out, "drawn from the rows that are left");
	return row;
}

static void roll_row(Rolling *rolling)
{
	Error error;
	Buffer *out = &rolling->out;
	rolling_begin_line(rolling);
	if (rolling->verbose) {
		table_describe(rolling->table, out);
		buffer_putc(out, ' ');
	}
	const Row *row = rolling->no_repeat ? draw_row(rolling) : throw_for_row(rolling);
	if (rolling->verbose)
		buffer_puts(out, ": ");
	if (!book_expand_from_cup(rolling->book, row, &rolling->cup, out, &error))
		die(&error);
	if (rolling->verbose || !row->text.length)
		row_write_effects(row, out);
	rolling_end_line(rolling, rolling->table->die);
}

ExitStatus roll_on_table(const Args *args)
{
	Rolling rolling;
	TableLookup lookup;
	Error error;
	rolling_begin(&rolling, args);
	table_lookup_open(&lookup, args, args->value[OPT_TABLE],
	                  rolling.log ? &rolling.log->rules.book : NULL);
	rolling.book = lookup.book;
	rolling.table = table_lookup_chosen(&lookup);
	if (!table_check_rollable(rolling.table, &error)) {
		error_append(&error, "; give its name with --column");
		die(&error);
	}
	rolling.modifier = table_lookup_modifier(&lookup, rolling.table);
	if (!book_check_nesting(rolling.book, rolling.table, &error) ||
	    (rolling.no_repeat && !deck_open(&rolling.deck, rolling.table, rolling.modifier, &error)))
		die(&error);
	if (rolling.no_repeat && (uint64_t)rolling.count > rolling.deck.left)
		die_input("'%.*s' has only %zu %s that can fall; give a smaller --count, or leave out "
		          "--no-repeat",
		          SPAN_ARG(rolling.table->name), rolling.deck.left,
		          rolling.deck.left == 1 ? "row" : "rows");
	for (int64_t round = 0; rolling_has_round(&rolling, round); round++)
		roll_row(&rolling);
	ExitStatus status = rolling_finish(&rolling);
	deck_free(&rolling.deck);
	table_lookup_close(&lookup);
	return status;
}
