/* Rows that give their chances in place of keys. */
#ifndef IMPORT_WEIGHTS_H
#define IMPORT_WEIGHTS_H

#include "import/importer.h"

/* Chances are counted in hundredths of a percent. */
enum { ALL_CHANCES = 100 * 100 };

/* Reads "60%" or "12.5 %", and if the sign is optional, "60". */
typedef enum { SIGN_NEEDED, SIGN_OPTIONAL } PercentSign;
bool percent_read(Span text, PercentSign sign, int64_t *chance);

bool check_percentages(int64_t sum, Origin origin, Error *error);

/* Adds a row whose keys follow on from the last row's. One that weighs nothing is left out. */
bool weights_add_row(TableBuilder *builder, Origin origin, int64_t weight, Span text);

/* Gives such rows their die. Percentages come out on a d100, or a larger die if they must. */
bool weights_set_die(TableBuilder *builder);
bool percentages_set_die(TableBuilder *builder);

/* A percentage in a row of a list, and the text on each side of it. */
typedef struct {
	int64_t chance;
	Span before, after;
} Percentage;

/* Finds the first, whatever it may mean. */
bool percentage_find(Span row, Percentage *found);

/* Finds one that opens or closes the row, or within it is set off or called a chance. */
bool split_percentage(Span row, Percentage *found);

/* The format of Hex Describe: a line ";name", and under it rows such as "3,All quiet". */
bool is_hex_describe(Source source);
bool hex_describe_read(Importer *importer, Source source);

#endif
