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
    size_t used;  /* of `received` */
    Buffer reply; /* the last line of it that was not a comment */
    Words words;  /* of that */
    Refusal refusal;
} ExternalBot;

/* Gets a whole, legal turn, or a forfeit. If the match is interrupted, the answer means nothing. */
Forfeit external_bot_ask(ExternalBot *bot, const TurnRequest *request, MayhemTurn *turn);

/* Appends the reason for the log: the forfeit's name, then what the bot said, if that was wrong. */
void external_bot_write_reason(const ExternalBot *bot, Forfeit forfeit, Buffer *out);

/* Gives them a moment to end by themselves, then kills and frees them. */
void external_bot_stop_all(ExternalBot *bots, size_t count);

#endif
