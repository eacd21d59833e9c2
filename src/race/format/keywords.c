#include "race/format/keywords.h"

#include "base/memory.h"
#include "base/number.h"
#include "race/format/spreadsheet.h"

#include <inttypes.h>

/* Start and End themselves are allowed only where a rule leads to them. */
static Square *read_square(KeywordParser *line, const Board *board, size_t index, uint32_t least,
                           bool may_be_end) {
    Span word = line->words.word[index];
    uint32_t end = board->end->number, number = 0;
    int64_t typed = 0;
    if (number_read_signed(word, &typed) && (typed < 0 || typed > end))
        reader_fail(line->reader, "square %.*s is off the board, which runs from 0 to %" PRIu32,
                    SPAN_SHOWN(word), end);
    else if (keywords_number(line, index, "the square", least, end - !may_be_end, &number))
        return board_square(board, number);
    return NULL;
}

static bool add_each(KeywordParser *line, BoardParser *parser,
                     bool (*add)(KeywordParser *line, BoardParser *parser, size_t index)) {
    for (size_t index = 1; index < line->words.count; index++)
        if (!add(line, parser, index))
            return false;
    return true;
}

static bool parse_name(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    const Words *words = &line->words;
    Span rest = span_trim(span_after(words->content, words->word[0].length));
    board_set_name(parser->board, words->count == 2 ? words->word[1] : rest);
    return true;
}

static bool add_points(KeywordParser *line, BoardParser *parser, size_t index) {
    if (parser->listed == BOARD_MOST_SQUARES)
        return reader_fail(line->reader, "a board has at most %d squares", BOARD_MOST_SQUARES);
    parser->points =
        memory_grow(parser->points, &parser->capacity, parser->listed + 1, sizeof(uint32_t));
    return spreadsheet_read_points(line->words.word[index], line->reader,
                                   &parser->points[parser->listed++]);
}

static bool parse_points(KeywordParser *line, void *target) {
    return add_each(line, target, add_points);
}

static bool parse_end(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    uint32_t end = 0;
    if (parser->listed)
        return reader_fail(line->reader, "'end' and 'squares' both give the length; keep one");
    if (!keywords_number(line, 1, "End", 1, BOARD_MOST_SQUARES + 1, &end))
        return false;
    board_lay_squares(parser->board, end);
    return true;
}

static bool parse_dice(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    Span word = line->words.word[1], sides_text = word, count_text;
    uint64_t count = 1, sides = 0;
    if (!span_cut(&sides_text, memchr(word.text, 'D', word.length) ? 'D' : 'd', &count_text) ||
        (count_text.length && !number_read_unsigned(count_text, &count)) ||
        !number_read_unsigned(sides_text, &sides) || count < 1 || count > DICE_MOST || sides < 1 ||
        sides > DICE_MOST_SIDES)
        return reader_fail(line->reader,
                           "the dice are '%.*s'; expected 1 to %d dice of 1 to %d sides, as in 2d6",
                           SPAN_SHOWN(word), DICE_MOST, DICE_MOST_SIDES);
    dice_init(&parser->rules->dice, (uint32_t)count, (uint32_t)sides);
    return true;
}

static bool parse_faces(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    Dice *dice = &parser->rules->dice;
    if (parser->first[RULE_DICE])
        return reader_fail(line->reader, "'faces' and 'dice' both say what is rolled; keep one");
    if (line->words.count - 1 > DICE_MOST_FACES)
        return reader_fail(line->reader, "a die has at most %d faces", DICE_MOST_FACES);
    dice_init(dice, 1, (uint32_t)line->words.count - 1);
    dice->listed = true;
    for (uint32_t side = 0, face = 0; side < dice->sides; side++) {
        if (!keywords_number(line, side + 1, "a face", 0, DICE_LARGEST_THROW, &face))
            return false;
        dice->faces[side] = (uint16_t)face;
    }
    return dice_largest_throw(dice) > 0 ||
           reader_fail(line->reader, "this die never moves anyone; give it a face above 0");
}

