/* What the player is told of an open game. */
#include "play.h"

Source game_known(OpenGame *game)
{
	Source log = game_source(game);
	return (Source){log.name, game->known.length ? buffer_span(&game->known) : log.text};
}

int game_line_count(OpenGame *game)
{
	return count_lines(game_known(game).text);
}

void game_tell(OpenGame *game, int after_line, Telling telling, Buffer *out)
{
	story_tell(game_known(game), after_line, telling, out);
}

void game_write_debrief(OpenGame *game, size_t width, Buffer *out)
{
	Summary summary;
	Error error;
	if (summary_make(&summary, &game->replay, &game->rules, titles_of(&game->rules.book), &error))
		debrief_write(&summary, width, game->style.unicode, out);
	else
		error_format(&error, "vedette", out);
	summary_free(&summary);
}
