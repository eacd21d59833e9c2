/* The table of a board's keywords. Parsing, --set, --unset and --help all follow from it. */
#ifndef RACE_FORMAT_KEYWORDS_H
#define RACE_FORMAT_KEYWORDS_H

#include "race/format/lines.h"
#include "race/rules/board.h"
#include "text/keywords.h"

/* Which earlier lines with its keyword a line from --set removes. */
typedef enum {
    SET_REPLACES_ALL,
    SET_REPLACES_FILE,       /* those of the file, so that several --set add up */
    SET_REPLACES_SAME_FIRST, /* those with the same first value */
} SetMode;

typedef struct {
    Keyword keyword; /* its target is a BoardParser */
    SetMode set_mode;
    RuleSet replaces; /* other keywords that --set removes, because they say the same thing */
} RuleRow;

typedef struct {
    Board *board;
    RaceRules *rules;
    Reader *reader;
    const Line *first[RULE_COUNT]; /* each keyword's first line, or NULL */
    uint32_t *points;              /* of the squares listed so far */
    size_t listed, capacity;
    uint64_t ways[DICE_LARGEST_THROW + 1]; /* in which the dice give each throw */
} BoardParser;

const RuleRow *rule_row(Rule rule);

/* The same rows, indexed by Rule. */
ChoiceList rule_keywords;

#endif
