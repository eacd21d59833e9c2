#include "race/engines/piece_loop.h"

#include "race/rules/stalemate.h"

/* A stalemate changes nothing, so it is enough to look for one after many idle rolls in a row. */
enum { IDLE_ROLLS_BEFORE_TEST = 32 };

static ALWAYS_INLINE unsigned seat_after(unsigned seat, unsigned places, unsigned players) {
    return seat + places < players ? seat + places : seat + places - players;
}

/* The squares that the seat's pieces cannot land on. */
static ALWAYS_INLINE SquareSet blocked_squares(const PieceTable *table, const PieceGame *game,
                                               unsigned players, unsigned seat) {
    SquareSet blocked = game->pieces[seat];
    for (SquareSet safe = table->safe; safe; safe &= safe - 1)
        for (unsigned places = 1; places < players; places++) {
            unsigned other = seat_after(seat, places, players);
            uint32_t same = table->same[seat][hindmost(safe)][other];
            blocked |= (game->pieces[other] >> same & 1) << hindmost(safe);
        }
    return blocked;
}

static ALWAYS_INLINE SquareSet movable_pieces(const PieceTable *table, const PieceGame *game,
                                              unsigned players, unsigned seat, uint32_t total) {
    const TotalMoves *moves = &table->totals[total];
    SquareSet own = game->pieces[seat] | (game->waiting[seat] > 0);
    SquareSet blocked = blocked_squares(table, game, players, seat);
    SquareSet movable = own & moves->direct & ~(blocked >> total);
    for (SquareSet left = own & moves->indirect; left; left &= left - 1)
        movable |= (~blocked >> moves->to[hindmost(left)] & 1) << hindmost(left);
    return movable;
}

/* What the others would lose to a piece that lands on the square, if `lands`, less what that piece
 * stands to lose there. */
static ALWAYS_INLINE int32_t worth_of_square(const PieceTable *table, const PieceGame *game,
                                             unsigned players, unsigned seat, uint32_t square,
                                             bool lands) {
    uint32_t reach = table->compiled->largest_throw;
    int32_t threat = 0, bump_gain = 0;
    UNROLLED_BY_4
    for (unsigned places = 1; places < players; places++) {
        unsigned other = seat_after(seat, places, players);
        uint32_t same = table->same[seat][square][other];
        SquareSet theirs = game->pieces[other] << reach >> same;
        threat += table->threat[theirs & (square_bit(reach) - 1)] +
                  game->waiting[other] * table->threat_of_start[same];
        bump_gain += (int32_t)(theirs >> reach & lands) * table->bump_gain[same];
    }
    return bump_gain * (table->loss[square] > 0) - threat * table->loss[square];
}

/* Among equals, the foremost. */
static ALWAYS_INLINE uint32_t choose_greedily(const PieceTable *table, const PieceGame *game,
                                              unsigned players, unsigned seat,
                                              const TotalMoves *moves, SquareSet movable) {
    int64_t best = INT64_MIN;
    for (; movable; movable &= movable - 1) {
        uint32_t from = hindmost(movable);
        int64_t worth = moves->worth[from] +
                        worth_of_square(table, game, players, seat, moves->to[from], true) -
                        worth_of_square(table, game, players, seat, from, false);
        best = worth * PIECE_SQUARES + from > best ? worth * PIECE_SQUARES + from : best;
    }
    return (uint32_t)((uint64_t)best % PIECE_SQUARES);
}

static uint32_t choose_by_place(StrategyKind kind, Dealer *dealer, SquareSet movable) {
    uint32_t count = (uint32_t)__builtin_popcountll(movable);
    uint32_t behind = kind == STRATEGY_RANDOM  ? random_below(&dealer->picks, count)
                      : kind == STRATEGY_FRONT ? count - 1
                                               : 0;
    for (; behind > 0; behind--)
        movable &= movable - 1;
    return hindmost(movable);
}

static ALWAYS_INLINE void move_piece(const PieceTable *table, PieceGame *game, unsigned players,
                                     unsigned seat, uint32_t from, uint32_t to) {
    game->pieces[seat] &= ~square_bit(from);
    game->waiting[seat] -= from == 0;
    put_piece(table, game, seat, to);
    UNROLLED_BY_4
    for (unsigned places = 1; places < players; places++) {
        unsigned other = seat_after(seat, places, players);
        uint32_t same = table->same[seat][to][other];
        SquareSet bumped = game->pieces[other] >> same & (table->loss[to] > 0);
        game->pieces[other] ^= bumped << same;
        game->waiting[other] += (int32_t)bumped;
    }
}

static bool is_stalemate(const CompiledBoard *compiled, const PieceGame *game) {
    Position position = {0};
    for (unsigned seat = 0; seat < compiled->players; seat++) {
        uint32_t *next = position.squares + seat * compiled->rules.pieces + game->waiting[seat];
        for (SquareSet left = game->pieces[seat]; left; left &= left - 1)
            *next++ = hindmost(left);
        for (int32_t home = 0; home < game->home[seat]; home++)
            *next++ = compiled->end;
    }
    return stalemate_holds(compiled, &position, 0);
}

static ALWAYS_INLINE RaceResult play(const PieceTable *table, unsigned players, Dealer *dealer,
                                     uint32_t max_moves, uint64_t *visits) {
    const RaceRules *rules = &table->compiled->rules;
    uint32_t moves[BOARD_MOST_PLAYERS] = {0}, idle_rolls = 0;
    uint64_t turns = 0;
    PieceGame game = table->first_game;
    for (unsigned seat = 0; moves[seat]++ < max_moves;) {
        Throw throw = dice_throw(&rules->dice, &dealer->dice);
        const TotalMoves *total = &table->totals[throw.value];
        SquareSet movable = movable_pieces(table, &game, players, seat, throw.value);
        StrategyKind kind = table->strategies->seats[seat].kind;
        bool rolls_again = roll_set_has(&rules->rerolls, throw);
        if (movable) {
            uint32_t from = !(movable & (movable - 1)) ? hindmost(movable)
                            : kind == STRATEGY_GREEDY
                                ? choose_greedily(table, &game, players, seat, total, movable)
                                : choose_by_place(kind, dealer, movable);
            move_piece(table, &game, players, seat, from, total->to[from]);
            if (visits)
                visits[total->to[from]]++;
            if (game.home[seat] == (int32_t)rules->pieces)
                return (RaceResult){ENDING_WON, seat, {moves[seat], turns / players + 1}};
            rolls_again |= total->rerolls >> from & 1;
            idle_rolls = 0;
        } else if (++idle_rolls == IDLE_ROLLS_BEFORE_TEST && is_stalemate(table->compiled, &game)) {
            break;
        }
        turns += !rolls_again;
        seat = seat_after(seat, !rolls_again, players);
    }
    return (RaceResult){.ending =
                            is_stalemate(table->compiled, &game) ? ENDING_DRAW : ENDING_UNFINISHED};
}

RaceResult piece_loop_play(const PieceTable *table, Dealer *dealer, uint32_t max_moves,
                           uint64_t *visits) {
    unsigned players = table->compiled->players;
    return players == 2   ? play(table, 2, dealer, max_moves, visits)
           : players == 4 ? play(table, 4, dealer, max_moves, visits)
                          : play(table, players, dealer, max_moves, visits);
}
