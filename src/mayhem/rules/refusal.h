/* Every way in which an action can break the rules. */
#ifndef MAYHEM_RULES_REFUSAL_H
#define MAYHEM_RULES_REFUSAL_H

typedef enum {
    REFUSAL_NONE,
    REFUSAL_GAME_OVER,
    REFUSAL_EMPTY_SEAT,
    REFUSAL_ELIMINATED,
    REFUSAL_OUT_OF_ORDER,
    REFUSAL_SECOND_PLACING,
    REFUSAL_OFF_THE_EDGE,
    REFUSAL_EMPTY_SQUARE,
    REFUSAL_NOT_OWNED,
    REFUSAL_ALREADY_MOVED,
    REFUSAL_STAYS_PUT,
    REFUSAL_NOT_STRAIGHT,
    REFUSAL_DIAGONAL_TOO_LONG,
    REFUSAL_JUMPS_OPPONENT,
    REFUSAL_ENTRY_FORCED,
} Refusal;

/* A few fixed words, for scripts: "jumps an opponent". */
const char *refusal_reason(Refusal refusal);

/* The rule, for people: "a move may not pass over another player's monster". */
const char *refusal_rule(Refusal refusal);

#endif
