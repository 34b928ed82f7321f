/*
 * invariants FIRST-SEED GAMES [SCENARIO] - play games under random orders, before a witness.
 * The classic scenario is played on random boards; "random" is made-up rules, new every few games.
 * The first game that breaks a rule is printed as a log, up to the record that broke it.
 */
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "play/play.h"
#include "random_rules.h"
#include "rules/rules.h"
#include "story/story.h"
#include "text/text.h"
#include "witness.h"
#include "witness_classic.h"

enum {
	GAMES_A_RULES_FILE = 8,
	GAMES_A_FORECAST = 101,
	GAMES_A_THOROUGH_CHECK = 29,
	MOST_IDLE_TURNS = 3
};

typedef struct {
	Umpire umpire;
	Rng rng;
	bool is_classic;
	bool forgets; /* the umpire starts each turn afresh, as the filters do */
	Buffer *log;  /* NULL unless the game is to be written down */
	Account account;
	Witness classic;
	int excused_turn[MAX_BRIGADES + 1]; /* the last in which each had a reason to stand */
} Trial;

static void witness(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	Trial *trial = context;
	(void)row;
	if (trial->account.broken)
		return;
	if (trial->log)
		record_write(record, (Span){0}, trial->log);
	follow_record(&trial->account, umpire->position, record);
	if (trial->is_classic)
		see_record(&trial->classic, umpire->position, record);
	insist(&trial->account, !trial->classic.broken, trial->classic.broken);
}

/* Half the boards are standard, and few are huge. Half have entries of their own. */
static Setup random_setup(Rng *rng)
{
	Setup setup = {.board = {STANDARD_COLUMNS, STANDARD_ROWS}};
	if (pick(rng, 0, 1)) {
		int widest = pick(rng, 0, 3) ? 10 : MAX_COLUMNS;
		setup.board.columns = pick(rng, MIN_COLUMNS, widest);
		setup.board.rows = pick(rng, MIN_ROWS, MAX_ROWS);
	}
	bool taken[MAX_ROWS + 1] = {false};
	for (int tries = pick(rng, 0, 1) ? pick(rng, 1, 5) : 0; tries; tries--) {
		int row = pick(rng, 1, setup.board.rows);
		if (!taken[row])
			setup.entries.square[setup.entries.count++] = square_at(1, row);
		taken[row] = true;
	}
	return setup;
}

static bool obey(Trial *trial, const Buffer *words)
{
	Error error;
	return give_orders(&trial->umpire, OUR_SIDE, buffer_span(words), &error);
}

/* Many of these cannot be obeyed, and are refused. */
static void give_random_orders(Trial *trial, int percent)
{
	static const char *const patterns[] = {
		"<1|2|3|all> <bridge|ford|north ford|south ford|exit|enemy|town|zone|road|north trail|"
		"south trail|@|G1|E3|H1e|H2e|H4e|enter A1|enter A3|escort 1|escort 2|escort 3>",
		"<1|2|3|all> <east|south|north|west|hold|hold 2|march|march|cautious|normal|seize|close up|"
		"via @|via F2|next bty|next 3|next 4>",
		"<1|2|3|all|@> <withdraw|withdraw|skirmish|stand fast|assault|turn flank|echelon|engage|"
		"storm|bombard|outflank|bypass|bypass|rush|burn>",
		"<general with 1|general with 3|general @|general H2e|1/2 detach|2/bty detach|3/1 detach ford|5 rejoin|6 rejoin|5 @|4 scout @|4 scout H2|4 rejoin>",
	};
	Buffer words = {0};
	while (pick(&trial->rng, 1, 100) <= percent) {
		words.length = 0;
		add_pattern(&trial->rng, span_of(patterns[pick(&trial->rng, 0, trial->is_classic ? 2 : 3)]),
		            &words);
		obey(trial, &words);
	}
	buffer_free(&words);
}

/* In a game that is written down, it goes by way of its words, as a script's would. */
static void take_random_choice(Trial *trial)
{
	Decision open[MOST_DECISIONS];
	int count = decisions_open(view_of(&trial->umpire, OUR_SIDE), open, MOST_DECISIONS);
	if (!count)
		return;
	const Decision *decision = &open[pick(&trial->rng, 0, count - 1)];
	int choice = pick(&trial->rng, 0, decision->choice_count - 1);
	Buffer words = {0};
	Error error;
	insist(&trial->account, decision->choice_count > 1, "a decision has two choices or more");
	if (trial->log && !trial->account.broken) {
		choice_spell(&decision->choices[choice], &words);
		buffer_printf(trial->log, "# order %s\n", buffer_string(&words));
	}
	insist(&trial->account,
	       words.length ? obey(trial, &words)
	                    : decision_take(&trial->umpire, decision, choice, &error),
	       "every choice that is offered can be ordered");
	buffer_free(&words);
}

static bool stands_still(const Trial *trial, int number)
{
	const Position *position = trial->umpire.position;
	return trial->account.busy_turn[number] < position->turn &&
	       position_brigade(position, number) &&
	       brigade_is_in_play(position_brigade(position, number));
}

