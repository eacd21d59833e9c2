#include "race/format/board_writer.h"

#include "base/checksum.h"
#include "race/format/keywords.h"

#include <inttypes.h>

enum { SQUARES_ON_A_LINE = 25 };

typedef struct {
    uint32_t scoring, jumps, again, skip, hold;
} SquareCounts;

static SquareCounts count_squares(const Board *board) {
    SquareCounts counts = {0};
    for (const Square *square = board->start; square; square = square->next) {
        counts.scoring += square->points > 0;
        counts.jumps += square->jump != NULL;
        counts.again += square->again;
        counts.skip += square->skip;
        counts.hold += square->hold;
    }
    return counts;
}

static void write_dice(const Dice *dice, Buffer *out) {
    if (!dice->listed) {
        buffer_format(out, "dice %" PRIu32 "d%" PRIu32, dice->count, dice->sides);
        return;
    }
    buffer_add_string(out, "faces");
    for (uint32_t side = 0; side < dice->sides; side++)
        buffer_format(out, " %u", dice->faces[side]);
}

/* The rules that hold everywhere, each after a separator but for the first. */
static void write_rules(const Board *board, const char *separator, Buffer *out) {
    const RaceRules *rules = &board->rules;
    if (rules->roll_deck)
        buffer_format(
            out, "draw %.*s",
            SPAN_SHOWN(names_get(&board->deck_names, (uint32_t)(rules->roll_deck - board->decks))));
    else
        write_dice(&rules->dice, out);
    if (rules->target)
        buffer_format(out, "%starget %" PRIu32, separator, rules->target);
    if (rules->target && !rules->loops)
        buffer_format(out, "%sshort %s", separator, rules->short_resets ? "reset" : "keep");
    if (rules->bump)
        buffer_format(out, "%sbump %" PRIu32, separator, rules->bump);
    if (!rules->loops)
        buffer_format(out, "%sovershoot %s", separator, board_overshoot_names[rules->overshoot]);
    if (rules_have(rules, RULE_OCCUPIED))
        buffer_format(out, "%soccupied %s", separator, rules->occupied_swaps ? "swap" : "return");
    for (unsigned value = 0; value <= DICE_LARGEST_THROW; value++)
        if (roll_set_has_total(&rules->rerolls, value))
            buffer_format(out, "%sreroll %u", separator, value);
    if (rules->rerolls.doubles)
        buffer_format(out, "%sreroll doubles", separator);
    for (const OpeningThrow *opening = rules->openings;
         opening < rules->openings + rules->opening_count; opening++)
        buffer_format(out, "%sopening %u+%" PRIu32 " %" PRIu32, separator, opening->throw.first,
                      opening->throw.value - opening->throw.first, opening->square);
}

static void write_length(const Board *board, Buffer *out) {
    if (!count_squares(board).scoring) {
        buffer_format(out, "\nend %" PRIu32, board->end->number);
        return;
    }
    for (const Square *square = board->start->next; square->next; square = square->next)
        buffer_format(out, "%s %" PRIu32,
                      square->number % SQUARES_ON_A_LINE == 1 ? "\nsquares" : "", square->points);
}

static void write_attributes(const Square *square, Buffer *out) {
    if (square->jump)
        buffer_format(out, "\njump %" PRIu32 " %" PRIu32, square->number, square->jump->number);
    if (square->again)
        buffer_format(out, "\nagain %" PRIu32, square->number);
    if (square->skip)
        buffer_format(out, "\nskip %" PRIu32, square->number);
    if (square->hold)
        buffer_format(out, "\nhold %" PRIu32, square->number);
}

void board_write(const Board *board, Buffer *out) {
    if (board->name.length) {
        buffer_add_string(out, "name ");
        /* Bare, a comma or semicolon in front would be read as the end of a spreadsheet's cell. */
        if (strchr(",;", board->name.text[0]))
            words_quote_always(out, buffer_span(&board->name));
        else
            words_quote(out, buffer_span(&board->name));
        buffer_add_byte(out, '\n');
    }
    write_rules(board, "\n", out);
    write_length(board, out);
    for (const Square *square = board->start; square; square = square->next)
        write_attributes(square, out);
    buffer_add_byte(out, '\n');
    buffer_add(out, buffer_span(&board->copied_lines));
}

static void describe_squares(uint32_t count, const char *kind, Buffer *out) {
    if (count)
        buffer_format(out, ", %s on %" PRIu32 " square%s", kind, count, count == 1 ? "" : "s");
}

/* Takes the lines that have the first one's keyword off the text, and returns how many they are. */
static size_t take_like_lines(Span *lines, Span keyword) {
    size_t count = 0;
    for (Span rest = *lines, line; span_cut(&rest, '\n', &line); *lines = rest, count++)
        if (!span_equals(span_take_word(&line), keyword))
            break;
    return count;
}

/* A few short lines of one keyword are given whole, and others are counted. */
static void describe_copied_lines(Span lines, Buffer *out) {
    enum { MOST_BYTES = 60 };
    while (lines.length) {
        Span group = lines, first = lines, keyword = span_take_word(&first), line;
        size_t count = take_like_lines(&lines, keyword);
        Rule rule = choices_find(rule_keywords, keyword);
        group.length -= lines.length;
        if (rule == RULE_LABEL || rule == RULE_WIDTH)
            continue;
        if (group.length > MOST_BYTES)
            buffer_format(out, ", %zu '%.*s' line%s", count, SPAN_SHOWN(keyword),
                          count == 1 ? "" : "s");
        else
            while (span_cut(&group, '\n', &line))
                buffer_format(out, ", %.*s", (int)line.length, line.text);
    }
}

void board_describe(const Board *board, Buffer *out) {
    SquareCounts counts = count_squares(board);
    buffer_format(out, "end %" PRIu32 ", ", board->end->number);
    write_rules(board, ", ", out);
    describe_squares(counts.scoring, "points", out);
    describe_squares(counts.jumps, "jump", out);
    describe_squares(counts.again, "again", out);
    describe_squares(counts.skip, "skip", out);
    describe_squares(counts.hold, "hold", out);
    describe_copied_lines(buffer_span(&board->copied_lines), out);
}

void board_describe_decks(const Board *board, Buffer *out) {
    for (uint32_t index = 0; index < board->deck_names.count; index++) {
        const Deck *deck = &board->decks[index];
        buffer_format(out, "Deck %.*s:", SPAN_SHOWN(names_get(&board->deck_names, index)));
        for (size_t card = 0; card < deck->count; card++) {
            const Action *action = &board->actions[deck->cards[card]];
            if (action->copies > 1)
                buffer_format(out, " %" PRIu32 "x", action->copies);
            buffer_format(out, " %s%s", action->line + action->effects_from,
                          card + 1 < deck->count ? "," : "\n");
        }
    }
}

uint32_t board_checksum(const Board *board) {
    static const char *const ignored[] = {"name", "label", "width", "start", NULL};
    Buffer text = {0};
    uint32_t checksum = 0;
    board_write(board, &text);
    for (Span rest = buffer_span(&text), line; span_cut(&rest, '\n', &line);) {
        Span values = line;
        if (span_find_keyword(span_take_word(&values), ignored) < 0)
            checksum = checksum_add(checksum, (Span){line.text, line.length + 1});
    }
    buffer_destroy(&text);
    return checksum;
}
