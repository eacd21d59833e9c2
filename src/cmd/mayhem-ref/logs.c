#include "cmd/mayhem-ref/logs.h"

#include "cli/input.h"
#include "cli/options.h"

#include <inttypes.h>

const Option option_game = {0, "game", "K", "only game K, counted from 1"};
const Option option_round = {0, "round", "N", "only the turns of round N"};
const Option option_seat = {0, "seat", "SEAT", "only this seat (default: any that may act)"};
const Option option_every_turn = {0, "every-turn", NULL, "take each turn, not only the last"};

typedef struct {
    LogVisitor visitor;
    uint64_t games, chosen; /* 0 chooses all */
} LogScan;

static bool is_chosen(const LogScan *scan, const LogReader *log) {
    return !scan->chosen || scan->chosen == log->number;
}

static bool read_turns(const LogScan *scan, LogReader *log) {
    bool watched = scan->visitor.after_line && is_chosen(scan, log);
    while (log_reader_next_turn(log))
        if (watched && !log->refusal)
            scan->visitor.after_line(log, scan->visitor.context);
    return !reader_failed(log->reader);
}

static Status visit_file(Reader *reader, void *context) {
    LogScan *scan = context;
    Status status = STATUS_DONE;
    LogReader log;
    log_reader_init(&log, reader);
    log.keeps_text = scan->visitor.keeps_text;
    log.number = scan->games;
    while (log_reader_next_heading(&log) && read_turns(scan, &log))
        if (is_chosen(scan, &log))
            status = status_highest(status, scan->visitor.after_game(&log, scan->visitor.context));
    scan->games = log.number;
    log_reader_destroy(&log);
    return status;
}

Status logs_visit(const Arguments *arguments, LogVisitor visitor) {
    LogScan scan = {visitor, 0,
                    arguments_count(arguments, &option_game, 1, OPTIONS_LARGEST_COUNT, 0)};
    Status status = input_read_all(arguments, visit_file, &scan);
    if (status == STATUS_DONE && scan.chosen > scan.games)
        return message_error(STATUS_INVALID, NOWHERE,
                             "--game is %" PRIu64 ", but the input holds only %" PRIu64,
                             scan.chosen, scan.games);
    return status;
}

Status logs_explain(Place place, Refusal refusal) {
    if (!refusal)
        return STATUS_DONE;
    return message_error(STATUS_NO, place, "%s; %s", refusal_reason(refusal),
                         refusal_rule(refusal));
}
