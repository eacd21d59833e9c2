/* The keywords for the players' pieces: how many they are, where they start and meet, and the
 * choices that they bring. */
#include "base/memory.h"
#include "race/format/keywords.h"

#include "race/rules/landing.h"

static bool parse_pieces(KeywordParser *line, void *target) {
    return keywords_number(line, 1, "the number of pieces", 1, BOARD_MOST_PIECES,
                           &((BoardParser *)target)->rules->pieces);
}

static bool parse_stack(KeywordParser *line, void *target) {
    (void)line;
    ((BoardParser *)target)->rules->stacks = true;
    return true;
}

static bool parse_shared(KeywordParser *line, void *target) {
    RaceRules *rules = ((BoardParser *)target)->rules;
    NumberRange range = {0};
    if (!parser_squares(line, 1, SQUARE_INNER, &range))
        return false;
    rules->first_shared = range.first;
    rules->last_shared = range.last;
    return line->words.count == 2 ||
           keywords_number(line, 2, "the offset", 0, range.last - range.first, &rules->offset);
}

static bool add_safe(KeywordParser *line, Square *square) {
    (void)line;
    square->safe = true;
    return true;
}

static bool parse_safe(KeywordParser *line, void *target) {
    (void)target;
    return parser_each_square(line, 1, line->words.count, SQUARE_INNER, add_safe);
}

static bool parse_enter(KeywordParser *line, void *target) {
    const Square *square = parser_square(line, 1, SQUARE_INNER);
    ((BoardParser *)target)->rules->entry = square ? square->number : 0;
    return square != NULL;
}

static bool parse_bust(KeywordParser *line, void *target) {
    return parser_all_throws(line, &((BoardParser *)target)->rules->busts);
}

static bool read_start_of_one(KeywordParser *line, size_t first, SeatStart *start) {
    BoardParser *parser = line->target;
    const RaceRules *rules = parser->rules;
    size_t count = line->words.count - first;
    if (count < 1 || count > 2)
        return reader_fail(line->reader,
                           "expected 'start [SEAT] SQUARE [POINTS]', as in 'start B 2'");
    const Square *square = parser_square(line, first, SQUARE_MAY_BE_START);
    if (!square)
        return false;
    if (square->hold)
        return parser_fail_conflict(parser, parser->line->text, parser->first[RULE_HOLD]);
    start->squares[0] = square->number;
    uint32_t most = rules->loops && rules->target ? rules->target - 1 : BOARD_MOST_POINTS;
    return count == 1 ||
           keywords_number(line, first + 1, "the number of points", 0, most, &start->points);
}

/* A spreadsheet keeps a list such as 0,0,7 in one cell, which is then one word. */
static void split_last_word(Words *words) {
    Span rest = words->word[--words->count];
    for (bool more = true; more; words->count++) {
        words->word = memory_grow(words->word, &words->capacity, words->count + 1, sizeof(Span));
        more = span_cut(&rest, ',', &words->word[words->count]);
    }
}

static bool read_start_of_several(KeywordParser *line, size_t first, SeatStart *start) {
    const BoardParser *parser = line->target;
    uint32_t pieces = parser->rules->pieces;
    split_last_word(&line->words);
    size_t count = line->words.count - first;
    if (count != 1 && count != pieces)
        return reader_fail(line->reader,
                           "a player has %" PRIu32 " pieces; give a square for each, with commas "
                           "between them, or one for all",
                           pieces);
    for (uint32_t piece = 0; piece < pieces; piece++) {
        const Square *square = parser_square(line, first + piece % count, SQUARE_ANY);
        if (!square)
            return false;
        landing_place(start->squares, piece + 1, piece, square->number);
    }
    return start->squares[0] < parser->board->end->number ||
           reader_fail(line->reader, "this player has already won; keep a piece before End");
}

/* The line without a seat serves those that have none of their own, wherever it stands. */
static bool parse_start(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    Span word = line->words.word[1];
    bool has_seat = word.length && !ascii_is_digit(word.text[0]) && word.text[0] != '-';
    unsigned seat = has_seat ? (unsigned)(ascii_lower(word.text[0]) - 'a') : BOARD_MOST_PLAYERS;
    SeatStart start = {0};
    if (has_seat && (word.length > 1 || seat >= BOARD_MOST_PLAYERS))
        return reader_fail(line->reader, "the seat is '%.*s'; expected a letter from A to H",
                           SPAN_SHOWN(word));
    if (parser->start_lines[seat])
        return parser_fail_conflict(parser, parser->line->text, parser->start_lines[seat]);
    if (!(parser->rules->pieces > 1 ? read_start_of_several : read_start_of_one)(line, 1 + has_seat,
                                                                                 &start))
        return false;
    parser->start_lines[seat] = parser->line;
    for (unsigned each = 0; each < BOARD_MOST_PLAYERS; each++)
        if (each == seat || (!has_seat && !parser->start_lines[each]))
            parser->rules->starts[each] = start;
    return true;
}

const RuleRow piece_rows[RULE_COUNT] = {
    [RULE_PIECES] =
        {{{"pieces", "N", "each player has N pieces, and chooses which to move"}, 0, parse_pieces},
         .flags = ROW_COPIED,
         .conflicts = RULE_BIT(RULE_TARGET) | RULE_BIT(RULE_LOOP) | RULE_BIT(RULE_HOLD) |
                      RULE_BIT(RULE_OCCUPIED) | RULE_BIT(RULE_BUST)},
    [RULE_STACK] = {{{"stack", NULL, "a player's own pieces may share a square"}, 0, parse_stack},
                    .flags = ROW_COPIED},
    [RULE_SHARED] = {{{"shared", "FROM-TO [OFFSET]", "only these squares are common to all seats"},
                      0,
                      parse_shared},
                     .flags = ROW_COPIED,
                     .conflicts = RULE_BIT(RULE_HOLD) | RULE_BIT(RULE_OCCUPIED)},
    [RULE_SAFE] = {{{"safe", "SQUARE...", "nobody is bumped from here"},
                    KEYWORD_REPEATS,
                    parse_safe},
                   .set_mode = SET_REPLACES_FILE,
                   .flags = ROW_COPIED,
                   .conflicts = RULE_BIT(RULE_OCCUPIED)},
    [RULE_ENTER] = {{{"enter", "SQUARE", "a piece that leaves Start goes here"}, 0, parse_enter},
                    .flags = ROW_COPIED,
                    .conflicts = RULE_BIT(RULE_OPENING)},
    [RULE_BUST] = {{{"bust", "THROW...",
                     "these void the turn; after others, choose whether to roll on"},
                    KEYWORD_REPEATS,
                    parse_bust},
                   .set_mode = SET_REPLACES_FILE,
                   .flags = ROW_COPIED,
                   .conflicts = RULE_BIT(RULE_REROLL)},
    [RULE_START] = {{{"start", "[SEAT] SQUARE...",
                      "where a seat begins, and then with what points"},
                     KEYWORD_REPEATS,
                     parse_start},
                    .set_mode = SET_REPLACES_SAME_SEAT,
                    .flags = ROW_COPIED},
};
