#include "play.h"

typedef struct {
	const char *verb;
	Action *action;   /* NULL if it takes no more words */
	const char *tool; /* with its first arguments */
	Result alone;     /* with no more words; if OBEYED, the action takes that case too */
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
	{"tactics", roll_table, "tactics", .alone = OBEYED},
	{"g", move_all_ahead, "order", .only_on_tabletop = true},
	{"bend", roll_table, "bend", .only_on_tabletop = true},
	{"ford", roll_table, "ford", .only_on_tabletop = true},
	{"bridge", roll_table, "bridge", .only_on_tabletop = true},
	{"event", roll_table, "event", .only_on_tabletop = true},
	{"enemy", roll_table, "enemy", .only_on_tabletop = true},
	{"contact", roll_table, "contact", .only_on_tabletop = true},
	{"followup", roll_table, "followup", .only_on_tabletop = true},
};

const char *command_verb(int index)
{
	return index < (int)COUNT_OF(commands) ? commands[index].verb : NULL;
}

/* Words that are none of the commands: a choice by its name, or an order. */
static void obey_words(OpenGame *game, const Menu *menu, Span line, Reply *reply)
{
	Span command, rest = line;
	int matches = menu_find_order(menu, line, &command);
	span_take_word(&rest);
	if (matches == 1) {
		command_take_choice(game, command, reply);
	} else if (matches) {
		buffer_puts(&reply->said, "Which one? Put its number or its square first, as in: 1 ");
		utf8_add_printable(&reply->said, line);
		buffer_putc(&reply->said, '\n');
	} else if (!span_trim(rest).length) {
		buffer_puts(&reply->said,
		            "That is not a command; type help. An order says who, then what: 2 hold\n");
	} else {
		give_typed_order(game, "order", line, reply);
	}
}

Result command_obey(OpenGame *game, const Menu *menu, Span line, Reply *reply)
{
	Span words = line, verb = span_take_word(&words);
	words = span_trim(words);
	if (!verb.length)
		return WANTS_MARCH;
	if (verb.at[0] == '#') {
		add_by_tool(game, "note", span_trim(span_from(span_trim(line), 1)), reply);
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
			command->action(game, command->tool, words, reply);
			return OBEYED;
		}
	}
	obey_words(game, menu, span_trim(line), reply);
	return OBEYED;
}

bool command_is_quit(Span line)
{
	for (size_t i = 0; i < COUNT_OF(commands); i++)
		if (span_is(span_trim(line), commands[i].verb))
			return commands[i].alone == WANTS_QUIT;
	return false;
}

void command_take_choice(OpenGame *game, Span command, Reply *reply)
{
	Error error;
	if (!game->ask || !dice_can_roll_for(command))
		command_obey(game, &(Menu){0}, command, reply);
	else if (!dice_roll_for(game, command, &reply->said, &error))
		reply_complain(reply, &error);
}

void command_help(OpenGame *game, Buffer *out)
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