/* To wait for other troops is no reason, if they are all standing still too. */
static void excuse_those_held_up(Trial *trial)
{
	const Position *position = trial->umpire.position;
	for (int number = 1; number <= position->brigade_count; number++) {
		if (!stands_still(trial, number))
			continue;
		Holdup why = brigade_hindrance(&trial->umpire, number).why;
		bool waits = why == HELD_IN_QUEUE || why == HELD_FOR_TAIL || why == HELD_SEIZING;
		if (why && (!waits || trial->account.busy_turn[0] >= position->turn))
			trial->excused_turn[number] = position->turn;
	}
}

static void check_nobody_idles(Trial *trial)
{
	const Position *position = trial->umpire.position;
	excuse_those_held_up(trial);
	for (int number = 1; number <= position->brigade_count; number++) {
		int last = max_int(trial->account.busy_turn[number], trial->excused_turn[number]);
		insist(&trial->account,
		       !stands_still(trial, number) || position->turn - last <= MOST_IDLE_TURNS,
		       "no column stands idle without a reason");
	}
}

/* Where the general is on the spot, the fight that he is asked about is the one that will be
 * fought. */
static void check_picture(Trial *trial)
{
	Umpire *umpire = &trial->umpire, *judge = view_of(umpire, OUR_SIDE).judge;
	const Position *truth = umpire->position, *known = judge->position;
	for (const Unit *unit = NULL; judge != umpire && (unit = next_unit(truth, unit));) {
		const Brigade *brigade = position_brigade(known, unit->id.brigade);
		Square square = unit->location.square;
		if (!square || !brigade || !is_within_reach(known, brigade, square) ||
		    !(has_enemy(truth, square) ? is_engaged(truth, force_at(truth, square))
		                               : has_fighters(truth, square)))
			continue;
		insist(&trial->account,
		       troops_count(force_at(truth, square)->troops) ==
		           troops_count(force_at(known, square)->troops),
		       "troops within reach know the enemy in their own square");
		insist(&trial->account,
		       !force_at(truth, square)->role ||
		           force_at(truth, square)->fight.attacks == force_at(known, square)->fight.attacks,
		       "troops within reach know whether a piece has attacked them");
	}
}

static void play(Trial *trial)
{
	static const int meddling[] = {0, 2, 5, 5, 10, 35};
	Umpire *umpire = &trial->umpire;
	int percent = meddling[rng_below(&trial->rng, COUNT_OF(meddling))];
	bool decides = pick(&trial->rng, 0, 1);
	Error error;
	while (!trial->account.broken && !umpire->position->verdict) {
		settle_discoveries(umpire);
		check_picture(trial);
		if (decides)
			take_random_choice(trial);
		give_random_orders(trial, percent / 2);
		settle_fights(umpire);
		if (umpire->position->verdict)
			break;
		check_nobody_idles(trial);
		give_random_orders(trial, percent);
		if (trial->forgets)
			umpire_attach(umpire, umpire->rules, umpire->position);
		bool marches = march(umpire, &error);
		if (!marches && trial->log)
			buffer_printf(trial->log, "# %s\n", error.message);
		insist(&trial->account, marches, "one pass of the tools settles a turn");
		/* A queue may be gone once the turn's fights have changed where a column is bound. */
		excuse_those_held_up(trial);
	}
}

/* A name that comes straight from the rules still has its blanks. */
static void write_position(Umpire *umpire, Buffer *out)
{
	sitrep_write_records((View){umpire}, NULL, 0, false, out);
	for (size_t i = 0; i < out->length; i++)
		if (out->data[i] == '_')
			out->data[i] = ' ';
}

static void check_reads_back(Trial *trial)
{
	static Umpire umpire;
	Replay replay;
	Rules rules = {0};
	Buffer played = {0}, read = {0};
	Error error;
	replay_begin(&replay, (Source){"log", buffer_span(trial->log)});
	if (replay_all(&replay, &error) && replay_load_rules(&replay, &rules, &error)) {
		umpire_attach(&umpire, &rules, replay.position);
		write_position(&trial->umpire, &played);
		write_position(&umpire, &read);
	}
	insist(&trial->account, read.length && span_equal(buffer_span(&played), buffer_span(&read)),
	       "what is written reads back to the same position");
	rules_free(&rules);
	replay_free(&replay);
	buffer_free(&played);
	buffer_free(&read);
}

/* The rules that games are being played under. */
typedef struct {
	bool is_classic, is_random;
	Buffer text;
	Rules rules;
	int ask_every; /* as they have it */
	int refused;   /* games that the muster would not begin */
} Series;

