/* Rows that are not written as plain cells: "a-b", "(a, b)", "a: b c" and "a -> b c". */
#ifndef GRAPH_TABULAR_NOTATION_H
#define GRAPH_TABULAR_NOTATION_H

#include "graph/tabular/rows.h"

/* Replaces `out` with the line as plain cells of the dialect. False if it is not in the dialect's
 * notation. */
bool notation_rewrite(Dialect dialect, Span line, Buffer *out);

/* Whether some line has a dash between its ends that is not simply its second column. */
bool notation_needs_dash(Span sample_text);

/* Whether the dash in the line is an arrow. */
bool notation_is_arrow(Span line);

/* Whether the sample's lines are all in the notation, after some titles, which are counted. */
bool notation_fits(Dialect dialect, Span sample_text, size_t *title_count);

#endif
