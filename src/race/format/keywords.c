#include "race/format/keywords.h"

#include "base/number.h"

#include <inttypes.h>

const RuleRow *rule_row(Rule rule) {
    static const RuleRow *const tables[] = {track_rows, square_rows, chance_rows, piece_rows};
    size_t table = 0;
    while (table + 1 < COUNT_OF(tables) && !tables[table][rule].keyword.parse)
        table++;
    return &tables[table][rule];
}

const Choice *rule_keywords(size_t index) {
    return index < RULE_COUNT ? &rule_row((Rule)index)->keyword.choice : NULL;
}

bool keywords_read_range(Span word, NumberRange *range) {
    Span before;
    uint64_t first = 0, last = 0;
    bool has_last = span_cut(&word, '-', &before);
    bool sound = number_read_unsigned(before, &first) &&
                 number_read_unsigned(has_last ? word : before, &last);
    *range = (NumberRange){(uint32_t)first, (uint32_t)last};
    return sound && first <= last && last <= UINT32_MAX;
}

static bool is_range(Span word) {
    return word.length > 1 && memchr(word.text + 1, '-', word.length - 1);
}

/* A single number goes through the usual reader, for its messages. */
static bool read_range(KeywordParser *line, size_t index, const char *what, NumberRange allowed,
                       NumberRange *range) {
    Span word = line->words.word[index];
    if (!is_range(word)) {
        bool read = keywords_number(line, index, what, allowed.first, allowed.last, &range->first);
        range->last = range->first;
        return read;
    }
    return (keywords_read_range(word, range) && range->first >= allowed.first &&
            range->last <= allowed.last) ||
           reader_fail(line->reader,
                       "the range is '%.*s'; expected one that runs upwards, within %" PRIu32
                       "-%" PRIu32,
                       SPAN_SHOWN(word), allowed.first, allowed.last);
}

bool parser_squares(KeywordParser *line, size_t index, unsigned allowed, NumberRange *range) {
    const Board *board = ((BoardParser *)line->target)->board;
    Span word = line->words.word[index];
    uint32_t end = board->end->number;
    int64_t typed = 0;
    if (number_read_signed(word, &typed) && (typed < 0 || typed > end))
        return reader_fail(line->reader,
                           "square %.*s is off the board, which runs from 0 to %" PRIu32,
                           SPAN_SHOWN(word), end);
    if (typed == end && board->rules.loops)
        return reader_fail(line->reader, "on a loop, square %" PRIu32 " is Start; write it as 0",
                           end);
    uint32_t last = allowed & SQUARE_MAY_BE_END ? board_last_square(board) : end - 1;
    return read_range(line, index, "the square",
                      (NumberRange){!(allowed & SQUARE_MAY_BE_START), last}, range);
}

Square *parser_square(KeywordParser *line, size_t index, unsigned allowed) {
    NumberRange range = {0};
    if (!parser_squares(line, index, allowed, &range))
        return NULL;
    if (range.first == range.last)
        return board_square(((BoardParser *)line->target)->board, range.first);
    reader_fail(line->reader, "'%.*s' is a range; expected one square here",
                SPAN_SHOWN(line->words.word[index]));
    return NULL;
}

bool parser_each_square(KeywordParser *line, size_t first, size_t end, unsigned allowed,
                        bool (*add)(KeywordParser *line, Square *square)) {
    const BoardParser *parser = line->target;
    for (size_t index = first; index < end; index++) {
        NumberRange range = {0};
        if (!parser_squares(line, index, allowed, &range))
            return false;
        for (uint32_t number = range.first; number <= range.last; number++)
            if (!add(line, board_square(parser->board, number)))
                return false;
    }
    return true;
}

static bool add_doubles(BoardParser *parser, RollSet *set) {
    const Line *die =
        parser->first[RULE_DICE] ? parser->first[RULE_DICE] : parser->first[RULE_FACES];
    set->doubles = true;
    if (parser->rules->dice.count > 1)
        return true;
    return die ? parser_fail_conflict(parser, "doubles", die)
               : reader_fail(parser->reader, "'doubles' needs two dice or more, as in 'dice 2d6'");
}

bool parser_throws(KeywordParser *line, size_t index, RollSet *set) {
    BoardParser *parser = line->target;
    NumberRange range = {0};
    bool is_thrown = false;
    if (span_is(line->words.word[index], "doubles"))
        return add_doubles(parser, set);
    if (!read_range(line, index, "the throw", (NumberRange){0, DICE_LARGEST_THROW}, &range))
        return false;
    for (uint32_t total = range.first; total <= range.last; total++) {
        set->totals[total / 64] |= (uint64_t)(parser->ways[total] > 0) << total % 64;
        is_thrown |= parser->ways[total] > 0;
    }
    return is_thrown ||
           reader_fail(line->reader, "the dice never throw %.*s; list throws that they can",
                       SPAN_SHOWN(line->words.word[index]));
}

bool parser_all_throws(KeywordParser *line, RollSet *set) {
    for (size_t index = 1; index < line->words.count; index++)
        if (!parser_throws(line, index, set))
            return false;
    return true;
}

bool keywords_take_copies(Span *word, uint64_t *copies) {
    Span rest = *word, count;
    if (!span_cut(&rest, memchr(rest.text, 'X', rest.length) ? 'X' : 'x', &count) ||
        !number_read_unsigned(count, copies))
        return false;
    *word = rest;
    return true;
}

bool parser_fail_conflict(BoardParser *parser, const char *what, const Line *other) {
    Buffer place = {0};
    if (other->setting)
        buffer_add_string(&place, "from --set");
    else
        buffer_format(&place, "on line %" PRIu64, other->number);
    reader_fail(parser->reader, "'%s' has no meaning together with '%.*s' %s; keep one", what,
                SPAN_SHOWN(span_of(other->text)), buffer_string(&place));
    buffer_destroy(&place);
    return false;
}
