/* The lines of a board file, each reduced to words that blanks part, however it was saved. They are
 * all kept before any is read as a rule, since overrides replace them and their order is free. */
#ifndef RACE_FORMAT_LINES_H
#define RACE_FORMAT_LINES_H

#include "text/words.h"

/* In the order in which rules are read: each needs only those before it. */
typedef enum {
    KEYWORD_NONE = -1,
    KEYWORD_NAME,
    KEYWORD_SQUARES,
    KEYWORD_END,
    KEYWORD_DICE,
    KEYWORD_FACES,
    KEYWORD_TARGET,
    KEYWORD_SHORT,
    KEYWORD_BUMP,
    KEYWORD_OVERSHOOT,
    KEYWORD_OCCUPIED,
    KEYWORD_JUMP,
    KEYWORD_REROLL,
    KEYWORD_AGAIN,
    KEYWORD_SKIP,
    KEYWORD_HOLD,
    KEYWORD_OPENING,
    KEYWORD_COUNT
} Keyword;

/* By Keyword, and then NULL. */
extern const char *const lines_keywords[];

typedef struct {
    char *text;
    Keyword keyword;
    uint64_t number;     /* in the file */
    const char *setting; /* the override that gave the line, or NULL */
    const char *doubt;   /* why its cells cannot be trusted, or NULL */
    bool has_cells;      /* commas or semicolons parted it */
} Line;

/* Zeroed, it is empty. */
typedef struct {
    Line *items;
    size_t count, capacity;
} Lines;

typedef struct {
    const char *text; /* a line to set, or a keyword to unset */
    bool unsets;
} Override;

void lines_destroy(Lines *lines);

/* Returns the line added, or NULL if the text is blank or a comment. */
Line *lines_add(Lines *lines, Span text, uint64_t number);

bool lines_read(Lines *lines, Reader *reader);
bool lines_override(Lines *lines, Override override, Reader *reader);

/* Splits the line, and makes it the one that the reader blames. False if it fails the reader. */
bool line_words(const Line *line, Words *words, Reader *reader);

/* Makes the reader's fault name the override that gave the line, if one did. Always false. */
bool line_name_override(const Line *line, Reader *reader);

#endif
