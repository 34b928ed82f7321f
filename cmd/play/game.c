/* A saved log that is open for play: opening it, saving each step, undoing one, and leaving it. */
#include "play.h"

Source game_known(const Game *game)
{
	return (Source){game->name.text, game->known.length ? buffer_span(&game->known) : game->log};
}

bool game_complain(Game *game, const Error *error)
{
	error_format(error, "vedette", &game->complaints);
	return false;
}

static void write_record(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	Session *session = ((Game *)context)->session;
	write_told(&session->prose, umpire, record, row, &session->added);
}

/*
 * Begins a session on the log that these two make, which must be playable. They may point into the
 * session before. Of the command line it is shown only the programs.
 */
static void take_log(Game *game, Span kept, Span added)
{
	Args args = {game->args->tool, .filters = game->args->filters};
	Input input = {0};
	args.value[OPT_COMMANDER] = game->args->value[OPT_COMMANDER];
	args.value[OPT_ENEMY] = game->args->value[OPT_ENEMY];
	buffer_add(&input.decoded, kept);
	end_last_line(&input.decoded);
	buffer_add(&input.decoded, added);
	game->log = buffer_span(&input.decoded);
	input.source = (Source){game->name.text, game->log};
	if (game->session)
		session_free(game->session);
	Session *session = game->session = session_on_log(&args, logfile_replay(input));
	session->umpire.listener = write_record;
	session->umpire.context = game;
	game->policy = session_policy(session, STOP_TO_DECIDE);
	game->version++;
	game->known.length = 0;
	if (session->umpire.position->fog && !session->umpire.position->picture)
		write_picture(OUR_SIDE, &session->rules, input.source, &game->known);
}

void game_forget(Game *game)
{
	take_log(game, game->log, (Span){0});
}

/* ---- Opening ---- */

static bool check_playable(Source log, Error *error)
{
	Replay replay;
	Rules rules = {0};
	replay_begin(&replay, log);
	bool sound =
		replay_all(&replay, error) && replay_check_playable(&replay, error) &&
		replay_load_rules(&replay, &rules, error) && phrases_check(&rules, error) &&
		(is_game(replay.position) ||
	     fail(error, "%s holds no game, for it has no game record; name another file, or a new one",
	          log.name));
	rules_free(&rules);
	replay_free(&replay);
	return sound;
}

static void open_log(Game *game, const char *name, Span log)
{
	game->name = path_printf("%s", name);
	game->mark_count = 0;
	game->is_lost = false;
	take_log(game, log, (Span){0});
}

bool game_resume(Game *game, const char *name, Error *error)
{
	Input file;
	if (!input_load(&file, name, error))
		return false;
	bool sound = check_playable(file.source, error);
	if (sound)
		open_log(game, name, file.source.text);
	input_free(&file);
	return sound;
}

bool game_begin(Game *game, const char *name, Span muster, Error *error)
{
	if (!check_playable((Source){name, muster}, error) ||
	    saved_log_append(name, span_of(""), muster, error) != SAVE_DONE)
		return false;
	open_log(game, name, muster);
	return true;
}

bool game_muster(Game *game, const char *name, const Args *args, Error *error)
{
	if (!check_not_emptied(name, error))
		return false;
	Session *session = session_muster(args);
	session_check(session);
	bool begun = game_begin(game, name, buffer_span(&session->added), error);
	session_free(session);
	return begun;
}

Option muster_option_given(const Args *args)
{
	return args_first_given(args, (Option[]){OPT_SCENARIO, OPT_AFTER, OPT_TABLETOP, OPT_BOARD,
	                                         OPT_ENTRIES, OPT_TURNS, OPT_DICE, OPT_RULES, OPT_SEED,
	                                         OPT_END});
}

static bool resume_or_muster(Game *game, const char *name, const Args *args, Error *error)
{
	return file_has_text(name) ? game_resume(game, name, error)
	                           : game_muster(game, name, args, error);
}

void game_open(Game *game, const char *name)
{
	Option given = muster_option_given(game->args);
	Error error;
	if (given && file_has_text(name))
		die_usage("%s holds a game already; name a new file, or leave out --%s", name,
		          option_name(given));
	if (!resume_or_muster(game, name, game->args, &error))
		die(&error);
}

static Span without_suffix(Span name, const char *suffix)
{
	size_t length = name.length - strlen(suffix);
	return name.length > strlen(suffix) && span_is(span_from(name, length), suffix)
	           ? span_head(name, length)
	           : name;
}

Span stem_of(const char *name)
{
	return without_suffix(span_of(name), ".log");
}

Path free_file_name(const char *like)
{
	Path path = path_printf("%s", like);
	for (int number = 2; lstat(path.text, &(struct stat){0}) == 0; number++)
		path = path_printf("%.*s-%d.log", SPAN_ARG(stem_of(like)), number);
	return path;
}

Path next_day_name(const char *name, const Position *position)
{
	Span stem = without_suffix(stem_of(name), path_printf("-day%d", position->day.number).text);
	return path_printf("%.*s-day%d.log", SPAN_ARG(stem), position->day.number + 1);
}

bool game_open_next_day(Game *game)
{
	const Position *position = game_position(game);
	Args args = {game->args->tool, .value[OPT_AFTER] = game->name.text};
	Error error;
	if (!has_next_day(position))
		error_set(&error, BAD_INPUT,
		          position->verdict ? "no day follows this one" : "this day is not over");
	else if (resume_or_muster(game, next_day_name(game->name.text, position).text, &args, &error))
		return true;
	return game_complain(game, &error);
}

/* ---- Commands ---- */

