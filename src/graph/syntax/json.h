/* A streaming JSON parser. It also accepts comments and trailing commas, since people add them,
 * and what Python prints: single quotes, tuples, None, and keys that are not strings. */
#ifndef GRAPH_SYNTAX_JSON_H
#define GRAPH_SYNTAX_JSON_H

#include "graph/syntax/scan.h"

/* An object or an array that is being read. */
typedef struct {
    Reader *reader;
    char closing;
    bool begun;
    int depth;
    bool ended; /* its closing bracket has been read */
} JsonList;

/* The stream itself, as the parent of its values. */
static inline JsonList json_stream(Reader *reader) {
    return (JsonList){.reader = reader};
}

/* Enters the next value if it opens with the bracket, [ or {. A tuple counts as [. */
bool json_enter(const JsonList *parent, char opening, JsonList *list);

/* Moves to the next value, and in an object puts its key in `key`. False at the list's end or after
 * a fault. The caller must then read or enter the value. */
bool json_next(JsonList *list, Buffer *key);

/* Replaces `out` with the next value: a string's content, or a number as it is written. An array or
 * object is flattened to its contents with commas between them, so [0, 1] gives 0,1. */
bool json_read_value(const JsonList *parent, Buffer *out);

#endif
