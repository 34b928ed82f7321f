/* The first screen: games in this folder that can be resumed, and scenarios that can be begun. */
#include <glob.h>

#include "screen.h"

enum { MOST_SAVED = 4, MOST_TRIED = 200, LARGEST_TRIED = 4 << 20 };

typedef struct {
	Panel panel;
	int saved_count;               /* their rows come first */
	Path targets[MOST_PANEL_ROWS]; /* for each row, a file or a scenario */
} Offers;

static time_t time_of(const char *name)
{
	struct stat status;
	bool is_fit =
		stat(name, &status) == 0 && S_ISREG(status.st_mode) && status.st_size <= LARGEST_TRIED;
	return is_fit ? status.st_mtime : 0;
}

static int compare_newest_first(const void *a, const void *b)
{
	const char *one = *(char *const *)a, *other = *(char *const *)b;
	time_t first = time_of(one), second = time_of(other);
	return first != second ? (first < second) - (first > second) : strcmp(one, other);
}

static PanelRow *add_offer(Offers *offers, char key, Span target)
{
	Panel *panel = &offers->panel;
	snprintf(offers->targets[panel->row_count].text, sizeof(Path), "%.*s", SPAN_ARG(target));
	panel_add_row(panel, (char[]){key, '\0'}, "", "");
	return &panel->rows[panel->row_count - 1];
}

/* A campaign is resumed at its latest day, though that be over. */
static void offer_if_unfinished(Offers *offers, const char *name)
{
	Input file;
	Replay replay;
	Rules rules = {0};
	Error ignored;
	if (!time_of(name) || !input_load(&file, name, &ignored))
		return;
	replay_begin(&replay, file.source);
	const Position *position = replay.position;
	if (replay_all(&replay, &ignored) && is_game(position) &&
	    replay_load_rules(&replay, &rules, &ignored) &&
	    (!position->verdict ||
	     (has_next_day(position) && !file_has_text(next_day_name(name, position).text)))) {
		PanelRow *row = add_offer(offers, (char)('a' + offers->saved_count++), span_of(name));
		buffer_puts(&row->label, "resume ");
		utf8_add_printable(&row->label, span_of(name));
		buffer_printf(&row->meaning, "%.*s. ", SPAN_ARG(span_trim(rules.set.title)));
		caption_add(position, &row->meaning);
	}
	rules_free(&rules);
	replay_free(&replay);
	input_free(&file);
}

static void offer_saved_games(Offers *offers)
{
	glob_t found = {0};
	if (glob("*.log", 0, NULL, &found) == 0)
		qsort(found.gl_pathv, found.gl_pathc, sizeof *found.gl_pathv, compare_newest_first);
	for (size_t i = 0; i < found.gl_pathc && i < MOST_TRIED && offers->saved_count < MOST_SAVED;
	     i++)
		offer_if_unfinished(offers, found.gl_pathv[i]);
	globfree(&found);
}

/* The classic comes last, for a newcomer is better served by any of the others. */
static void offer_scenarios(Offers *offers)
{
	BuiltinScenario scenario;
	for (int i = 1; i <= 9; i++) {
		if (!builtin_scenario(i, &scenario))
			builtin_scenario(0, &scenario);
		PanelRow *row = add_offer(offers, (char)('0' + i), scenario.name);
		buffer_add(&row->label, scenario.name);
		buffer_add(&row->meaning, scenario.summary);
		if (!scenario.own_rules.length)
			return;
	}
}

static void take_offer(Screen *screen, const Offers *offers, int row, const char *name,
                       bool tabletop)
{
	Args args = {.tool = screen->game->args->tool};
	Error error;
	args.value[OPT_SCENARIO] = offers->targets[row].text;
	args.value[OPT_TABLETOP] = tabletop ? "" : NULL;
	if (row < offers->saved_count ? !game_resume(screen->game, offers->targets[row].text, &error)
	                              : !begin_game(screen->game, name, &args, &error))
		screen_complain(screen, &error);
}

void screen_choose_game(Screen *screen, const char *name)
{
	static Offers offers;
	Panel *panel = &offers.panel;
	unsigned version = screen->game->version;
	bool tabletop = false;
	offers = (Offers){0};
	if (!name)
		offer_saved_games(&offers);
	offer_scenarios(&offers);
	while (screen_goes_on(screen) && screen->game->version == version) {
		Path free_name = free_file_name(USUAL_FILE);
		panel->question.length = 0;
		buffer_printf(&panel->question, "A new game%s will be saved as ",
		              tabletop ? ", with miniatures," : "");
		utf8_add_printable(&panel->question, span_of(name ? name : free_name.text));
		buffer_putc(&panel->question, '.');
		panel->keys = tabletop
		                  ? "{Up Down} choose  {Enter} play  {t} without miniatures  {q} quit"
		                  : "{Up Down} choose  {Enter} play  {t} umpire my miniatures  {q} quit";
		screen_add_notice(screen, panel);
		opening_page_draw(screen_canvas(screen), panel);
		Keystroke key = screen_wait(screen, WAIT_FOR_EVER);
		if (key == KEY_ESCAPE && screen->game->log.length)
			break;
		tabletop ^= key == 't';
		screen->is_leaving |= key == 'q';
		panel->chosen = (panel->chosen + panel->row_count + (key == KEY_DOWN) - (key == KEY_UP)) %
		                panel->row_count;
		for (int row = 0; row < panel->row_count; row++)
			if (key == panel->rows[row].key[0] || (key == KEY_ENTER && row == panel->chosen))
				take_offer(screen, &offers, row, name ? name : free_name.text, tabletop);
	}
	panel_free(panel);
}
