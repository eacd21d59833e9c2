#include "race/engines/simulation.h"

#include "base/memory.h"
#include "race/engines/game.h"
#include "race/engines/piece_loop.h"
#include "race/engines/round_loop.h"
#include "race/engines/turn_loop.h"
#include "race/engines/vector.h"
#include "sim/runner.h"

enum { LEAST_DEFAULT_MOVES = 10000, DEFAULT_MOVES_A_SQUARE = 100 };

/* A piece of work lasts about a millisecond. */
enum { ROUND_ENGINE_PIECE = 1 << 17, TURN_ENGINE_PIECE = 1 << 14, SQUARES_IN_PIECE = 1 << 17 };

/* With fewer games than this, so many lanes are idle that the scalar engine is faster. */
enum { FEWEST_GAMES_FOR_LANES = 8 };

typedef struct {
    const Simulation *simulation;
    CompiledBoard compiled;
    VectorPlayer *play_vector; /* NULL for the other engines */
    LaneMoves lane_moves;      /* empty unless the turn engine plays */
    PieceTable *piece_table;   /* NULL unless the piece loop plays */
    PlainMoves *plain_moves;   /* for the turn loop; may be NULL */
    bool plays_round_loop;
    uint64_t key;
    RaceCounts *counts;
} SharedWork;

typedef struct {
    SharedWork *shared;
    RaceCounts counts;
    uint64_t *visits;
    MoveLog log;
    RaceGame game; /* for the list engine */
    Dealer dealer; /* this and the rest are for the scalar engine */
    Stepper stepper;
    RaceState first_state;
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
    uint32_t max_moves = shared->simulation->max_moves;
    RaceState state;
    if (shared->simulation->engine == ENGINE_LIST)
        return game_play(&worker->game, stream, worker->visits);
    if (shared->plays_round_loop)
        return round_loop_play(&shared->compiled, stream, max_moves, worker->visits);
    if (shared->compiled.simple)
        worker->dealer.dice = stream;
    else
        dealer_begin_game(&worker->dealer, stream);
    if (shared->piece_table)
        return piece_loop_play(shared->piece_table, &worker->dealer, max_moves, worker->visits);
    compiled_board_copy_state(&shared->compiled, &state, &worker->first_state);
    return turn_loop_play(shared->plain_moves, &worker->stepper, &state, &worker->dealer, max_moves,
                          worker->visits);
}

static void play_piece(Worker *worker, Range piece) {
    const SharedWork *shared = worker->shared;
    if (shared->play_vector) {
        VectorJob job = {.compiled = &shared->compiled,
                         .table = shared->lane_moves.moves ? &shared->lane_moves : NULL,
                         .key = shared->key,
                         .games = piece,
                         .max_moves = shared->simulation->max_moves,
                         .unit = shared->simulation->unit,
                         .visits = worker->visits};
        shared->play_vector(&job, &worker->counts);
        return;
    }
    for (uint64_t number = piece.first; number < piece.end; number++)
        counts_add(&worker->counts, play_game(worker, number), shared->simulation->unit, 1);
}

static void worker_init(Worker *worker, SharedWork *shared) {
    const Simulation *simulation = shared->simulation;
    const MoveLog *log = simulation->counts_acts ? &worker->log : NULL;
    *worker = (Worker){.shared = shared, .first_state = step_first_state(&shared->compiled)};
    if (simulation->engine == ENGINE_LIST)
        game_init(&worker->game, simulation->board, simulation->players, &simulation->strategies,
                  simulation->max_moves);
    if (simulation->counts_visits)
        worker->visits = memory_allocate(shared->compiled.end + 1, sizeof *worker->visits);
    if (log)
        worker->log =
            (MoveLog){NULL, memory_allocate(move_act_count(simulation->board), sizeof(double)), 1};
    dealer_init(&worker->dealer, simulation->board);
    worker->stepper =
        strategies_stepper(&simulation->strategies, &shared->compiled, &worker->dealer.source, log);
    worker->game.stepper.log = log;
}

