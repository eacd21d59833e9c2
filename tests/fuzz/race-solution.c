/* A saved solution, given its true checksum so that the fuzzer gets past that. One that is accepted
 * must be safe to play by. */
#include "../check.h"
#include "base/checksum.h"
#include "fuzz.h"
#include "race/best/saved.h"
#include "race/engines/game.h"
#include "race/format/parse.h"

static void load_and_play(const char *rules, Span file) {
    Reader reader;
    Board board;
    BestPlay best;
    reader_from_memory(&reader, span_of(rules), "fuzz");
    CHECK(board_read(&board, &reader, &(BoardRequest){.most_players = 2}));
    best_init(&best, &board, 2);
    if (!best_load(&best, file)) {
        RaceGame game;
        Strategies strategies = {{{STRATEGY_BEST, 0}, {STRATEGY_BEST, 0}}, &best};
        game_init(&game, &board, 2, &strategies, 20);
        game_play(&game, dice_stream(1, 0), NULL);
        game_destroy(&game);
    }
    best_destroy(&best);
    board_destroy(&board);
    reader_destroy(&reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer file = {0};
    buffer_add(&file, (Span){(const char *)data, size});
    uint64_t checksum = checksum_add(0, buffer_span(&file));
    for (int at = 0; at < 8; at++)
        buffer_add_byte(&file, (char)(checksum >> 8 * at));
    load_and_play("end 3\npieces 2\nbump 3", buffer_span(&file));
    load_and_play("end 4\nbust 1", buffer_span(&file));
    buffer_destroy(&file);
    return 0;
}
