#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>

_Noreturn void break_promise(const char *promise)
{
	fprintf(stderr, "broken promise: %s\n", promise);
	abort();
}

void require_success(bool succeeded, const char *promise, const Error *error)
{
	if (!succeeded)
		fprintf(stderr, "%s: %s\n    %s\n", error->place, error->message, error->excerpt);
	require(succeeded, promise);
}

void show(const Error *error)
{
	Buffer text = {0};
	error_format(error, "fuzz", &text);
	buffer_free(&text);
	require(error->message[0] != '\0', "an error has a message");
}

uint64_t hash_of(Span text)
{
	uint64_t hash = 0;
	for (size_t i = 0; i < text.length; i++)
		hash = hash * 31 + (unsigned char)text.at[i];
	return rng_mix(hash, text.length);
}
