/* The head starts that `balance` tries for a seat, numbered from 0, which leaves the seat as the
 * board has it. They reach a third of the track and a quarter of the target. */
#ifndef RACE_ANALYSIS_HEAD_STARTS_H
#define RACE_ANALYSIS_HEAD_STARTS_H

#include "race/rules/board.h"

enum { HEAD_START_MOST_SQUARES = 40 };

typedef struct {
    const Board *board;
    uint32_t squares[HEAD_START_MOST_SQUARES]; /* each goes with each number of points */
    uint32_t point_steps, points_a_step;
    uint32_t count;
} HeadStarts;

HeadStarts head_starts_of(const Board *board);

/* Appends the `start` line, unless the value is 0. */
void head_starts_write(const HeadStarts *starts, unsigned seat, uint32_t value, Buffer *out);

/* How far it is from the seat's start on the board: a share of the track plus one of the target. */
double head_starts_size(const HeadStarts *starts, unsigned seat, uint32_t value);

#endif
