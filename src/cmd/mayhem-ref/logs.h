/* What the verbs that read logs share. */
#ifndef CMD_MAYHEM_REF_LOGS_H
#define CMD_MAYHEM_REF_LOGS_H

#include "cli/arguments.h"
#include "mayhem/format/log_reader.h"

extern const Option option_log_game;

typedef struct {
    void (*after_line)(const LogReader *log, void *context); /* each legal one; may be NULL */
    Status (*after_game)(const LogReader *log, void *context);
    void *context;
} LogVisitor;

/* Visits every game of the operands, or the one that --game chooses. LogReader.number runs on from
 * file to file. */
Status logs_visit(const Arguments *arguments, LogVisitor visitor);

/* Says which rule is broken, if one is, and returns the status for it. */
Status logs_explain(Place place, Refusal refusal);

static inline Place logs_refused_place(const LogReader *log) {
    return (Place){log->reader->name, log->refused_line};
}

#endif
