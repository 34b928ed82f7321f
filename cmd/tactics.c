/* tactics - choose a tactic by the solitaire tables */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_LEADER, "the side has a leader (with two sides, the attacker has)"},
	{OPT_ENEMY_LEADER, "its opponent has a leader"},
	{OPT_FLANK, "a flank can be turned"},
	{OPT_WITHDRAW, "withdrawal is plausible"},
	{OPT_BOTH, "choose for both sides and give the modifier (the default with a log)"},
	{OPT_SIDE, "choose only for the attacker or the defender"},
	{OPT_LABEL, "say which combat this is, in its records"},
	TABLE_TOOL_OPTIONS,
};

static const Tool tool = {
	.name = "tactics",
	.operands = "[SQUARE] [ATTACKER [DEFENDER]]",
	.most_operands = ANY_NUMBER,
	.is_filter = true,
	.takes_dice = true,
	.summary = "Choose a tactic for one side or both, by the solitaire tables. A side is any of\n"
			   "l (leader), f (flank) and w (withdraw); - for none; t1 to t10; or a tactic.",
	.options = options,
	.examples = "  tactics w                         one side: no leader, and free to leave\n"
				"  tactics lfw l                     attacker, defender and the modifier\n"
				"  tactics t4 -                      table 4, against a side with nothing\n"
				"  tactics skirmish lw               you have chosen the attacker's chit\n"
				"  tactics --both --leader           the same as: tactics l -\n",
};

static const Option situation_flags[] = {OPT_LEADER, OPT_ENEMY_LEADER, OPT_FLANK, OPT_WITHDRAW,
                                         OPT_END};

/* "t4" is a table, unless the log's board is so wide as to have it, and no single side follows. */
static bool begins_with_square(const Args *args, const Position *position)
{
	Location location;
	if (!args->operand_count || !location_parse(span_of(args->operands[0]), &location) ||
	    !location.square)
		return false;
	return to_lower(args->operands[0][0]) != 't' ||
	       (position && args->operand_count != 2 &&
	        board_has(&position->scenario.board, location.square));
}

/* Reads the operands from `first` on. */
static void read_sides(const Args *args, int first, Overrides *overrides)
{
	Buffer joined = join_operands(args, first);
	Span words = buffer_span(&joined);
	Error error;
	for (int i = first; i < args->operand_count; i++)
		if (!span_trim(span_of(args->operands[i])).length)
			die_usage("one side is blank; write - for a side with nothing, as in: tactics - l");
	if (!side_facts_take(&words, &overrides->sides[overrides->side ? overrides->side : OUR_SIDE],
	                     &error))
		die(&error);
	if (args_first_given(args, situation_flags))
		die_usage("give a side's situation as letters or as options, not both; for two leaders, "
		          "say: tactics l l");
	if (words.length && overrides->side)
		die_usage("--side chooses for one side, but two are described; leave it out");
	overrides->both |= words.length > 0;
	if (words.length && !side_facts_take(&words, &overrides->sides[ENEMY_SIDE], &error))
		die(&error);
	if (words.length)
		die_usage("a combat has two sides, so '%.*s' is left over; to name the combat, use --label",
		          SLIP_ARG(words));
	buffer_free(&joined);
}

/* A log of look-ups takes one more, unless it has rolled for an enemy and found none. */
static bool takes_look_up(const Position *position, bool is_asked)
{
	const Ground *ground = &position->ground[NOWHERE];
	if (is_game(position) || position->scout)
		return false;
	return has_enemy(position, NOWHERE) ? is_asked : !ground->contact_rolled && !ground->known;
}

/* A turn's pipeline may carry options whether or not a fight is due, so for them it only warns. */
static void tell_of_nothing_chosen(const Position *position, bool has_sides)
{
	Error error;
	Due due;
	error_set(&error, BAD_INPUT, "%sno tactic was chosen, for ", has_sides ? "" : "warning: ");
	if (position->verdict)
		error_append(&error, "the game is over");
	else if (discoveries_due(position) && due_list(position, &due, 1))
		error_append(&error, "%s is still due; run %s first", kind_name(due.kind), due.tool);
	else
		error_append(&error, "none is due; name the enemy's square, or give -n 1 for a look-up");
	if (has_sides)
		die(&error);
	warn(&error);
}

static ExitStatus add_to_log(const Args *args, LogFile log)
{
	Overrides overrides = args->overrides;
	const Position *position = log.replay.position;
	bool has_sides = overrides.sides[OUR_SIDE].given || overrides.sides[ENEMY_SIDE].given;
	bool is_asked = has_sides || args_first_given(args, situation_flags) || overrides.both ||
	                overrides.side || overrides.label.length;
	if (!is_asked && !takes_look_up(position, false))
		return session_settle(args, log, &tactics_phase);

	Session *session = session_on_log(args, log);
	Umpire *umpire = &session->umpire;
	phase_settle(umpire, &tactics_phase);
	if (!session->added.length && takes_look_up(position, is_asked))
		tactics_phase.look_up(umpire);
	if (!session->added.length)
		tell_of_nothing_chosen(position, has_sides);
	return session_finish(session);
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	args_exclude(&args, OPT_BOTH, OPT_SIDE);
	args.overrides = (Overrides){
		.leader = args_has(&args, OPT_LEADER),
		.enemy_leader = args_has(&args, OPT_ENEMY_LEADER),
		.flank = args_has(&args, OPT_FLANK),
		.withdraw = args_has(&args, OPT_WITHDRAW),
		.both = args_has(&args, OPT_BOTH),
		.side = (Side)args_word(&args, OPT_SIDE, &side_words, NO_SIDE),
		.label = span_trim(span_of(args_has(&args, OPT_LABEL) ? args.value[OPT_LABEL] : "")),
	};
	Error error;
	if (!check_label(args.overrides.label, &error))
		die(&error);

	LogFile fed = phase_tool_read(&args);
	int squares = begins_with_square(&args, fed.replay.position);
	if (args.operand_count > squares)
		read_sides(&args, squares, &args.overrides);
	args.operands[squares] = NULL; /* the sides have been read */
	if (fed.replay.position && !squares)
		return add_to_log(&args, fed);
	return phase_tool_run_on(&args, &tactics_phase, fed);
}
