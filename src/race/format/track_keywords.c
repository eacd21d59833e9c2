/* The keywords for the track, the dice and the rules that hold everywhere. */
#include "base/memory.h"
#include "base/number.h"
#include "race/format/keywords.h"
#include "race/format/spreadsheet.h"

#include <inttypes.h>

static bool parse_name(KeywordParser *line, void *target) {
    board_set_name(((BoardParser *)target)->board, line_free_text(&line->words, 1));
    return true;
}

static bool parse_squares(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    for (size_t index = 1; index < line->words.count; index++) {
        if (parser->listed == BOARD_MOST_SQUARES)
            return reader_fail(line->reader, "a board has at most %d squares", BOARD_MOST_SQUARES);
        parser->points =
            memory_grow(parser->points, &parser->capacity, parser->listed + 1, sizeof(uint32_t));
        if (!spreadsheet_read_points(line->words.word[index], line->reader,
                                     &parser->points[parser->listed++]))
            return false;
    }
    return true;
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
    dice_init(&parser->rules->dice, (uint32_t)count, (uint32_t)sides, NULL);
    return true;
}

static bool add_faces(Reader *reader, Span word, uint16_t *faces, uint32_t *count) {
    Span value = word;
    uint64_t copies = 1, face = 0;
    if (!keywords_take_copies(&value, &copies))
        copies = 1;
    if (copies == 0 || !number_read_unsigned(value, &face) || face > DICE_LARGEST_THROW)
        return reader_fail(reader,
                           "a face is '%.*s'; expected a whole number from 0 to %d, or 3x1 for "
                           "three faces of 1",
                           SPAN_SHOWN(word), DICE_LARGEST_THROW);
    if (copies > DICE_MOST_FACES - *count)
        return reader_fail(reader, "a die has at most %d faces", DICE_MOST_FACES);
    while (copies-- > 0)
        faces[(*count)++] = (uint16_t)face;
    return true;
}

static bool parse_faces(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    Dice *dice = &parser->rules->dice;
    uint16_t faces[DICE_MOST_FACES];
    uint32_t count = 0;
    if (parser->first[RULE_DICE])
        return reader_fail(line->reader, "'faces' and 'dice' both say what is rolled; keep one");
    for (size_t index = 1; index < line->words.count; index++)
        if (!add_faces(line->reader, line->words.word[index], faces, &count))
            return false;
    dice_init(dice, 1, count, faces);
    return dice_largest_throw(dice) > 0 ||
           reader_fail(line->reader, "this die never moves anyone; give it a face above 0");
}

static bool parse_loop(KeywordParser *line, void *target) {
    RaceRules *rules = ((BoardParser *)target)->rules;
    rules->loops = true;
    return line->words.count == 1 ||
           keywords_number(line, 1, "the score of a lap", 0, BOARD_MOST_POINTS, &rules->lap_points);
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
    RaceRules *rules = ((BoardParser *)target)->rules;
    int choice =
        keywords_choice(line, 1, "rule for 'occupied'", (const char *[]){"return", "swap", NULL});
    rules->occupied_returns = choice == 0;
    rules->occupied_swaps = choice == 1;
    return choice >= 0;
}

static bool parse_finish(KeywordParser *line, void *target) {
    ((BoardParser *)target)->rules->finishes_round = true;
    return keywords_choice(line, 1, "rule for 'finish'", (const char *[]){"round", NULL}) == 0;
}

static bool parse_reroll(KeywordParser *line, void *target) {
    return parser_all_throws(line, &((BoardParser *)target)->rules->rerolls);
}

