#include "race/format/effects.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/suggestion.h"

enum { MOST_SKIPS = 100, LONGEST_NAME = 40 };

const Choice *effect_keywords(size_t index) {
    static const Choice rows[EFFECT_COUNT] = {
        [EFFECT_FORWARD] = {"forward", "N", "move as a throw of N does"},
        [EFFECT_BACK] = {"back", "N", "move back, never behind Start"},
        [EFFECT_GOTO] = {"goto", "SQUARE", "go straight there"},
        [EFFECT_NEXT] = {"next", "MARK", "move on to the next square with that mark"},
        [EFFECT_SCORE] = {"score", "N", "gain points, or lose them"},
        [EFFECT_SKIP] = {"skip", "[N]", "miss N more turns"},
        [EFFECT_REROLL] = {"reroll", NULL, "roll again"},
        [EFFECT_STOP] = {"stop", NULL, "do not roll again in this turn"},
        [EFFECT_VOID] = {"void", NULL, "undo the turn, and end it"},
        [EFFECT_DRAW] = {"draw", "DECK", "the effects of one card"},
        [EFFECT_NOTHING] = {"nothing", NULL, "a blank"},
    };
    return index < EFFECT_COUNT ? &rows[index] : NULL;
}

static Names *names_of(const KeywordParser *line, NameKind kind) {
    Board *board = ((BoardParser *)line->target)->board;
    return kind == NAME_OF_DECK ? &board->deck_names : &board->mark_names;
}

/* Empty if the word is too long, or would not be read back as one bare word. */
static Span to_name(Span word, char *letters) {
    bool sound = word.length > 0 && word.length <= LONGEST_NAME && !ascii_is_digit(word.text[0]);
    for (size_t at = 0; sound && at < word.length; at++) {
        letters[at] = ascii_lower(word.text[at]);
        sound = (unsigned char)letters[at] > ' ' && !strchr("\"#,;:\\\x7F\xC2\xE2", letters[at]) &&
                !span_blank_length(span_after(word, at));
    }
    return (Span){letters, sound ? word.length : 0};
}

uint32_t effects_add_name(KeywordParser *line, size_t index, NameKind kind) {
    const char *what = kind == NAME_OF_DECK ? "deck" : "mark";
    uint32_t most = kind == NAME_OF_DECK ? BOARD_MOST_DECKS : BOARD_MOST_MARKS;
    char letters[LONGEST_NAME];
    Names *names = names_of(line, kind);
    Span word = line->words.word[index], name = to_name(word, letters);
    if (name.length == 0 || span_is(name, "doubles") || span_is(name, "then"))
        reader_fail(line->reader,
                    "'%.*s' cannot name a %s; expected a word of up to %d letters, such as %s",
                    SPAN_SHOWN(word), what, LONGEST_NAME, kind == NAME_OF_DECK ? "chance" : "red");
    else if (names->count == most && names_find(names, name) == NAMES_ABSENT)
        reader_fail(line->reader, "a board has at most %u %ss", (unsigned)most, what);
    else
        return names_add(names, name);
    return NAMES_ABSENT;
}

uint32_t effects_find_name(KeywordParser *line, size_t index, NameKind kind) {
    char letters[LONGEST_NAME];
    const Names *names = names_of(line, kind);
    Span word = line->words.word[index];
    uint32_t found = names_find(names, to_name(word, letters));
    if (found != NAMES_ABSENT)
        return found;
    Suggestion suggestion = suggestion_for(word);
    const char *fault = kind == NAME_OF_DECK ? "no card is in the deck" : "no square has the mark";
    for (uint32_t at = 0; at < names->count; at++)
        suggestion_offer(&suggestion, names_get(names, at));
    if (suggestion.nearest.text)
        reader_fail(line->reader, "%s '%.*s'; did you mean '%.*s'?", fault, SPAN_SHOWN(word),
                    SPAN_SHOWN(suggestion.nearest));
    else
        reader_fail(line->reader, "%s '%.*s'; add a line such as '%s %.*s %s'", fault,
                    SPAN_SHOWN(word), kind == NAME_OF_DECK ? "card" : "mark", SPAN_SHOWN(word),
                    kind == NAME_OF_DECK ? "forward 1" : "3 9");
    return NAMES_ABSENT;
}

static bool read_score(KeywordParser *line, size_t index, int32_t *value) {
    int64_t points = 0;
    if (!number_read_signed(line->words.word[index], &points) || points < -BOARD_MOST_POINTS ||
        points > BOARD_MOST_POINTS)
        return reader_fail(
            line->reader, "the score is '%.*s'; expected a whole number from -%d to %d",
            SPAN_SHOWN(line->words.word[index]), BOARD_MOST_POINTS, BOARD_MOST_POINTS);
    ((BoardParser *)line->target)->rules->has_penalties |= points < 0;
    *value = (int32_t)points;
    return true;
}

