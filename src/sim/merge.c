#include "sim/merge.h"

#include "base/memory.h"
#include "cli/input.h"

#include <inttypes.h>

enum { MOST_MISSING_LISTED = 10 };

typedef struct {
    Tally *total;
    uint64_t shard_count;
    Place first;
    Place *ends; /* where each shard ended, by its number; NULL before the first */
} Merger;

static bool check_same_run(const Merger *merger, const Tally *tally, Reader *reader) {
    Span ours = buffer_span(&merger->total->run), theirs = buffer_span(&tally->run);
    while (ours.length || theirs.length) {
        Span our_line, their_line;
        span_cut(&ours, '\n', &our_line);
        span_cut(&theirs, '\n', &their_line);
        if (!span_equals(our_line, their_line))
            return reader_fail(reader,
                               "this is a foreign shard: its run has '%.*s' where %s has '%.*s'",
                               SPAN_SHOWN(their_line), merger->first.file, SPAN_SHOWN(our_line));
    }
    return tally->shard.count == merger->shard_count ||
           reader_fail(reader,
                       "this is a foreign shard: one of %" PRIu64 ", where %s is one of %" PRIu64,
                       tally->shard.count, merger->first.file, merger->shard_count);
}

static bool add_shard(Merger *merger, const Tally *tally, Reader *reader) {
    if (!merger->ends) {
        merger->shard_count = tally->shard.count;
        merger->first = reader_place(reader);
        merger->ends = memory_allocate(tally->shard.count + 1, sizeof(Place));
        buffer_add(&merger->total->run, buffer_span(&tally->run));
    }
    if (!check_same_run(merger, tally, reader))
        return false;
    Place *end = &merger->ends[tally->shard.number];
    if (end->file)
        return reader_fail(
            reader, "shard %" PRIu64 " is repeated: it also ends at %s:%" PRIu64 "; give each once",
            tally->shard.number, end->file, end->line);
    *end = reader_place(reader);
    for (uint32_t at = 0; at < tally->series_names.count; at++)
        histogram_merge(tally_series(merger->total, names_get(&tally->series_names, at)),
                        &tally->series[at]);
    return true;
}

static Status merge_file(Reader *reader, void *context) {
    Merger *merger = context;
    for (bool more = true; more;) {
        Tally tally;
        tally_init(&tally, merger->total->program, (Shard){0});
        more = tally_read(&tally, reader) && add_shard(merger, &tally, reader);
        tally_destroy(&tally);
    }
    return STATUS_DONE;
}

static Status check_complete(const Merger *merger) {
    if (!merger->ends)
        return message_error(STATUS_INVALID, NOWHERE,
                             "no tally to merge; expected the output of --shard");
    Buffer list = {0};
    uint64_t missing = 0;
    for (uint64_t number = 1; number <= merger->shard_count; number++)
        if (!merger->ends[number].file && ++missing <= MOST_MISSING_LISTED)
            buffer_format(&list, " %" PRIu64 "/%" PRIu64, number, merger->shard_count);
    if (missing)
        message_error(STATUS_INVALID, NOWHERE, "%" PRIu64 " of %" PRIu64 " shards missing:%s%s",
                      missing, merger->shard_count, buffer_string(&list),
                      missing > MOST_MISSING_LISTED ? " ..." : "");
    buffer_destroy(&list);
    return missing ? STATUS_INVALID : STATUS_DONE;
}

Status merge_tallies(const Arguments *arguments, const char *program, Tally *total) {
    Merger merger = {.total = total};
    tally_init(total, program, (Shard){1, 1});
    Status status = input_read_all(arguments, merge_file, &merger);
    if (status == STATUS_DONE)
        status = check_complete(&merger);
    free(merger.ends);
    return status;
}
