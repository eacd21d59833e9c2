/* The ways in which an outside bot can lose a game by failing. */
#ifndef ARENA_FORFEIT_H
#define ARENA_FORFEIT_H

#include "base/span.h"

typedef enum {
    FORFEIT_NONE,
    FORFEIT_EXITED,
    FORFEIT_STARTUP_TIMEOUT,
    FORFEIT_TIMEOUT,
    FORFEIT_HALF_LINE,
    FORFEIT_NOT_READING,
    FORFEIT_FLOOD,
    FORFEIT_GARBLED,
    FORFEIT_ILLEGAL,
    FORFEITS
} Forfeit;

/* The word that opens the forfeit's reason in a log, such as "timeout". */
const char *forfeit_name(Forfeit forfeit);

/* The forfeit that the first word of a reason names, or FORFEIT_NONE. */
Forfeit forfeit_of_reason(Span reason);

#endif
