#include "race/analysis/head_starts.h"

#include <inttypes.h>
#include <math.h>

enum { MOST_SQUARES_WITH_POINTS = 9, MOST_POINT_STEPS = 12 };

/* Nobody starts where a jump begins, since players would wonder whether to take it. */
HeadStarts head_starts_of(const Board *board) {
    uint32_t points = board->rules.target / 4, square_count = 0;
    uint32_t most = points ? MOST_SQUARES_WITH_POINTS : HEAD_START_MOST_SQUARES;
    HeadStarts starts = {.board = board, .points_a_step = points / MOST_POINT_STEPS + 1};
    for (uint32_t square = 0; square <= board->end->number / 3 && square < most; square++)
        if (!board_square(board, square)->jump)
            starts.squares[square_count++] = square;
    starts.point_steps = points / starts.points_a_step + 1;
    starts.count = square_count * starts.point_steps + rules_have(&board->rules, RULE_START);
    return starts;
}

typedef struct {
    uint32_t square, points;
} HeadStart;

/* For a value above 0. On a board without `start` lines, 0 already stands for Start and no points.
 */
static HeadStart head_start_at(const HeadStarts *starts, uint32_t value) {
    value -= rules_have(&starts->board->rules, RULE_START);
    return (HeadStart){starts->squares[value / starts->point_steps],
                       value % starts->point_steps * starts->points_a_step};
}

/* Of several pieces, one gets the head start. */
void head_starts_write(const HeadStarts *starts, unsigned seat, uint32_t value, Buffer *out) {
    if (value == 0)
        return;
    HeadStart start = head_start_at(starts, value);
    buffer_format(out, "start %c ", board_seat_letter(seat));
    for (uint32_t piece = 1; piece < starts->board->rules.pieces; piece++)
        buffer_add_string(out, "0 ");
    buffer_add_count(out, start.square);
    if (start.points)
        buffer_format(out, " %" PRIu32, start.points);
    buffer_add_byte(out, '\n');
}

double head_starts_size(const HeadStarts *starts, unsigned seat, uint32_t value) {
    const RaceRules *rules = &starts->board->rules;
    const SeatStart *given = &rules->starts[seat];
    if (value == 0)
        return 0;
    HeadStart start = head_start_at(starts, value);
    double squares = fabs((double)start.square - given->squares[rules->pieces - 1]);
    double points = fabs((double)start.points - given->points);
    return squares / starts->board->end->number + (rules->target ? points / rules->target : 0);
}
