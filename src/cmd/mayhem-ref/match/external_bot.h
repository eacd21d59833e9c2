/* The referee's side of the bot protocol, for one outside bot. The bot is started when it is first
 * needed, and again after each forfeit. It may misbehave in any way, so every wait and every buffer
 * has a limit. */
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
    size_t used;  /* how many bytes of `received` have been dealt with */
    Buffer reply; /* the last line received that was not blank or a comment */
    Words words;  /* the words of `reply` */
    Refusal refusal;
} ExternalBot;

/* Asks the bot for a turn. Either `turn` is whole and legal, or a forfeit is returned. If a signal
 * has interrupted the match, the caller must ignore both. */
Forfeit external_bot_ask(ExternalBot *bot, const TurnRequest *request, MayhemTurn *turn);

/* Appends the reason for the log: the forfeit's name, and the bot's reply if that was the fault. */
void external_bot_write_reason(const ExternalBot *bot, Forfeit forfeit, Buffer *out);

/* Closes the bots' input and gives them a moment to exit. Then it kills them and frees their
 * memory. */
void external_bot_stop_all(ExternalBot *bots, size_t count);

#endif
