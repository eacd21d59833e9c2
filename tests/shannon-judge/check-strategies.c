/* Compares the strategies with brute force, on positions of a few tunnels.
 *
 *     check-strategies perfect-all VERTICES    every simple graph on so many vertices
 *     check-strategies perfect|greedy|resistance COUNT    so many seeded multigraphs
 *     check-strategies legal COUNT    the same, for every strategy in the table
 */
#include "../check.h"
#include "base/memory.h"
#include "shannon/strategies/perfect.h"

#include <math.h>

enum { MOST_VERTICES = 7, MOST_TUNNELS = 15, RANDOM_TUNNELS = 10, UNKNOWN = SIDE_NONE };

typedef struct {
    ShannonPosition position;
    ShannonGame game;
    uint8_t states[MOST_TUNNELS];
    uint8_t *winners; /* by the states in base 3, and the turn */
    uint64_t won_games, chances_taken;
} Trial;

/* The fewest open tunnels on a way from the hole to the garden, or more than there are. */
static int path_length(const Trial *trial) {
    const Graph *graph = &trial->position.graph;
    int distance[MOST_VERTICES];
    for (int vertex = 0; vertex < MOST_VERTICES; vertex++)
        distance[vertex] = vertex == 0 ? 0 : MOST_TUNNELS + 1;
    for (uint32_t round = 0; round < graph->vertex_count; round++)
        for (uint32_t arc = 0; arc < 2 * graph->edge_count; arc++) {
            Edge ends = graph->edges[arc / 2];
            uint32_t from = arc % 2 ? ends.to : ends.from, to = arc % 2 ? ends.from : ends.to;
            int length = distance[from] + (trial->states[arc / 2] == TUNNEL_OPEN);
            if (trial->states[arc / 2] != TUNNEL_DESTROYED && length < distance[to])
                distance[to] = length;
        }
    return distance[1];
}

static int cut_size(const Trial *trial) {
    static const int costs[] = {1, MOST_TUNNELS + 1, 0};
    const Graph *graph = &trial->position.graph;
    int least = MOST_TUNNELS + 1;
    for (unsigned side = 1; side < 1U << graph->vertex_count; side += 4) {
        int size = 0;
        for (uint32_t at = 0; at < graph->edge_count; at++)
            if ((side >> graph->edges[at].from ^ side >> graph->edges[at].to) & 1)
                size += costs[trial->states[at]];
        least = size < least ? size : least;
    }
    return least;
}

static Side winner(Trial *trial, Side turn) {
    uint32_t count = trial->position.graph.edge_count, index = 0;
    for (uint32_t tunnel = 0; tunnel < count; tunnel++)
        index = 3 * index + trial->states[tunnel];
    uint8_t *known = &trial->winners[2 * index + (turn == SIDE_GARDENER)];
    if (*known != UNKNOWN)
        return *known;
    int length = path_length(trial);
    if (length == 0 || length > MOST_TUNNELS)
        return *known = length == 0 ? SIDE_WOODCHUCK : SIDE_GARDENER;
    *known = side_opposite(turn);
    for (uint32_t tunnel = 0; tunnel < count && *known != turn; tunnel++)
        if (trial->states[tunnel] == TUNNEL_OPEN) {
            trial->states[tunnel] = side_tunnel_state(turn);
            *known = winner(trial, side_opposite(turn));
            trial->states[tunnel] = TUNNEL_OPEN;
        }
    return *known;
}

static void copy_states(Trial *trial) {
    memcpy(trial->states, trial->game.states, trial->position.graph.edge_count);
}

/* Whether the mover wins going first, plus whether it wins going second. An improving move raises
 * this count. */
static int count_winning_orders(Trial *trial) {
    Side side = trial->game.turn;
    return (winner(trial, SIDE_GARDENER) == side) + (winner(trial, SIDE_WOODCHUCK) == side);
}

static bool is_improving(Trial *trial, uint32_t tunnel) {
    int before = count_winning_orders(trial);
    trial->states[tunnel] = side_tunnel_state(trial->game.turn);
    int after = count_winning_orders(trial);
    trial->states[tunnel] = TUNNEL_OPEN;
    return after > before;
}

/* On small graphs the strongest current is nearly always a right move, which could hide a fault in
 * the analysis. So the analysis is also asked with the tunnels unranked. */
