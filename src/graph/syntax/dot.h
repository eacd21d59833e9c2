/* Reads and writes DOT's identifiers, which may be bare, quoted or HTML strings. */
#ifndef GRAPH_SYNTAX_DOT_H
#define GRAPH_SYNTAX_DOT_H

#include "graph/syntax/scan.h"

typedef struct {
    Buffer text;
    bool is_bare; /* it had no quotes, so it may be a keyword */
} DotName;

/* Whether a name comes next, after any blanks and comments, which it skips. */
bool dot_sees_name(Reader *reader);

/* Fails the reader, saying that `what` was expected, if no name comes next. */
bool dot_read_name(Reader *reader, DotName *name, const char *what);

static inline bool dot_is_keyword(const DotName *name, const char *keyword) {
    return name->is_bare && span_is(buffer_span(&name->text), keyword);
}

/* Whether the line starts with graph, digraph or strict. If so, this removes that word. */
bool dot_take_graph_keyword(Span *line);

/* DOT's only escape is \" for a quote, so some text cannot be written in it. */
bool dot_can_quote(Span text);
void dot_quote(Buffer *out, Span text);

#endif
