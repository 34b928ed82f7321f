#include "screen.h"
#include "story/story.h"

static void put_decision(Screen *screen, Panel *panel)
{
	Sitting *sitting = screen->sitting;
	int number = screen->answered_count + 1, all = screen->answered_count + screen->waiting;
	buffer_puts(&panel->heading, "Your decision");
	if (all > 1)
		buffer_printf(&panel->heading, ", %d of %d", number, all);
	Advice advice = screen->wants_advice ? adviser_advice(screen->adviser) : (Advice){0};
	if (screen->wants_advice && !screen->adviser_is_busy && advice.best_wins_less)
		buffer_puts(&panel->heading, " (* counts near misses too)");
	else if (screen->outlook.certain)
		buffer_printf(&panel->heading, "; under the present orders, every trial ends in %s",
		              verdict_words.word[screen->outlook.certain]);
	else
		buffer_printf(&panel->heading, " (costs are %s)", cost_scope(&screen->decision));
	panel_ask(panel, &sitting->prose, &sitting->game.umpire, &screen->decision);
	panel_add_costs(panel, &screen->decision, screen->costs);
	if (screen->wants_advice)
		panel_add_advice(panel, &advice, !screen->adviser_is_busy);
	panel->keys =
		screen->outlook.certain
			? "{Enter} take  {F} play out the rest  {a} adviser  {u} undo  {?} help  {q} quit"
			: "{Enter} take  {a} adviser  {1-9} give orders  {:} type  {u} undo  {?} help  {q} quit";
}

static void put_pause(Screen *screen, Panel *panel)
{
	static const char *const prospects[VERDICT_SLOTS] = {
		[NO_VERDICT] = "There is nothing that must be decided.",
		[VICTORY] = "The day is as good as won: every trial from here ends in victory.",
		[DRAW] = "Under the present orders, every trial from here ends in a draw.",
		[DEFEAT] = "Under the present orders, every trial from here ends in defeat.",
	};
	bool has_begun = sitting_position(screen->sitting)->turn > 0;
	buffer_puts(&panel->heading, has_begun ? "Your orders" : "Ready");
	buffer_puts(&panel->question, has_begun ? prospects[screen->outlook.certain]
	                                        : "The plan is made, and all is ready.");
	panel_add_row(panel, "Enter", "march on", "until there is something to decide");
	panel_add_row(panel, "Space", "one turn", "march for one turn only");
	if (screen->outlook.certain)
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
	else if (is_tabletop(screen->sitting))
		screen_put_tabletop(screen, panel);
	else
		put_pause(screen, panel);
}

static void explain_costs(const Screen *screen, Buffer *out)
{
	const Decision *decision = &screen->decision;
	buffer_puts(out, "  'turns' and 'lost' are averages over trial games: ");
	buffer_puts(out, cost_is_of_fight(decision)
	                     ? "how long this fight holds\n  us up, and what we lose in it.\n"
	                 : decision->brigade
	                     ? "how long until the last\n  of these troops arrives, and "
	                       "what they lose on the way.\n"
	                     : "how long the whole day\n  lasts, and what we lose in it.\n");
	buffer_puts(out,
	            "  'win' is the adviser's chance of victory, if standing orders do the rest.\n"
	            "  * marks the choice that he would take, counting draws and near misses too;\n"
	            "  ? marks one that he gave up after few trials, so that its figure is rough.\n"
	            "  He never sees the real dice.\n");
}

void screen_help(Screen *screen)
{
	Sitting *sitting = screen->sitting;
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
		explain_costs(screen, &text);
	buffer_puts(&text, "\nAt any stop\n"
	                   "  Up Down, Enter   take the marked choice   a   the adviser's chances\n"
	                   "  Left Right, 1-9  pick troops to order     u   undo\n"
	                   "  Space            one turn only            r   the roster\n"
	                   "  :                type an order            j   the story so far\n"
	                   "  i                the briefing             m   the large map\n"
	                   "  q                quit; every step is saved\n"
	                   "\nOn the small board\n");
	legend_write(&sitting->game.umpire, sitting->style, &text);
	buffer_puts(&text, "\nAfter the colon; Tab completes a word, and its first letters will do\n");
	command_help(sitting, &text);
	screen_page(screen, span_of("Help"), buffer_span(&text), false);
	panel_free(&panel);
	buffer_free(&text);
}