static bool parse_opening(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    RaceRules *rules = parser->rules;
    Throw throw = {0};
    if (rules->dice.count != 2)
        return reader_fail(line->reader, "an opening needs two dice, as in 'dice 2d6'");
    if (!dice_read_each(&rules->dice, line->words.word[1], &throw))
        return reader_fail(line->reader,
                           "the opening is '%.*s'; expected two dice from 1 to %" PRIu32
                           ", as in 1+2",
                           SPAN_SHOWN(line->words.word[1]), rules->dice.sides);
    if (rules_opening(rules, throw))
        return reader_fail(line->reader, "these dice already have an opening; keep one");
    if (rules->opening_count == BOARD_MOST_OPENINGS)
        return reader_fail(line->reader, "a board has at most %d openings", BOARD_MOST_OPENINGS);
    const Square *square = parser_square(line, 2, SQUARE_MAY_BE_END);
    if (square)
        rules->openings[rules->opening_count++] = (OpeningThrow){throw, square->number};
    return square != NULL;
}

static bool parse_width(KeywordParser *line, void *target) {
    enum { WIDEST = 40 };
    return keywords_number(line, 1, "the width", 2, WIDEST, &((BoardParser *)target)->board->width);
}

const RuleRow track_rows[RULE_COUNT] = {
    [RULE_NAME] = {{{"name", "TEXT...", "a title"}, 0, parse_name}, .flags = ROW_TEXT | ROW_BASIC},
    [RULE_SQUARES] = {{{"squares", "N...", "the points of the squares between Start and End"},
                       KEYWORD_REPEATS,
                       parse_squares},
                      .flags = ROW_BASIC,
                      .replaces = RULE_BIT(RULE_END)},
    [RULE_END] = {{{"end", "N", "instead of squares: End is square N"}, 0, parse_end},
                  .flags = ROW_BASIC,
                  .replaces = RULE_BIT(RULE_SQUARES)},
    [RULE_DICE] = {{{"dice", "NdSIDES", "what is rolled, as in 2d6 (default: 1d6)"}, 0, parse_dice},
                   .flags = ROW_BASIC,
                   .replaces = RULE_BIT(RULE_FACES) | RULE_BIT(RULE_DRAW)},
    [RULE_FACES] = {{{"faces", "N...", "instead of dice: one die with these faces, as in 3x1 2 5"},
                     0,
                     parse_faces},
                    .flags = ROW_BASIC,
                    .replaces = RULE_BIT(RULE_DICE) | RULE_BIT(RULE_DRAW)},
    [RULE_LOOP] = {{{"loop", "[N]", "the track is a ring, and a lap scores N"}, 0, parse_loop},
                   .flags = ROW_COPIED | ROW_BASIC,
                   .conflicts = RULE_BIT(RULE_OVERSHOOT) | RULE_BIT(RULE_SHORT)},
    [RULE_TARGET] = {.keyword = {{"target", "N", "the points needed to win"}, 0, parse_target}},
    [RULE_SHORT] = {.keyword = {{"short", "keep|reset",
                                 "the points of a player who reaches End with too few"},
                                0,
                                parse_short}},
    [RULE_BUMP] = {.keyword = {{"bump", "N", "whoever is landed on goes back N"}, 0, parse_bump}},
    [RULE_OVERSHOOT] = {.keyword = {{"overshoot", "stop|stay|bounce", "what a throw past End does"},
                                    0,
                                    parse_overshoot}},
    [RULE_OCCUPIED] = {.keyword = {{"occupied", "return|swap",
                                    "a move onto another player is taken back, or they swap"},
                                   0,
                                   parse_occupied}},
    [RULE_FINISH] = {{{"finish", "round", "the round is played out after somebody finishes"},
                      0,
                      parse_finish},
                     .flags = ROW_COPIED},
    [RULE_REROLL] = {{{"reroll", "THROW...", "these throws, or doubles, earn another roll"},
                      KEYWORD_REPEATS,
                      parse_reroll},
                     .set_mode = SET_REPLACES_FILE},
    [RULE_OPENING] = {{{"opening", "A+B SQUARE", "these two dice lead from Start to the square"},
                       KEYWORD_REPEATS,
                       parse_opening},
                      .set_mode = SET_REPLACES_FILE},
    [RULE_WIDTH] = {{{"width", "N", "the squares in a row of a picture"}, 0, parse_width},
                    .flags = ROW_COPIED | ROW_BASIC},
};
