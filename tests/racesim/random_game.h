/* Seeded games for the reference, with every rule that came after the plain race, and their text.
 */
#ifndef TESTS_RANDOM_GAME_H
#define TESTS_RANDOM_GAME_H

#include "random_board.h"
#include "reference.h"

typedef enum { OF_CHANCE, OF_PIECES, OF_BUST } Family;

typedef struct {
    Family family;
    int players, longest, most_pieces;
    int most_drawing_squares; /* at most 3 */
} GameKind;

static inline int below(Random *random, int count) {
    return (int)random_below(random, (uint32_t)count);
}

static inline Effects random_effects(Random *random, const Game *game) {
    Effects effects = {.count = 1 + one_in(random, 3)};
    for (int at = 0; at < effects.count; at++) {
        int kind = below(random, NOTHING + 1);
        effects.kind[at] = kind = kind == DRAW || (kind == SCORE && !game->target) ? FORWARD : kind;
        effects.value[at] = kind == GOTO    ? below(random, game->end)
                            : kind == SCORE ? below(random, 4) - 1
                                            : 1 + below(random, 2);
    }
    return effects;
}

static inline int random_throws(Random *random, const Game *game) {
    return game->dice == 2 && one_in(random, 2) ? 1 << DOUBLES
                                                : 1 << (game->dice + below(random, game->sides));
}

static inline void choose_rules(Random *random, GameKind kind, Game *game) {
    bool one = kind.family != OF_PIECES;
    game->end = 4 + below(random, kind.longest - 3);
    game->draws = kind.family != OF_BUST && one_in(random, 5);
    game->dice = 1 + one_in(random, 3);
    game->sides = 2 + below(random, 4 - game->dice);
    game->pieces = one ? 1 : 2 + below(random, kind.most_pieces - 1);
    game->loop = one && one_in(random, 4);
    game->target = game->loop || (one && one_in(random, 3)) ? 2 + below(random, 2) : 0;
    game->lap = game->loop ? below(random, 3) : 0;
    game->reset = game->target && !game->loop && one_in(random, 3);
    game->stay = !game->loop && one_in(random, 3);
    game->bounce = !game->loop && !game->stay && one_in(random, 3);
    game->bump = one_in(random, 3) ? 0 : one_in(random, 2) ? game->end : 1 + below(random, 3);
    game->returns = one && one_in(random, 6);
    game->swaps = one && !game->returns && one_in(random, 5);
    game->finish_round = one_in(random, 6);
    game->stack = one_in(random, 3);
    game->bust = kind.family == OF_BUST ? random_throws(random, game) : 0;
    game->reroll =
        !game->bust && !game->draws && one_in(random, 2) ? random_throws(random, game) : 0;
    game->streak = game->reroll && one_in(random, 2) ? 1 + below(random, 3) : 0;
    game->streak_effects = random_effects(random, game);
    game->enter = !game->draws && one_in(random, 6) ? 1 + below(random, 2) : 0;
    game->last_shared = game->end - 1;
    if (!game->returns && !game->swaps && one_in(random, 3)) {
        game->first_shared = 1 + below(random, 2);
        game->last_shared -= below(random, 2);
        game->offset = below(random, game->last_shared - game->first_shared + 1);
    }
}

static inline void choose_squares(Random *random, GameKind kind, Game *game) {
    int drawing = kind.family == OF_PIECES ? 0 : kind.most_drawing_squares;
    for (int square = 0; square <= game->end; square++) {
        bool is_inner = square > 0 && square < game->end;
        int to = below(random, game->end);
        game->jump[square] = is_inner && to != square && one_in(random, 8) ? to : NONE;
        if (square == game->end)
            break;
        game->points[square] = is_inner && game->target ? below(random, 2) : 0;
        game->again[square] = is_inner && !game->draws && one_in(random, 16);
        game->skip[square] = is_inner && one_in(random, 24);
        game->hold[square] =
            square > 2 && game->pieces == 1 && !game->first_shared && one_in(random, 24);
        game->safe[square] = is_inner && !game->returns && !game->swaps && one_in(random, 10);
        game->mark[square] = square == 2 || one_in(random, 5);
        game->need[square] = one_in(random, 16) ? random_throws(random, game) : 0;
        game->on[square] = one_in(random, 6) ? random_effects(random, game) : (Effects){0};
        if (one_in(random, 6) && drawing-- > 0)
            game->on[square] = (Effects){1, {DRAW}, {0}};
    }
}

