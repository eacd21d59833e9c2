/* The lines of a board file, each reduced to words with blanks between them. They are
 * all kept before any is read as a rule, since overrides replace them and their order is free. */
#ifndef RACE_FORMAT_LINES_H
#define RACE_FORMAT_LINES_H

#include "race/rules/rule.h"
#include "text/words.h"

typedef struct {
    char *text;
    Rule rule;
    uint64_t number;     /* in the file */
    const char *setting; /* the override that gave the line, or NULL */
    const char *doubt;   /* why its cells cannot be trusted, or NULL */
    bool has_cells;      /* it was separated by commas or semicolons */
    bool has_tabs;       /* between its words */
    bool starts_empty;   /* its first cell is empty */
} Line;

/* Zeroed, it is empty. */
typedef struct {
    Line *items;
    size_t count, capacity;
} Lines;

/* Leaves out the line `dropped`, unless that is NULL. */
void lines_copy(Lines *copy, const Lines *lines, const Line *dropped);

void lines_destroy(Lines *lines);

/* Returns the line added, or NULL if the text is blank or a comment. */
Line *lines_add(Lines *lines, Span text, uint64_t number);

bool lines_read(Lines *lines, Reader *reader);

/* Splits the line, and makes it the line that a fault is reported at. False if it fails the reader.
 */
bool line_words(const Line *line, Words *words, Reader *reader);

/* The line from word `first` on, as it was typed, or without its quotes if it is one word. */
Span line_free_text(const Words *words, size_t first);

/* Appends the words in small letters and with a blank between them. */
void line_write_words(const Words *words, Buffer *out);

/* Makes the reader's fault name the override that gave the line, if one did. Always false. */
bool line_name_override(const Line *line, Reader *reader);

#endif