static bool parse_target(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    return keywords_number(line, 1, "the target", 0, BOARD_MOST_POINTS, &parser->rules->target);
}

static bool parse_short(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    int choice =
        keywords_choice(line, 1, "rule for 'short'", (const char *[]){"keep", "reset", NULL});
    parser->rules->short_resets = choice == 1;
    return choice >= 0;
}

static bool parse_bump(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    return keywords_number(line, 1, "the bump", 0, BOARD_MOST_SQUARES, &parser->rules->bump);
}

static bool parse_overshoot(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    int choice = keywords_choice(line, 1, "rule for 'overshoot'", board_overshoot_names);
    parser->rules->overshoot = choice < 0 ? OVERSHOOT_STOP : (Overshoot)choice;
    return choice >= 0;
}

static bool parse_occupied(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    parser->rules->occupied_returns = true;
    return keywords_choice(line, 1, "rule for 'occupied'", (const char *[]){"return", NULL}) == 0;
}

static bool parse_jump(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    Square *from = read_square(line, parser->board, 1, 1, false),
           *to = read_square(line, parser->board, 2, 0, true);
    if (!from || !to)
        return false;
    if (from == to)
        return reader_fail(line->reader, "this jump leads to its own square; give another");
    if (from->jump)
        return reader_fail(line->reader,
                           "square %" PRIu32 " already jumps to %" PRIu32 "; keep one",
                           from->number, from->jump->number);
    from->jump = to;
    return true;
}

static bool add_reroll(KeywordParser *line, BoardParser *parser, size_t index) {
    uint32_t value = 0;
    if (!keywords_number(line, index, "the throw", 0, DICE_LARGEST_THROW, &value))
        return false;
    parser->rules->rerolls[value] = true;
    return parser->ways[value] ||
           reader_fail(line->reader, "the dice never throw %" PRIu32 "; list throws that they can",
                       value);
}

static bool parse_reroll(KeywordParser *line, void *target) {
    return add_each(line, target, add_reroll);
}

/* A move changes direction at most once, so it can repeat for ever only on Start or End. */
static bool add_again(KeywordParser *line, BoardParser *parser, size_t index) {
    Square *square = read_square(line, parser->board, index, 0, true);
    if (square && (!square->previous || !square->next))
        return reader_fail(line->reader,
                           "'again' on %s is a loop, since a move that stops there would go on for "
                           "ever; list only squares between Start and End",
                           square->next ? "Start" : "End");
    return square && (square->again = true);
}

static bool parse_again(KeywordParser *line, void *target) {
    return add_each(line, target, add_again);
}

static bool add_skip(KeywordParser *line, BoardParser *parser, size_t index) {
    Square *square = read_square(line, parser->board, index, 1, false);
    return square && (square->skip = true);
}

static bool parse_skip(KeywordParser *line, void *target) {
    return add_each(line, target, add_skip);
}

static bool add_hold(KeywordParser *line, BoardParser *parser, size_t index) {
    Square *square = read_square(line, parser->board, index, 1, false);
    return square && (square->hold = true);
}

static bool parse_hold(KeywordParser *line, void *target) {
    return add_each(line, target, add_hold);
}

static bool parse_opening(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    RaceRules *rules = parser->rules;
    Throw throw = {0};
    if (rules->dice.count != 2)
        return reader_fail(line->reader, "an opening needs two dice, as in 'dice 2d6'");
    if (!dice_read_pair(&rules->dice, line->words.word[1], &throw))
        return reader_fail(line->reader,
                           "the opening is '%.*s'; expected two dice from 1 to %" PRIu32
                           ", as in 1+2",
                           SPAN_SHOWN(line->words.word[1]), rules->dice.sides);
    if (rules_opening(rules, throw))
        return reader_fail(line->reader, "these dice already have an opening; keep one");
    if (rules->opening_count == BOARD_MOST_OPENINGS)
        return reader_fail(line->reader, "a board has at most %d openings", BOARD_MOST_OPENINGS);
    const Square *square = read_square(line, parser->board, 2, 1, true);
    if (square)
        rules->openings[rules->opening_count++] = (OpeningThrow){throw, square->number};
    return square != NULL;
}

