#include "cmd/shannon-judge/players/record.h"

#include "graph/writer.h"

#include <inttypes.h>

Side record_winner(const Mover *gardener, const Mover *woodchuck) {
    return gardener->forfeit    ? SIDE_WOODCHUCK
           : woodchuck->forfeit ? SIDE_GARDENER
                                : gardener->game->winner;
}

/* The graph is written as it was before the moves that it was loaded with. Those are then made
 * again, so that the position can start another game. */
static void write_graph(ShannonPosition *position, Side first, Buffer *out,
                        void (*drain)(Buffer *out)) {
    Buffer unused = {0};
    position_take_back(position, 0);
    position->graph.hole = position->hole;
    position->graph.garden = position->garden;
    position->graph.turn = position->graph.move_count ? position->turn : first;
    graph_write(&position->graph, FORMAT_TUNNELS, out, drain);
    position_play_record(position, &unused);
}

static void write_options(PlayedWith with, Buffer *out) {
    buffer_add_string(out, "# played with --gardener ");
    words_quote(out, span_of(with.gardener->who.name));
    buffer_add_string(out, " --woodchuck ");
    words_quote(out, span_of(with.woodchuck->who.name));
    buffer_format(out, " --seed %" PRIu64, with.seed);
    if (with.gardener->game_number > 1)
        buffer_format(out, " --game %" PRIu64, with.gardener->game_number);
    if (with.first != SIDE_NONE)
        buffer_format(out, " --first %s", side_name(with.first));
    buffer_add_string(out, with.gardener->game->graph->spanning ? " --spanning\n" : "\n");
}

static void write_outcome(PlayedWith with, Buffer *out) {
    Side winner = record_winner(with.gardener, with.woodchuck);
    const Mover *loser = winner == SIDE_GARDENER ? with.woodchuck : with.gardener;
    if (loser->forfeit) {
        buffer_format(out, "# the %s forfeits: ", side_name(side_opposite(winner)));
        buffer_add(out, buffer_span(&loser->bot.reason));
        buffer_add_byte(out, '\n');
    }
    if (winner != SIDE_NONE)
        buffer_format(out, "# the %s wins\n", side_name(winner));
}

void record_write(ShannonPosition *position, PlayedWith with, Buffer *out,
                  void (*drain)(Buffer *out)) {
    const ShannonGame *game = with.gardener->game;
    write_graph(position, game->first, out, drain);
    write_options(with, out);
    for (uint32_t move = 0; move < game->played_count; move++)
        position_write_move(position, shannon_game_side_of_move(game, move), game->played[move],
                            out);
    write_outcome(with, out);
}
