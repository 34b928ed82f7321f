/* What can be typed. Most commands run the tool of the same name, and so take all that it takes. */
#include "play.h"

/* What a command does, with the words that follow its verb. */
typedef void Action(Game *game, const char *tool, Span words);

static bool run(Game *game, const char *tool, Span words, Span input, Buffer *out)
{
	Buffer command = {0};
	buffer_printf(&command, "%s %.*s", tool, SPAN_ARG(words));
	if (span_starts(span_of(tool), "mapdraw"))
		buffer_printf(&command, " --color %s%s", game->style.colour ? "always" : "never",
		              game->style.unicode ? "" : " --ascii");
	bool succeeded = run_tool(game->program, &command, input, out, &game->complaints);
	buffer_free(&command);
	return succeeded;
}

static void run_alone(Game *game, const char *tool, Span words)
{
	run(game, tool, words, span_of(""), &game->said);
}

void show_by_tool(Game *game, const char *tool, Span words)
{
	run(game, tool, words, game->log, &game->said);
}

void show_map(Game *game)
{
	show_by_tool(game, "mapdraw", span_of(""));
}

static void show_odds(Game *game, const char *tool, Span words)
{
	if (words.length) {
		run_alone(game, tool, words);
		return;
	}
	/* The verdicts are wanted, and not the charts that follow them. */
	size_t start = game->said.length;
	show_by_tool(game, "playout -n 4000", words);
	const char *text = buffer_string(&game->said), *losses = strstr(text + start, " lost");
	const char *end = losses ? strchr(losses, '\n') : NULL;
	if (end)
		game->said.length = (size_t)(end - text) + 1;
}

static void give_typed_order(Game *game, const char *tool, Span words)
{
	Error error, warning;
	bool moves_all = check_all_can_step(game_position(game), words, &warning);
	if (!game_order(&game->session->umpire, OUR_SIDE, words, &error)) {
		error_format(&error, tool, &game->complaints);
		game_forget(game);
		return;
	}
	if (end_step_and_tell(game, true, NULL))
		ask_and_roll_owed(game);
	if (!moves_all)
		error_format(&warning, tool, &game->complaints);
}

static void move_all_ahead(Game *game, const char *tool, Span words)
{
	if (words.length)
		buffer_puts(&game->said, "g stands alone, for: all ahead\n");
	else
		give_typed_order(game, tool, span_of("all ahead"));
}

static void add_by_tool(Game *game, const char *tool, Span words)
{
	Span log = game->log;
	Buffer longer = {0};
	if (run(game, tool, words, log, &longer)) {
		if (longer.length < log.length || memcmp(longer.data, log.at, log.length) != 0) {
			/* With --help or -q, say, a tool prints no log. */
			buffer_add(&game->said, buffer_span(&longer));
		} else if (longer.length == log.length) {
			buffer_printf(&game->said, "Nothing is due from %s; name a square to roll for.\n",
			              tool);
		} else {
			buffer_add(&game->session->added, span_from(buffer_span(&longer), log.length));
			end_step_and_tell(game, true, NULL);
		}
	}
	buffer_free(&longer);
}

/* On a tabletop, a player who names only the square is asked for the dice. */
static void choose_tactics(Game *game, const char *tool, Span words)
{
	Square square;
	if (!game->ask || !is_tabletop(game) || !square_parse(words, &square) ||
	    !board_has(&game_position(game)->scenario.board, square))
		add_by_tool(game, tool, words);
	else if (ask_and_roll(game, &tactics_phase, square, NO_COMPASS))
		ask_and_roll_owed(game);
}

static void write_report(Game *game, const char *tool, Span words)
{
	Path name = path_printf("%.*s.%s", SPAN_ARG(stem_of(game->name.text)),
	                        span_starts(words, "--markdown") ? "md" : "html");
	Backup backup = file_has_text(name.text) ? WITH_BACKUP : WITHOUT_BACKUP;
	Buffer page = {0};
	Error error;
	if (run(game, tool, words, game->log, &page) &&
	    (save_document(name.text, buffer_span(&page), backup, &error) ||
	     game_complain(game, &error))) {
		buffer_puts(&game->said, "Written: ");
		utf8_add_printable(&game->said, span_of(name.text));
		buffer_puts(&game->said, backup ? " (the old one is kept, with ~ after its name)\n" : "\n");
	}
	buffer_free(&page);
}

