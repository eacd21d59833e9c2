/* Who sits where in each game. A seating depends on the game's index alone, and not on how many
 * games there are, so a short run is the start of a longer one. */
#ifndef ARENA_SCHEDULE_H
#define ARENA_SCHEDULE_H

#include <stdint.h>

typedef enum {
    SCHEDULE_ROTATION,    /* everybody plays in every game */
    SCHEDULE_ROUND_ROBIN, /* every two entrants meet */
    SCHEDULE_GAUNTLET,    /* the first meets each of the others */
} ScheduleKind;

typedef struct {
    ScheduleKind kind;
    uint32_t entrants; /* at least 2 */
} ArenaSchedule;

/* How many different groups meet. Each has one game before any has its next. */
uint64_t schedule_groups(ArenaSchedule schedule);

/* Sets the entrant of each seat in game `index`, from 0. */
void schedule_seat(ArenaSchedule schedule, uint64_t index, uint32_t *entrant_at);

#endif
