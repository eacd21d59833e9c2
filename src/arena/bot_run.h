/* What all the outside bots of one run share: their options, and the failure that stops the run. */
#ifndef ARENA_BOT_RUN_H
#define ARENA_BOT_RUN_H

#include "arena/forfeit.h"
#include "base/status.h"
#include "cli/arguments.h"

#include <stdatomic.h>

extern const Option option_turn_time, option_startup_time, option_transcript;

typedef struct {
    const char *greeting; /* the protocol's first line, with its line end */
    uint64_t turn_milliseconds;
    double startup_seconds;
    const char *transcript_folder; /* NULL if no transcripts are kept */
    bool quotes_whole_replies;     /* in a forfeit's reason, which otherwise has only their start */
    atomic_int status;             /* of the first failure */
    Buffer failure;                /* its message */
} BotRun;

uint64_t bot_run_turn_milliseconds(const Arguments *arguments);

/* Reads the three options, and makes the folder for transcripts. */
void bot_run_init(BotRun *run, const Arguments *arguments, const char *greeting);

/* Reports the failure, if there was one, and returns its status. */
Status bot_run_finish(BotRun *run);

/* Stops the run: interrupt_is_pending is true from now on. Any thread may call it. */
PRINTF_LIKE(3, 4) void bot_run_fail(BotRun *run, Status status, const char *format, ...);

/* The same for "file: cannot ACTION: the reason in errno". */
void bot_run_fail_in_system(BotRun *run, const char *file, const char *action);

/* Stops the run because the command ended with this status before it was ready. */
void bot_run_fail_to_start(BotRun *run, const char *command, int exit_status);

/* Ends the program if the text, which is none of the built-in names, cannot be a command either:
 * it is empty, or one plain word that names no program. `what` opens the message. */
void bot_run_check_command(const char *what, const char *text, ChoiceList *built_in);

/* Gives a notice for each kind of forfeit that a bot had, with its usual cause. Without it, a
 * broken bot would look like a weak one. */
void bot_run_report_forfeits(Span name, const uint64_t counts[FORFEITS]);

#endif