typedef struct {
	const char *verb;
	Action *action;   /* NULL if it takes no more words */
	const char *tool; /* with its first arguments */
	Wish alone;       /* with no more words; if OBEYED, the action takes that case too */
	bool only_on_tabletop;
} Command;

static const Command commands[] = {
	{"go", .alone = WANTS_MARCH},
	{"march", add_by_tool, "march", .alone = WANTS_MARCH},
	{"turn", .alone = WANTS_TURN},
	{"tomorrow", .alone = WANTS_NEXT_DAY},
	{"quit", .alone = WANTS_QUIT},
	{"q", .alone = WANTS_QUIT},
	{"exit", .alone = WANTS_QUIT},
	{"help", run_alone, "vedette help", .alone = WANTS_HELP},
	{"h", .alone = WANTS_HELP},
	{"?", .alone = WANTS_HELP},
	{"undo", .alone = WANTS_UNDO},
	{"u", .alone = WANTS_UNDO},
	{"map", show_by_tool, "mapdraw --square", .alone = WANTS_MAP},
	{"m", .alone = WANTS_MAP},
	{"sitrep", show_by_tool, "sitrep", .alone = OBEYED},
	{"status", show_by_tool, "sitrep", .alone = OBEYED},
	{"roster", show_by_tool, "sitrep --roster", .alone = OBEYED},
	{"story", show_by_tool, "sitrep --story", .alone = OBEYED},
	{"debrief", show_by_tool, "sitrep --debrief", .alone = OBEYED},
	{"advise", show_by_tool, "advise --list", .alone = OBEYED},
	{"report", write_report, "report", .alone = OBEYED},
	{"odds", show_odds, "odds", .alone = OBEYED},
	{"roll", run_alone, "roll", .alone = OBEYED},
	{"order", give_typed_order, "order", .alone = OBEYED},
	{"note", add_by_tool, "note", .alone = OBEYED},
	{"fight", add_by_tool, "fight", .alone = OBEYED},
	{"tactics", choose_tactics, "tactics", .alone = OBEYED},
	{"g", move_all_ahead, "order", .only_on_tabletop = true},
	{"bend", add_by_tool, "bend", .only_on_tabletop = true},
	{"ford", add_by_tool, "ford", .only_on_tabletop = true},
	{"bridge", add_by_tool, "bridge", .only_on_tabletop = true},
	{"event", add_by_tool, "event", .only_on_tabletop = true},
	{"enemy", add_by_tool, "enemy", .only_on_tabletop = true},
	{"contact", add_by_tool, "contact", .only_on_tabletop = true},
	{"followup", add_by_tool, "followup", .only_on_tabletop = true},
};

const char *command_verb(int index)
{
	return index < (int)COUNT_OF(commands) ? commands[index].verb : NULL;
}

/* How many open choices are orders of this name, such as "stand fast". Gives the last. */
static int find_open_order(const Game *game, Span name, Span *command)
{
	Buffer hyphened = {0};
	int count = 0;
	for (Span word; (word = span_take_word(&name)).length;)
		buffer_printf(&hyphened, "%s%.*s", hyphened.length ? "-" : "", SPAN_ARG(word));
	for (Span rest = buffer_span(&game->open); rest.length;) {
		Span line = span_take_until(&rest, '\n'), words = line;
		bool is_order = span_is(span_take_word(&words), "order");
		span_take_word(&words); /* to whom it is given */
		if (is_order && span_equal(span_take_word(&words), buffer_span(&hyphened))) {
			*command = line;
			count++;
		}
	}
	buffer_free(&hyphened);
	return count;
}

/* Words that are none of the commands: a choice by its name, or an order. */
static void obey_words(Game *game, Span line)
{
	Span command, rest = line;
	int matches = find_open_order(game, line, &command);
	span_take_word(&rest);
	if (matches == 1) {
		command_take_choice(game, command);
	} else if (matches) {
		buffer_puts(&game->said, "Which one? Put its number or its square first, as in: 1 ");
		utf8_add_printable(&game->said, line);
		buffer_putc(&game->said, '\n');
	} else if (!span_trim(rest).length) {
		buffer_puts(&game->said,
		            "That is not a command; type help. An order says who, then what: 2 hold\n");
	} else {
		give_typed_order(game, "order", line);
	}
}

