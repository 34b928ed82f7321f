/* A file's name as a URL spells it: "the%20ford.jpg". */
#ifndef TEXT_URL_H
#define TEXT_URL_H

#include "text/buffer.h"

/* The result can name only a file, never a scheme or a host, and needs no quoting anywhere. */
void url_encode(Span path, Buffer *out);

/* The result may hold any byte. */
void url_decode(Span url, Buffer *out);

#endif
