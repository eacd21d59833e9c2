/* The referee's end of the bot protocol: one outside bot, started when it is first needed and again
 * after each forfeit. It is trusted with nothing, so time and memory are bounded throughout. */
#ifndef CMD_MAYHEM_REF_MATCH_EXTERNAL_BOT_H
#define CMD_MAYHEM_REF_MATCH_EXTERNAL_BOT_H

#include "arena/child.h"
#include "mayhem/format/protocol.h"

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

extern const char *const forfeit_names[FORFEITS];

/* Set the first two, and leave the rest zero. */
typedef struct {
    const char *command;
    double startup_seconds;
    Child child;
    Buffer sent, received;
    size_t used; /* of `received` */
    Buffer said; /* the last line of it that was not a comment */
    Words words; /* of that */
    Refusal refusal;
} Outsider;

/* Gets a whole, legal turn, or a forfeit. If the match is interrupted, the answer means nothing. */
Forfeit outsider_ask(Outsider *outsider, const TurnRequest *request, Turn *turn);

/* Appends the reason for the log: the forfeit's name, then what the bot said, if that was wrong. */
void outsider_write_reason(const Outsider *outsider, Forfeit forfeit, Buffer *out);

/* Gives them a moment to end by themselves, then kills and frees them. */
void outsider_dismiss_all(Outsider *outsiders, size_t count);

#endif
