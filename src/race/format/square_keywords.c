/* The keywords that give squares their attributes. */
#include "race/format/keywords.h"
#include "race/format/spreadsheet.h"

#include <inttypes.h>

static bool parse_points(KeywordParser *line, void *target) {
    Square *square = parser_square(line, 1, SQUARE_INNER);
    (void)target;
    return square && spreadsheet_read_points(line->words.word[2], line->reader, &square->points);
}

static bool parse_jump(KeywordParser *line, void *target) {
    Rule rule = ((BoardParser *)target)->line->rule;
    Square *from = parser_square(line, 1, SQUARE_INNER), *to = parser_square(line, 2, SQUARE_ANY);
    if (!from || !to)
        return false;
    if (from == to)
        return reader_fail(line->reader, "this jump leads to its own square; give another");
    if (rule == (to < from ? RULE_LADDER : RULE_SNAKE))
        return reader_fail(line->reader, "this %s; turn its squares round, or call it a %s",
                           to < from ? "ladder leads down" : "snake leads up",
                           to < from ? "snake" : "ladder");
    if (from->jump)
        return reader_fail(line->reader,
                           "square %" PRIu32 " already jumps to %" PRIu32 "; keep one",
                           from->number, from->jump->number);
    from->jump = to;
    return true;
}

/* A move changes direction at most once, so it can repeat for ever only on Start or End. */
static bool add_again(KeywordParser *line, Square *square) {
    square->again = true;
    return (square->previous && square->next) ||
           reader_fail(line->reader,
                       "'again' on %s is a loop, since a move that stops there would go on for "
                       "ever; list only squares between Start and End",
                       square->next ? "Start" : "End");
}

static bool parse_again(KeywordParser *line, void *target) {
    (void)target;
    return parser_each_square(line, 1, line->words.count, SQUARE_ANY, add_again);
}

static bool clear_skip(KeywordParser *line, Square *square) {
    (void)line;
    square->skip = false;
    return true;
}

static bool add_skip(KeywordParser *line, Square *square) {
    if (square->skip)
        return reader_fail(line->reader,
                           "square %" PRIu32 " is listed twice; for two missed turns write 'on "
                           "%" PRIu32 " skip 2'",
                           square->number, square->number);
    square->skip = true;
    return true;
}

/* Only a square that this line itself lists twice is refused. */
static bool parse_skip(KeywordParser *line, void *target) {
    (void)target;
    return parser_each_square(line, 1, line->words.count, SQUARE_INNER, clear_skip) &&
           parser_each_square(line, 1, line->words.count, SQUARE_INNER, add_skip);
}

static bool add_hold(KeywordParser *line, Square *square) {
    (void)line;
    square->hold = true;
    return true;
}

static bool parse_hold(KeywordParser *line, void *target) {
    (void)target;
    return parser_each_square(line, 1, line->words.count, SQUARE_INNER, add_hold);
}

static bool parse_label(KeywordParser *line, void *target) {
    Board *board = ((BoardParser *)target)->board;
    Square *square = parser_square(line, 1, SQUARE_ANY);
    if (!square)
        return false;
    if (square->label)
        return reader_fail(line->reader, "square %" PRIu32 " already has a label; keep one",
                           square->number);
    square->label = 1 + names_add(&board->labels, line_free_text(&line->words, 2));
    return true;
}

#define JUMPS (RULE_BIT(RULE_JUMP) | RULE_BIT(RULE_SNAKE) | RULE_BIT(RULE_LADDER))

const RuleRow square_rows[RULE_COUNT] = {
    [RULE_POINTS] = {{{"points", "SQUARE N", "one square's points"}, KEYWORD_REPEATS, parse_points},
                     .set_mode = SET_REPLACES_SAME_FIRST},
    [RULE_JUMP] = {{{"jump", "FROM TO", "a snake or a ladder"}, KEYWORD_REPEATS, parse_jump},
                   .set_mode = SET_REPLACES_SAME_FIRST,
                   .replaces = JUMPS},
    [RULE_SNAKE] = {{{"snake", "FROM TO", "a jump that leads down"}, KEYWORD_REPEATS, parse_jump},
                    .set_mode = SET_REPLACES_SAME_FIRST,
                    .replaces = JUMPS},
    [RULE_LADDER] = {{{"ladder", "FROM TO", "a jump that leads up"}, KEYWORD_REPEATS, parse_jump},
                     .set_mode = SET_REPLACES_SAME_FIRST,
                     .replaces = JUMPS},
    [RULE_AGAIN] = {{{"again", "SQUARE...", "move on by the same throw"},
                     KEYWORD_REPEATS,
                     parse_again},
                    .set_mode = SET_REPLACES_FILE},
    [RULE_SKIP] = {{{"skip", "SQUARE...", "miss a turn"}, KEYWORD_REPEATS, parse_skip},
                   .set_mode = SET_REPLACES_FILE},
    [RULE_HOLD] = {{{"hold", "SQUARE...", "wait until another player arrives"},
                    KEYWORD_REPEATS,
                    parse_hold},
                   .set_mode = SET_REPLACES_FILE},
    [RULE_LABEL] = {{{"label", "SQUARE TEXT...", "a square's name in tables and pictures"},
                     KEYWORD_REPEATS,
                     parse_label},
                    .set_mode = SET_REPLACES_SAME_FIRST,
                    .flags = ROW_COPIED | ROW_TEXT | ROW_BASIC},
};
