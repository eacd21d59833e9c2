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

static void check_play(const Board *board) {
    Simulation simulation = {.board = board,
                             .players = PLAYERS,
                             .seed = 1,
                             .max_moves = MOVES,
                             .counts_visits = true,
                             .engine = ENGINE_FASTEST,
                             .jobs = 1};
    RaceCounts counts = {0};
    Buffer out = {0};
    RaceGame game;
    game_init(&game, board, PLAYERS, &simulation.strategies, MOVES);
    RaceResult result = game_play(&game, dice_stream(dice_key(1, PLAYERS), 0), NULL);
    race_view_text(&game, &out);
    race_view_board_svg(board, &out);
    simulation_run(&simulation, (Range){0, 1}, &counts);
    CHECK(histogram_count(&counts.wins[result.winner], result.lengths[LENGTH_MOVES]) ==
          (game.ending == ENDING_WON));
    CHECK(counts.draws == (game.ending == ENDING_DRAW));
    counts_destroy(&counts);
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
        check_play(&board);
    }
    board_destroy(&board);
    free(setting);
    return 0;
}
