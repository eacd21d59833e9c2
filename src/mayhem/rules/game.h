/* The rules of Monster Mayhem, for the judge, the bots and the server alike. A MayhemGame owns no
 * memory, so assignment copies it. An action either changes the game, or is refused with a reason
 * and leaves the game as it was. */
#ifndef MAYHEM_RULES_GAME_H
#define MAYHEM_RULES_GAME_H

#include "mayhem/rules/grid.h"
#include "mayhem/rules/refusal.h"

enum { LEAST_PLAYERS = 2, FATAL_LOSSES = 10, MOST_ROUNDS = 1000000000 };

typedef struct {
    uint8_t players;
    bool entry_forced;
    uint32_t rounds; /* the game is a draw after this many; 0 for no limit */
} MayhemRules;

typedef enum { ACTION_PLACE, ACTION_MOVE, ACTION_END, ACTION_RESIGN } ActionType;

typedef struct {
    uint8_t type;        /* an ActionType */
    uint8_t kind;        /* the MonsterKind of a placing */
    GridSquare from, to; /* a placing has only `to` */
} Action;

typedef enum { RESULT_OPEN, RESULT_WIN, RESULT_DRAW } MayhemResult;
typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST, OUTCOME_DRAWN } Outcome;
typedef enum { FIGHT_NONE, FIGHT_ATTACKER_WINS, FIGHT_DEFENDER_WINS, FIGHT_BOTH_LOSE } FightResult;

typedef struct {
    SquareSet of_seat[SEATS], of_kind[KINDS];
    SquareSet spent; /* the mover's monsters that have moved or been placed in this turn */
    MayhemRules rules;
    uint32_t round; /* the current round, from 1; after the end, the last one */
    bool round_begun;
    Seat mover;        /* whose turn is in progress; NO_SEAT between turns */
    bool placed;       /* whether the mover has placed a monster in this turn */
    SeatSet remaining; /* not eliminated */
    SeatSet waiting;   /* the seats that have yet to begin their turn in this round */
    uint8_t monsters[SEATS], lost[SEATS];
    uint8_t priority[SEATS]; /* in this round, the seat with the lowest goes first */
    uint8_t place[SEATS];    /* the finishing place, from 1; 0 while still playing */
    MayhemResult result;
} MayhemGame;

void mayhem_init(MayhemGame *game, MayhemRules rules);

/* Plays one action. The turn ends by itself when nothing is left to place or move. */
Refusal mayhem_act(MayhemGame *game, Seat seat, Action action);

/* Like mayhem_act, but only ACTION_END or an elimination ends the turn. A log needs this, because
 * there the end of the line ends the turn. */
Refusal mayhem_step(MayhemGame *game, Seat seat, Action action);

/* Makes the seat the mover without an action. The first action of a turn does this itself. */
Refusal mayhem_begin_turn(MayhemGame *game, Seat seat);

/* Returns the refusal that the action would get, without playing it. */
Refusal mayhem_check(const MayhemGame *game, Seat seat, Action action);

/* How the fight started by a legal placing or move would end, or FIGHT_NONE. */
FightResult mayhem_fight(const MayhemGame *game, Action action);

/* Whether a turn is in progress with nothing left to place or move. */
bool mayhem_turn_is_spent(const MayhemGame *game);

/* Puts a monster on an empty square, outside the rules, to set up a position. */
void mayhem_put(MayhemGame *game, GridSquare square, Seat seat, MonsterKind kind);

Outcome mayhem_outcome(const MayhemGame *game, Seat seat);

/* NO_SEAT unless the result is a win. */
static inline Seat mayhem_winner(const MayhemGame *game) {
    return game->result == RESULT_WIN ? seats_first(game->remaining) : NO_SEAT;
}

static inline uint32_t mayhem_rounds_begun(const MayhemGame *game) {
    return game->round - !game->round_begun;
}

static inline SquareSet mayhem_occupied(const MayhemGame *game) {
    return squares_either(squares_either(game->of_kind[VAMPIRE], game->of_kind[WEREWOLF]),
                          game->of_kind[GHOST]);
}

static inline SquareSet mayhem_opponents(const MayhemGame *game, Seat seat) {
    return squares_without(mayhem_occupied(game), game->of_seat[seat]);
}

/* The seat's monsters that could move in its present or next turn. */
static inline SquareSet mayhem_movable(const MayhemGame *game, Seat seat) {
    return squares_without(game->of_seat[seat], game->mover == seat ? game->spent : (SquareSet){0});
}

/* NO_SEAT for an empty square. */
static inline Seat mayhem_owner(const MayhemGame *game, GridSquare square) {
    Seat seat = 0;
    while (seat < SEATS && !squares_have(game->of_seat[seat], square))
        seat++;
    return seat;
}

/* NO_KIND for an empty square. At most one term is subtracted, which avoids branches. */
static inline MonsterKind mayhem_kind(const MayhemGame *game, GridSquare square) {
    return (MonsterKind)(NO_KIND - 3 * squares_have(game->of_kind[VAMPIRE], square) -
                         2 * squares_have(game->of_kind[WEREWOLF], square) -
                         squares_have(game->of_kind[GHOST], square));
}

#endif
