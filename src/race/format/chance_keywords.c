/* The keywords for cards, and for the squares and streaks that have effects. */
#include "base/memory.h"
#include "race/format/effects.h"

#include <inttypes.h>

enum { LONGEST_STREAK = 100 };

static bool parse_mark(KeywordParser *line, void *target) {
    const Board *board = ((BoardParser *)target)->board;
    uint32_t mark = effects_add_name(line, 1, NAME_OF_MARK);
    for (size_t index = 2; mark != NAMES_ABSENT && index < line->words.count; index++) {
        NumberRange range = {0};
        if (!parser_squares(line, index, SQUARE_ANY, &range))
            return false;
        for (uint32_t number = range.first; number <= range.last; number++)
            board_square(board, number)->marks |= UINT64_C(1) << mark;
    }
    return mark != NAMES_ABSENT;
}

static bool parse_card(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    Board *board = parser->board;
    Span count = line->words.word[2];
    uint64_t copies = 1;
    bool has_count = keywords_take_copies(&count, &copies) && count.length == 0;
    copies = has_count ? copies : 1;
    if (!board->decks)
        board->decks = memory_allocate(BOARD_MOST_DECKS, sizeof(Deck));
    if (copies == 0)
        return reader_fail(line->reader, "0x adds no card to the deck; remove the line");
    if (copies > BOARD_MOST_CARDS - parser->card_count)
        return reader_fail(line->reader, "a board has at most %d cards", BOARD_MOST_CARDS);
    uint32_t index = effects_add_name(line, 1, NAME_OF_DECK);
    if (index == NAMES_ABSENT || !effects_read(line, 2 + has_count))
        return false;
    Deck *deck = &board->decks[index];
    deck->cards = memory_grow(deck->cards, &deck->capacity, deck->count + 1, sizeof *deck->cards);
    deck->cards[deck->count++] = (uint32_t)board->action_count - 1;
    board->actions[board->action_count - 1].copies = (uint32_t)copies;
    deck->size += (uint32_t)copies;
    parser->card_count += (uint32_t)copies;
    return true;
}

static bool parse_shuffle(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    uint32_t deck = effects_find_name(line, 1, NAME_OF_DECK);
    if (deck == NAMES_ABSENT)
        return false;
    if (parser->shuffled_decks >> deck & 1)
        return reader_fail(line->reader, "this deck already has a 'shuffle' line; keep one");
    int choice =
        keywords_choice(line, 2, "rule for 'shuffle'", (const char *[]){"always", "empty", NULL});
    parser->shuffled_decks |= 1U << deck;
    parser->board->decks[deck].dealt = choice == 1;
    return choice >= 0;
}

static bool parse_draw(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    uint32_t deck = effects_find_name(line, 1, NAME_OF_DECK);
    parser->rules->roll_deck = deck == NAMES_ABSENT ? NULL : &parser->board->decks[deck];
    return deck != NAMES_ABSENT;
}

static bool add_on(KeywordParser *line, Square *square) {
    const Board *board = ((BoardParser *)line->target)->board;
    if (square == board->end)
        return reader_fail(line->reader, "End cannot have an 'on', since a move ends there; list "
                                         "squares before it");
    if (square->on)
        return reader_fail(
            line->reader, "square %" PRIu32 " is already in '%.*s'; join the effects with 'then'",
            square->number, SPAN_SHOWN(span_of(board->actions[square->on - 1].line)));
    square->on = (uint32_t)board->action_count;
    return true;
}

static bool parse_on(KeywordParser *line, void *target) {
    const Words *words = &line->words;
    size_t first_effect = 2;
    (void)target;
    while (first_effect < words->count && words->word[first_effect].length &&
           ascii_is_digit(words->word[first_effect].text[0]))
        first_effect++;
    return effects_read(line, first_effect) &&
           parser_each_square(line, 1, first_effect, SQUARE_ANY, add_on);
}

static bool add_needed_mark(KeywordParser *line, size_t index, RollSet *need) {
    const Board *board = ((BoardParser *)line->target)->board;
    const Deck *deck = board->rules.roll_deck;
    uint32_t mark = effects_find_name(line, index, NAME_OF_MARK);
    for (size_t card = 0; mark != NAMES_ABSENT && card < deck->count; card++) {
        Effect first = board->actions[deck->cards[card]].effects[0];
        if (first.kind == EFFECT_NEXT && (uint32_t)first.value == mark) {
            need->marks |= UINT64_C(1) << mark;
            return true;
        }
    }
    return reader_fail(line->reader,
                       "no card that is rolled begins with 'next %.*s'; list another mark",
                       SPAN_SHOWN(line->words.word[index]));
}

