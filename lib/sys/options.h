/*
 * The command line. Every flag of every tool stands in one catalogue, so that a flag has one
 * spelling and one meaning; a tool lists the ones that it takes.
 */
#ifndef SYS_OPTIONS_H
#define SYS_OPTIONS_H

#include "story/story.h"

typedef enum {
	OPT_END, /* closes a tool's list */
	OPT_HELP,
	OPT_VERSION,

	OPT_COUNT,
	OPT_DICE,
	OPT_QUIET,
	OPT_RULES,
	OPT_SEED,

	OPT_LIST,
	OPT_LOG,
	OPT_MOD,
	OPT_SHOW,
	OPT_TABLE,
	OPT_TSV,
	OPT_VERBOSE,
	OPT_COLUMN,
	OPT_NO_REPEAT,
	OPT_SHIFT,

	OPT_BOTH,
	OPT_CROSSING,
	OPT_ENEMY_LEADER,
	OPT_FIELD,
	OPT_FLANK,
	OPT_HEADING,
	OPT_LEADER,
	OPT_OTHER_KNOWN,
	OPT_ROAD,
	OPT_SIDE,
	OPT_TRAIL,
	OPT_WITHDRAW,
	OPT_LABEL,

	OPT_BOARD,
	OPT_ENTRIES,
	OPT_TABLETOP,
	OPT_TURNS,
	OPT_SCENARIO,
	OPT_AFTER,
	OPT_SAME_GROUND,

	OPT_ALL,
	OPT_TO_LINE,
	OPT_UNDO,
	OPT_STEP,
	OPT_AS,

	OPT_ASCII,
	OPT_COLOR,
	OPT_SQUARE,
	OPT_SVG,
	OPT_TURN,
	OPT_MAPS,
	OPT_MARKDOWN,
	OPT_PHOTO,
	OPT_PLAIN,

	OPT_CHOICES,
	OPT_PLAYING,
	OPT_ROSTER,
	OPT_STORY,
	OPT_RECORDS,
	OPT_SPARE,
	OPT_DEBRIEF,

	OPT_EACH,
	OPT_FINISH,
	OPT_FROM,
	OPT_JOBS,
	OPT_REMUSTER,
	OPT_ADVISED,
	OPT_SUMMARISE,
	OPT_BY_MARGINS,
	OPT_LOGS,
	OPT_COMMANDER,
	OPT_ENEMY,
	OPT_WITH,

	OPTION_COUNT
} Option;

typedef struct {
	Option option;
	const char *help;
} OptionHelp;

typedef struct {
	const char *name;
	const char *operands; /* for the usage line; "" if it takes none */
	int most_operands;
	bool is_filter;  /* it takes its log on standard input, and never by name */
	bool takes_dice; /* an operand that is a bare number is a die that the player threw */
	const char *summary;
	const OptionHelp *options; /* closed by {OPT_END} */
	const char *examples;      /* whole lines */
} Tool;

enum { ANY_NUMBER = 1 << 20, MAX_REPEATS = 32 };

/* The values of an option that may be given again and again. */
typedef struct {
	int count;
	const char *value[MAX_REPEATS];
} Repeated;

typedef struct {
	const Tool *tool;
	const char *value[OPTION_COUNT]; /* NULL if not given; "" for a flag that takes no value */
	Repeated rules, filters, commanders;
	char **operands;
	int operand_count;
	char thrown[4 * MAX_THROWN]; /* the operands that were dice, with commas */
} Args;

/*
 * Options and operands come in any order, and "-2" is an operand. This and the functions below
 * exit on bad usage; it also answers --help and --version.
 */
Args args_parse(const Tool *tool, int argc, char **argv);

static inline bool args_has(const Args *args, Option option)
{
	return args->value[option] != NULL;
}

/* Without its hyphens. */
const char *option_name(Option option);

int64_t args_number(const Args *args, Option option, int64_t least, int64_t most, int64_t absent);
int args_word(const Args *args, Option option, const Words *words, int absent);

/* Whose knowledge --as asks for: ours unless it says otherwise, and NO_SIDE for the umpire's. */
Side args_side(const Args *args);

/* The seed given, or else one from the system's entropy. */
uint64_t args_seed(const Args *args);

/* Whether standard input has no log to give: it is idle, or it holds the rules. */
bool has_no_log_on_input(const Args *args);

/* Refuses the two together. */
void args_exclude(const Args *args, Option one, Option other);

/* Heeds --ascii and --color, and exits on bad usage. */
TextStyle terminal_style(const Args *args);

#endif
