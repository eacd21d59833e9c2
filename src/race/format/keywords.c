#include "race/format/keywords.h"

#include "base/memory.h"
#include "base/number.h"
#include "race/format/spreadsheet.h"

#include <inttypes.h>

static bool read_number(BoardParser *parser, size_t index, const char *what, uint32_t least,
                        uint32_t most, uint32_t *value) {
    uint64_t wide = 0;
    bool sound = words_number(&parser->words, parser->reader, index, what, least, most, &wide);
    *value = (uint32_t)wide;
    return sound;
}

/* Start and End themselves are allowed only where a rule leads to them. */
static Square *read_square(BoardParser *parser, size_t index, uint32_t least, bool may_be_end) {
    Span word = parser->words.word[index];
    uint32_t end = parser->board->end->number, number = 0;
    int64_t typed = 0;
    if (number_read_signed(word, &typed) && (typed < 0 || typed > end))
        reader_fail(parser->reader, "square %.*s is off the board, which runs from 0 to %" PRIu32,
                    SPAN_SHOWN(word), end);
    else if (read_number(parser, index, "the square", least, end - !may_be_end, &number))
        return board_square(parser->board, number);
    return NULL;
}

static int read_choice(BoardParser *parser, const char *kind, const char *const *choices) {
    int choice = span_find_keyword(parser->words.word[1], choices);
    if (choice < 0)
        reader_fail_unknown(parser->reader, kind, parser->words.word[1], choices);
    return choice;
}

static bool parse_name(BoardParser *parser) {
    const Words *words = &parser->words;
    Span rest = span_trim(span_after(words->content, words->word[0].length));
    board_set_name(parser->board, words->count == 2 ? words->word[1] : rest);
    return true;
}

static bool parse_points(BoardParser *parser, size_t index) {
    if (parser->listed == BOARD_MOST_SQUARES)
        return reader_fail(parser->reader, "a board has at most %d squares", BOARD_MOST_SQUARES);
    parser->points =
        memory_grow(parser->points, &parser->capacity, parser->listed + 1, sizeof(uint32_t));
    return spreadsheet_read_points(parser->words.word[index], parser->reader,
                                   &parser->points[parser->listed++]);
}

static bool parse_end(BoardParser *parser) {
    uint32_t end = 0;
    if (parser->listed)
        return reader_fail(parser->reader, "'end' and 'squares' both give the length; keep one");
    if (!read_number(parser, 1, "End", 1, BOARD_MOST_SQUARES + 1, &end))
        return false;
    board_lay_squares(parser->board, end);
    return true;
}

static bool parse_dice(BoardParser *parser) {
    Span word = parser->words.word[1], sides_text = word, count_text;
    uint64_t count = 1, sides = 0;
    if (!span_cut(&sides_text, memchr(word.text, 'D', word.length) ? 'D' : 'd', &count_text) ||
        (count_text.length && !number_read_unsigned(count_text, &count)) ||
        !number_read_unsigned(sides_text, &sides) || count < 1 || count > DICE_MOST || sides < 1 ||
        sides > DICE_MOST_SIDES)
        return reader_fail(parser->reader,
                           "the dice are '%.*s'; expected 1 to %d dice of 1 to %d sides, as in 2d6",
                           SPAN_SHOWN(word), DICE_MOST, DICE_MOST_SIDES);
    dice_init(&parser->rules->dice, (uint32_t)count, (uint32_t)sides);
    return true;
}

static bool parse_faces(BoardParser *parser) {
    Dice *dice = &parser->rules->dice;
    if (parser->first[KEYWORD_DICE])
        return reader_fail(parser->reader, "'faces' and 'dice' both say what is rolled; keep one");
    if (parser->words.count - 1 > DICE_MOST_FACES)
        return reader_fail(parser->reader, "a die has at most %d faces", DICE_MOST_FACES);
    dice_init(dice, 1, (uint32_t)parser->words.count - 1);
    dice->listed = true;
    for (uint32_t side = 0, face = 0; side < dice->sides; side++) {
        if (!read_number(parser, side + 1, "a face", 0, DICE_LARGEST_THROW, &face))
            return false;
        dice->faces[side] = (uint16_t)face;
    }
    return dice_largest_throw(dice) > 0 ||
           reader_fail(parser->reader, "this die never moves anyone; give it a face above 0");
}

static bool parse_target(BoardParser *parser) {
    return read_number(parser, 1, "the target", 0, BOARD_MOST_POINTS, &parser->rules->target);
}

static bool parse_short(BoardParser *parser) {
    int choice = read_choice(parser, "rule for 'short'", (const char *[]){"keep", "reset", NULL});
    parser->rules->short_resets = choice == 1;
    return choice >= 0;
}

static bool parse_bump(BoardParser *parser) {
    return read_number(parser, 1, "the bump", 0, BOARD_MOST_SQUARES, &parser->rules->bump);
}

static bool parse_overshoot(BoardParser *parser) {
    int choice = read_choice(parser, "rule for 'overshoot'", board_overshoot_names);
    parser->rules->overshoot = choice < 0 ? OVERSHOOT_STOP : (Overshoot)choice;
    return choice >= 0;
}

static bool parse_occupied(BoardParser *parser) {
    parser->rules->occupied_returns = true;
    return read_choice(parser, "rule for 'occupied'", (const char *[]){"return", NULL}) == 0;
}

