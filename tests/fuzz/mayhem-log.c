/* Judges any text as logs, draws each game, and rates the players. */
#include "../check.h"
#include "fuzz.h"
#include "mayhem/rules/order.h"
#include "mayhem/rules/standings.h"
#include "mayhem/view/view.h"

#include <math.h>

static void check_position(const MayhemGame *game) {
    uint32_t total = 0;
    for (Seat seat = 0; seat < SEATS; seat++) {
        CHECK(game->monsters[seat] == squares_count(game->of_seat[seat]));
        CHECK(game->lost[seat] <= FATAL_LOSSES + 1);
        total += game->monsters[seat];
    }
    CHECK(total == squares_count(mayhem_occupied(game)));
    CHECK((game->result == RESULT_OPEN) == (mayhem_movers(game) != 0));
}

static void check_ratings(const Standings *standings) {
    Rating *ratings = standings_rate(standings, RATING_NO_ANCHOR);
    for (uint32_t pair = 0; pair < standings->pairs.count; pair++) {
        Rating rating = ratings[standings->pairings[pair].first];
        CHECK(isfinite(rating.elo) && rating.interval > 0);
    }
    free(ratings);
}

static void count_and_draw(const LogReader *log, Standings *standings) {
    Span names[SEATS];
    Buffer view = {0};
    for (Seat seat = 0; seat < SEATS; seat++)
        names[seat] = buffer_span(&log->names[seat]);
    standings_add(standings, &log->game, names);
    mayhem_view_text(&view, log, true);
    mayhem_view_svg(&view, log, (Point){0});
    buffer_destroy(&view);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Reader reader;
    LogReader log;
    Standings standings = {0};
    reader_from_memory(&reader, (Span){(const char *)data, size}, "fuzz");
    log_reader_init(&log, &reader);
    log.keeps_text = true;
    while (log_reader_next_heading(&log)) {
        while (log_reader_next_turn(&log))
            check_position(&log.game);
        CHECK(log.text_length <= log.text.length);
        count_and_draw(&log, &standings);
    }
    check_ratings(&standings);
    standings_destroy(&standings);
    log_reader_destroy(&log);
    reader_destroy(&reader);
    return 0;
}
