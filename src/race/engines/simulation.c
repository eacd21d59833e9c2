#include "race/engines/simulation.h"

#include "base/memory.h"
#include "race/engines/vector.h"
#include "sim/runner.h"

enum { LEAST_DEFAULT_MOVES = 10000, DEFAULT_MOVES_A_SQUARE = 100 };

/* A piece of work lasts about a millisecond. */
enum { VECTOR_PIECE = 1 << 17, SQUARES_IN_PIECE = 1 << 17 };

typedef struct {
    const Simulation *simulation;
    Course course;
    VectorPlayer *play_vector; /* NULL for the other engines */
    uint64_t key;
    Counts *counts;
} Team;

typedef struct {
    Team *team;
    Counts counts;
    uint64_t *visits;
    Game game; /* for the list engine */
} Worker;

uint32_t simulation_default_moves(const Board *board) {
    uint32_t moves = board->end->number * DEFAULT_MOVES_A_SQUARE;
    return moves < LEAST_DEFAULT_MOVES     ? LEAST_DEFAULT_MOVES
           : moves > SIMULATION_MOST_MOVES ? SIMULATION_MOST_MOVES
                                           : moves;
}

static Result play_game(Worker *worker, uint64_t number) {
    const Team *team = worker->team;
    DiceStream stream = dice_stream(team->key, number);
    Game *game = &worker->game;
    if (team->simulation->engine != ENGINE_LIST)
        return course_play(&team->course, stream, team->simulation->max_moves, worker->visits);
    game_play(game, stream, worker->visits);
    return (Result){game->ending, game->mover, game->racers[game->mover].moves};
}

static void play_piece(Worker *worker, Range piece) {
    const Team *team = worker->team;
    if (team->play_vector) {
        VectorJob job = {&team->course, team->key, piece, team->simulation->max_moves,
                         worker->visits};
        team->play_vector(&job, &worker->counts);
        return;
    }
    for (uint64_t number = piece.first; number < piece.end; number++)
        counts_add(&worker->counts, play_game(worker, number), 1);
}

static void work(RunnerWorker *runner, void *context) {
    Team *team = context;
    const Simulation *simulation = team->simulation;
    Worker worker = {.team = team};
    if (simulation->engine == ENGINE_LIST)
        game_init(&worker.game, simulation->board, simulation->players, simulation->max_moves);
    if (simulation->counts_visits)
        worker.visits = memory_allocate(team->course.end + 1, sizeof *worker.visits);
    for (Range piece; runner_take(runner, &piece);)
        play_piece(&worker, piece);
    for (uint32_t square = 0; worker.visits && square <= team->course.end; square++)
        histogram_add(&worker.counts.visits, square, worker.visits[square]);
    runner_deliver(runner, &worker.counts);
    counts_destroy(&worker.counts);
    free(worker.visits);
    game_destroy(&worker.game);
}

static bool add_counts(void *counts, void *context) {
    Team *team = context;
    counts_merge(team->counts, counts);
    return true;
}

static double precision_reached(void *context) {
    const Team *team = context;
    return counts_precision(team->counts);
}

static void run_team(Team *team, Range games) {
    const Simulation *simulation = team->simulation;
    Runner runner = {.items = games,
                     .jobs = simulation->jobs,
                     .largest_piece =
                         team->play_vector ? VECTOR_PIECE : SQUARES_IN_PIECE / team->course.end,
                     .unit = "games",
                     .context = team,
                     .work = work,
                     .deliver = add_counts};
    if (simulation->precision > 0)
        runner_run_to_precision(&runner, simulation->precision, precision_reached);
    else
        runner_run(&runner);
}

/* Returns NULL, or why the engine asked for cannot be had. */
static const char *choose_engine(Team *team, EngineKind engine) {
    if (engine == ENGINE_LIST || engine == ENGINE_SCALAR)
        return NULL;
    const char *obstacle = vector_obstacle(&team->course);
    team->play_vector = obstacle ? NULL : vector_player(engine != ENGINE_AVX2);
    if (team->play_vector || engine == ENGINE_FASTEST)
        return NULL;
    return obstacle ? obstacle : "this processor or build has no AVX2";
}

const char *simulation_run(const Simulation *simulation, Range games, Counts *counts) {
    Team team = {.simulation = simulation,
                 .key = dice_key(simulation->seed, simulation->players),
                 .counts = counts};
    course_init(&team.course, simulation->board, simulation->players);
    const char *obstacle = choose_engine(&team, simulation->engine);
    if (!obstacle)
        run_team(&team, games);
    course_destroy(&team.course);
    return obstacle;
}
