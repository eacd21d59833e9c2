/* Decodes percent-encoded paths, and the NAME=VALUE&... fields of queries and form bodies. */
#ifndef NET_FORM_H
#define NET_FORM_H

#include "base/buffer.h"

/* Decodes a part of a path into `text`, replacing what was there. */
Span form_decode_segment(Span segment, Buffer *text);

/* Finds the next field with this name, decodes its value into `value`, and moves `rest` past it. */
bool form_next(Span *rest, const char *name, Buffer *value);

/* Decodes the first field with this name. If there is none, `value` is left empty. */
bool form_find(Span form, const char *name, Buffer *value);

#endif
