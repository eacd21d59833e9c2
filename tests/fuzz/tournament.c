/* The file that a tournament resumes from. What is kept of it must be whole games, and an
 * interruption at any byte of those must leave a file that is accepted too. The exception is a cut
 * in a comment between games, which a tournament never writes. */
#include "../check.h"
#include "fuzz.h"
#include "mayhem/format/match_log.h"

enum { ROUNDS = 2 };

typedef struct {
    bool accepted;
    size_t kept;
    uint64_t games;
} Resumed;

static Resumed resume_from(Span content) {
    Buffer names[] = {{.text = "ann", .length = 3}, {.text = "bob", .length = 3}};
    MatchTerms terms = {.rules = {LEAST_PLAYERS, true, ROUNDS},
                        .schedule = {SCHEDULE_ROUND_ROBIN, COUNT_OF(names)},
                        .names = names};
    match_log_take_seed(&terms, &content);
    MatchLogReader log = match_log_reader(&terms, 0, content);
    for (GameSummary summary; match_log_next_heading(&log) && match_log_read_game(&log, &summary);)
        CHECK(summary.index + 1 == log.index);
    CHECK(log.kept <= content.length);
    return (Resumed){!log.fault, log.kept, log.index};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    Resumed first = resume_from((Span){text, size}), again = resume_from((Span){text, first.kept});
    CHECK(again.accepted && again.kept == first.kept && again.games == first.games);
    for (size_t length = size % 7; length < first.kept; length += 1 + first.kept / 7) {
        Resumed cut = resume_from((Span){text, length});
        CHECK(cut.games <= first.games);
        CHECK(cut.accepted || !span_count((Span){text + cut.kept, length - cut.kept}, '\n'));
    }
    return 0;
}
