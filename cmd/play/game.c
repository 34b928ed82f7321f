#include "play.h"

static void write_record(void *context, const Umpire *umpire, const Record *record, const Row *row)
{
	OpenGame *game = context;
	write_told(&game->prose, umpire, record, row, &game->added);
}

Source game_source(OpenGame *game)
{
	return (Source){buffer_string(&game->name), buffer_span(&game->log)};
}

static void close_replay(OpenGame *game)
{
	for (Side side = OUR_SIDE; side <= ENEMY_SIDE; side++) {
		picture_free(game->pictures[side]);
		game->pictures[side] = NULL;
	}
	programs_free(&game->programs);
	prose_free(&game->prose);
	rules_free(&game->rules);
	replay_free(&game->replay);
	game->prose = (Prose){0};
	game->added.length = game->known.length = 0;
}

static void keep_picture(OpenGame *game, Side side)
{
	if (!needs_picture(game->replay.position, side))
		return;
	game->pictures[side] = picture_of_log(side, &game->rules, game_source(game), NULL, NULL);
	umpire_keep_picture(&game->umpire, side, game->pictures[side]);
}

/* The log has replayed before, so this cannot fail. */
void game_forget(OpenGame *game)
{
	Source log = game_source(game);
	Error error;
	close_replay(game);
	game->version++;
	replay_begin(&game->replay, log);
	if (!replay_all(&game->replay, &error) ||
	    !replay_load_rules(&game->replay, &game->rules, &error))
		die(&error);
	Position *position = game->replay.position;
	game->umpire = (Umpire){.listener = write_record, .context = game};
	if (!position->seed.given)
		game->umpire.seed = args_seed(game->args);
	umpire_attach(&game->umpire, &game->rules, position);
	game->programs = programs_named(game->args, position, log.text, &game->added);
	keep_picture(game, OUR_SIDE);
	if (game->programs.enemy)
		keep_picture(game, ENEMY_SIDE);
	if (position->fog && !position->picture)
		write_picture(OUR_SIDE, &game->rules, log, &game->known);
}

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

/* `log` may point into the game. */
static void take_log(OpenGame *game, Source log)
{
	Buffer name = {0}, text = {0};
	buffer_puts(&name, log.name);
	buffer_add(&text, log.text);
	if (text.length && text.data[text.length - 1] != '\n')
		buffer_putc(&text, '\n');
	buffer_free(&game->name);
	buffer_free(&game->log);
	game->name = name;
	game->log = text;
	game->mark_count = 0;
	game->is_lost = false;
	game_forget(game);
}

bool game_resume(OpenGame *game, const char *name, Error *error)
{
	Input file;
	if (!input_load(&file, name, error))
		return false;
	bool sound = check_playable(file.source, error);
	if (sound)
		take_log(game, (Source){name, file.source.text});
	input_free(&file);
	return sound;
}

bool game_begin(OpenGame *game, const char *name, Span muster, Error *error)
{
	if (!check_playable((Source){name, muster}, error) ||
	    saved_log_append(name, span_of(""), muster, error) != SAVE_DONE)
		return false;
	take_log(game, (Source){name, muster});
	return true;
}

void game_free(OpenGame *game)
{
	close_replay(game);
	buffer_free(&game->known);
	buffer_free(&game->name);
	buffer_free(&game->log);
	buffer_free(&game->added);
	buffer_free(&game->instead);
	buffer_free(&game->last_question);
}

static bool read_again(OpenGame *game, Error *error)
{
	if (game_resume(game, buffer_string(&game->name), error))
		return fail(error,
		            "%s has been changed by another program, so nothing was done. It has "
		            "been read again; look, and then go on",
		            buffer_string(&game->name));
	game_forget(game);
	game->is_lost = true;
	return false;
}

bool game_check(OpenGame *game, Error *error)
{
	Source log = game_source(game);
	return saved_log_is_current(log.name, log.text) || read_again(game, error);
}

bool game_save(OpenGame *game, Error *error)
{
	Source log = game_source(game);
	SaveResult result = SAVE_FAILED;
	if (game->prose.failed)
		*error = game->prose.error;
	else if (log.text.length + game->added.length >= MAX_INPUT_BYTES)
		error_set(error, BAD_INPUT, "the log would pass the limit of %d MB; begin a new one",
		          MAX_INPUT_BYTES >> 20);
	else
		result = saved_log_append(log.name, log.text, buffer_span(&game->added), error);
	if (result == SAVE_OVERTAKEN)
		return read_again(game, error);
	if (result == SAVE_DONE)
		buffer_add(&game->log, buffer_span(&game->added));
	game_forget(game);
	return result == SAVE_DONE;
}

bool game_play_on(OpenGame *game, Stopping stop, Error *error)
{
	Policy policy = programs_policy(&game->programs, stop);
	if (game_advance(&game->umpire, &policy, error))
		return game_save(game, error);
	game_forget(game);
	return false;
}
