/* check-engines counts|text BOARDS: holds the engines to each other on random boards. */
#include "../check.h"

#include "race/engines/simulation.h"
#include "race/format/board_writer.h"
#include "random_game.h"

enum { GAMES = 70 };

static void check_same_histogram(const Histogram *first, const Histogram *second) {
    CHECK(first->size == second->size);
    for (size_t value = 0; value < first->size; value++)
        CHECK(first->counts[value] == second->counts[value]);
}

/* False if the engine does not serve the board. */
static bool check_engine(Simulation simulation, Range games, const RaceCounts *expected) {
    RaceCounts counts = {0};
    if (simulation_run(&simulation, games, &counts))
        return false;
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        check_same_histogram(&counts.wins[seat], &expected->wins[seat]);
    check_same_histogram(&counts.visits, &expected->visits);
    check_same_histogram(&counts.acts, &expected->acts);
    CHECK(counts.draws == expected->draws && counts.unfinished == expected->unfinished);
    counts_destroy(&counts);
    return true;
}

/* Where every landing is counted, equal counts over a single game mean equal rolls. */
static bool check_board_counts(const Board *board, unsigned players, uint64_t seed) {
    Simulation simulation = {.board = board, .players = players, .seed = seed, .jobs = 1};
    Range games = {seed << 30, (seed << 30) + (seed % 5 ? GAMES * (1 + seed % 3) : 1)};
    RaceCounts expected = {0};
    simulation.max_moves = seed % 7 ? 1 + seed % 29 : 800 / players;
    simulation.counts_visits = seed % 13 > 3;
    simulation.counts_acts = seed % 17 == 0;
    simulation.unit = seed % 2;
    for (unsigned seat = 0; seat < players; seat++)
        simulation.strategies.seats[seat].kind = seat % 2 ? STRATEGY_RANDOM : STRATEGY_GREEDY;
    simulation_run(&simulation, games, &expected);
    CHECK(counts_games(&expected) == games.end - games.first);
    simulation.engine = ENGINE_SCALAR;
    CHECK(check_engine(simulation, games, &expected));
    simulation.engine = ENGINE_AVX2;
    bool served = check_engine(simulation, games, &expected);
    simulation.engine = ENGINE_VECTOR;
    CHECK(check_engine(simulation, games, &expected) == served);
    counts_destroy(&expected);
    return served;
}

/* For every third seed, with the rules of random_game.h. */
static bool make_any_board(Board *board, uint64_t seed, Kind kind, unsigned players) {
    if (seed % 3 != 1)
        return make_random_board(board, seed, kind, players);
    Game game = random_game(seed, (GameKind){seed % 5 % 3, players < SEATS ? (int)players : SEATS,
                                             SQUARES - 1, PIECES, 3});
    return read_game(board, &game);
}

static void check_counts(uint64_t boards) {
    uint64_t served = 0;
    for (uint64_t seed = 0; seed < boards; seed++) {
        unsigned players = 1 + seed % BOARD_MOST_PLAYERS;
        Board board;
        Kind kind = {seed % 3 ? 31 : 126, seed % 11 ? 40 : 300, seed % 9 > 0};
        make_any_board(&board, seed, kind, players);
        served += check_board_counts(&board, players, seed);
        board_destroy(&board);
    }
    puts(served > boards / 5 ? "three engines agree" : "two engines agree");
}

static void check_text(uint64_t boards) {
    for (uint64_t seed = 0; seed < boards; seed++) {
        Board board, again;
        Buffer text = {0};
        bool accepted = make_any_board(&board, seed, (Kind){60, 30, false}, 2);
        board_write(&board, &text);
        CHECK(read_board_text(&again, buffer_span(&text), 2) == accepted);
        Simulation simulation = {.board = &board,
                                 .players = 2,
                                 .seed = seed,
                                 .max_moves = 20,
                                 .counts_visits = true,
                                 .engine = ENGINE_SCALAR,
                                 .jobs = 1};
        RaceCounts expected = {0};
        simulation_run(&simulation, (Range){0, GAMES}, &expected);
        simulation.board = &again;
        check_engine(simulation, (Range){0, GAMES}, &expected);
        counts_destroy(&expected);
        buffer_destroy(&text);
        board_destroy(&again);
        board_destroy(&board);
    }
}

int main(int argc, char **argv) {
    static const char *const names[] = {"counts", "text", NULL};
    static void (*const checks[])(uint64_t) = {check_counts, check_text};
    int chosen = argc == 3 ? span_find_keyword(span_of(argv[1]), names) : -1;
    CHECK(chosen >= 0);
    checks[chosen](strtoull(argv[2], NULL, 10));
    return 0;
}
