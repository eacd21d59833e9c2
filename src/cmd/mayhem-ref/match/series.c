#include "cmd/mayhem-ref/match/series.h"

#include "base/memory.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cmd/mayhem-ref/match/referee.h"
#include "sim/runner.h"

#include <signal.h>

enum { FAST_GAMES_IN_PIECE = 128, FAST_PIECES_AHEAD = 4, SLOW_GAMES_AHEAD = 32 };

typedef struct {
    BotMatch *match;
    Scoreboard *board;
    GameFile *file;
    Status status;
    atomic_bool stopped;
} Series;

typedef struct {
    GameSummary summary;
    size_t log_end;
} PlayedGame;

typedef struct {
    Buffer logs;
    PlayedGame *games;
    size_t count, capacity;
    bool cut_short;
} PlayedPiece;

static void play_piece(Referee *referee, Range range, PlayedPiece *piece) {
    piece->games = memory_grow(piece->games, &piece->capacity, (size_t)(range.end - range.first),
                               sizeof(PlayedGame));
    while (range.first < range.end &&
           referee_play(referee, range.first, &piece->logs, &piece->games[piece->count].summary)) {
        piece->games[piece->count++].log_end = piece->logs.length;
        range.first++;
    }
    piece->cut_short = range.first < range.end;
}

static void play_games(RunnerWorker *worker, void *context) {
    Series *series = context;
    Referee referee;
    referee_init(&referee, series->match, &series->stopped);
    for (Range range; !interrupt_is_pending() && runner_take(worker, &range);)
        play_piece(&referee, range, runner_result(worker));
    referee_destroy(&referee);
}

static void write_logs(Series *series, Span logs) {
    if (series->file) {
        series->status = game_file_append(series->file, logs);
    } else {
        output_write(logs);
        output_flush();
    }
}

/* An interrupted match keeps every finished game. A tournament keeps none after the first that is
 * missing, so that it can be resumed. */
static bool deliver_piece(void *result, void *context) {
    PlayedPiece *piece = result;
    Series *series = context;
    size_t kept = 0;
    while (kept < piece->count && !scoreboard_is_decided(series->board))
        scoreboard_add(series->board, &piece->games[kept++].summary);
    if (kept)
        write_logs(series, (Span){piece->logs.text, piece->games[kept - 1].log_end});
    scoreboard_show_progress(series->board);
    piece->count = piece->logs.length = 0;
    series->stopped = series->status != STATUS_DONE || scoreboard_is_decided(series->board) ||
                      (piece->cut_short && series->match->terms.schedule.kind != SCHEDULE_ROTATION);
    return !series->stopped;
}

static void destroy_piece(void *result) {
    PlayedPiece *piece = result;
    buffer_destroy(&piece->logs);
    free(piece->games);
}

/* Whether games are so short that they should be handed out and written in batches. */
static bool is_fast(const BotMatch *match) {
    for (uint32_t at = 0; at < match->terms.schedule.entrants; at++)
        if (!match->entrants[at].strategy || !match->entrants[at].strategy->is_fast)
            return false;
    return true;
}

Status series_play(BotMatch *match, Scoreboard *board, GameFile *file) {
    Series series = {.match = match, .board = board, .file = file};
    signal(SIGPIPE, SIG_IGN);
    interrupt_hold(NULL);
    runner_run(&(Runner){.items = match->games,
                         .jobs = match->jobs,
                         .largest_piece = is_fast(match) ? FAST_GAMES_IN_PIECE : 1,
                         .unit = "games",
                         .context = &series,
                         .work = play_games,
                         .deliver = deliver_piece,
                         .result_size = sizeof(PlayedPiece),
                         .results_ahead = is_fast(match) ? FAST_PIECES_AHEAD : SLOW_GAMES_AHEAD,
                         .destroy_result = destroy_piece});
    return series.status;
}