static const RuleRow rows[RULE_COUNT] = {
    [RULE_NAME] = {{{"name", "TEXT...", "a title"}, 0, parse_name}, SET_REPLACES_ALL, 0},
    [RULE_SQUARES] = {{{"squares", "N...", "the points of the squares between Start and End"},
                       KEYWORD_REPEATS,
                       parse_points},
                      SET_REPLACES_ALL,
                      RULE_BIT(RULE_END)},
    [RULE_END] = {{{"end", "N", "instead of squares: End is square N"}, 0, parse_end},
                  SET_REPLACES_ALL,
                  RULE_BIT(RULE_SQUARES)},
    [RULE_DICE] = {{{"dice", "NdSIDES", "what is rolled, as in 2d6 (default: 1d6)"}, 0, parse_dice},
                   SET_REPLACES_ALL,
                   RULE_BIT(RULE_FACES)},
    [RULE_FACES] = {{{"faces", "N...", "instead of dice: one die with these faces"},
                     0,
                     parse_faces},
                    SET_REPLACES_ALL,
                    RULE_BIT(RULE_DICE)},
    [RULE_TARGET] = {{{"target", "N", "the points needed to win"}, 0, parse_target},
                     SET_REPLACES_ALL,
                     0},
    [RULE_SHORT] = {{{"short", "keep|reset", "the points of a player who reaches End with too few"},
                     0,
                     parse_short},
                    SET_REPLACES_ALL,
                    0},
    [RULE_BUMP] = {{{"bump", "N", "whoever is landed on goes back N"}, 0, parse_bump},
                   SET_REPLACES_ALL,
                   0},
    [RULE_OVERSHOOT] = {{{"overshoot", "stop|stay|bounce", "what a throw past End does"},
                         0,
                         parse_overshoot},
                        SET_REPLACES_ALL,
                        0},
    [RULE_OCCUPIED] = {{{"occupied", "return", "a move onto another player is taken back"},
                        0,
                        parse_occupied},
                       SET_REPLACES_ALL,
                       0},
    [RULE_JUMP] = {{{"jump", "FROM TO", "a snake or a ladder"}, KEYWORD_REPEATS, parse_jump},
                   SET_REPLACES_SAME_FIRST,
                   0},
    [RULE_REROLL] = {{{"reroll", "N...", "these throws earn another roll"},
                      KEYWORD_REPEATS,
                      parse_reroll},
                     SET_REPLACES_FILE,
                     0},
    [RULE_AGAIN] = {{{"again", "SQUARE...", "move on by the same throw"},
                     KEYWORD_REPEATS,
                     parse_again},
                    SET_REPLACES_FILE,
                    0},
    [RULE_SKIP] = {{{"skip", "SQUARE...", "miss a turn"}, KEYWORD_REPEATS, parse_skip},
                   SET_REPLACES_FILE,
                   0},
    [RULE_HOLD] = {{{"hold", "SQUARE...", "wait until another player arrives"},
                    KEYWORD_REPEATS,
                    parse_hold},
                   SET_REPLACES_FILE,
                   0},
    [RULE_OPENING] = {{{"opening", "A+B SQUARE", "these two dice lead from Start to the square"},
                       KEYWORD_REPEATS,
                       parse_opening},
                      SET_REPLACES_FILE,
                      0},
};

const RuleRow *rule_row(Rule rule) {
    return &rows[rule];
}

const Choice *rule_keywords(size_t index) {
    return index < RULE_COUNT ? &rows[index].keyword.choice : NULL;
}
