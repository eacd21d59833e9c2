/* check-engines rolls|counts|text BOARDS: holds the engines to each other on random boards. */
#include "../check.h"
#include "race/engines/simulation.h"
#include "race/format/board_writer.h"
#include "random_board.h"

enum { GAMES = 70, ROLLS = 200 };

static void check_same_position(const RaceGame *game, const RaceState *state) {
    uint32_t target = game->board.rules.target;
    for (unsigned seat = 0; seat < game->players; seat++) {
        const RacePlayer *player = &game->seats[seat];
        CHECK(player->square->players >> seat & 1);
        CHECK(player->square->number == state->squares[seat]);
        CHECK((player->points < target ? player->points : target) == state->points[seat]);
        CHECK(player->owes_turn == (state->owing >> seat & 1));
    }
    CHECK(game->mover == state->mover);
}

static Ending check_game(RaceGame *game, const CompiledBoard *compiled, DiceStream stream) {
    RaceState state = {0};
    game_restart(game);
    for (int roll = 0; roll < ROLLS && game->ending == ENDING_NONE; roll++) {
        Throw throw = dice_throw(&compiled->rules.dice, &stream);
        uint32_t landed = 0;
        const Square *square = game_roll(game, throw);
        CHECK(compiled_board_step(compiled, &state, throw, &landed) == game->ending);
        CHECK(landed == (square ? square->number : MOVE_NOT_PLAYED));
        check_same_position(game, &state);
    }
    return game->ending;
}

static void check_rolls(uint64_t boards) {
    uint64_t endings[ENDING_UNFINISHED + 1] = {0};
    for (uint64_t seed = 0; seed < boards; seed++) {
        unsigned players = 1 + seed % BOARD_MOST_PLAYERS;
        Board board;
        CompiledBoard compiled;
        RaceGame game;
        make_random_board(&board, seed, (Kind){seed % 3 ? 12 : 60, 30, false}, players);
        compiled_board_init(&compiled, &board, players);
        game_init(&game, &board, players, ROLLS + 1);
        for (uint64_t number = 0; number < 10; number++)
            endings[check_game(&game, &compiled, dice_stream(seed, number))]++;
        game_destroy(&game);
        compiled_board_destroy(&compiled);
        board_destroy(&board);
    }
    CHECK(endings[ENDING_WON] > boards && endings[ENDING_DRAW] > 10 && endings[ENDING_NONE] > 10);
}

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

static void check_counts(uint64_t boards) {
    uint64_t served = 0;
    for (uint64_t seed = 0; seed < boards; seed++) {
        unsigned players = 1 + seed % BOARD_MOST_PLAYERS;
        Board board;
        Kind kind = {seed % 3 ? 31 : 126, seed % 11 ? 40 : 300, seed % 9 > 0};
        make_random_board(&board, seed, kind, players);
        served += check_board_counts(&board, players, seed);
        board_destroy(&board);
    }
    puts(served > boards / 3 ? "three engines agree" : "two engines agree");
}

static void check_text(uint64_t boards) {
    for (uint64_t seed = 0; seed < boards; seed++) {
        Board board, again;
        Buffer text = {0};
        bool accepted = make_random_board(&board, seed, (Kind){60, 30, false}, 2);
        board_write(&board, &text);
        CHECK(read_board_text(&again, buffer_span(&text), 2) == accepted);
        Simulation simulation = {&board, 2, seed, 20, true, ENGINE_SCALAR, 1, 0};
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
    static const char *const names[] = {"rolls", "counts", "text", NULL};
    static void (*const checks[])(uint64_t) = {check_rolls, check_counts, check_text};
    int chosen = argc == 3 ? span_find_keyword(span_of(argv[1]), names) : -1;
    CHECK(chosen >= 0);
    checks[chosen](strtoull(argv[2], NULL, 10));
    return 0;
}