static uint32_t check_perfect_move(Trial *trial, ShannonPlayer *player) {
    ShannonGame *game = &trial->game;
    uint32_t choice = shannon_player_choose(player);
    uint32_t unranked =
        analysis_improving_move(perfect_analysis(player), game->turn, game->open, game->open_count);
    bool any = false;
    copy_states(trial);
    for (uint32_t at = 0; at < game->open_count; at++)
        any |= is_improving(trial, game->open[at]);
    CHECK(trial->states[choice] == TUNNEL_OPEN);
    CHECK(perfect_winner(player) == winner(trial, game->turn));
    CHECK(any == (unranked != NO_TUNNEL));
    CHECK(!any || (is_improving(trial, choice) && is_improving(trial, unranked)));
    return choice;
}

/* Plays one game, in which the opponent's move k is open tunnel number replies[k]. Then advances
 * `replies` to the next sequence, and returns false if there is none. */
static bool play_line(Trial *trial, Side side, Side first, uint32_t *replies) {
    ShannonGame *game = &trial->game;
    ShannonPlayer player;
    uint32_t choices[MOST_TUNNELS], depth = 0;
    shannon_game_restart(game, first);
    copy_states(trial);
    bool won = winner(trial, first) == side;
    shannon_player_init(&player, &shannon_strategy_perfect, game, 1);
    while (game->winner == SIDE_NONE)
        if (game->turn == side) {
            shannon_game_play(game, check_perfect_move(trial, &player));
        } else {
            choices[depth] = game->open_count;
            shannon_game_play(game, game->open[replies[depth++]]);
        }
    shannon_player_destroy(&player);
    copy_states(trial);
    CHECK(game->winner == winner(trial, game->turn) && (!won || game->winner == side));
    *(won ? &trial->won_games : &trial->chances_taken) += game->winner == side;
    while (depth > 0 && ++replies[depth - 1] == choices[depth - 1])
        replies[--depth] = 0;
    return depth > 0;
}

static void check_perfect(Trial *trial) {
    size_t size = 2;
    for (uint32_t tunnel = 0; tunnel < trial->position.graph.edge_count; tunnel++)
        size *= 3;
    trial->winners = memory_allocate(size, 1);
    for (Side side = SIDE_GARDENER; side <= SIDE_WOODCHUCK; side++)
        for (Side first = SIDE_GARDENER; first <= SIDE_WOODCHUCK; first++)
            for (uint32_t replies[MOST_TUNNELS] = {0}; play_line(trial, side, first, replies);)
                continue;
    free(trial->winners);
}

static void check_greedy_move(Trial *trial, uint32_t choice) {
    int (*measure)(const Trial *) = trial->game.turn == SIDE_GARDENER ? cut_size : path_length;
    int before = measure(trial);
    trial->states[choice] = side_tunnel_state(trial->game.turn);
    CHECK(measure(trial) == before - 1);
}

/* Gaussian elimination, with a reinforced tunnel as a very good conductor and a slight leak at each
 * vertex. */
