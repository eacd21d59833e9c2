/* The input is tried as a journal's bytes, as a snapshot's records and as a journal's records.
 * Whatever the last build must come through a snapshot unchanged. */
#include "fuzz.h"
#include "server_state.h"
#include "mayhem/server/api_json.h"

static const char *accept_record(void *context, Span record, uint64_t group) {
    (void)context, (void)record, (void)group;
    return NULL;
}

static void try_as_bytes(Span bytes) {
    Buffer copy = {0}, group = {0};
    buffer_add(&copy, bytes);
    buffer_add_byte(&copy, '\n');
    Journal journal = {.path = "fuzz", .file = fmemopen(copy.text, copy.length, "r")};
    if (!journal_replay(&journal, accept_record, NULL) && journal.end.groups)
        CHECK(journal_read_group(journal.file, 0, &group));
    journal_has_mark(&journal, journal.end);
    journal_destroy(&journal);
    buffer_destroy(&copy);
    buffer_destroy(&group);
}

static void show(const Hall *hall) {
    Buffer out = {0};
    for (size_t at = 0; at < hall->rooms.count; at++) {
        view_game(&out, hall->rooms.all[at], (ClockFace){1, 1});
        room_write_log(hall->rooms.all[at], &out);
    }
    for (size_t at = 0; at < hall->players.count; at++)
        view_player(&out, hall->players.all[at], span_of(""));
    buffer_destroy(&out);
}

static void try_as_snapshot(Span records, const Hall *expected) {
    Hall hall;
    SnapshotBasis basis;
    hall_init(&hall);
    if (snapshot_read(records, &hall, &basis))
        show(&hall);
    if (expected)
        check_same_halls(&hall, expected);
    hall_destroy(&hall);
}

static void try_as_records(Span records) {
    Hall hall;
    Buffer snapshot = {0};
    hall_init(&hall);
    apply_records(&hall, records);
    show(&hall);
    dismiss_ended(&hall);
    snapshot_write(&snapshot, &hall, (SnapshotBasis){0});
    try_as_snapshot(buffer_span(&snapshot), &hall);
    buffer_destroy(&snapshot);
    hall_destroy(&hall);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span bytes = {(const char *)data, size};
    try_as_bytes(bytes);
    try_as_snapshot(bytes, NULL);
    try_as_records(bytes);
    return 0;
}
