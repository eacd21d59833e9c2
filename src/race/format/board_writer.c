#include "race/format/board_writer.h"

#include "text/words.h"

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
static void write_rules(const RaceRules *rules, const char *separator, Buffer *out) {
    write_dice(&rules->dice, out);
    if (rules->target)
        buffer_format(out, "%starget %" PRIu32 "%sshort %s", separator, rules->target, separator,
                      rules->short_resets ? "reset" : "keep");
    if (rules->bump)
        buffer_format(out, "%sbump %" PRIu32, separator, rules->bump);
    buffer_format(out, "%sovershoot %s", separator, board_overshoot_names[rules->overshoot]);
    if (rules->occupied_returns)
        buffer_format(out, "%soccupied return", separator);
    for (unsigned value = 0; value <= DICE_LARGEST_THROW; value++)
        if (rules->rerolls[value])
            buffer_format(out, "%sreroll %u", separator, value);
    for (const OpeningThrow *opening = rules->openings;
         opening < rules->openings + rules->opening_count; opening++)
        buffer_format(out, "%sopening %" PRIu32 "+%" PRIu32 " %" PRIu32, separator,
                      opening->throw.first, opening->throw.value - opening->throw.first,
                      opening->square);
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
    write_rules(&board->rules, "\n", out);
    write_length(board, out);
    for (const Square *square = board->start; square; square = square->next)
        write_attributes(square, out);
    buffer_add_byte(out, '\n');
}

static void describe_squares(uint32_t count, const char *kind, Buffer *out) {
    if (count)
        buffer_format(out, ", %s on %" PRIu32 " square%s", kind, count, count == 1 ? "" : "s");
}

void board_describe(const Board *board, Buffer *out) {
    SquareCounts counts = count_squares(board);
    buffer_format(out, "end %" PRIu32 ", ", board->end->number);
    write_rules(&board->rules, ", ", out);
    describe_squares(counts.scoring, "points", out);
    describe_squares(counts.jumps, "jump", out);
    describe_squares(counts.again, "again", out);
    describe_squares(counts.skip, "skip", out);
    describe_squares(counts.hold, "hold", out);
}
