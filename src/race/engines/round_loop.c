#include "race/engines/round_loop.h"

/* Where these are constants, the squares stay in registers and the other rules are left out. */
typedef struct {
    unsigned players;
    bool has_target, bumps;
    bool rare; /* several dice, `short reset`, or visits to count */
} LoopFlags;

typedef struct {
    uint32_t squares[BOARD_MOST_PLAYERS];
    int64_t lacking[BOARD_MOST_PLAYERS]; /* points to the target */
} LoopGame;

/* With these rules no move is left to be walked. */
bool round_loop_fits(const CompiledBoard *compiled) {
    return !(compiled->rules.used & ~TRACK_RULES) && compiled->regular && compiled->routes.cells;
}

/* Returns whether the seat wins. Nothing else here branches on the dice. */
static ALWAYS_INLINE bool land(const CompiledBoard *compiled, LoopFlags flags, LoopGame *game,
                               unsigned seat, uint32_t to) {
    const RaceRules *rules = &compiled->rules;
    int64_t *lacking = &game->lacking[seat];
    bool at_end = to == compiled->end;
    if (((to ^ compiled->end) | (flags.has_target && *lacking > 0)) == 0)
        return true;
    if (flags.has_target) {
        *lacking -= compiled->squares[to].points;
        if (flags.rare && rules->short_resets && at_end)
            *lacking = rules->target;
        to &= at_end - 1U;
    }
    uint32_t behind = to - (to < rules->bump ? to : rules->bump);
    if (flags.bumps) {
        UNROLLED_BY_4
        for (unsigned other = 0; other < flags.players; other++)
            game->squares[other] = game->squares[other] == to ? behind : game->squares[other];
    }
    game->squares[seat] = to;
    return false;
}

static ALWAYS_INLINE RaceResult play(const CompiledBoard *compiled, LoopFlags flags,
                                     DiceStream *stream, uint32_t max_moves, uint64_t *visits) {
    const Dice *dice = &compiled->rules.dice;
    LoopGame game;
    UNROLLED_BY_4
    for (unsigned seat = 0; seat < flags.players; seat++) {
        game.squares[seat] = compiled->rules.starts[seat].squares[0];
        game.lacking[seat] = rules_first_lacking(&compiled->rules, seat);
    }
    for (uint32_t round = 1; round <= max_moves; round++) {
        UNROLLED_BY_4
        for (unsigned seat = 0; seat < flags.players; seat++) {
            uint32_t value =
                flags.rare ? dice_throw(dice, stream).value : dice_roll_one(dice, stream);
            uint32_t to =
                compiled->routes.cells[game.squares[seat] * compiled->routes.width + value];
            if (!flags.has_target) /* landing where it stands then does nothing, and saves a branch
                                    */
                to = to == ROUTE_NOT_PLAYED ? game.squares[seat] : to;
            else if (to == ROUTE_NOT_PLAYED)
                continue;
            if (flags.rare && visits)
                visits[to]++;
            if (land(compiled, flags, &game, seat, to))
                return (RaceResult){ENDING_WON, seat, {round, round}};
        }
    }
    return (RaceResult){.ending = ENDING_UNFINISHED};
}

static ALWAYS_INLINE RaceResult play_usual(const CompiledBoard *compiled, unsigned players,
                                           DiceStream *dice, uint32_t max_moves) {
    if (compiled->rules.target || compiled->rules.bump)
        return play(compiled, (LoopFlags){players, true, true, false}, dice, max_moves, NULL);
    return play(compiled, (LoopFlags){.players = players}, dice, max_moves, NULL);
}

RaceResult round_loop_play(const CompiledBoard *compiled, DiceStream dice, uint32_t max_moves,
                           uint64_t *visits) {
    const RaceRules *rules = &compiled->rules;
    unsigned players = compiled->players;
    if (visits || rules->dice.count > 1 || rules->short_resets || players < 2 || players > 4)
        return play(compiled, (LoopFlags){players, true, rules->bump, true}, &dice, max_moves,
                    visits);
    return players == 2   ? play_usual(compiled, 2, &dice, max_moves)
           : players == 3 ? play_usual(compiled, 3, &dice, max_moves)
                          : play_usual(compiled, 4, &dice, max_moves);
}
