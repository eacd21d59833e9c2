#include "arena/schedule.h"

uint64_t schedule_groups(ArenaSchedule schedule) {
    uint64_t count = schedule.entrants;
    if (schedule.kind == SCHEDULE_ROTATION)
        return 1;
    return schedule.kind == SCHEDULE_GAUNTLET ? count - 1 : count * (count - 1) / 2;
}

/* In every n games the n entrants rotate through the seats. Then their order around the circle
 * changes, so that n! games have every seating once. */
static void seat_everybody(uint32_t count, uint64_t index, uint32_t *entrant_at) {
    uint64_t arrangement = index / count;
    uint32_t first_seat = (uint32_t)(count - index % count);
    for (uint32_t at = 0; at < count; at++)
        entrant_at[(first_seat + at) % count] = at;
    for (uint32_t at = 1; at + 1 < count; at++) {
        uint32_t *one = &entrant_at[(first_seat + at) % count];
        uint32_t *other = &entrant_at[(first_seat + at + arrangement % (count - at)) % count];
        uint32_t swapped = *one;
        *one = *other;
        *other = swapped;
        arrangement /= count - at;
    }
}

/* The pairs come in the order (0, 1), (0, 2) and so on, so a gauntlet has the first few of a round
 * robin. A pair swaps seats after each game. Half of the pairs start swapped, so that an odd number
 * of games does not favour the early entrants. */
static void seat_pair(ArenaSchedule schedule, uint64_t index, uint32_t *entrant_at) {
    uint64_t pairs = schedule_groups(schedule), pair = index % pairs;
    uint32_t first = 0;
    for (; pair >= schedule.entrants - 1 - first; first++)
        pair -= schedule.entrants - 1 - first;
    uint64_t swapped = (index / pairs + pair) % 2;
    entrant_at[swapped] = first;
    entrant_at[1 - swapped] = first + 1 + (uint32_t)pair;
}

void schedule_seat(ArenaSchedule schedule, uint64_t index, uint32_t *entrant_at) {
    if (schedule.kind == SCHEDULE_ROTATION)
        seat_everybody(schedule.entrants, index, entrant_at);
    else
        seat_pair(schedule, index, entrant_at);
}
