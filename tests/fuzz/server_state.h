/* What the targets for the server's state have in common. */
#ifndef TESTS_FUZZ_SERVER_STATE_H
#define TESTS_FUZZ_SERVER_STATE_H

#include "../check.h"
#include "mayhem/server/storage/record.h"
#include "mayhem/server/storage/snapshot.h"

/* Applies records up to the first invalid one. Returns whether all were valid. */
static inline bool apply_records(ServerState *state, Span records) {
    Words words = {0};
    bool right = true;
    for (Span line; right && span_cut(&records, '\n', &line);) {
        HostedGame *ended = NULL;
        right = !words_split(&words, line) && !record_apply(state, &words, &ended);
        if (ended)
            server_state_remove_game(state, ended);
    }
    words_destroy(&words);
    return right;
}

static inline void remove_ended_games(ServerState *state) {
    for (size_t at = state->games.count; at--;)
        if (hosted_game_has_ended(state->games.all[at]))
            server_state_remove_game(state, state->games.all[at]);
}

static inline void check_same_states(const ServerState *first, const ServerState *second) {
    Buffer one = {0}, other = {0};
    snapshot_write(&one, first, (SnapshotBasis){0});
    snapshot_write(&other, second, (SnapshotBasis){0});
    CHECK(span_equals(buffer_span(&one), buffer_span(&other)));
    buffer_destroy(&one);
    buffer_destroy(&other);
}

#endif
