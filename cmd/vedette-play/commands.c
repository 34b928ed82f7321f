#include "commands.h"

#include "dice.h"
#include "text/utf8.h"

typedef struct {
	const char *verb;
	Outcome alone;    /* with no more words; if OBEYED, the action takes that case too */
	Action *action;   /* NULL if it takes no more words */
	const char *tool; /* with its first arguments */
	bool only_on_tabletop;
} Command;

static const Command commands[] = {
	{"go", WANTS_MARCH, .action = NULL},
	{"march", WANTS_MARCH, add_by_tool, .tool = "march"},
	{"turn", WANTS_TURN, .action = NULL},
	{"quit", WANTS_QUIT, .action = NULL},
	{"q", WANTS_QUIT, .action = NULL},
	{"exit", WANTS_QUIT, .action = NULL},
	{"help", WANTS_HELP, run_alone, .tool = "vedette help"},
	{"h", WANTS_HELP, .action = NULL},
	{"?", WANTS_HELP, .action = NULL},
	{"undo", WANTS_UNDO, .action = NULL},
	{"u", WANTS_UNDO, .action = NULL},
	{"map", WANTS_MAP, show_by_tool, .tool = "mapdraw --square"},
	{"m", WANTS_MAP, .action = NULL},
	{"sitrep", OBEYED, show_by_tool, .tool = "sitrep"},
	{"status", OBEYED, show_by_tool, .tool = "sitrep"},
	{"roster", OBEYED, show_by_tool, .tool = "sitrep --roster"},
	{"story", OBEYED, show_by_tool, .tool = "sitrep --story"},
	{"advise", OBEYED, show_by_tool, .tool = "advise --list"},
	{"report", OBEYED, write_report, .tool = "report"},
	{"odds", OBEYED, show_odds, .tool = "odds"},
	{"roll", OBEYED, run_alone, .tool = "roll"},
	{"order", OBEYED, give_typed_order, .tool = "order"},
	{"note", OBEYED, add_by_tool, .tool = "note"},
	{"fight", OBEYED, add_by_tool, .tool = "fight"},
	{"tactics", OBEYED, roll_table, .tool = "tactics"},
	{"g", OBEYED, move_all_ahead, "order", true},
	{"bend", OBEYED, roll_table, "bend", true},
	{"ford", OBEYED, roll_table, "ford", true},
	{"bridge", OBEYED, roll_table, "bridge", true},
	{"event", OBEYED, roll_table, "event", true},
	{"enemy", OBEYED, roll_table, "enemy", true},
	{"contact", OBEYED, roll_table, "contact", true},
	{"followup", OBEYED, roll_table, "followup", true},
};

const char *command_verb(int index)
{
	return index < (int)COUNT_OF(commands) ? commands[index].verb : NULL;
}

/* Words that are none of the commands: a choice by its name, or an order. */
static void take_words(Sitting *sitting, const Menu *menu, Span line, Reply *reply)
{
	Span command, rest = line;
	int matches = menu_find_order(menu, line, &command);
	span_take_word(&rest);
	if (matches == 1) {
		command_take_choice(sitting, command, reply);
	} else if (matches) {
		buffer_puts(&reply->said, "Which one? Put its number or its square first, as in: 1 ");
		utf8_add_printable(&reply->said, line);
		buffer_putc(&reply->said, '\n');
	} else if (!span_trim(rest).length) {
		buffer_puts(&reply->said,
		            "That is not a command; type help. An order says who, then what: 2 hold\n");
	} else {
		give_typed_order(sitting, "order", line, reply);
	}
}

Outcome command_obey(Sitting *sitting, const Menu *menu, Span line, Reply *reply)
{
	Span words = line, verb = span_take_word(&words);
	words = span_trim(words);
	if (!verb.length)
		return WANTS_MARCH;
	for (const Command *command = commands; command < commands + COUNT_OF(commands); command++) {
		if (!span_is(verb, command->verb) || (command->only_on_tabletop && !is_tabletop(sitting)))
			continue;
		/* "enemy 3" gives a die for his move, but "enemy C2 D2" records one. */
		if (span_is(verb, "enemy") && words.length && is_letter(words.at[0]))
			break;
		if (command->alone != OBEYED && !words.length)
			return command->alone;
		if (command->action) {
			command->action(sitting, command->tool, words, reply);
			return OBEYED;
		}
	}
	take_words(sitting, menu, span_trim(line), reply);
	return OBEYED;
}

bool command_is_quit(Span line)
{
	for (size_t i = 0; i < COUNT_OF(commands); i++)
		if (span_is(span_trim(line), commands[i].verb))
			return commands[i].alone == WANTS_QUIT;
	return false;
}

void command_take_choice(Sitting *sitting, Span command, Reply *reply)
{
	Error error;
	if (!sitting->ask || !dice_can_roll_for(command))
		command_obey(sitting, &(Menu){0}, command, reply);
	else if (!dice_roll_for(sitting, command, &reply->said, &error))
		reply_complain(reply, &error);
}

void command_help(const Sitting *sitting, Buffer *out)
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
	if (!is_tabletop(sitting))
		buffer_printf(out,
		              "  turn               march on for one turn only\n  %s a place or a square\n",
		              sitting_position(sitting)->scenario.board.has_river
		                  ? "2 bridge           a goal: bridge, ford, north ford,"
		                  : "2 C3               a goal:");
	buffer_puts(out, is_tabletop(sitting) ? on_tabletop : in_game);
	buffer_puts(out, "  map, map H2        the board, or one square in inches\n"
	                 "  sitrep, story      the position, and the day so far; also roster\n"
	                 "  note TEXT          add a remark of your own to the story\n"
	                 "  report             write the game as a web page\n"
	                 "  undo, help, quit   the game is saved at every step\n");
}
