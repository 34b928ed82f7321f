/* The command line, and what the environment says of the terminal. */
#include <time.h>

#include "sys/sys.h"

/* Twelve digits at most: short enough to copy, and exact in awk. */
static uint64_t entropy_seed(void)
{
	uint64_t noise = 0;
	int device = open("/dev/urandom", O_RDONLY);
	if (device < 0 || read(device, &noise, sizeof noise) != (ssize_t)sizeof noise) {
		/* A chroot may have no device. */
		struct timespec now = {0};
		clock_gettime(CLOCK_REALTIME, &now);
		noise = rng_mix(rng_mix((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec), (uint64_t)getpid());
	}
	if (device >= 0)
		close(device);
	return noise % UINT64_C(1000000000000);
}

typedef struct {
	const char *name;
	char letter;
	const char *argument;
} Flag;

#define AS_ENTRY(option, name, letter, argument) [option] = {name, letter, argument},
static const Flag catalogue[OPTION_COUNT] = {FLAGS(AS_ENTRY)};

static const OptionHelp universal[] = {
	{OPT_HELP, "show this help"},
	{OPT_VERSION, "show the version"},
	{OPT_END, NULL},
};

static void add_help_lines(Buffer *out, const OptionHelp *options)
{
	enum { HELP_COLUMN = 24 };
	for (; options->option != OPT_END; options++) {
		const Flag *spelling = &catalogue[options->option];
		size_t start = out->length;
		if (spelling->letter)
			buffer_printf(out, "  -%c, ", spelling->letter);
		else
			buffer_puts(out, "      ");
		buffer_printf(out, "--%s %s", spelling->name, spelling->argument ? spelling->argument : "");
		buffer_repeat(out, ' ', (size_t)max_int(1, HELP_COLUMN - (int)(out->length - start)));
		utf8_wrap(out, span_of(options->help), HELP_COLUMN, WRAP_WIDTH);
	}
}

static _Noreturn void answer(const Tool *tool, Option question)
{
	Buffer out = {0};
	if (question == OPT_VERSION) {
		buffer_printf(&out, "%s (Vedette) %s\n", tool->name, VERSION);
	} else {
		buffer_printf(&out, "usage: %s [options]%s%s\n%s\n\noptions:\n", tool->name,
		              tool->operands[0] ? " " : "", tool->operands, tool->summary);
		add_help_lines(&out, tool->options);
		add_help_lines(&out, universal);
		const char *blank = strrchr(tool->name, ' ');
		buffer_printf(&out, "\nexamples:\n%s\nThe manual: vedette help %s\n", tool->examples,
		              blank ? blank + 1 : tool->name);
	}
	exit(output_finish(&out));
}

/* Finds a long option by its name, or else a short one by its letter. */
static Option look_up(const Tool *tool, Span name, char letter)
{
	const OptionHelp *const lists[] = {tool->options, universal, NULL};
	Nearest nearest = {.slip = name};
	for (size_t i = 0; lists[i]; i++) {
		for (const OptionHelp *entry = lists[i]; entry->option != OPT_END; entry++) {
			const Flag *spelling = &catalogue[entry->option];
			if (letter ? letter == spelling->letter : span_is(name, spelling->name))
				return entry->option;
			nearest_offer(&nearest, span_of(spelling->name));
		}
	}
	if (letter)
		die_usage("unknown option -%c; see %s --help", letter, tool->name);
	if (nearest.best.length)
		die_usage("unknown option --%.*s; did you mean --%.*s?", SPAN_ARG(name),
		          SPAN_ARG(nearest.best));
	die_usage("unknown option --%.*s; see %s --help", SPAN_ARG(name), tool->name);
}

static void store(Args *args, Option option, const char *value)
{
	const Flag *spelling = &catalogue[option];
	const char *earlier = args->value[option];
	if (option == OPT_HELP || option == OPT_VERSION)
		answer(args->tool, option);
	if (!value)
		die_usage("--%s needs a value: --%s %s", spelling->name, spelling->name,
		          spelling->argument);
	Repeated *list = option == OPT_RULES       ? &args->rules
	                 : option == OPT_WITH      ? &args->filters
	                 : option == OPT_COMMANDER ? &args->commanders
	                                           : NULL;
	if (list) {
		if (list->count == MAX_REPEATS)
			die_usage("more than %d %s; join some of them", MAX_REPEATS,
			          option == OPT_RULES ? "rules files" : "programs");
		list->value[list->count++] = value;
	} else if (earlier && strcmp(earlier, value) != 0) {
		die_usage("--%s is given as both '%s' and '%s'; give one", spelling->name, earlier, value);
	}
	args->value[option] = value;
}

/* This and parse_short return how many further words they used. */
static int parse_long(Args *args, const char *word, const char *next)
{
	Span name, value;
	bool attached = span_split(span_of(word), '=', &name, &value);
	Option option = look_up(args->tool, name, 0);
	if (catalogue[option].argument) {
		store(args, option, attached ? value.at : next);
		return !attached;
	}
	if (attached)
		die_usage("--%s takes no value; leave out the '='", catalogue[option].name);
	store(args, option, "");
	return 0;
}

static int parse_short(Args *args, const char *letters, const char *next)
{
	for (; *letters; letters++) {
		Option option = look_up(args->tool, (Span){0}, *letters);
		if (catalogue[option].argument) {
			store(args, option, letters[1] ? letters + 1 : next);
			return !letters[1];
		}
		store(args, option, "");
	}
	return 0;
}

/* No order or square has a dot in it, but a file might be named as one of them is. */
static void refuse_log_by_name(const Args *args)
{
	const Tool *tool = args->tool;
	for (int i = 0; i < args->operand_count; i++) {
		const char *operand = args->operands[i], *dot = strrchr(operand, '.');
		bool is_file = (dot && strcmp(dot, ".log") == 0) || access(operand, F_OK) == 0;
		if (!tool->most_operands || (dot && is_file))
			die_usage("unexpected '%s'; the log goes on standard input, or say: vedette -f %s %s%s",
			          operand, is_file ? operand : "FILE", tool->name,
			          tool->most_operands && args->operand_count > 1 ? " ..." : "");
	}
}

/* "-2" is no option, and nor are the "-L" and "-H" of "4d6 -L". */
static bool is_operand(const char *word, bool follows_another)
{
	return word[0] != '-' || !(word[1] == '-' || is_letter(word[1])) ||
	       (follows_another && (word[1] == 'L' || word[1] == 'H'));
}

/* As in "contact 17". */
static void take_bare_dice(Args *args)
{
	int kept = 0;
	for (int i = 0; i < args->operand_count; i++) {
		const char *word = args->operands[i];
		size_t used = strlen(args->thrown);
		if (!is_digit(word[0]) || word[strspn(word, "0123456789,")])
			args->operands[kept++] = args->operands[i];
		else if (args_has(args, OPT_DICE))
			die_usage("'%s' is taken for a die, and so is --dice; give them all in one way", word);
		else if (used + strlen(word) + 1 < sizeof args->thrown)
			snprintf(args->thrown + used, sizeof args->thrown - used, "%s%s", used ? "," : "",
			         word);
		else
			die_usage("over the limit of %d dice; give fewer", MAX_THROWN);
	}
	args->operand_count = kept;
}

Args args_parse(const Tool *tool, int argc, char **argv)
{
	Args args = {.tool = tool, .operands = argv + 1};
	bool options_over = false;
	output_begin(tool->name);
	for (int i = 1; i < argc; i++) {
		const char *word = argv[i];
		if (options_over || is_operand(word, args.operand_count > 0))
			args.operands[args.operand_count++] = argv[i];
		else if (word[1] != '-')
			i += parse_short(&args, word + 1, argv[i + 1]);
		else if (word[2])
			i += parse_long(&args, word + 2, argv[i + 1]);
		else
			options_over = true;
	}
	if (tool->takes_dice)
		take_bare_dice(&args);
	args.operands[args.operand_count] = NULL;
	if (tool->is_filter)
		refuse_log_by_name(&args);
	if (args.operand_count > tool->most_operands)
		die_usage("unexpected '%s'; usage: %s [options] %s", args.operands[tool->most_operands],
		          tool->name, tool->operands);
	return args;
}

const char *option_name(Option option)
{
	return catalogue[option].name;
}

int64_t args_number(const Args *args, Option option, int64_t least, int64_t most, int64_t absent)
{
	const char *text = args->value[option];
	int64_t value = absent;
	if (text && !number_signed(span_of(text), least, most, &value))
		die_usage("--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
		          catalogue[option].name, least, most, text);
	return value;
}

int args_word(const Args *args, Option option, const Words *words, int absent)
{
	const char *text = args->value[option];
	int index = text ? words_find(words, span_of(text)) : absent;
	if (text && index < 0) {
		Error error;
		error_set(&error, BAD_USAGE, "--%s cannot be '%s'", catalogue[option].name, text);
		words_suggest(words, span_of(text), &error);
		die(&error);
	}
	return index;
}

Side args_side(const Args *args)
{
	static const char *const list[] = {
		[NO_SIDE] = "umpire", [OUR_SIDE] = "us", [ENEMY_SIDE] = "enemy"};
	return (Side)args_word(args, OPT_AS, &(Words)WORDS(list), OUR_SIDE);
}

uint64_t args_seed(const Args *args)
{
	const char *text = args->value[OPT_SEED];
	uint64_t seed;
	if (!text)
		return entropy_seed();
	if (!number_unsigned(span_of(text), &seed))
		die_usage("--seed takes a whole number from 0 to %" PRIu64 ", not '%s'", UINT64_MAX, text);
	return seed;
}

void args_exclude(const Args *args, Option one, Option other)
{
	if (args_has(args, one) && args_has(args, other))
		die_usage("--%s and --%s do not go together; give one", catalogue[one].name,
		          catalogue[other].name);
}

Option args_first_given(const Args *args, const Option *list)
{
	while (*list && !args_has(args, *list))
		list++;
	return *list;
}

Buffer join_operands(const Args *args, int first)
{
	Buffer words = {0};
	for (int i = first; i < args->operand_count; i++)
		buffer_printf(&words, "%s%s", i > first ? " " : "", args->operands[i]);
	return words;
}

/* ---- What standard output can show ---- */

static Span variable(const char *name)
{
	const char *value = getenv(name);
	return span_of(value ? value : "");
}

/* The name decides, not setlocale(): a terminal can show a locale that the system lacks. */
static bool locale_is_utf8(void)
{
	static const char *const by_precedence[] = {"LC_ALL", "LC_CTYPE", "LANG"};
	Span locale = {0};
	for (size_t i = 0; i < COUNT_OF(by_precedence) && !locale.length; i++)
		locale = variable(by_precedence[i]);

	Span language, codeset;
	if (!span_split(locale, '.', &language, &codeset))
		codeset = locale; /* macOS sets a bare LC_CTYPE=UTF-8 */
	return span_starts(codeset, "utf-8") || span_starts(codeset, "utf8");
}

TextStyle terminal_style(const Args *args)
{
	enum { IF_WELCOME, WITH, WITHOUT };
	static const char *const list[] = {
		[IF_WELCOME] = "auto", [WITH] = "always", [WITHOUT] = "never"};
	int when = args_word(args, OPT_COLOR, &(Words)WORDS(list), IF_WELCOME);
	bool is_welcome =
		isatty(STDOUT_FILENO) && !variable("NO_COLOR").length && !span_is(variable("TERM"), "dumb");
	return (TextStyle){.unicode = !args_has(args, OPT_ASCII) && locale_is_utf8(),
	                   .colour = when == IF_WELCOME ? is_welcome : when == WITH};
}
