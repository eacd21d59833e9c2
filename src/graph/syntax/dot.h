/* The names of DOT, in all their spellings. */
#ifndef GRAPH_SYNTAX_DOT_H
#define GRAPH_SYNTAX_DOT_H

#include "graph/syntax/scan.h"

typedef struct {
    Buffer text;
    bool is_bare; /* so that it may be a keyword */
} DotName;

/* Passes over blanks and comments first. */
bool dot_sees_name(Reader *reader);

/* Fails the reader, saying that `what` was expected, if no name comes next. */
bool dot_read_name(Reader *reader, DotName *name, const char *what);

static inline bool dot_is_keyword(const DotName *name, const char *keyword) {
    return name->is_bare && span_is(buffer_span(&name->text), keyword);
}

/* Whether the line starts with graph, digraph or strict. If so, this removes that word. */
bool dot_take_graph_keyword(Span *line);

/* DOT has one escape, for a quote, so it cannot spell every text. */
bool dot_can_quote(Span text);
void dot_quote(Buffer *out, Span text);

#endif
