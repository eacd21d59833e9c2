/* The one JSON writer. It appends compact JSON to a buffer and keeps no other state: every value is
 * written with a comma after it, which closing its object or array takes back. So a buffer may be
 * drained before a value, but not before a close.
 *
 * A `key` is a name of the program's own, which needs no escapes. It is NULL inside an array, at
 * the top, and after json_make_key. */
#ifndef TEXT_JSON_WRITER_H
#define TEXT_JSON_WRITER_H

#include "base/buffer.h"

/* `bracket` is { or [, and then } or ]. */
void json_open(Buffer *out, const char *key, char bracket);
void json_close(Buffer *out, char bracket);

/* Closes the outermost object or array, and ends the line. */
void json_close_line(Buffer *out, char bracket);

void json_add_text(Buffer *out, const char *key, Span text);
void json_add_count(Buffer *out, const char *key, uint64_t count);
void json_add_bool(Buffer *out, const char *key, bool value);

/* A string of the program's own, which needs no escapes. NULL is written as null. */
void json_add_word(Buffer *out, const char *key, const char *word);

/* For any other value, which the caller appends in between. */
void json_begin_value(Buffer *out, const char *key);
void json_end_value(Buffer *out);

/* The same inside quotes, for a string that needs no escapes. */
void json_begin_word(Buffer *out, const char *key);
void json_end_word(Buffer *out);

/* Makes the string just added the key of the next value. */
void json_make_key(Buffer *out);

#endif