static void work(RunnerWorker *runner, void *context) {
    SharedWork *shared = context;
    Worker worker;
    worker_init(&worker, shared);
    for (Range piece; runner_take(runner, &piece);)
        play_piece(&worker, piece);
    for (uint32_t square = 0; worker.visits && square <= shared->compiled.end; square++)
        histogram_add(&worker.counts.visits, square, worker.visits[square]);
    for (size_t act = 0; worker.log.acts && act < move_act_count(shared->compiled.board); act++)
        histogram_add(&worker.counts.acts, act, (uint64_t)worker.log.acts[act]);
    runner_deliver(runner, &worker.counts);
    counts_destroy(&worker.counts);
    free(worker.visits);
    free(worker.log.acts);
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

static uint64_t largest_piece(const SharedWork *shared) {
    if (!shared->play_vector)
        return SQUARES_IN_PIECE / shared->compiled.end;
    if (rules_are_endless(&shared->compiled.rules)) /* every game runs to the limit on moves */
        return (uint64_t)ALL_LANES * (1 + TURN_ENGINE_PIECE / shared->simulation->max_moves);
    return shared->lane_moves.moves ? TURN_ENGINE_PIECE : ROUND_ENGINE_PIECE;
}

static void run_games(SharedWork *shared, Range games) {
    const Simulation *simulation = shared->simulation;
    Runner runner = {.items = games,
                     .jobs = simulation->jobs,
                     .largest_piece = largest_piece(shared),
                     .lanes = shared->play_vector ? ALL_LANES : 0,
                     .unit = "games",
                     .context = shared,
                     .work = work,
                     .deliver = add_counts};
    if (simulation->precision > 0)
        runner_run_to_precision(&runner, simulation->precision, precision_reached);
    else
        runner_run(&runner);
}

static const char *prepare_lanes(SharedWork *shared, SimdLevel level) {
    if (simd_lack(level))
        return simd_lack(level);
    if (shared->simulation->counts_acts)
        return "it does not count how often rules act";
    if (vector_plays_rounds(&shared->compiled))
        return NULL;
    return lane_moves_init(&shared->lane_moves, &shared->compiled, &shared->simulation->strategies);
}

/* Acts are counted by walking every move, so then there are no tables. */
static void prepare_scalar_loop(SharedWork *shared) {
    const Strategies *strategies = &shared->simulation->strategies;
    if (shared->simulation->counts_acts)
        return;
    shared->plays_round_loop = round_loop_fits(&shared->compiled);
    shared->piece_table = piece_table_create(&shared->compiled, strategies);
    if (!shared->plays_round_loop)
        shared->plain_moves = plain_moves_create(&shared->compiled, strategies);
}

/* Returns NULL, or why the engine asked for cannot be had. */
static const char *choose_engine(SharedWork *shared, EngineKind engine, uint64_t games) {
    if (engine == ENGINE_LIST)
        return NULL;
    if (engine != ENGINE_SCALAR && (engine != ENGINE_FASTEST || games >= FEWEST_GAMES_FOR_LANES)) {
        SimdLevel level = engine == ENGINE_NARROW ? SIMD_NARROW
                          : engine == ENGINE_AVX2 ? SIMD_AVX2
                                                  : simd_widest();
        const char *obstacle = prepare_lanes(shared, level);
        shared->play_vector = obstacle ? NULL : vector_player(level);
        if (!obstacle || engine != ENGINE_FASTEST)
            return obstacle;
    }
    prepare_scalar_loop(shared);
    return NULL;
}

const char *simulation_run(const Simulation *simulation, Range games, RaceCounts *counts) {
    SharedWork shared = {.simulation = simulation,
                         .key = dice_key(simulation->seed, simulation->players),
                         .counts = counts};
    compiled_board_init(&shared.compiled, simulation->board, simulation->players, COMPILE_TABLE);
    const char *obstacle = choose_engine(&shared, simulation->engine, games.end - games.first);
    if (!obstacle)
        run_games(&shared, games);
    free(shared.piece_table);
    free(shared.plain_moves);
    lane_moves_destroy(&shared.lane_moves);
    compiled_board_destroy(&shared.compiled);
    return obstacle;
}