static void find_voltages(const Trial *trial, double *voltage) {
    static const double conductances[] = {1, 1e6, 0};
    const Graph *graph = &trial->position.graph;
    double rows[MOST_VERTICES][MOST_VERTICES + 1] = {{0}};
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Edge ends = graph->edges[at];
        double conductance = conductances[trial->states[at]];
        rows[ends.from][ends.from] += conductance, rows[ends.from][ends.to] -= conductance;
        rows[ends.to][ends.to] += conductance, rows[ends.to][ends.from] -= conductance;
    }
    memset(rows, 0, 2 * sizeof rows[0]);
    rows[0][0] = rows[1][1] = rows[0][MOST_VERTICES] = 1;
    for (int pivot = 0; pivot < MOST_VERTICES; pivot++) {
        rows[pivot][pivot] += 1e-6;
        for (int row = 0; row < MOST_VERTICES; row++) {
            double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (int column = 0; column <= MOST_VERTICES; column++)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    for (int vertex = 0; vertex < MOST_VERTICES; vertex++)
        voltage[vertex] = rows[vertex][MOST_VERTICES] / rows[vertex][vertex];
}

static void check_resistance_move(Trial *trial, uint32_t choice) {
    const Edge *edges = trial->position.graph.edges;
    double voltage[MOST_VERTICES];
    find_voltages(trial, voltage);
    double current = fabs(voltage[edges[choice].from] - voltage[edges[choice].to]);
    for (uint32_t at = 0; at < trial->game.open_count; at++) {
        Edge ends = edges[trial->game.open[at]];
        CHECK(fabs(voltage[ends.from] - voltage[ends.to]) < current + 1e-3);
    }
}

/* Asks the strategy for a move in each position of a game, and then makes a random move or, if
 * `check_move` is NULL, the strategy's own. */
static void check_game(Trial *trial, const ShannonStrategy *strategy,
                       void (*check_move)(Trial *, uint32_t), Random *random) {
    ShannonGame *game = &trial->game;
    ShannonPlayer player;
    shannon_game_restart(game, SIDE_GARDENER + random_below(random, 2));
    shannon_player_init(&player, strategy, game, random_next(random));
    while (game->winner == SIDE_NONE) {
        uint32_t choice = shannon_player_choose(&player);
        copy_states(trial);
        CHECK(choice < game->graph->edge_count && trial->states[choice] == TUNNEL_OPEN);
        if (check_move)
            check_move(trial, choice);
        shannon_game_play(game,
                          check_move ? game->open[random_below(random, game->open_count)] : choice);
    }
    shannon_player_destroy(&player);
}

static void check_strategy(Trial *trial, const char *name, Random *random) {
    int row = choices_find(shannon_strategy_choice, span_of(name));
    CHECK(row >= 0);
    check_game(trial, shannon_strategy_at((size_t)row),
               strcmp(name, "greedy") == 0 ? check_greedy_move : check_resistance_move, random);
}

/* Also checks that no row is hidden behind an earlier one of the same name. */
static void check_legal(Trial *trial, Random *random) {
    const ShannonStrategy *strategy;
    for (size_t row = 0; (strategy = shannon_strategy_at(row)); row++) {
        CHECK(choices_find(shannon_strategy_choice, span_of(strategy->choice.name)) == (int)row);
        check_game(trial, strategy, NULL, random);
    }
}

static void make_simple_graph(Graph *graph, uint32_t vertex_count, uint32_t bits) {
    graph_count_vertices(graph, vertex_count, 0);
    for (uint32_t to = 1; to < vertex_count; to++)
        for (uint32_t from = 0; from < to; from++, bits /= 2)
            if (bits % 2)
                graph_add_edge(graph, from, to);
}

static void make_multigraph(Graph *graph, uint32_t most_tunnels, Random *random) {
    graph_count_vertices(graph, 3 + random_below(random, MOST_VERTICES - 2), 0);
    for (uint32_t left = most_tunnels - random_below(random, 4); left > 0; left--) {
        uint32_t from = random_below(random, graph->vertex_count), state = random_below(random, 24);
        graph_add_edge(graph, from, random_below(random, graph->vertex_count));
        graph_set_state(graph, graph->edge_count - 1, state < 3 ? state : TUNNEL_OPEN);
    }
}

int main(int argc, char **argv) {
    CHECK(argc == 3);
    bool all = strcmp(argv[1], "perfect-all") == 0;
    bool perfect = all || strcmp(argv[1], "perfect") == 0;
    uint32_t size = (uint32_t)strtoul(argv[2], NULL, 10);
    uint32_t count = all ? 1U << size * (size - 1) / 2 : size;
    Random random = random_from_seed(1);
    Trial trial = {0};
    Graph *graph = &trial.position.graph;
    position_init(&trial.position);
    trial.position.hole = 0, trial.position.garden = 1;
    for (uint32_t number = 0; number < count; number++, graph_clear(graph)) {
        if (all)
            make_simple_graph(graph, size, number);
        else
            make_multigraph(graph, perfect ? RANDOM_TUNNELS : MOST_TUNNELS, &random);
        shannon_game_init(&trial.game, &trial.position);
        if (perfect)
            check_perfect(&trial);
        else if (strcmp(argv[1], "legal") == 0)
            check_legal(&trial, &random);
        else
            check_strategy(&trial, argv[1], &random);
        shannon_game_destroy(&trial.game);
    }
    position_destroy(&trial.position);
    CHECK(!perfect || (trial.won_games > 0 && trial.chances_taken > 0));
    return 0;
}