/* Returns the rule that the game broke, or NULL. */
static const char *check_game(Series *series, uint64_t seed, bool forgets, Buffer *log)
{
	static Trial trial;
	Position *position = position_new();
	Error error;
	Picture *picture = series->rules.muster.fog ? picture_new(OUR_SIDE, &series->rules) : NULL;
	trial = (Trial){.umpire = {.seed = seed, .listener = witness, .context = &trial},
	                .rng = rng_seeded(seed),
	                .is_classic = series->is_classic,
	                .forgets = forgets,
	                .log = log};
	for (Span rest = buffer_span(&series->text); log && rest.length;) {
		Span line = span_take_until(&rest, '\n');
		buffer_printf(log, "rule %.*s\n", SPAN_ARG(line));
	}
	umpire_attach(&trial.umpire, &series->rules, position);
	umpire_keep_picture(&trial.umpire, OUR_SIDE, picture);
	if (muster(&trial.umpire, series->is_classic ? random_setup(&trial.rng) : (Setup){0}, &error)) {
		play(&trial);
		if (log && !trial.account.broken)
			check_reads_back(&trial);
	} else {
		series->refused++;
		insist(&trial.account, series->is_random, "a built-in scenario can be mustered");
	}
	position_free(position);
	picture_free(picture);
	return trial.account.broken;
}

static bool muster_into(Umpire *umpire, const Rules *rules, uint64_t seed)
{
	Error error;
	position_free(umpire->position);
	*umpire = (Umpire){.seed = seed};
	umpire_attach(umpire, rules, position_new());
	return muster(umpire, (Setup){0}, &error);
}

static bool remuster_is_fresh(const Rules *rules, uint64_t seed)
{
	static Umpire umpires[2];
	Buffer ends[2] = {{0}, {0}};
	bool mustered = muster_into(&umpires[0], rules, seed) && muster_into(&umpires[1], rules, ~seed);
	if (mustered)
		reseed(&umpires[1], seed, true);
	for (int i = 0; mustered && i < 2; i++) {
		game_advance(&umpires[i], &(Policy){.stop = STOP_AT_END}, &(Error){0});
		write_position(&umpires[i], &ends[i]);
	}
	bool same = span_equal(buffer_span(&ends[0]), buffer_span(&ends[1]));
	buffer_free(&ends[0]);
	buffer_free(&ends[1]);
	return same;
}

/* The checks that need a game to be written down, or played twice. */
static const char *check_thoroughly(Series *series, uint64_t seed, Buffer *log)
{
	Buffer again = {0};
	int refused = series->refused;
	const char *broken = check_game(series, seed, false, log);
	if (broken || series->refused > refused)
		return broken;
	check_game(series, seed, true, &again);
	if (!span_equal(buffer_span(log), buffer_span(&again)))
		broken = "what the umpire remembers changes nothing";
	else if (!remuster_is_fresh(&series->rules, seed))
		broken = "a remuster is as a fresh muster";
	buffer_free(&again);
	return broken;
}

static const char *load_rules(Series *series, uint64_t seed)
{
	Error error;
	rules_free(&series->rules);
	if (series->is_random) {
		series->text.length = 0;
		random_rules(seed / GAMES_A_RULES_FILE, &series->text);
	}
	Source source = {"rules", buffer_span(&series->text)};
	bool loads = rules_load_files(&series->rules, &source, 1, &error);
	series->ask_every = series->rules.set.ask_every;
	return loads ? NULL : "the rules load";
}

static bool check_series(Series *series, uint64_t first, int games)
{
	const char *broken = NULL;
	Buffer log = {0};
	for (uint64_t seed = first; seed < first + (uint64_t)games && !broken; seed++) {
		if (seed == first || (series->is_random && seed % GAMES_A_RULES_FILE == 0))
			broken = load_rules(series, seed);
		/* The stops that rest on trial games would be most of the work, so few games have them. */
		series->rules.set.ask_every = seed % GAMES_A_FORECAST ? 0 : series->ask_every;
		log.length = 0;
		if (!broken)
			broken = seed % GAMES_A_THOROUGH_CHECK ? check_game(series, seed, false, NULL)
			                                       : check_thoroughly(series, seed, &log);
		else
			buffer_add(&log, buffer_span(&series->text));
		if (broken && !log.length)
			check_game(series, seed, false, &log);
		if (broken) {
			fputs(buffer_string(&log), stdout);
			fprintf(stderr, "invariants: seed %" PRIu64 " breaks the rule: %s\n", seed, broken);
		}
	}
	buffer_free(&log);
	return !broken;
}

int main(int argc, char **argv)
{
	static Series series;
	BuiltinScenario scenario = {0};
	Error error;
	int first, games;
	series.is_random = argc == 4 && span_is(span_of(argv[3]), "random");
	if (argc < 3 || argc > 4 || !number_int(span_of(argv[1]), 0, INT_MAX, &first) ||
	    !number_int(span_of(argv[2]), 1, INT_MAX, &games) ||
	    !(series.is_random ||
	      (argc == 3 ? builtin_scenario(0, &scenario)
	                 : builtin_scenario_named(span_of(argv[3]), &scenario, &error)))) {
		fputs("usage: invariants FIRST-SEED GAMES [SCENARIO | random]\n", stderr);
		return 2;
	}
	series.is_classic = !series.is_random && !scenario.own_rules.length;
	if (scenario.own_rules.length)
		buffer_add(&series.text, scenario.source.text);

	bool holds = check_series(&series, (uint64_t)first, games);
	if (holds)
		printf("%d games hold\n", games - series.refused);
	rules_free(&series.rules);
	buffer_free(&series.text);
	return !holds;
}
