/* A board and then, after a !, the text of --rolls. A throw that is accepted must be playable, and
 * must be read as the same throw again once it is written. */
#include "../check.h"
#include "fuzz.h"
#include "race/engines/game.h"
#include "race/format/parse.h"
#include "race/format/rolls.h"

enum { PLAYERS = 2, MOVES = 100, LONGEST_PLAYED = 500 };

static void check_round_trip(const RaceGame *game, Throw throw) {
    Buffer text = {0};
    RollList rolls;
    Throw again;
    rolls_write(&game->board, throw, &text);
    rolls_init(&rolls, &game->board, buffer_string(&text));
    CHECK(rolls_take(&rolls, &game->state, &again) && !rolls_are_left(&rolls));
    CHECK(again.value == throw.value && again.first == throw.first);
    CHECK(again.doubles == throw.doubles || !board_uses_doubles(&game->board));
    buffer_destroy(&text);
}

static void play(const Board *board, const char *text) {
    Strategies strategies = {0};
    Buffer events = {0};
    MoveLog log = {.events = &events};
    RaceGame game;
    RollList rolls;
    game_init(&game, board, PLAYERS, &strategies, MOVES);
    rolls_init(&rolls, &game.board, text);
    game.stepper.chance = &rolls.source;
    game.stepper.log = &log;
    for (Throw throw; game.ending == ENDING_NONE && rolls_take(&rolls, &game.state, &throw);) {
        check_round_trip(&game, throw);
        CHECK(game_roll(&game, throw).to <= board->end->number);
    }
    game_destroy(&game);
    buffer_destroy(&events);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span rest = {(const char *)data, size}, lines;
    Reader reader;
    Board board;
    span_cut(&rest, '!', &lines);
    char *text = span_to_string(rest);
    reader_from_memory(&reader, lines, "fuzz");
    if (board_read(&board, &reader, &(BoardRequest){.most_players = PLAYERS}) &&
        board.end->number <= LONGEST_PLAYED)
        play(&board, text);
    board_destroy(&board);
    reader_destroy(&reader);
    free(text);
    return 0;
}
