/* The first lines of a stream, read ahead without being consumed, for detecting its format. A
 * sample depends only on the stream's content, never on how many bytes each read returns. */
#ifndef GRAPH_DETECT_SAMPLE_H
#define GRAPH_DETECT_SAMPLE_H

#include "text/reader.h"

enum { SAMPLE_LINES = 200, SAMPLE_MOST_LINES = 256 * SAMPLE_LINES };

/* How many lines of titles may come before the graph itself. */
enum { SAMPLE_MOST_TITLES = 20 };

typedef struct {
    Span text;         /* valid until the next read */
    bool whole;        /* the sample is the entire stream */
    size_t line_count; /* as asked for */
} Sample;

typedef struct {
    Span text; /* the first line that is not blank or a comment, trimmed; empty if there is none */
    Span window; /* all that has arrived so far, from the start of the stream */
} FirstLine;

/* Takes `line_count` lines, not counting blank ones and comments, or as many as fit in 4 MiB. */
Sample sample_take(Reader *reader, size_t line_count);

/* Takes four times as many lines, for a question that the sample leaves open. False if the sample
 * is the whole stream, or is as large as a sample may be. */
bool sample_grow(Reader *reader, Sample *sample);

/* Takes the next line that is neither blank nor a comment off the text, and trims it. */
bool sample_next_line(Span *text, Span *line);

/* The start of the first line, blank ones and comments aside, that passes the test, which also gets
 * the text after that line. Only the first `most` lines are tried, except that a run of // comments
 * at the start is always followed to its end. NULL if none passes. */
const char *sample_find_line(Span text, size_t most, bool (*test)(Span line, Span rest));

/* Whether one of the comments at the top starts with these words, after its # or % signs. */
bool sample_has_comment(Span text, const char *words);

/* The line must have been trimmed. */
static inline bool sample_is_comment(Span line) {
    return line.length && (line.text[0] == '#' || line.text[0] == '%');
}

/* The text of a comment, without its leading # or % signs. */
Span sample_comment_text(Span line);

/* The ASCII letters at the start of the text. */
Span sample_leading_letters(Span text);

#endif