static inline Game random_game(uint64_t seed, GameKind kind) {
    Random random = random_from_seed(seed);
    Game game = {.players = kind.players};
    choose_rules(&random, kind, &game);
    choose_squares(&random, kind, &game);
    for (int card = 0; card < CARDS; card++) {
        game.cards[card] = card ? random_effects(&random, &game) : (Effects){1, {NEXT}, {0}};
        game.copies[card] = 1 + below(&random, 3);
    }
    for (int seat = 0; seat < game.players; seat++) {
        game.start[seat] = one_in(&random, 4) ? below(&random, 3) : 0;
        game.start_points[seat] = game.target && one_in(&random, 4);
    }
    return game;
}

static inline void write_effects(const Effects *effects, Buffer *text) {
    static const char *const names[] = {"forward", "back", "goto", "next m", "score",  "skip",
                                        "reroll",  "stop", "void", "draw d", "nothing"};
    for (int at = 0; at < effects->count; at++) {
        buffer_format(text, "%s %s", at ? " then" : "", names[effects->kind[at]]);
        if (effects->kind[at] <= SKIP && effects->kind[at] != NEXT)
            buffer_format(text, " %d", effects->value[at]);
    }
}

static inline void write_throws(const char *keyword, int set, Buffer *text) {
    for (int total = 0; total < TOTALS; total++)
        if (set == 1 << total)
            buffer_format(text, "%s %d", keyword, total);
    if (set == 1 << DOUBLES)
        buffer_format(text, "%s doubles", keyword);
}

PRINTF_LIKE(3, 4)
static inline bool write_if(bool condition, Buffer *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    if (condition)
        buffer_format_list(text, format, values);
    va_end(values);
    return condition;
}

static inline void write_square(const Game *game, int square, Buffer *text) {
    write_if(game->points[square], text, "\npoints %d %d", square, game->points[square]);
    write_if(game->jump[square] != NONE, text, "\n%s %d %d",
             game->jump[square] > square ? "ladder" : "snake", square, game->jump[square]);
    write_if(game->again[square], text, "\nagain %d", square);
    write_if(game->skip[square], text, "\nskip %d", square);
    write_if(game->hold[square], text, "\nhold %d", square);
    write_if(game->safe[square], text, "\nsafe %d", square);
    write_if(game->mark[square], text, "\nmark m %d", square);
    if (write_if(game->need[square], text, "\nneed %d%s", square, game->draws ? " m" : "") &&
        !game->draws)
        write_throws("", game->need[square], text);
    if (write_if(game->on[square].count, text, "\non %d", square))
        write_effects(&game->on[square], text);
}

static inline void write_game(const Game *game, Buffer *text) {
    buffer_format(text, "end %d\nbump %d", game->end, game->bump);
    if (!write_if(game->draws, text, "\ndraw d"))
        buffer_format(text, "\ndice %dd%d", game->dice, game->sides);
    write_if(game->loop, text, "\nloop %d", game->lap);
    write_if(game->target, text, "\ntarget %d", game->target);
    write_if(game->reset, text, "\nshort reset");
    write_if(game->stay || game->bounce, text, "\novershoot %s", game->stay ? "stay" : "bounce");
    write_if(game->returns || game->swaps, text, "\noccupied %s", game->swaps ? "swap" : "return");
    write_if(game->finish_round, text, "\nfinish round");
    write_if(game->pieces > 1, text, "\npieces %d", game->pieces);
    write_if(game->stack, text, "\nstack");
    write_if(game->enter, text, "\nenter %d", game->enter);
    write_if(game->first_shared, text, "\nshared %d-%d %d", game->first_shared, game->last_shared,
             game->offset);
    write_throws("\nreroll", game->reroll, text);
    write_throws("\nbust", game->bust, text);
    if (write_if(game->streak, text, "\nstreak %d", game->streak))
        write_effects(&game->streak_effects, text);
    for (int card = 0; card < CARDS; card++) {
        buffer_format(text, "\ncard d %dx", game->copies[card]);
        write_effects(&game->cards[card], text);
    }
    for (int square = 0; square < game->end; square++)
        write_square(game, square, text);
    for (int seat = 0; seat < game->players; seat++)
        if (write_if(game->start[seat] || game->start_points[seat], text, "\nstart %c %.*s%d",
                     'A' + seat, 2 * (game->pieces - 1), "0,0,", game->start[seat]))
            write_if(game->start_points[seat], text, " %d", game->start_points[seat]);
}

/* False if it is refused, which may only be because nobody can win. It is whole all the same. */
static inline bool read_game(Board *board, const Game *game) {
    Buffer text = {0};
    Reader reader;
    write_game(game, &text);
    reader_from_memory(&reader, buffer_span(&text), "game");
    bool accepted =
        board_read(board, &reader, &(BoardRequest){.most_players = (unsigned)game->players});
    check_that(accepted || strstr(buffer_string(&reader.fault), "nobody can ever win"),
               buffer_string(&reader.fault), __FILE__, __LINE__);
    reader_destroy(&reader);
    buffer_destroy(&text);
    return accepted;
}

#endif
