/* odds - the exact chances of dice or of a table */
#include "sys/sys.h"

static const OptionHelp options[] = {
	{OPT_TABLE, "the rows of FILE, FILE:NAME, - (standard input) or a built-in table"},
	{OPT_MOD, "add N to the table's die"},
	{OPT_COLUMN, "only one column of a two-way table, and not all side by side"},
	{OPT_SHIFT, "move N columns right, or left if N is negative"},
	{OPT_RULES, "use the tables of the house rules in FILE"},
	{OPT_TSV, "print outcome and chance, parted by a tab"},
	{OPT_END, NULL},
};

static const Tool tool = {
	.name = "odds",
	.operands = "DICE... | -t TABLE",
	.most_operands = ANY_NUMBER,
	.summary = "Work out the exact chances of dice, or of the rows of a table.",
	.options = options,
	.examples = "  odds 2d6                      each total, with a chart\n"
				"  odds 10d6:5+                  how many hits from ten dice?\n"
				"  odds '(2d6-2d6+1)>0'          how often does a +1 win an opposed roll?\n"
				"  odds -t morale.md --mod -2    what a modifier does to a table\n"
				"  odds -t crt.md                each result, column by column\n"
				"  odds -r my.rules -t contact   a house table\n",
};

static void add_odds_of_table(const Args *args, OddsForm form, Buffer *out)
{
	Error error;
	TableLookup lookup;
	table_lookup_open(&lookup, args, args->value[OPT_TABLE], NULL);
	const Table *table = table_lookup_chosen(&lookup);
	int32_t modifier = table_lookup_modifier(&lookup, table);
	if (lookup.file && !table_needs_column(table) && !book_check_links(lookup.book, table, &error))
		die(&error);
	for (size_t i = 0; i < table->column_count; i++)
		if (table->columns[i].fault)
			warn(table->columns[i].fault);
	if (!distribution_of_table(lookup.book, table, modifier, form, out, &error))
		die(&error);
	table_lookup_close(&lookup);
}

static void add_odds_of_dice(const Args *args, OddsForm form, Buffer *out)
{
	Error error;
	Expressions expressions = expressions_read(args);
	for (size_t i = 0; i < expressions.count; i++) {
		if (i && form == ODDS_CHART)
			buffer_putc(out, '\n');
		if (!distribution_of_dice(expressions.dice[i], form, out, &error))
			die(&error);
	}
	expressions_free(&expressions);
}

int main(int argc, char **argv)
{
	Args args = args_parse(&tool, argc, argv);
	OddsForm form = args_has(&args, OPT_TSV) ? ODDS_TSV : ODDS_CHART;
	Buffer out = {0};
	args_want_dice_or_table(&args);
	if (args_has(&args, OPT_TABLE))
		add_odds_of_table(&args, form, &out);
	else
		add_odds_of_dice(&args, form, &out);
	return output_finish(&out);
}
