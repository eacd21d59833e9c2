#include "race/engines/simulation.h"

#include "base/memory.h"
#include "race/engines/vector.h"

enum { LEAST_DEFAULT_MOVES = 10000, DEFAULT_MOVES_A_SQUARE = 100 };

/* A piece of work lasts about a millisecond: long enough that taking it costs nothing, and short
 * enough that the threads finish together. */
enum { VECTOR_PIECE = 1 << 17, SQUARES_IN_PIECE = 1 << 17, PIECES_A_WORKER = 4 };

typedef struct {
    const Simulation *simulation;
    Course course;
    VectorPlayer *play_vector; /* NULL for the other engines */
    uint64_t key;
    WorkQueue queue;
    _Atomic uint64_t unreported;
    Counts *counts; /* for each worker */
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

static void report(Team *team) {
    const Simulation *simulation = team->simulation;
    if (simulation->report)
        simulation->report(simulation->context, atomic_exchange(&team->unreported, 0));
}

static void work(void *context, unsigned number) {
    Team *team = context;
    const Simulation *simulation = team->simulation;
    Worker worker = {.team = team};
    if (simulation->engine == ENGINE_LIST)
        game_init(&worker.game, simulation->board, simulation->players, simulation->max_moves);
    if (simulation->counts_visits)
        worker.visits = memory_allocate(team->course.end + 1, sizeof *worker.visits);
    for (Range piece; work_queue_take(&team->queue, &piece);) {
        play_piece(&worker, piece);
        atomic_fetch_add(&team->unreported, piece.end - piece.first);
        if (number == 0)
            report(team);
    }
    for (uint32_t square = 0; worker.visits && square <= team->course.end; square++)
        histogram_add(&worker.counts.visits, square, worker.visits[square]);
    team->counts[number] = worker.counts;
    free(worker.visits);
    game_destroy(&worker.game);
}

static uint64_t piece_size(const Team *team, uint64_t games) {
    uint64_t share = games / team->simulation->jobs / PIECES_A_WORKER + 1;
    uint64_t most = team->play_vector ? VECTOR_PIECE : SQUARES_IN_PIECE / team->course.end;
    return share < most ? share : most;
}

static void run_team(Team *team, Range games, Counts *counts) {
    uint64_t count = games.end - games.first;
    unsigned jobs = count < team->simulation->jobs ? 1 : team->simulation->jobs;
    team->counts = memory_allocate(jobs, sizeof *team->counts);
    work_queue_init(&team->queue, games, piece_size(team, count));
    threads_run(jobs, work, team);
    report(team);
    for (unsigned worker = 0; worker < jobs; worker++) {
        counts_merge(counts, &team->counts[worker]);
        counts_destroy(&team->counts[worker]);
    }
    free(team->counts);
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
    Team team = {.simulation = simulation, .key = dice_key(simulation->seed, simulation->players)};
    course_init(&team.course, simulation->board, simulation->players);
    const char *obstacle = choose_engine(&team, simulation->engine);
    if (!obstacle)
        run_team(&team, games, counts);
    course_destroy(&team.course);
    return obstacle;
}
