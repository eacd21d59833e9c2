/* check-engines counts|lanes|pieces|redraws|text COUNT: holds the engines to each other on random
 * boards.
 */
#include "../check.h"

#include "race/engines/piece_table.h"
#include "race/engines/simulation.h"
#include "race/format/board_writer.h"
#include "random_game.h"
#include "sim/simd/level.h"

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

/* False if no vector engine serves the board. Those that this processor has serve the same boards.
 */
static bool check_vector_engines(Simulation simulation, Range games, const RaceCounts *expected) {
    simulation.engine = ENGINE_NARROW;
    bool served = check_engine(simulation, games, expected);
    simulation.engine = ENGINE_AVX2;
    CHECK(check_engine(simulation, games, expected) == (served && simd_level() >= SIMD_AVX2));
    simulation.engine = ENGINE_VECTOR;
    CHECK(simd_level() <= SIMD_AVX2 || check_engine(simulation, games, expected) == served);
    return served;
}

static Strategy strategy_for(const Board *board, uint64_t number) {
    static const Strategy for_pieces[] = {{STRATEGY_GREEDY, 0}, {STRATEGY_RANDOM, 0},
                                          {STRATEGY_GREEDY, 0}, {STRATEGY_FRONT, 0},
                                          {STRATEGY_GREEDY, 0}, {STRATEGY_REAR, 0}};
    if (board->rules.pieces > 1)
        return for_pieces[number % COUNT_OF(for_pieces)];
    return number % 11 == 0 ? (Strategy){STRATEGY_RANDOM, 0}
           : number % 2     ? (Strategy){STRATEGY_GREEDY, 0}
                            : (Strategy){STRATEGY_HOLD, 1 + number % 7};
}

/* Where every landing is counted, equal counts over a single game mean equal rolls. */
static bool check_board_counts(const Board *board, unsigned players, uint64_t seed) {
    Simulation simulation = {.board = board, .players = players, .seed = seed, .jobs = 1};
    Range games = {seed << 30, (seed << 30) + (seed % 5 ? GAMES * (1 + seed % 3) : 1)};
    RaceCounts expected = {0};
    simulation.max_moves = seed % 7 ? 1 + seed % 29 : 1600 / players;
    simulation.counts_visits = seed % 13 > 3;
    simulation.counts_acts = seed % 17 == 0;
    simulation.unit = seed % 19 > 12;
    for (unsigned seat = 0; seat < players; seat++)
        simulation.strategies.seats[seat] = strategy_for(board, seed / 4 + seat);
    simulation_run(&simulation, games, &expected);
    CHECK(counts_games(&expected) == games.end - games.first);
    simulation.engine = ENGINE_SCALAR;
    CHECK(check_engine(simulation, games, &expected));
    bool served = check_vector_engines(simulation, games, &expected);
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
        Kind kind = {seed % 3 ? 31 : seed % 2 ? 126 : 260, seed % 11 ? 40 : 300, seed % 9 > 0};
        make_any_board(&board, seed, kind, players);
        served += check_board_counts(&board, players, seed);
        board_destroy(&board);
    }
    puts(served > boards / 2 ? "three engines agree" : "two engines agree");
}

static void drop_penalties(Effects *effects) {
    for (int at = 0; at < effects->count; at++)
        effects->value[at] = effects->value[at] < 0 ? 0 : effects->value[at];
}

/* Random games with effects seldom fit in lanes, so these lose the rules that stand in the way. */
static void check_lanes(uint64_t boards) {
    uint64_t served = 0;
    for (uint64_t seed = 0; seed < boards; seed++) {
        int players = 1 + (int)(seed / 3 % SEATS);
        Game game = random_game(
            seed, (GameKind){seed % 3 ? OF_CHANCE : OF_BUST, players, SQUARES - 1, 1, 3});
        Board board;
        game.stack = false;
        game.first_shared = 0;
        drop_penalties(&game.streak_effects);
        for (int card = 0; card < CARDS; card++)
            drop_penalties(&game.cards[card]);
        for (int square = 0; square < game.end; square++) {
            game.safe[square] = false;
            drop_penalties(&game.on[square]);
        }
        read_game(&board, &game);
        served += check_board_counts(&board, (unsigned)players, seed);
        board_destroy(&board);
    }
    puts(served > boards * 3 / 4 ? "three engines agree" : "two engines agree");
}

static bool fits_piece_loop(const Board *board, unsigned players) {
    CompiledBoard compiled;
    compiled_board_init(&compiled, board, players, COMPILE_TABLE);
    PieceTable *table = piece_table_create(&compiled, &(Strategies){0});
    bool fits = table != NULL;
    free(table);
    compiled_board_destroy(&compiled);
    return fits;
}

/* Likewise for the loop that keeps pieces as bits. */
static void check_pieces(uint64_t boards) {
    uint64_t served = 0;
    for (uint64_t seed = 0; seed < boards; seed++) {
        int players = 1 + (int)(seed / 3 % SEATS);
        Game game = random_game(seed, (GameKind){OF_PIECES, players, SQUARES - 1, PIECES, 0});
        Board board;
        game.finish_round = game.stack = game.draws = game.bounce = false;
        game.streak = 0;
        game.bump = game.bump ? game.end : 0;
        for (int square = 0; square < game.end; square++) {
            game.again[square] = game.skip[square] = false;
            game.need[square] = game.need[square] == 1 << DOUBLES ? 0 : game.need[square];
            game.jump[square] = seed % 2 ? game.jump[square] : NONE;
            game.on[square] = (Effects){game.on[square].count > 0, {REROLL}, {0}};
        }
        read_game(&board, &game);
        served += fits_piece_loop(&board, (unsigned)players);
        check_board_counts(&board, (unsigned)players, seed);
        board_destroy(&board);
    }
    CHECK(served > boards / 2);
}

/* A card's random number is rejected in about one game in 20 million, so this looks for those
 * games. */
static void check_redraws(uint64_t wanted) {
    enum { DECK_SIZE = 244, THRESHOLD = (UINT64_C(1) << 32) % DECK_SIZE };
    Board board;
    CHECK(read_board_text(
        &board, span_of("end 40\ndraw d\ncard d 122x forward 1\ncard d 122x forward 3"), 1));
    Simulation simulation = {
        .board = &board, .players = 1, .max_moves = 99, .counts_visits = true, .jobs = 1};
    for (uint64_t game = 0; wanted > 0; game++) {
        Random cards = dealer_cards(dice_stream(dice_key(0, 1), game));
        bool is_rejected = false;
        for (int draw = 0; draw < 8; draw++)
            is_rejected |= (uint32_t)((random_next(&cards) >> 32) * DECK_SIZE) < THRESHOLD;
        if (!is_rejected)
            continue;
        RaceCounts expected = {0};
        simulation_run(&simulation, (Range){game, game + GAMES}, &expected);
        CHECK(check_vector_engines(simulation, (Range){game, game + GAMES}, &expected) ==
              SIMD_BUILT);
        counts_destroy(&expected);
        wanted--;
    }
    board_destroy(&board);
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
    static const char *const names[] = {"counts", "lanes", "pieces", "redraws", "text", NULL};
    static void (*const checks[])(uint64_t) = {check_counts, check_lanes, check_pieces,
                                               check_redraws, check_text};
    int chosen = argc == 3 ? span_find_keyword(span_of(argv[1]), names) : -1;
    CHECK(chosen >= 0);
    checks[chosen](strtoull(argv[2], NULL, 10));
    return 0;
}
