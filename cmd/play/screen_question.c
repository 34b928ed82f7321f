#include "screen.h"

static void put_decision(Screen *screen, Panel *panel)
{
	Prose *prose = &screen->game->prose;
	View view = game_view(screen->game);
	int number = screen->answered_count + 1, all = screen->answered_count + screen->waiting;
	buffer_puts(&panel->heading, "Your decision");
	if (all > 1)
		buffer_printf(&panel->heading, ", %d of %d", number, all);
	buffer_puts(&panel->heading, " (figures: what victory leaves to spare)");
	hope_write(prose, view, screen->hope, &panel->lead);
	decision_ask(prose, view, &screen->decision, &panel->question);
	panel_add_choices(panel, prose, view, &screen->decision);
	panel_add_margins(panel, margins_of(view.judge->position), screen->prices);
	if (screen->wants_advice) {
		Advice advice = adviser_advice(screen->adviser);
		panel_add_advice(panel, &advice, !screen->adviser_is_busy);
		if (!screen->adviser_is_busy) {
			PanelRow *best = &panel->rows[advice.best];
			best->meaning.length = 0;
			advice_reason(prose, view, &screen->decision, &advice, &best->meaning);
		}
	}
	panel->keys =
		screen->certain
			? "{Enter} take  {F} play out the rest  {a} adviser  {u} undo  {?} help  {q} quit"
			: "{Enter} take  {a} adviser  {1-9} give orders  {:} type  {u} undo  {?} help  {q} quit";
}

static void put_pause(Screen *screen, Panel *panel)
{
	static const char *const prospects[VERDICT_SLOTS] = {
		[NO_VERDICT] = "There is nothing that must be decided.",
		[VICTORY] =
			"By what is known, every trial from here is won. There will be no stop while that holds.",
		[DRAW] = "Under the present orders, every trial from here ends in a draw.",
		[DEFEAT] = "Under the present orders, every trial from here ends in defeat.",
	};
	bool has_begun = game_position(screen->game)->turn > 0;
	buffer_puts(&panel->heading, has_begun ? "Your orders" : "Ready");
	buffer_puts(&panel->question,
	            has_begun ? prospects[screen->certain] : "The plan is made, and all is ready.");
	hope_write(&screen->game->prose, game_view(screen->game), screen->hope, &panel->lead);
	panel_add_row(panel, "Enter", "march on", "until there is something to decide");
	panel_add_row(panel, "Space", "one turn", "march for one turn only");
	if (screen->certain)
		panel_add_row(panel, "F", "finish", "play out the rest, and go to the debrief");
	panel_add_row(panel, "1-9", "give orders", "pick troops and a square, and see the route first");
	if (!has_begun)
		panel_add_row(panel, "i", "briefing", "read it again, or change the order of march");
	panel->keys = "{:} type an order  {u} undo  {r} roster  {j} story  {m} map  {?} help  {q} quit";
}

void screen_put_question(Screen *screen, Panel *panel)
{
	panel->chosen = screen->chosen;
	if (screen->waiting)
		put_decision(screen, panel);
	else if (is_tabletop(screen->game))
		screen_put_tabletop(screen, panel);
	else
		put_pause(screen, panel);
}

static const char figures_help[] =
	"  'turns' and 'men' are what the whole division has to spare after each choice,\n"
	"  against what victory needs: averages of trial games. Below 0, it falls short.\n"
	"  'win' is the adviser's chance of victory, if standing orders do the rest.\n"
	"  For a choice that he dropped early it is 'less', or '-' if he is not sure.\n"
	"  * marks the choice that he would take. He never sees the real dice.\n";

void screen_help(Screen *screen)
{
	OpenGame *game = screen->game;
	Panel panel = {0};
	Buffer text = {0};
	screen->told_start = screen->told_end; /* or the news would crowd out the choices */
	screen_put_question(screen, &panel);
	buffer_puts(&text, "Just now\n");
	for (const PanelRow *row = panel.rows; row < panel.rows + panel.row_count; row++)
		buffer_printf(&text, "  %-6s %.*s%s%.*s\n", row->key, SPAN_ARG(buffer_span(&row->label)),
		              !row->meaning.length                           ? ""
		              : row->label.length + row->meaning.length > 68 ? ":\n           "
		                                                             : ": ",
		              SPAN_ARG(buffer_span(&row->meaning)));
	if (screen->waiting)
		buffer_puts(&text, figures_help);
	buffer_puts(&text, "\nAt any stop\n"
	                   "  Up Down, Enter   take the marked choice   a   the adviser's chances\n"
	                   "  Left Right, 1-9  pick troops to order     u   undo\n"
	                   "  Space            one turn only            r   the roster\n"
	                   "  :                type an order            j   the story so far\n"
	                   "  i                the briefing             m   the large map\n"
	                   "  q                quit; every step is saved\n"
	                   "\nOn the small board\n");
	legend_write(game_view(game).judge, game->style, &text);
	buffer_puts(&text, "\nAfter the colon; Tab completes a word, and its first letters will do\n");
	command_help(game, &text);
	screen_page(screen, span_of("Help"), buffer_span(&text), false);
	panel_free(&panel);
	buffer_free(&text);
}
