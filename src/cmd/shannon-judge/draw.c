/* shannon-judge draw: a picture of each position, with the winner's proof if it is asked for. */
#include "cli/output.h"
#include "cmd/shannon-judge/input/source.h"
#include "cmd/shannon-judge/verbs.h"
#include "graph/view/view.h"
#include "shannon/format/proof.h"

static const Option option_show_proof = {0, "proof", NULL,
                                         "colour the winner's red and blue tunnels"};

enum { STYLE_REINFORCED = MARK_FIRST + 1, STYLE_DESTROYED };

/* Red and blue belong to the proof here, so the taken tunnels are black and grey. */
static const EdgeStyle proof_styles[] = {[COLOUR_RED] = {"red", "#d7301f", 3, NULL},
                                         [COLOUR_BLUE] = {"blue", "#0072b2", 3, "12 3"},
                                         [COLOUR_NONE] = {"unmarked", "#999999", 1, NULL},
                                         [MARK_FIRST] = {"first move", "#009e73", 6, "6 3"},
                                         [STYLE_REINFORCED] = {"reinforced", "#000000", 5, NULL},
                                         [STYLE_DESTROYED] = {"destroyed", "#777777", 1.5, "3 5"},
                                         {0}};

static const char *caption_of(SolverResult result, Side winner, bool spanning) {
    if (spanning && winner == SIDE_GARDENER)
        return result == RESULT_FIRST ? "Whoever starts wins. After the gardener's first move, the "
                                        "woodchuck cannot get enough red tunnels."
                                      : "The gardener wins whoever starts: the woodchuck cannot "
                                        "get enough red tunnels.";
    if (winner == SIDE_WOODCHUCK)
        return result == RESULT_FIRST ? "Whoever starts wins. After the woodchuck's first move, "
                                        "red and blue are two trees."
                                      : "The woodchuck wins whoever starts: red and blue are two "
                                        "trees on the same vertices.";
    return result == RESULT_FIRST ? "Whoever starts wins. After the gardener's first move, neither "
                                    "colour joins the terminals."
                                  : "The gardener wins whoever starts: neither colour has a cycle "
                                    "or joins the terminals.";
}

/* Writes the style of each tunnel, and returns the caption. If whoever starts wins, the proof is
 * that of the side to move, or else the woodchuck's. */
static const char *colour_proof(const ShannonPosition *position, uint8_t *style_of) {
    const Graph *graph = &position->graph;
    Contraction contraction = {0};
    Proof proof;
    proof_init_for_problem(&proof, problem_of_position(&contraction, position));
    bool gardener = proof.result == RESULT_FIRST ? position->turn == SIDE_GARDENER
                                                 : proof.result == RESULT_GARDENER;
    for (uint32_t tunnel = 0; tunnel < graph->edge_count; tunnel++) {
        TunnelState state = graph_state(graph, tunnel);
        uint8_t mark = gardener ? proof.marks[tunnel].gardener : proof.marks[tunnel].woodchuck;
        style_of[tunnel] = state == TUNNEL_REINFORCED  ? STYLE_REINFORCED
                           : state == TUNNEL_DESTROYED ? STYLE_DESTROYED
                           : mark == MARK_CUT          ? COLOUR_RED
                                                       : mark;
    }
    const char *caption =
        caption_of(proof.result, gardener ? SIDE_GARDENER : SIDE_WOODCHUCK, graph->spanning);
    proof_destroy(&proof);
    contraction_destroy(&contraction);
    return caption;
}

static Status draw_entry(Entry *entry, void *with_proof) {
    ShannonPosition *position = &entry->position;
    const char *refusal = graph_view_check(&position->graph);
    if (refusal)
        return message_error(STATUS_INVALID, entry->place, "%s", refusal);
    uint8_t style_of[GRAPH_VIEW_MOST_EDGES];
    GraphView view = {.graph = &position->graph,
                      .hole = position->hole,
                      .garden = position->garden,
                      .played = position->played,
                      .played_count = position->played_count};
    Side winner = position_winner(position);
    if (winner != SIDE_NONE) {
        view.caption = winner == SIDE_GARDENER ? "The gardener has won." : "The woodchuck has won.";
    } else if (*(bool *)with_proof) {
        view.caption = colour_proof(position, style_of);
        view.colouring = (EdgeColouring){proof_styles, style_of};
    }
    Buffer picture = {0};
    graph_view_write(&view, &picture);
    output_drain(&picture);
    buffer_destroy(&picture);
    return STATUS_DONE;
}

static Status run(const Arguments *arguments) {
    bool with_proof = arguments_has(arguments, &option_show_proof);
    return source_read_all(arguments, draw_entry, &with_proof);
}

static const Option *const options[] = {SOURCE_OPTIONS, &option_show_proof, NULL};

const Verb verb_draw = {.name = "draw",
                        .operands = "[FILE...]",
                        .summary = "Draw a position as SVG, with its moves numbered.",
                        .example = "shannon-judge draw --proof yard.tunnels > yard.svg",
                        .options = options,
                        .run = run};
