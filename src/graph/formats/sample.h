/* The opening of a stream, looked at without being consumed. What it holds depends on the stream
 * alone, never on how its bytes arrive. */
#ifndef GRAPH_FORMATS_SAMPLE_H
#define GRAPH_FORMATS_SAMPLE_H

#include "text/reader.h"

enum { SAMPLE_LINES = 200 };

typedef struct {
    Span text;  /* valid until the next read */
    bool whole; /* the stream ends with it */
} Sample;

/* So many lines, not counting blank ones and comments, or as many as fit in a few megabytes. */
Sample sample_take(Reader *reader, size_t line_count);

/* Takes the next line that is neither blank nor a comment off the text, and trims it. */
bool sample_next_line(Span *text, Span *line);

/* Whether a comment before the first such line starts, after its marks, with these words. */
bool sample_has_comment(Span text, const char *words);

/* For a trimmed line. */
static inline bool sample_is_comment(Span line) {
    return line.length && (line.text[0] == '#' || line.text[0] == '%');
}

/* What a comment says, without its marks. */
Span sample_comment_text(Span line);

#endif
