/* Reads the logs named on the command line, for the verbs that take logs. */
#ifndef CMD_MAYHEM_REF_LOGS_H
#define CMD_MAYHEM_REF_LOGS_H

#include "cli/arguments.h"
#include "mayhem/format/log_reader.h"

extern const Option option_game, option_round, option_seat, option_every_turn;

typedef struct {
    /* called after each legal line; may be NULL */
    void (*after_line)(const LogReader *log, void *context);
    Status (*after_game)(const LogReader *log, void *context);
    void *context;
    bool keeps_text; /* as in LogReader */
} LogVisitor;

/* Visits every game in the operands, or only the one that --game chooses. Games are numbered across
 * all the files. */
Status logs_visit(const Arguments *arguments, LogVisitor visitor);

/* If there is a refusal, prints the broken rule and returns STATUS_NO. Otherwise STATUS_DONE. */
Status logs_explain(Place place, Refusal refusal);

static inline Place logs_refused_place(const LogReader *log) {
    return (Place){log->reader->name, log->refused_line};
}

#endif
