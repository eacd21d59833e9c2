/* The one parser of keyword lines. A format lists its keywords in a table, and this checks each
 * line against its row: that the keyword is known, is not repeated, and has the right number of
 * values. */
#ifndef TEXT_KEYWORDS_H
#define TEXT_KEYWORDS_H

#include "text/choices.h"
#include "text/words.h"

enum { KEYWORD_REPEATS = 1, KEYWORD_REQUIRED = 2 };
enum { KEYWORDS_MOST = 64 };

typedef struct KeywordParser KeywordParser;

typedef struct {
    /* Its `values` also give the count: "FROM TO" is two, "[N]" none or one, "N..." one or more. */
    Choice choice;
    unsigned flags;

    /* Reads the line in `parser->words` into `target`, or fails the reader. */
    bool (*parse)(KeywordParser *parser, void *target);
} Keyword;

typedef struct {
    uint8_t least, most;
    bool open, known; /* there may be more than `most`; the rest has been worked out */
} ValueCount;

/* Set the first three, and leave the rest zero. */
struct KeywordParser {
    ChoiceList *rows; /* each is the `choice` of a Keyword */
    Reader *reader;
    void *target;
    Words words;
    uint64_t seen_at[KEYWORDS_MOST]; /* the line on which each row was first met, or 0 */
    ValueCount value_counts[KEYWORDS_MOST];
    int last_row;
};

void keywords_destroy(KeywordParser *parser);

/* Checks the line in `words`. Returns its row's index, or -1 after failing the reader. */
int keywords_check(KeywordParser *parser);

/* Checks the line in `words`, and parses it. */
bool keywords_parse(KeywordParser *parser);

/* The first required keyword that has not been met, or NULL. */
const Choice *keywords_missing(const KeywordParser *parser);

/* Fails with "unknown KIND 'word'", and the nearest of the rows or all of them. */
bool keywords_fail_unknown(Reader *reader, const char *kind, Span word, ChoiceList *rows);

/* These read word `index` of the line, or fail the reader and call the word `what`. */
bool keywords_number(KeywordParser *parser, size_t index, const char *what, uint32_t least,
                     uint32_t most, uint32_t *value);

/* Gives the word's index among `choices`, which end with NULL, or -1. */
int keywords_choice(KeywordParser *parser, size_t index, const char *what,
                    const char *const *choices);

/* Reads the second word of a format's opening line, such as "tally 1", where `what` is "tally".
 * Returns the version, or 0 after failing the reader. */
unsigned keywords_version(KeywordParser *parser, const char *what, unsigned newest);

#endif
