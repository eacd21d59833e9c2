/* The referee's side of what the bot protocols have in common: a greeting that is answered with
 * "ready", and then requests that are each answered with one line. The bot is started when it is
 * first needed, and again after each forfeit. It may misbehave in any way, so every wait and every
 * buffer has a limit. */
#ifndef ARENA_EXTERNAL_BOT_H
#define ARENA_EXTERNAL_BOT_H

#include "arena/child.h"
#include "arena/transcript.h"
#include "text/words.h"

/* Set the first two, and leave the rest zero. */
typedef struct {
    BotRun *run;
    const char *command;
    Child child;
    Transcript transcript;
    Span unsent; /* the part of the message that has not yet fitted into the pipe */
    Buffer received;
    size_t used;   /* how many bytes of `received` have been dealt with */
    Buffer reply;  /* the last line received that was not blank or a comment */
    Words words;   /* the words of `reply` */
    Buffer reason; /* of the last forfeit: its name, and the reply if that was the fault */
} ExternalBot;

/* These open and close the game's transcript, if the run keeps any. */
void external_bot_begin_game(ExternalBot *bot, uint64_t game, const char *seat);
void external_bot_end_game(ExternalBot *bot);

/* Sends a request. Either `words` holds the answer, or the bot is killed and a forfeit is returned.
 * If interrupt_is_pending afterwards, the caller must ignore both. */
Forfeit external_bot_ask(ExternalBot *bot, Span request);

/* Turns the last answer into a forfeit. It is illegal if it breaks `rule`, and garbled if `rule` is
 * NULL. */
Forfeit external_bot_reject(ExternalBot *bot, const char *rule);

/* Starts a command and ends it again, so that one which cannot be started stops the run before the
 * first game. */
void external_bot_try_command(BotRun *run, const char *command);

/* Closes the bots' input and gives them a moment to exit. Then it kills them and frees their
 * memory. A bot that is asked again afterwards starts anew. */
void external_bot_stop_all(ExternalBot *bots, size_t count);

#endif
