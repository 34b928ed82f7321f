/* JSON, which is refused by name so that it is not rolled as a list. */
#ifndef IMPORT_JSON_H
#define IMPORT_JSON_H

#include "text/source.h"

#define JSON_REFUSAL "this is JSON; export the table as CSV, or copy it as it is shown"

/* Whether that is all that the file holds, but for comments. */
bool is_json_file(Source source);

/* If the lines open with JSON, as in a document's code fence, moves past it and returns true. */
bool json_skip(Lines *lines);

#endif