/* A player with several pieces would have to choose before the card is seen. */
static bool may_draw(BoardParser *parser) {
    if (parser->line->rule == RULE_CARD)
        return reader_fail(parser->reader, "a card cannot draw another; write out its effects");
    return !parser->first[RULE_PIECES] ||
           parser_fail_conflict(parser, "draw", parser->first[RULE_PIECES]);
}

static bool read_value(KeywordParser *line, size_t index, Effect *effect) {
    uint32_t value = NAMES_ABSENT;
    const Square *square = NULL;
    switch (effect->kind) {
    case EFFECT_SCORE:
        return read_score(line, index, &effect->value);
    case EFFECT_GOTO:
        square = parser_square(line, index, SQUARE_ANY);
        value = square ? square->number : 0;
        break;
    case EFFECT_NEXT:
        value = effects_find_name(line, index, NAME_OF_MARK);
        break;
    case EFFECT_DRAW:
        value = may_draw(line->target) ? effects_find_name(line, index, NAME_OF_DECK) : 0;
        break;
    case EFFECT_SKIP:
        keywords_number(line, index, "the number of turns", 1, MOST_SKIPS, &value);
        break;
    default:
        keywords_number(line, index, "the number of squares", 1, DICE_LARGEST_THROW, &value);
    }
    effect->value = (int32_t)value;
    return !reader_failed(line->reader);
}

/* Reads the words from `first` up to `end`. */
static bool read_effect(KeywordParser *line, size_t first, size_t end, Effect *effect) {
    if (first == end)
        return reader_fail(line->reader, "an effect is missing; expected one such as 'forward 2'");
    int kind = choices_find(effect_keywords, line->words.word[first]);
    if (kind < 0)
        return keywords_fail_unknown(line->reader, "effect", line->words.word[first],
                                     effect_keywords);
    const Choice *row = effect_keywords((size_t)kind);
    size_t count = end - first - 1;
    *effect = (Effect){(EffectKind)kind, 1};
    ((BoardParser *)line->target)->rules->effects_used |= 1U << kind;
    if (count != (row->values != NULL) && !(kind == EFFECT_SKIP && count == 0))
        return reader_fail(line->reader, "expected '%s%s%s', and 'then' before any further effect",
                           row->name, row->values ? " " : "", row->values ? row->values : "");
    return count == 0 || read_value(line, first + 1, effect);
}

static void add_action(Board *board, Action action, const Words *words, size_t first) {
    Buffer text = {0};
    line_write_words(words, &text);
    for (size_t index = 0; index < first; index++)
        action.effects_from += words->word[index].length + 1;
    action.line = span_to_string(buffer_span(&text));
    buffer_destroy(&text);
    board->actions = memory_grow(board->actions, &board->action_capacity, board->action_count + 1,
                                 sizeof action);
    board->actions[board->action_count++] = action;
}

bool effects_read(KeywordParser *line, size_t first) {
    const Words *words = &line->words;
    Action action = {0};
    for (size_t from = first, end = first; end <= words->count; end++) {
        if (end < words->count && !span_is(words->word[end], "then"))
            continue;
        if (action.count == ACTION_MOST_EFFECTS)
            return reader_fail(line->reader, "a line has at most %d effects", ACTION_MOST_EFFECTS);
        if (!read_effect(line, from, end, &action.effects[action.count++]))
            return false;
        from = end + 1;
    }
    add_action(((BoardParser *)line->target)->board, action, words, first);
    return true;
}

static void add_drawn_decks(const Line *line, Words *words, Names *drawn) {
    char letters[LONGEST_NAME];
    if ((line->rule != RULE_DRAW && line->rule != RULE_ON && line->rule != RULE_STREAK) ||
        words_split(words, span_of(line->text)))
        return;
    for (size_t at = 1; at < words->count; at++)
        if (span_is(words->word[at - 1], "draw"))
            names_add(drawn, to_name(words->word[at], letters));
}

const Line *effects_find_undrawn_card(const Lines *lines) {
    char letters[LONGEST_NAME];
    Words words = {0};
    Names drawn = {0};
    const Line *found = NULL;
    for (size_t at = 0; at < lines->count; at++)
        add_drawn_decks(&lines->items[at], &words, &drawn);
    for (size_t at = 0; at < lines->count && !found; at++) {
        const Line *line = &lines->items[at];
        if (line->rule == RULE_CARD && !words_split(&words, span_of(line->text)) &&
            words.count > 1 && names_find(&drawn, to_name(words.word[1], letters)) == NAMES_ABSENT)
            found = line;
    }
    words_destroy(&words);
    names_destroy(&drawn);
    return found;
}
