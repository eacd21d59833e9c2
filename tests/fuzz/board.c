/* A board that is accepted must be playable, drawable and written as it was read. */
#include "../check.h"
#include "fuzz.h"
#include "race/engines/simulation.h"
#include "race/format/board_writer.h"
#include "race/format/parse.h"
#include "race/view/svg.h"
#include "race/view/text.h"

enum { PLAYERS = 3, MOVES = 12, LONGEST_PLAYED = 500 };

static bool read_text(Board *board, Span text, BoardRequest request) {
    Reader reader;
    reader_from_memory(&reader, text, "fuzz");
    bool accepted = board_read(board, &reader, &request);
    CHECK(accepted != reader_failed(&reader));
    reader_destroy(&reader);
    return accepted;
}

static void check_round_trip(const Board *board) {
    Buffer text = {0}, again_text = {0};
    Board again;
    board_write(board, &text);
    CHECK(read_text(&again, buffer_span(&text), (BoardRequest){.most_players = PLAYERS}));
    board_write(&again, &again_text);
    CHECK(span_equals(buffer_span(&text), buffer_span(&again_text)));
    board_destroy(&again);
    buffer_destroy(&text);
    buffer_destroy(&again_text);
}

/* Unless the engine refuses the board, its game is the one that the list has played. */
static void check_engine(Simulation simulation, RaceResult result, const uint64_t *visits) {
    RaceCounts counts = {0};
    if (simulation_run(&simulation, (Range){0, 1}, &counts))
        return;
    CHECK(histogram_count(&counts.wins[result.winner], result.lengths[LENGTH_MOVES]) ==
          (result.ending == ENDING_WON));
    CHECK(counts.draws == (result.ending == ENDING_DRAW));
    for (uint32_t square = 0; simulation.counts_visits && square <= simulation.board->end->number;
         square++)
        CHECK(histogram_count(&counts.visits, square) == visits[square]);
    counts_destroy(&counts);
}

static void check_play(const Board *board, bool counts_visits) {
    Simulation simulation = {.board = board,
                             .players = PLAYERS,
                             .seed = 1,
                             .max_moves = MOVES,
                             .counts_visits = counts_visits,
                             .jobs = 1};
    uint64_t visits[LONGEST_PLAYED + 1] = {0};
    Buffer out = {0};
    RaceGame game;
    game_init(&game, board, PLAYERS, &simulation.strategies, MOVES);
    RaceResult result = game_play(&game, dice_stream(dice_key(1, PLAYERS), 0), visits);
    race_view_text(&game, &out);
    race_view_board_svg(board, &out);
    for (simulation.engine = ENGINE_SCALAR; simulation.engine <= ENGINE_AVX2; simulation.engine++)
        check_engine(simulation, result, visits);
    buffer_destroy(&out);
    game_destroy(&game);
}

/* What follows a ! is an override. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span rest = {(const char *)data, size}, text;
    bool overrides = span_cut(&rest, '!', &text);
    char *setting = span_to_string(rest);
    Board board;
    if (read_text(&board, text,
                  (BoardRequest){&(Override){setting, size % 2}, overrides, PLAYERS, true, {0}}) &&
        board.end->number <= LONGEST_PLAYED) {
        check_round_trip(&board);
        check_play(&board, size % 3);
    }
    board_destroy(&board);
    free(setting);
    return 0;
}
