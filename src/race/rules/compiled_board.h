/* A board compiled to an array for one number of players, and the step from one position to the
 * next. The scalar engine and the exact solver share this step. It takes constant time, but for
 * runs of `again` squares. */
#ifndef RACE_RULES_COMPILED_BOARD_H
#define RACE_RULES_COMPILED_BOARD_H

#include "race/rules/game.h"

#define COURSE_NOT_PLAYED UINT32_MAX

typedef struct {
    uint32_t leads_to, points;
    bool again, skip, hold;
    bool open; /* a player here can move, wherever the others are */
} Spot;

typedef struct {
    Spot *spots;
    uint32_t end;
    unsigned players;
    Rules rules;
    Chances chances;
    bool has_skips;
    bool regular; /* everyone rolls once in each round, and no game is a draw */
} Course;

/* Zeroed, it is the start of a game. */
typedef struct {
    uint32_t squares[BOARD_MOST_PLAYERS];
    uint32_t points[BOARD_MOST_PLAYERS]; /* counted only up to the target */
    unsigned owing;                      /* a bit for each seat that must miss a turn */
    unsigned mover;                      /* who rolls next, or who has won */
} Position;

void course_init(Course *course, const Board *board, unsigned players);
void course_destroy(Course *course);

/* Where the squares alone send a throw, or COURSE_NOT_PLAYED. */
uint32_t course_route(const Course *course, uint32_t from, Throw throw);

/* Plays the mover's throw, and leaves the square landed on, or COURSE_NOT_PLAYED, in `landed`. */
Ending course_step(const Course *course, Position *position, Throw throw, uint32_t *landed);

typedef struct {
    Ending ending;
    unsigned winner;
    uint32_t moves; /* the winner's */
} Result;

/* Plays a whole game. Unless `visits` is NULL, each landing is counted in it. */
Result course_play(const Course *course, DiceStream stream, uint32_t max_moves, uint64_t *visits);

#endif
