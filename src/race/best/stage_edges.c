/* A block's edges are first written with BACKUP_ENDINGS plus each state's number in place of its
 * node. Looking nodes up misses the cache, and in a loop of its own the processor has many such
 * look-ups under way at once.
 *
 * The tables do not know when neither side can move. Such a state then leads to itself, so both of
 * its lower bounds stay 0, like those of a draw. */
#include "race/best/stage_edges.h"

#include "sim/runner.h"

static uint32_t edge_to(const Numbering *numbering, const SideNumbers *own,
                        const SideNumbers *other, bool changes_mover) {
    uint32_t index =
        numbering_index(numbering, changes_mover ? other : own, changes_mover ? own : other);
    return backup_edge(BACKUP_ENDINGS + index, changes_mover);
}

static uint32_t edge_by_step(const Numbering *numbering, const RaceState *state,
                             const RaceChoices *choices, unsigned chosen) {
    const CompiledBoard *compiled = numbering->compiled;
    RaceState after;
    compiled_board_copy_state(compiled, &after, state);
    Ending ending = step_apply(&(Stepper){.compiled = compiled}, &after, choices, chosen).ending;
    if (ending != ENDING_NONE)
        return backup_edge(ending == ENDING_WON ? BACKUP_WON : BACKUP_DRAW, false);
    return edge_to(numbering, numbering_side(numbering, after.now.squares),
                   numbering_side(numbering, after.now.squares + compiled->rules.pieces),
                   after.mover);
}

/* This and the next return the edge after the last that they add. */
static uint32_t *add_roll_by_step(const LayerGraph *graph, uint32_t node, size_t roll,
                                  uint32_t *edge) {
    const Numbering *numbering = &graph->best->numbering;
    const CompiledBoard *compiled = numbering->compiled;
    RaceState state = {0};
    RaceChoices choices;
    numbering_state(numbering, graph->movers[node], graph->others[node], &state);
    step_list_choices(&(Stepper){.compiled = compiled}, &state, compiled->chances.items[roll].throw,
                      &choices);
    for (unsigned chosen = 0; chosen < choices.count; chosen++)
        *edge++ = edge_by_step(numbering, &state, &choices, chosen);
    return edge;
}

/* The step is needed where a move ends the game, or the other side blocks every move. */
static uint32_t *add_roll(const LayerGraph *graph, uint32_t node, size_t roll, uint32_t *first) {
    const SideMoves *table = graph->moves;
    const uint32_t *range = side_moves_by_roll(table, graph->movers[node]) + roll;
    const SideNumbers *landed_on = table->landed_on + graph->others[node] * table->squares;
    uint32_t *edge = first;
    for (const SideMove *move = table->moves + range[0], *end = table->moves + range[1]; move < end;
         move++) {
        const SideNumbers *other = &landed_on[move->landing];
        if (move->ends_game)
            return add_roll_by_step(graph, node, roll, first);
        if (other->side != SIDE_BLOCKS)
            *edge++ = edge_to(&graph->best->numbering, &move->after, other, move->changes_mover);
    }
    return edge > first ? edge : add_roll_by_step(graph, node, roll, first);
}

static void build_block(const LayerGraph *graph, const GraphBlock *block) {
    const uint64_t *nodes = graph->best->packed;
    uint32_t *first = graph->edges + block->first_edge, *end = first;
    for (uint32_t node = block->first; node < block->end; node++)
        for (size_t roll = 0; roll < graph->moves->rolls; roll++) {
            end = add_roll(graph, node, roll, end);
            end[-1] |= BACKUP_LAST;
        }
    for (uint32_t *edge = first; edge < end; edge++) {
        uint32_t target = (*edge & ~BACKUP_LAST) / 2;
        if (target >= BACKUP_ENDINGS)
            *edge += 2 * ((uint32_t)nodes[target - BACKUP_ENDINGS] - target);
    }
}

static void build_blocks(RunnerWorker *worker, void *context) {
    const LayerGraph *graph = context;
    for (Range piece; runner_take(worker, &piece);)
        for (uint64_t at = piece.first; at < piece.end; at++)
            build_block(graph, &graph->blocks[at]);
}

void stage_edges_build(LayerGraph *graph, const Stage *stage, unsigned jobs) {
    enum { BLOCKS_A_PIECE = 16 };
    runner_run(&(Runner){.items = {stage->first_block, stage->end_block},
                         .jobs = jobs,
                         .largest_piece = BLOCKS_A_PIECE,
                         .context = graph,
                         .work = build_blocks});
}