static bool add_need(KeywordParser *line, size_t index, RollSet *need) {
    BoardParser *parser = line->target;
    Span word = line->words.word[index];
    bool is_throw = span_is(word, "doubles") || (word.length && ascii_is_digit(word.text[0]));
    if (parser->rules->roll_deck)
        return is_throw ? parser_fail_conflict(parser, parser->line->text, parser->first[RULE_DRAW])
                        : add_needed_mark(line, index, need);
    return is_throw ? parser_throws(line, index, need)
                    : reader_fail(line->reader,
                                  "'%.*s' is no throw; expected a total or 'doubles', since a mark "
                                  "can be needed only where a roll is a card",
                                  SPAN_SHOWN(word));
}

static bool parse_need(KeywordParser *line, void *target) {
    Board *board = ((BoardParser *)target)->board;
    Square *square = parser_square(line, 1, SQUARE_MAY_BE_START);
    RollSet need = {0};
    if (!square)
        return false;
    if (square->need)
        return reader_fail(line->reader,
                           "square %" PRIu32 " already has a 'need'; list its rolls on one line",
                           square->number);
    for (size_t index = 2; index < line->words.count; index++)
        if (!add_need(line, index, &need))
            return false;
    board->needs =
        memory_grow(board->needs, &board->need_capacity, board->need_count + 1, sizeof need);
    board->needs[board->need_count++] = need;
    square->need = (uint32_t)board->need_count;
    return true;
}

static bool parse_streak(KeywordParser *line, void *target) {
    BoardParser *parser = target;
    if (!parser->first[RULE_REROLL])
        return reader_fail(line->reader, "a streak counts the throws that 'reroll' lists; add a "
                                         "line such as 'reroll 6'");
    parser->rules->streak_action = (uint32_t)parser->board->action_count;
    return keywords_number(line, 1, "the streak", 1, LONGEST_STREAK, &parser->rules->streak) &&
           effects_read(line, 2);
}

const RuleRow chance_rows[RULE_COUNT] = {
    [RULE_MARK] = {{{"mark", "NAME SQUARE...", "a colour or kind of square"},
                    KEYWORD_REPEATS,
                    parse_mark},
                   .set_mode = SET_REPLACES_FIRST_IN_FILE,
                   .flags = ROW_COPIED | ROW_BASIC},
    [RULE_CARD] = {{{"card", "DECK [Nx] EFFECT...", "a card, or N like it"},
                    KEYWORD_REPEATS,
                    parse_card},
                   .set_mode = SET_REPLACES_FIRST_IN_FILE,
                   .flags = ROW_COPIED},
    [RULE_SHUFFLE] = {{{"shuffle", "DECK always|empty",
                        "before each draw, or when the deck runs out"},
                       KEYWORD_REPEATS,
                       parse_shuffle},
                      .set_mode = SET_REPLACES_SAME_FIRST,
                      .flags = ROW_COPIED},
    [RULE_DRAW] = {{{"draw", "DECK", "instead of dice: a roll is a card of this deck"},
                    0,
                    parse_draw},
                   .flags = ROW_BASIC,
                   .replaces = RULE_BIT(RULE_DICE) | RULE_BIT(RULE_FACES),
                   .conflicts = RULE_BIT(RULE_DICE) | RULE_BIT(RULE_FACES) | RULE_BIT(RULE_REROLL) |
                                RULE_BIT(RULE_STREAK) | RULE_BIT(RULE_BUST) | RULE_BIT(RULE_AGAIN) |
                                RULE_BIT(RULE_OPENING) | RULE_BIT(RULE_ENTER)},
    [RULE_ON] = {{{"on", "SQUARE... EFFECT...", "what happens to a piece that lands there"},
                  KEYWORD_REPEATS,
                  parse_on},
                 .set_mode = SET_REPLACES_SQUARES,
                 .flags = ROW_COPIED},
    [RULE_NEED] = {{{"need", "SQUARE ROLL...", "from this square only these rolls are played"},
                    KEYWORD_REPEATS,
                    parse_need},
                   .set_mode = SET_REPLACES_SAME_FIRST,
                   .flags = ROW_COPIED},
    [RULE_STREAK] = {{{"streak", "N EFFECT...",
                       "instead of the Nth throw in a turn that earns a reroll"},
                      0,
                      parse_streak},
                     .flags = ROW_COPIED},
};
