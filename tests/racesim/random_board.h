/* Seeded boards that use every rule of a plain race, made as text so that they pass through the
 * parser. */
#ifndef TESTS_RANDOM_BOARD_H
#define TESTS_RANDOM_BOARD_H

#include "race/format/parse.h"

typedef struct {
    uint32_t longest, highest_target;
    bool regular; /* only the rules that the vector engine plays */
} Kind;

static inline bool one_in(Random *random, uint32_t count) {
    return random_below(random, count) == 0;
}

static inline void add_dice(Random *random, Kind kind, uint32_t end, Buffer *text) {
    static const uint32_t sides[] = {2, 3, 4, 6, 6, 6, 7, 12, 20};
    uint32_t count = one_in(random, 2) ? 1 : 2 + one_in(random, 4);
    uint32_t side_count = sides[random_below(random, kind.longest > 30 ? 9 : 4)];
    if (one_in(random, 4)) {
        buffer_format(text, "faces 1 %u", 1 + random_below(random, 9));
        for (uint32_t more = random_below(random, 6); more > 0; more--)
            buffer_format(text, " %u", kind.regular + random_below(random, 5));
        count = 1;
    } else {
        buffer_format(text, "dice %ud%u", count, side_count);
    }
    if (!kind.regular && one_in(random, 3))
        buffer_format(text, "\nreroll %u", count);
    if (!kind.regular && count == 2 && one_in(random, 2))
        buffer_format(text, "\nopening 2+1 %u\nopening 2+2 %u", 1 + random_below(random, end),
                      1 + random_below(random, end));
}

static inline void add_attributes(Random *random, Kind kind, uint32_t end, Buffer *text) {
    static const char *const keywords[] = {"again", "skip", "hold"};
    for (uint32_t square = one_in(random, 3) ? end : 1; square < end; square++) {
        uint32_t to = random_below(random, end + 1);
        if (one_in(random, 6) && to != square)
            buffer_format(text, "\njump %u %u", square, to);
    }
    for (size_t at = 0; at < COUNT_OF(keywords) && !kind.regular; at++)
        for (uint32_t more = random_below(random, 3); more > 0; more--)
            buffer_format(text, "\n%s %u", keywords[at], 1 + random_below(random, end - 1));
}

static inline void write_random_board(Random *random, Kind kind, Buffer *text) {
    uint32_t end = 2 + random_below(random, kind.longest - 1), unit = 1 + 2 * one_in(random, 4);
    add_dice(random, kind, end, text);
    buffer_format(text, "\novershoot %s", board_overshoot_names[random_below(random, 3)]);
    if (one_in(random, 3)) {
        buffer_format(text, "\nend %u", end);
    } else {
        buffer_format(text, "\ntarget %u\nshort %s\nsquares",
                      1 + random_below(random, kind.highest_target),
                      one_in(random, 3) ? "reset" : "keep");
        for (uint32_t square = 1; square < end; square++)
            buffer_format(text, " %u", unit * random_below(random, 2 + kind.highest_target / 4));
    }
    if (kind.regular && one_in(random, 3))
        buffer_format(text, "\nstart B %u 1", random_below(random, end));
    if (one_in(random, 2))
        buffer_format(text, "\nbump %u", 1 + random_below(random, end + 2));
    if (!kind.regular && one_in(random, 3))
        buffer_add_string(text, "\noccupied return");
    add_attributes(random, kind, end, text);
}

/* False if it is refused. A board on which nobody can win is whole all the same. */
static inline bool read_board_text(Board *board, Span text, unsigned players) {
    Reader reader;
    reader_from_memory(&reader, text, "board");
    bool accepted = board_read(board, &reader, &(BoardRequest){.most_players = players});
    reader_destroy(&reader);
    return accepted;
}

static inline bool make_random_board(Board *board, uint64_t seed, Kind kind, unsigned players) {
    Random random = random_from_seed(seed);
    Buffer text = {0};
    write_random_board(&random, kind, &text);
    bool accepted = read_board_text(board, buffer_span(&text), players);
    buffer_destroy(&text);
    return accepted;
}

#endif
