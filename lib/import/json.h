/* JSON, which is refused by name so that it is not rolled as a list. */
#ifndef IMPORT_JSON_H
#define IMPORT_JSON_H

#include "text/text.h"

/* Fails if that is all that the file holds, but for comments. */
bool check_whole_not_json(Source source, Error *error);

/* Fails if it is anywhere in the file. */
bool check_no_json(Source source, Error *error);

/* If the lines open with JSON, as in a document's code fence, moves past it and returns true. */
bool json_skip(Lines *lines);

#endif