/* Always false: the error says whether the game is still there. */
static bool read_again(Game *game, Error *error)
{
	if (game_resume(game, game->name.text, error))
		return fail(error,
		            "%s has been changed by another program, so nothing was done. It has "
		            "been read again; look, and then go on",
		            game->name.text);
	game_forget(game);
	game->is_lost = true;
	return false;
}

static bool check_unchanged(Game *game, Error *error)
{
	return saved_log_is_current(game->name.text, game->log) || read_again(game, error);
}

static void drop_marks_from(Game *game, size_t length)
{
	while (game->mark_count && game->marks[game->mark_count - 1] >= length)
		game->mark_count--;
}

/* Of a game that is lost, game_leave will tell. */
bool game_begin_command(Game *game)
{
	Error error;
	game->was_cut_short = false;
	if (!check_unchanged(game, &error))
		return !game->is_lost && game_complain(game, &error);
	drop_marks_from(game, game->log.length);
	game->marks =
		array_grow(game->marks, game->mark_count, &game->mark_capacity, sizeof *game->marks);
	game->marks[game->mark_count++] = game->log.length;
	return true;
}

static bool save(Game *game, Error *error)
{
	Span added = buffer_span(&game->session->added);
	SaveResult result = SAVE_FAILED;
	if (game->session->prose.failed)
		*error = game->session->prose.error;
	else if (check_log_size(game->log.length + added.length, error))
		result = saved_log_append(game->name.text, game->log, added, error);
	if (result == SAVE_OVERTAKEN)
		return read_again(game, error);
	take_log(game, game->log, result == SAVE_DONE ? added : (Span){0});
	return result == SAVE_DONE;
}

/* A step cannot be stopped half way, so one that was cut short has been rolled, and is dropped. */
bool game_end_step(Game *game, bool succeeded, const Error *error)
{
	Error unsaved;
	if (succeeded && !game->was_cut_short)
		return save(game, &unsaved) || game_complain(game, &unsaved);
	game_forget(game);
	return succeeded || game_complain(game, error);
}

bool game_play_on(Game *game, Stopping stop)
{
	Error error;
	game->policy.stop = stop;
	return game_end_step(game, game_advance(&game->session->umpire, &game->policy, &error), &error);
}

static void tell_what_is_cut(Span cut, Buffer *news)
{
	Buffer text = {0};
	Lines lines = lines_of((Source){.text = cut});
	Record record;
	Span sentence = {0};
	Error ignored;
	while (!sentence.length && lines_next(&lines))
		record_read(lines.line, &record, &sentence, &ignored);
	buffer_puts(&text, "Taken back, with all that followed: ");
	sentence_add(sentence, NARRATIVE, &text);
	utf8_wrap(news, buffer_span(&text), 0, WRAP_WIDTH);
	buffer_free(&text);
}

/* A command since the game was opened is taken back whole. Before those, the log alone tells. */
bool game_undo(Game *game, Buffer *news)
{
	Buffer notes = {0};
	Error error;
	drop_marks_from(game, game->log.length);
	size_t kept = game->mark_count ? game->marks[game->mark_count - 1] : 0;
	if (!kept && !undo_point((Source){game->name.text, game->log}, &kept, &error))
		return game_complain(game, &error);
	if (!kept) {
		buffer_puts(&game->said, "There is nothing to take back.\n");
		return false;
	}
	if (saved_log_cut(game->name.text, game->log, kept, &error) != SAVE_DONE)
		return game_complain(game, &error);
	if (game->known.length)
		buffer_puts(news, "Taken back.\n");
	else
		tell_what_is_cut(span_from(game->log, kept), news);
	undo_keep_notes(game->log, kept, &notes);
	take_log(game, span_head(game->log, kept), buffer_span(&notes));
	drop_marks_from(game, kept);
	buffer_free(&notes);
	return true;
}

/* ---- Leaving ---- */

/* As a shell would need it, and with no control code. */
static void add_command_to_resume(const char *name, Buffer *out)
{
	static const char plain[] =
		"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
	const char *quote = name[strspn(name, plain)] ? "'" : "";
	Span rest = span_of(name), before;
	buffer_printf(out, "vedette play %s%s", name[0] == '-' ? "./" : "", quote);
	while (span_split(rest, '\'', &before, &rest)) {
		utf8_add_printable(out, before);
		buffer_puts(out, "'\\''");
	}
	utf8_add_printable(out, before);
	buffer_printf(out, "%s\n", quote);
}

ExitStatus game_leave(Game *game)
{
	Buffer words = {0};
	Error error;
	game->is_lost = false;
	bool is_safe = check_unchanged(game, &error) || !game->is_lost;
	if (is_safe) {
		buffer_printf(&words, "The game is saved. To %s: ",
		              game_position(game)->verdict && !has_next_day(game_position(game))
		                  ? "look at it again"
		                  : "go on");
		add_command_to_resume(game->name.text, &words);
	} else {
		Path copy = free_file_name(game->name.text);
		warn(&error);
		if (saved_log_append(copy.text, span_of(""), game->log, &error) == SAVE_DONE) {
			buffer_puts(&words, "Its file was removed or spoilt, so the game as it last stood has "
			                    "been written\nagain. To go on: ");
			add_command_to_resume(copy.text, &words);
		} else {
			warn(&error);
		}
	}
	/* After a hang-up there is nobody to read it. */
	write_all(is_safe ? STDOUT_FILENO : STDERR_FILENO, buffer_span(&words));
	buffer_free(&words);
	return is_safe ? EXIT_OK : EXIT_BAD_INPUT;
}