static bool parse_jump(BoardParser *parser) {
    Square *from = read_square(parser, 1, 1, false), *to = read_square(parser, 2, 0, true);
    if (!from || !to)
        return false;
    if (from == to)
        return reader_fail(parser->reader, "this jump leads to its own square; give another");
    if (from->jump)
        return reader_fail(parser->reader,
                           "square %" PRIu32 " already jumps to %" PRIu32 "; keep one",
                           from->number, from->jump->number);
    from->jump = to;
    return true;
}

static bool parse_reroll(BoardParser *parser, size_t index) {
    uint32_t value = 0;
    if (!read_number(parser, index, "the throw", 0, DICE_LARGEST_THROW, &value))
        return false;
    parser->rules->rerolls[value] = true;
    return parser->ways[value] ||
           reader_fail(parser->reader,
                       "the dice never throw %" PRIu32 "; list throws that they can", value);
}

/* A move runs one way and turns at most once, so only the two ends can make it circle. */
static bool parse_again(BoardParser *parser, size_t index) {
    Square *square = read_square(parser, index, 0, true);
    if (square && (!square->previous || !square->next))
        return reader_fail(parser->reader,
                           "'again' on %s is a loop, since a move that stops there would go on for "
                           "ever; list only squares between Start and End",
                           square->next ? "Start" : "End");
    return square && (square->again = true);
}

static bool parse_skip(BoardParser *parser, size_t index) {
    Square *square = read_square(parser, index, 1, false);
    return square && (square->skip = true);
}

static bool parse_hold(BoardParser *parser, size_t index) {
    Square *square = read_square(parser, index, 1, false);
    return square && (square->hold = true);
}

static bool parse_opening(BoardParser *parser) {
    RaceRules *rules = parser->rules;
    Throw throw = {0};
    if (rules->dice.count != 2)
        return reader_fail(parser->reader, "an opening needs two dice, as in 'dice 2d6'");
    if (!dice_read_pair(&rules->dice, parser->words.word[1], &throw))
        return reader_fail(parser->reader,
                           "the opening is '%.*s'; expected two dice from 1 to %" PRIu32
                           ", as in 1+2",
                           SPAN_SHOWN(parser->words.word[1]), rules->dice.sides);
    if (rules_opening(rules, throw))
        return reader_fail(parser->reader, "these dice already have an opening; keep one");
    if (rules->opening_count == BOARD_MOST_OPENINGS)
        return reader_fail(parser->reader, "a board has at most %d openings", BOARD_MOST_OPENINGS);
    const Square *square = read_square(parser, 2, 1, true);
    if (square)
        rules->openings[rules->opening_count++] = (OpeningThrow){throw, square->number};
    return square != NULL;
}

/* A line is read whole, or else a value at a time. */
static const struct {
    const char *form;
    size_t word_count; /* 0 for any number of values */
    bool repeats;
    bool (*parse)(BoardParser *parser);
    bool (*parse_value)(BoardParser *parser, size_t index);
} syntax[KEYWORD_COUNT] = {
    [KEYWORD_NAME] = {"name TEXT", 0, false, parse_name, NULL},
    [KEYWORD_SQUARES] = {"squares N...", 0, true, NULL, parse_points},
    [KEYWORD_END] = {"end N", 2, false, parse_end, NULL},
    [KEYWORD_DICE] = {"dice 2d6", 2, false, parse_dice, NULL},
    [KEYWORD_FACES] = {"faces N...", 0, false, parse_faces, NULL},
    [KEYWORD_TARGET] = {"target N", 2, false, parse_target, NULL},
    [KEYWORD_SHORT] = {"short keep|reset", 2, false, parse_short, NULL},
    [KEYWORD_BUMP] = {"bump N", 2, false, parse_bump, NULL},
    [KEYWORD_OVERSHOOT] = {"overshoot stop|stay|bounce", 2, false, parse_overshoot, NULL},
    [KEYWORD_OCCUPIED] = {"occupied return", 2, false, parse_occupied, NULL},
    [KEYWORD_JUMP] = {"jump FROM TO", 3, true, parse_jump, NULL},
    [KEYWORD_REROLL] = {"reroll N...", 0, true, NULL, parse_reroll},
    [KEYWORD_AGAIN] = {"again SQUARE...", 0, true, NULL, parse_again},
    [KEYWORD_SKIP] = {"skip SQUARE...", 0, true, NULL, parse_skip},
    [KEYWORD_HOLD] = {"hold SQUARE...", 0, true, NULL, parse_hold},
    [KEYWORD_OPENING] = {"opening A+B SQUARE", 3, true, parse_opening, NULL},
};

bool keyword_check(BoardParser *parser, const Line *line) {
    const Words *words = &parser->words;
    Keyword keyword = line->keyword;
    if (!line_words(line, &parser->words, parser->reader))
        return false;
    if (keyword == KEYWORD_NONE)
        return reader_fail_unknown(parser->reader, "keyword", words->word[0], lines_keywords);
    if (parser->first[keyword] && !syntax[keyword].repeats)
        return reader_fail(parser->reader, "'%s' is already given on line %" PRIu64 "; keep one",
                           lines_keywords[keyword], parser->first[keyword]->number);
    parser->first[keyword] = parser->first[keyword] ? parser->first[keyword] : line;
    size_t any = words->count > 2 ? words->count : 2, count = syntax[keyword].word_count;
    return words_expect(words, parser->reader, count ? count : any, syntax[keyword].form);
}

bool keyword_apply(BoardParser *parser, const Line *line) {
    line_words(line, &parser->words, parser->reader);
    if (syntax[line->keyword].parse)
        return syntax[line->keyword].parse(parser);
    for (size_t index = 1; index < parser->words.count; index++)
        if (!syntax[line->keyword].parse_value(parser, index))
            return false;
    return true;
}
