/* What the targets for the server's state have in common. */
#ifndef TESTS_FUZZ_SERVER_STATE_H
#define TESTS_FUZZ_SERVER_STATE_H

#include "../check.h"
#include "mayhem/server/record.h"
#include "mayhem/server/snapshot.h"

/* Applies records as far as they are right, and says whether all were. */
static inline bool apply_records(Hall *hall, Span records) {
    Words words = {0};
    bool right = true;
    for (Span line; right && span_cut(&records, '\n', &line);) {
        Room *finished = NULL;
        right = !words_split(&words, line) && !record_apply(hall, &words, &finished);
        if (finished)
            hall_dismiss(hall, finished);
    }
    words_destroy(&words);
    return right;
}

static inline void dismiss_ended(Hall *hall) {
    for (size_t at = hall->rooms.count; at--;)
        if (room_has_ended(hall->rooms.all[at]))
            hall_dismiss(hall, hall->rooms.all[at]);
}

static inline void check_same_halls(const Hall *first, const Hall *second) {
    Buffer one = {0}, other = {0};
    snapshot_write(&one, first, (SnapshotBasis){0});
    snapshot_write(&other, second, (SnapshotBasis){0});
    CHECK(span_equals(buffer_span(&one), buffer_span(&other)));
    buffer_destroy(&one);
    buffer_destroy(&other);
}

#endif
