#include "race/engines/simulation.h"

#include "base/memory.h"
#include "race/engines/vector.h"
#include "sim/runner.h"

enum { LEAST_DEFAULT_MOVES = 10000, DEFAULT_MOVES_A_SQUARE = 100 };

/* A piece of work lasts about a millisecond. */
enum { VECTOR_PIECE = 1 << 17, SQUARES_IN_PIECE = 1 << 17 };

typedef struct {
    const Simulation *simulation;
    CompiledBoard compiled;
    VectorPlayer *play_vector; /* NULL for the other engines */
    uint64_t key;
    RaceCounts *counts;
} SharedWork;

typedef struct {
    SharedWork *shared;
    RaceCounts counts;
    uint64_t *visits;
    RaceGame game; /* for the list engine */
} Worker;

uint32_t simulation_default_moves(const Board *board) {
    uint32_t moves = board->end->number * DEFAULT_MOVES_A_SQUARE;
    return moves < LEAST_DEFAULT_MOVES     ? LEAST_DEFAULT_MOVES
           : moves > SIMULATION_MOST_MOVES ? SIMULATION_MOST_MOVES
                                           : moves;
}

static RaceResult play_game(Worker *worker, uint64_t number) {
    const SharedWork *shared = worker->shared;
    DiceStream stream = dice_stream(shared->key, number);
    RaceGame *game = &worker->game;
    if (shared->simulation->engine != ENGINE_LIST)
        return compiled_board_play(&shared->compiled, stream, shared->simulation->max_moves,
                                   worker->visits);
    game_play(game, stream, worker->visits);
    return (RaceResult){game->ending, game->mover, game->seats[game->mover].moves};
}

static void play_piece(Worker *worker, Range piece) {
    const SharedWork *shared = worker->shared;
    if (shared->play_vector) {
        VectorJob job = {&shared->compiled, shared->key, piece, shared->simulation->max_moves,
                         worker->visits};
        shared->play_vector(&job, &worker->counts);
        return;
    }
    for (uint64_t number = piece.first; number < piece.end; number++)
        counts_add(&worker->counts, play_game(worker, number), 1);
}

static void work(RunnerWorker *runner, void *context) {
    SharedWork *shared = context;
    const Simulation *simulation = shared->simulation;
    Worker worker = {.shared = shared};
    if (simulation->engine == ENGINE_LIST)
        game_init(&worker.game, simulation->board, simulation->players, simulation->max_moves);
    if (simulation->counts_visits)
        worker.visits = memory_allocate(shared->compiled.end + 1, sizeof *worker.visits);
    for (Range piece; runner_take(runner, &piece);)
        play_piece(&worker, piece);
    for (uint32_t square = 0; worker.visits && square <= shared->compiled.end; square++)
        histogram_add(&worker.counts.visits, square, worker.visits[square]);
    runner_deliver(runner, &worker.counts);
    counts_destroy(&worker.counts);
    free(worker.visits);
    game_destroy(&worker.game);
}

static bool add_counts(void *counts, void *context) {
    SharedWork *shared = context;
    counts_merge(shared->counts, counts);
    return true;
}

static double precision_reached(void *context) {
    const SharedWork *shared = context;
    return counts_precision(shared->counts);
}

static void run_games(SharedWork *shared, Range games) {
    const Simulation *simulation = shared->simulation;
    Runner runner = {.items = games,
                     .jobs = simulation->jobs,
                     .largest_piece = shared->play_vector ? VECTOR_PIECE
                                                          : SQUARES_IN_PIECE / shared->compiled.end,
                     .unit = "games",
                     .context = shared,
                     .work = work,
                     .deliver = add_counts};
    if (simulation->precision > 0)
        runner_run_to_precision(&runner, simulation->precision, precision_reached);
    else
        runner_run(&runner);
}

/* Returns NULL, or why the engine asked for cannot be had. */
static const char *choose_engine(SharedWork *shared, EngineKind engine) {
    if (engine == ENGINE_LIST || engine == ENGINE_SCALAR)
        return NULL;
    const char *obstacle = shared->compiled.rules.used & ~VECTOR_RULES
                               ? "the board has a rule that it does not play"
                               : vector_obstacle(&shared->compiled);
    shared->play_vector = obstacle ? NULL : vector_player(engine != ENGINE_AVX2);
    if (shared->play_vector || engine == ENGINE_FASTEST)
        return NULL;
    return obstacle ? obstacle : "this processor or build has no AVX2";
}

const char *simulation_run(const Simulation *simulation, Range games, RaceCounts *counts) {
    SharedWork shared = {.simulation = simulation,
                         .key = dice_key(simulation->seed, simulation->players),
                         .counts = counts};
    compiled_board_init(&shared.compiled, simulation->board, simulation->players);
    const char *obstacle = choose_engine(&shared, simulation->engine);
    if (!obstacle)
        run_games(&shared, games);
    compiled_board_destroy(&shared.compiled);
    return obstacle;
}
