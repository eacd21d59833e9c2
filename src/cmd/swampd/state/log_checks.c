#include "cmd/swampd/state/log_checks.h"

#include "cli/message.h"
#include "cmd/swampd/swamp_options.h"
#include "store/file.h"
#include "swamp/format/event_log.h"
#include "swamp/format/log_shape.h"

#include <stdlib.h>

static bool is_working_file(const char *log_path, const char *state_path) {
    static const char *const suffixes[] = {"lock", "new", "pending"};
    char *followed = file_follow_links(state_path);
    bool found = false;
    for (size_t at = 0; followed && at < COUNT_OF(suffixes); at++) {
        char *working = file_hidden_beside(followed, suffixes[at]);
        found |= file_paths_are_same(log_path, working);
        free(working);
    }
    free(followed);
    return found;
}

static bool is_input(const char *log_path, const char *input) {
    return input && file_paths_are_same(log_path, strcmp(input, "-") == 0 ? "/dev/stdin" : input);
}

/* What else the log's file is used as, or NULL. */
static const char *other_use_of(const char *log_path, const char *state,
                                const Arguments *arguments) {
    if (state && file_paths_are_same(log_path, state))
        return "--state";
    if (state && is_working_file(log_path, state))
        return "a working file of --state";
    if (is_input(log_path, arguments_text(arguments, &option_species, NULL)))
        return "--species";
    for (size_t at = 0; at < arguments->operand_count; at++)
        if (is_input(log_path, arguments->operands[at]))
            return "an input";
    return !state && arguments->operand_count == 0 && is_input(log_path, "-") ? "an input" : NULL;
}

Status log_check_path(const char *log_path, const char *state, const Arguments *arguments) {
    const char *use = other_use_of(log_path, state, arguments);
    return use ? message_error(STATUS_INVALID, (Place){log_path, 0},
                               "this is both %s and --events; each needs a file of its own", use)
               : STATUS_DONE;
}

Status log_check_shape(const char *path, Span tail, void *event_log) {
    static const char *const formats[] = {
        [TABLE_TEXT] = "text", [TABLE_TSV] = "tsv", [TABLE_CSV] = "csv", [TABLE_JSON] = "json"};
    const EventLog *writer = event_log;
    LogShape found, wanted = {writer->style.format, writer->time != NULL};
    if (!log_shape_find(tail, &found) ||
        (found.format == wanted.format && found.has_time == wanted.has_time))
        return STATUS_DONE;
    return message_error(STATUS_INVALID, (Place){path, 0},
                         "this log was written with -o %s %s --timestamps, and this run has -o %s "
                         "%s --timestamps; use the log's options, or name a new log",
                         formats[found.format], found.has_time ? "and" : "and no",
                         formats[wanted.format], wanted.has_time ? "and" : "and no");
}
