/* The table of a board's keywords. Parsing, --set, --unset, `impact`, tallies and --help all follow
 * from it. Its rows lie beside their parsers, in the files named *_keywords.c. */
#ifndef RACE_FORMAT_KEYWORDS_H
#define RACE_FORMAT_KEYWORDS_H

#include "race/format/lines.h"
#include "race/rules/board.h"
#include "text/keywords.h"

/* Which earlier lines with its keyword a line from --set removes. */
typedef enum {
    SET_REPLACES_ALL,
    SET_REPLACES_FILE,          /* those of the file, so that several --set add up */
    SET_REPLACES_SAME_FIRST,    /* those with the same first value */
    SET_REPLACES_FIRST_IN_FILE, /* those of the file with the same first value */
    SET_REPLACES_SAME_SEAT,
    SET_REPLACES_SQUARES, /* none, but the squares that it lists are taken out of them */
} SetMode;

enum {
    ROW_COPIED = 1, /* board_write repeats the line, so the rule needs no writer */
    ROW_TEXT = 2,   /* it ends in free text, whose commas do not separate cells */
    ROW_BASIC = 4,  /* it defines the board or only names things, so `impact` leaves it in */
};

typedef struct {
    Keyword keyword; /* its target is a BoardParser */
    SetMode set_mode;
    unsigned flags;
    RuleSet replaces;  /* other keywords that --set removes, because they say the same thing */
    RuleSet conflicts; /* keywords with which it has no meaning */
} RuleRow;

typedef struct {
    Board *board;
    RaceRules *rules;
    Reader *reader;
    const Line *line;              /* that is being read */
    const Line *first[RULE_COUNT]; /* each keyword's first line, or NULL */
    uint32_t *points;              /* of the squares listed so far */
    size_t listed, capacity;
    uint64_t ways[DICE_LARGEST_THROW + 1];           /* in which the dice give each throw */
    const Line *start_lines[BOARD_MOST_PLAYERS + 1]; /* the last is the one without a seat */
    uint32_t card_count, shuffled_decks;             /* the second has a bit for each deck */
} BoardParser;

/* Each has a place for every rule, and fills those of its file. */
extern const RuleRow track_rows[RULE_COUNT], square_rows[RULE_COUNT], chance_rows[RULE_COUNT],
    piece_rows[RULE_COUNT];

const RuleRow *rule_row(Rule rule);

/* The same rows, indexed by Rule. */
ChoiceList rule_keywords;

/* What the parsers share. Each function that reads word `index` of the line fails the reader if it
 * is wrong, and then returns false or NULL. */

typedef struct {
    uint32_t first, last;
} NumberRange;

/* Reads 7 or 5-12, and leaves the reader alone. */
bool keywords_read_range(Span word, NumberRange *range);

enum { SQUARE_INNER = 0, SQUARE_MAY_BE_START = 1, SQUARE_MAY_BE_END = 2, SQUARE_ANY = 3 };

Square *parser_square(KeywordParser *line, size_t index, unsigned allowed);
bool parser_squares(KeywordParser *line, size_t index, unsigned allowed, NumberRange *range);

/* Calls `add` for each square that the words from `first` up to `end` list. */
bool parser_each_square(KeywordParser *line, size_t first, size_t end, unsigned allowed,
                        bool (*add)(KeywordParser *line, Square *square));

/* Adds a total, a range of them or `doubles` to the set. */
bool parser_throws(KeywordParser *line, size_t index, RollSet *set);

/* The same for every word after the keyword. */
bool parser_all_throws(KeywordParser *line, RollSet *set);

/* Reads the 3 of 3x, or of 3x1, and leaves what follows the x in `word`. False if there is none. */
bool keywords_take_copies(Span *word, uint64_t *copies);

/* Fails, since `what` on this line has no meaning beside the other line. */
bool parser_fail_conflict(BoardParser *parser, const char *what, const Line *other);

#endif
