/* The input is tried as a journal's bytes, as a snapshot's records and as a journal's records. The
 * state that those last records build must be unchanged after it is written to a snapshot and read
 * back. */
#include "fuzz.h"
#include "mayhem/server/api/json.h"
#include "server_state.h"

static const char *accept_record(void *context, Span record, uint64_t offset) {
    (void)context, (void)record, (void)offset;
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

static void show(const ServerState *state) {
    Buffer out = {0};
    for (size_t at = 0; at < state->games.count; at++) {
        api_json_game(&out, state->games.all[at], (TurnClock){1, 1});
        api_json_steps(&out, state->games.all[at], 0, SIZE_MAX);
        hosted_game_write_log(state->games.all[at], &out);
    }
    for (size_t at = 0; at < state->players.count; at++)
        api_json_player(&out, state->players.all[at], span_of(""));
    buffer_destroy(&out);
}

static void try_as_snapshot(Span records, const ServerState *expected) {
    ServerState state;
    SnapshotBasis basis;
    server_state_init(&state);
    if (snapshot_read(records, &state, &basis))
        show(&state);
    if (expected)
        check_same_states(&state, expected);
    server_state_destroy(&state);
}

static void try_as_records(Span records) {
    ServerState state;
    Buffer snapshot = {0};
    server_state_init(&state);
    apply_records(&state, records);
    show(&state);
    remove_ended_games(&state);
    snapshot_write(&snapshot, &state, (SnapshotBasis){0});
    try_as_snapshot(buffer_span(&snapshot), &state);
    buffer_destroy(&snapshot);
    server_state_destroy(&state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span bytes = {(const char *)data, size};
    try_as_bytes(bytes);
    try_as_snapshot(bytes, NULL);
    try_as_records(bytes);
    return 0;
}
