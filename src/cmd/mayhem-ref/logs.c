#include "cmd/mayhem-ref/logs.h"

#include "cli/input.h"
#include "cli/options.h"

#include <inttypes.h>

const Option option_log_game = {0, "game", "K", "only the Kth game of the input, from 1"};

typedef struct {
    LogVisitor visitor;
    uint64_t games, chosen; /* 0 chooses all */
} Visit;

static bool is_chosen(const Visit *visit, const LogReader *log) {
    return !visit->chosen || visit->chosen == log->number;
}

static bool read_turns(const Visit *visit, LogReader *log) {
    bool watched = visit->visitor.after_line && is_chosen(visit, log);
    while (log_read_turn(log))
        if (watched && !log->refusal)
            visit->visitor.after_line(log, visit->visitor.context);
    return !reader_failed(log->reader);
}

static Status visit_file(Reader *reader, void *context) {
    Visit *visit = context;
    Status status = STATUS_DONE;
    LogReader log;
    log_reader_init(&log, reader);
    log.number = visit->games;
    while (log_read_heading(&log) && read_turns(visit, &log))
        if (is_chosen(visit, &log))
            status =
                status_highest(status, visit->visitor.after_game(&log, visit->visitor.context));
    visit->games = log.number;
    log_reader_destroy(&log);
    return status;
}

Status logs_visit(const Arguments *arguments, LogVisitor visitor) {
    Visit visit = {visitor, 0,
                   arguments_count(arguments, &option_log_game, 1, OPTIONS_LARGEST_COUNT, 0)};
    Status status = input_read_all(arguments, visit_file, &visit);
    if (status == STATUS_DONE && visit.chosen > visit.games)
        return message_error(STATUS_INVALID, NOWHERE,
                             "--game is %" PRIu64 ", but the input holds only %" PRIu64,
                             visit.chosen, visit.games);
    return status;
}

Status logs_explain(Place place, Refusal refusal) {
    if (!refusal)
        return STATUS_DONE;
    return message_error(STATUS_NO, place, "%s; %s", refusal_reason(refusal),
                         refusal_rule(refusal));
}
