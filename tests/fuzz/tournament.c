/* The file that a tournament resumes from. What is kept of it must be whole games, and an
 * interruption at any byte of those must leave a file that is accepted too. The exception is a cut
 * in a comment between games, which a tournament never writes. */
#include "../check.h"
#include "fuzz.h"

/* NOLINTBEGIN(bugprone-suspicious-include): these are not in the library */
#include "cmd/mayhem-ref/match/bot_match.c"
#include "cmd/mayhem-ref/match/resume.c"
#include "cmd/mayhem-ref/match/scoreboard.c"
/* NOLINTEND(bugprone-suspicious-include) */

enum { GAMES = 6, ROUNDS = 2 };

typedef struct {
    bool accepted;
    size_t kept;
    uint64_t games;
} Resumed;

static Resumed resume_from(Span content) {
    Entrant entrants[] = {{.name = {.text = "ann", .length = 3}},
                          {.name = {.text = "bob", .length = 3}}};
    BotMatch match = {.rules = {LEAST_PLAYERS, true, ROUNDS},
                      .schedule = {SCHEDULE_ROUND_ROBIN, COUNT_OF(entrants)},
                      .entrants = entrants,
                      .games = {0, GAMES}};
    Sprt test = sprt_start(0, 400, 0.1, 0.1);
    Scoreboard board;
    Resumed resumed;
    scoreboard_init(&board, &match, &test);
    resume_take_seed(&match, &content);
    resumed.accepted = !resume_read_games(&match, &board, content, &resumed.kept);
    resumed.games = board.games;
    CHECK(resumed.kept <= content.length && match.games.first == board.games);
    scoreboard_destroy(&board);
    return resumed;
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
