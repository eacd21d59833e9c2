/* Solves Kirchhoff's equations by the method of conjugate gradients, with the degrees as the
 * preconditioner. It starts from the voltages of the previous move, which are nearly right. It uses
 * only the four operations of arithmetic, in a fixed order, so every machine gets the same bits. */
#include "shannon/strategies/circuit.h"

#include "base/memory.h"
#include "base/random.h"
#include "shannon/strategies/contracted_graph.h"

#include <math.h>
#include <string.h>

/* The voltages have converged when the squared error is below TOLERANCE. Currents are then rounded
 * to one of CURRENT_LEVELS levels, which are far coarser than the error, so that symmetric tunnels
 * tie. */
#define TOLERANCE 1e-9
#define CURRENT_LEVELS 4096

struct Circuit {
    ContractedGraph contracted;
    double *last_voltage; /* by vertex of the game's graph: the next solution starts from these */
    double *voltage, *residual, *direction, *response, *inverse_degree; /* by contracted vertex */
    uint64_t *keys;                                                     /* by link: see make_keys */
};

Circuit *circuit_create(const Graph *graph) {
    size_t size = graph->vertex_count;
    Circuit *circuit = memory_allocate(1, sizeof *circuit);
    contracted_graph_init(&circuit->contracted, graph);
    circuit->last_voltage = memory_allocate(size, 6 * sizeof(double));
    circuit->voltage = circuit->last_voltage + size;
    circuit->residual = circuit->voltage + size;
    circuit->direction = circuit->residual + size;
    circuit->response = circuit->direction + size;
    circuit->inverse_degree = circuit->response + size;
    circuit->keys = memory_allocate(graph->edge_count, sizeof(uint64_t));
    for (uint32_t vertex = 0; vertex < size; vertex++)
        circuit->last_voltage[vertex] = 0.5;
    return circuit;
}

void circuit_destroy(Circuit *circuit) {
    contracted_graph_destroy(&circuit->contracted);
    free(circuit->last_voltage);
    free(circuit->keys);
    free(circuit);
}

/* Finds the net current into each vertex, and returns the power that the resistors use. */
static double find_inflow(const ContractedGraph *contracted, const double *voltage,
                          double *inflow) {
    double power = 0;
    memset(inflow, 0, contracted->vertex_count * sizeof *inflow);
    for (const Edge *link = contracted->links; link < contracted->links + contracted->link_count;
         link++) {
        double current = voltage[link->from] - voltage[link->to];
        inflow[link->from] -= current;
        inflow[link->to] += current;
        power += current * current;
    }
    return power;
}

/* The terminals get 0, which keeps their voltages fixed. */
static void find_inverse_degrees(const ContractedGraph *contracted, double *inverse) {
    memset(inverse, 0, contracted->vertex_count * sizeof *inverse);
    for (const Edge *link = contracted->links; link < contracted->links + contracted->link_count;
         link++)
        inverse[link->from]++, inverse[link->to]++;
    for (uint32_t vertex = 0; vertex < contracted->vertex_count; vertex++)
        inverse[vertex] = vertex > CONTRACTED_GARDEN ? 1 / inverse[vertex] : 0;
}

/* Moves the voltages along the direction, and returns the error that is left. */
static double advance(Circuit *circuit, uint32_t count, double distance) {
    double error = 0;
    for (uint32_t vertex = 0; vertex < count; vertex++) {
        circuit->voltage[vertex] += distance * circuit->direction[vertex];
        double residual = circuit->residual[vertex] += distance * circuit->response[vertex];
        error += residual * residual * circuit->inverse_degree[vertex];
    }
    return error;
}

static void update_direction(Circuit *circuit, uint32_t count, double kept) {
    for (uint32_t vertex = 0; vertex < count; vertex++)
        circuit->direction[vertex] = kept * circuit->direction[vertex] +
                                     circuit->residual[vertex] * circuit->inverse_degree[vertex];
}

void circuit_solve(Circuit *circuit, ShannonGame *game, uint32_t most_steps) {
    ContractedGraph *contracted = &circuit->contracted;
    contracted_graph_update(contracted, game);
    for (uint32_t vertex = 0; vertex < contracted->vertex_count; vertex++)
        circuit->voltage[vertex] = circuit->last_voltage[contracted->vertices[vertex]];
    circuit->voltage[CONTRACTED_HOLE] = 1;
    circuit->voltage[CONTRACTED_GARDEN] = 0;
    find_inverse_degrees(contracted, circuit->inverse_degree);
    find_inflow(contracted, circuit->voltage, circuit->residual);
    double error = advance(circuit, contracted->vertex_count, 0), kept = 0;
    for (uint32_t step = 0; step < most_steps && error > TOLERANCE; step++) {
        update_direction(circuit, contracted->vertex_count, kept);
        double power = find_inflow(contracted, circuit->direction, circuit->response);
        double left = advance(circuit, contracted->vertex_count, error / power);
        kept = left / error;
        error = left;
    }
    for (uint32_t vertex = 0; vertex < contracted->vertex_count; vertex++)
        circuit->last_voltage[contracted->vertices[vertex]] = circuit->voltage[vertex];
}

static double current_in(const Circuit *circuit, Edge link) {
    return fabs(circuit->voltage[link.from] - circuit->voltage[link.to]);
}

/* Makes a sort key for each link. From the top it has 13 bits of current, 19 random bits to break
 * ties, and 32 bits for the tunnel. */
static void make_keys(Circuit *circuit, uint64_t salt) {
    const ContractedGraph *contracted = &circuit->contracted;
    double most = TOLERANCE;
    for (uint32_t link = 0; link < contracted->link_count; link++)
        if (current_in(circuit, contracted->links[link]) > most)
            most = current_in(circuit, contracted->links[link]);
    double scale = CURRENT_LEVELS / most;
    for (uint32_t link = 0; link < contracted->link_count; link++) {
        uint32_t tunnel = contracted->tunnels[link];
        /* Adding about a half rounds to the nearest level. Exactly a half would put boundaries on
         * simple fractions, where equal currents could round differently. */
        uint64_t level = (uint32_t)(current_in(circuit, contracted->links[link]) * scale + 0.4871);
        circuit->keys[link] = level << 51 | random_mix(salt + tunnel) >> 45 << 32 | tunnel;
    }
}

uint32_t circuit_strongest(Circuit *circuit, uint64_t salt) {
    uint64_t best = 0;
    make_keys(circuit, salt);
    for (uint32_t link = 0; link < circuit->contracted.link_count; link++)
        best = circuit->keys[link] > best ? circuit->keys[link] : best;
    return (uint32_t)best;
}

static int compare_descending(const void *first, const void *second) {
    uint64_t left = *(const uint64_t *)first, right = *(const uint64_t *)second;
    return (left < right) - (left > right);
}

uint32_t circuit_rank(Circuit *circuit, uint64_t salt, uint32_t *tunnels) {
    uint32_t count = circuit->contracted.link_count;
    make_keys(circuit, salt);
    qsort(circuit->keys, count, sizeof(uint64_t), compare_descending);
    for (uint32_t link = 0; link < count; link++)
        tunnels[link] = (uint32_t)circuit->keys[link];
    return count;
}