Wish command_obey(Game *game, Span line)
{
	Span words = line, verb = span_take_word(&words);
	words = span_trim(words);
	if (!verb.length)
		return WANTS_MARCH;
	if (verb.at[0] == '#') {
		add_by_tool(game, "note", span_trim(span_from(span_trim(line), 1)));
		return OBEYED;
	}
	for (const Command *command = commands; command < commands + COUNT_OF(commands); command++) {
		if (!span_is(verb, command->verb) || (command->only_on_tabletop && !is_tabletop(game)))
			continue;
		/* "enemy 3" gives a die for his move, but "enemy C2 D2" records one. */
		if (span_is(verb, "enemy") && words.length && is_letter(words.at[0]))
			break;
		if (command->alone != OBEYED && !words.length)
			return command->alone;
		if (command->action) {
			command->action(game, command->tool, words);
			return OBEYED;
		}
	}
	obey_words(game, span_trim(line));
	return OBEYED;
}

bool command_is_quit(Span line)
{
	for (size_t i = 0; i < COUNT_OF(commands); i++)
		if (span_is(span_trim(line), commands[i].verb))
			return commands[i].alone == WANTS_QUIT;
	return false;
}

/* A roll, such as "bend B2 --heading north", is made here if its dice can be asked for. */
void command_take_choice(Game *game, Span command)
{
	Span words = command;
	const Phase *phase = phase_named(span_take_word(&words));
	Square square = NOWHERE;
	if (!game->ask || !phase || phase == &fight_phase) {
		command_obey(game, command);
		return;
	}
	square_parse(span_take_word(&words), &square);
	span_take_word(&words);
	int heading = max_int(NO_COMPASS, words_find(&compass_words, span_take_word(&words)));
	if (ask_and_roll(game, phase, square, (Compass)heading))
		ask_and_roll_owed(game);
}

void command_help(Game *game, Buffer *out)
{
	static const char on_tabletop[] =
		"  1 ahead, g         one square along the way; g is all ahead\n"
		"  1 C2, 1/2 east     put troops in a square; several at once: 1/1 2/1 C2 3 n\n"
		"  1/2 lost 1         or: regained 1, spent, rallied, green, formed, seized\n"
		"  enemy C2 at D2     the enemy has moved; or: lost 2, gained 3, gone\n"
		"  fight C2 won 1 3   record a fight (won, held, lost), our losses and his\n"
		"  bend C2            roll a square; or ford, bridge, contact, followup, tactics\n"
		"  contact C2 17      the same, with a die that you threw\n"
		"  1 next 1/3         change the order of march\n"
		"  roll 2d6           roll any dice\n";
	static const char in_game[] =
		"  3 east, 3 via C2   one step, or a way round, across country if need be\n"
		"  1 hold, 1 march    halt, and go on again; also: 1 seize, 1 close up\n"
		"  all cautious       seize high ground on the way; \"normal\" to press on\n"
		"  C2 storm           a stance for one fight, or for all of them: all storm\n"
		"  1 withdraw         a tactic for the next round\n"
		"  1 next 1/3         change the order of march\n"
		"  fight C2 won 1 3   settle a round yourself: won, held, lost; our losses, his\n"
		"  odds, advise       your chances from here, and with each choice\n";
	if (!is_tabletop(game))
		buffer_printf(out,
		              "  turn               march on for one turn only\n  %s a place or a square\n",
		              game_position(game)->scenario.board.has_river
		                  ? "2 bridge           a goal: bridge, ford, north ford,"
		                  : "2 C3               a goal:");
	buffer_puts(out, is_tabletop(game) ? on_tabletop : in_game);
	if (game_position(game)->general.exists)
		buffer_puts(out,
		            "  general with 2     ride to a brigade; or to a square: general C3\n"
		            "  4 scout H2         go and look; 1/2 detach makes a command of one unit\n");
	buffer_puts(out, "  map, map H2        the board, or one square in inches\n"
	                 "  sitrep, story      the position, and the day so far; also roster\n"
	                 "  note TEXT          add a remark of your own to the story\n"
	                 "  report             write the game as a web page\n"
	                 "  undo, help, quit   the game is saved at every step\n");
}
