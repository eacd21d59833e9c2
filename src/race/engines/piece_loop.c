#include "race/engines/piece_loop.h"

#include "base/memory.h"
#include "race/rules/stalemate.h"

#include <math.h>

enum { SQUARES = 64, LARGEST_THROW = 12, SEATS = BOARD_MOST_PLAYERS };

/* A stalemate changes nothing, so it is enough to look for one after many idle rolls in a row. */
enum { IDLE_ROLLS_BEFORE_TEST = 32 };

typedef uint64_t SquareSet;

/* What one total does from each square. */
typedef struct {
    SquareSet straight; /* from which it moves on by just that total */
    SquareSet crooked;  /* from which it leads anywhere else */
    SquareSet rerolls;
    uint8_t to[SQUARES];
    int32_t worth[SQUARES];
} TotalMoves;

/* Worth is that of strategies/greedy.c, times the ways in which the dice can fall and the number of
 * opponents. That makes it a whole number. */
struct PieceLoop {
    const CompiledBoard *compiled;
    const Strategies *strategies;
    TotalMoves totals[LARGEST_THROW + 1];
    SquareSet inner, safe;
    uint8_t same[SEATS][SQUARES][SEATS]; /* by compiled_board_same_square; 0 if there is none */
    int32_t loss[SQUARES], spoils[SQUARES];
    int32_t threat_of_start[SQUARES];
    int32_t threat[1 << LARGEST_THROW]; /* by which of the squares within a throw behind are held */
};

/* The pieces on Start and on End are counted instead. */
typedef struct {
    SquareSet pieces[SEATS];
    int32_t waiting[SEATS], home[SEATS];
} PieceGame;

static SquareSet square_bit(uint32_t square) {
    return UINT64_C(1) << square;
}

static uint32_t hindmost(SquareSet squares) {
    return (uint32_t)__builtin_ctzll(squares);
}

static bool add_move(PieceLoop *loop, uint32_t from, Throw throw, double unit) {
    const CompiledBoard *compiled = loop->compiled;
    TotalMoves *moves = &loop->totals[throw.value];
    uint32_t route = route_table_get(&compiled->routes, from, throw), to = route % ROUTE_REROLLS;
    if (route == ROUTE_NOT_PLAYED)
        return true;
    if (route >= ROUTE_WALK || to == from)
        return false;
    Move move = {.square = to, .rerolls = route >= ROUTE_REROLLS};
    *(to == from + throw.value ? &moves->straight : &moves->crooked) |= square_bit(from);
    moves->rerolls |= move.rerolls ? square_bit(from) : 0;
    moves->to[from] = (uint8_t)to;
    moves->worth[from] = (int32_t)lround(strategy_worth_alone(compiled, from, &move) * unit);
    return true;
}

static void add_square(PieceLoop *loop, uint32_t square, const uint64_t *ways, double all_ways) {
    const CompiledBoard *compiled = loop->compiled;
    unsigned players = compiled->players;
    uint32_t loss = strategy_loss_if_bumped(compiled, square);
    loop->inner |= square_bit(square);
    loop->safe |= compiled->squares[square].safe ? square_bit(square) : 0;
    loop->loss[square] = (int32_t)(loss * (players - 1));
    loop->spoils[square] = (int32_t)(loss * all_ways);
    loop->threat_of_start[square] = compiled->rules.entry ? 0 : (int32_t)ways[square];
    for (unsigned seat = 0; seat < players; seat++)
        for (unsigned other = 0; other < players; other++) {
            uint32_t same = compiled_board_same_square(compiled, seat, square, other);
            loop->same[seat][square][other] = same == MOVE_NO_SQUARE ? 0 : (uint8_t)same;
        }
}

static bool fill_tables(PieceLoop *loop) {
    const CompiledBoard *compiled = loop->compiled;
    uint64_t ways[DICE_LARGEST_THROW + 1];
    double all_ways = (double)dice_count_ways(&compiled->rules.dice, ways);
    double unit = all_ways * (compiled->players > 1 ? compiled->players - 1 : 1);
    for (uint32_t square = 1; square < compiled->end; square++)
        add_square(loop, square, ways, all_ways);
    for (uint32_t held = 1; held < 1U << compiled->largest_throw; held++)
        loop->threat[held] = loop->threat[held & (held - 1)] +
                             (int32_t)ways[compiled->largest_throw - hindmost(held)];
    for (uint32_t from = 0; from < compiled->end; from++)
        for (size_t at = 0; at < compiled->chances.count; at++)
            if (!add_move(loop, from, compiled->chances.items[at].throw, unit))
                return false;
    return true;
}

/* A bump must go back to Start, or it could put two of a seat's pieces on one square. */
static bool rules_fit(const CompiledBoard *compiled) {
    const RaceRules *rules = &compiled->rules;
    RuleSet played = TRACK_RULES | RULE_BIT(RULE_REROLL) | RULE_BIT(RULE_NEED) |
                     RULE_BIT(RULE_CARD) | RULE_BIT(RULE_ON) | RULE_BIT(RULE_PIECES) |
                     RULE_BIT(RULE_SHARED) | RULE_BIT(RULE_SAFE) | RULE_BIT(RULE_ENTER);
    return rules->pieces > 1 && !(rules->used & ~played) && !compiled->routes.doubles_from &&
           (!rules->bump || rules->bump >= rules->last_shared) &&
           !(rules->offset && !rules->first_shared) && compiled->largest_throw <= LARGEST_THROW &&
           compiled->end + compiled->largest_throw <= SQUARES - 1;
}

static ALWAYS_INLINE void put_piece(const PieceLoop *loop, PieceGame *game, unsigned seat,
                                    uint32_t square) {
    game->pieces[seat] |= square_bit(square) & loop->inner;
    game->waiting[seat] += square == 0;
    game->home[seat] += square == loop->compiled->end;
}

/* False if a head start puts two of a seat's pieces on one square. */
static bool place_first_pieces(const PieceLoop *loop, PieceGame *game) {
    const RaceRules *rules = &loop->compiled->rules;
    SquareSet shared = 0;
    *game = (PieceGame){0};
    for (unsigned seat = 0; seat < loop->compiled->players; seat++)
        for (unsigned piece = 0; piece < rules->pieces; piece++) {
            shared |= game->pieces[seat] & square_bit(rules->starts[seat].squares[piece]);
            put_piece(loop, game, seat, rules->starts[seat].squares[piece]);
        }
    return !shared;
}

PieceLoop *piece_loop_create(const CompiledBoard *compiled, const Strategies *strategies) {
    if (!rules_fit(compiled) || strategies_count(strategies, compiled->players, STRATEGY_BEST))
        return NULL;
    PieceLoop *loop = memory_allocate(1, sizeof *loop);
    PieceGame game;
    loop->compiled = compiled;
    loop->strategies = strategies;
    if (fill_tables(loop) && place_first_pieces(loop, &game))
        return loop;
    free(loop);
    return NULL;
}

static ALWAYS_INLINE unsigned seat_after(unsigned seat, unsigned places, unsigned players) {
    return seat + places < players ? seat + places : seat + places - players;
}

/* The squares that the seat's pieces cannot land on. */
static ALWAYS_INLINE SquareSet blocked_squares(const PieceLoop *loop, const PieceGame *game,
                                               unsigned players, unsigned seat) {
    SquareSet blocked = game->pieces[seat];
    for (SquareSet safe = loop->safe; safe; safe &= safe - 1)
        for (unsigned places = 1; places < players; places++) {
            unsigned other = seat_after(seat, places, players);
            uint32_t same = loop->same[seat][hindmost(safe)][other];
            blocked |= (game->pieces[other] >> same & 1) << hindmost(safe);
        }
    return blocked;
}

static ALWAYS_INLINE SquareSet movable_pieces(const PieceLoop *loop, const PieceGame *game,
                                              unsigned players, unsigned seat, uint32_t total) {
    const TotalMoves *moves = &loop->totals[total];
    SquareSet own = game->pieces[seat] | (game->waiting[seat] > 0);
    SquareSet blocked = blocked_squares(loop, game, players, seat);
    SquareSet movable = own & moves->straight & ~(blocked >> total);
    for (SquareSet left = own & moves->crooked; left; left &= left - 1)
        movable |= (~blocked >> moves->to[hindmost(left)] & 1) << hindmost(left);
    return movable;
}

/* What the others would lose to a piece that lands on the square, if `lands`, less what that piece
 * stands to lose there. */
static ALWAYS_INLINE int32_t worth_of_square(const PieceLoop *loop, const PieceGame *game,
                                             unsigned players, unsigned seat, uint32_t square,
                                             bool lands) {
    uint32_t reach = loop->compiled->largest_throw;
    int32_t threat = 0, spoils = 0;
    UNROLLED_BY_4
    for (unsigned places = 1; places < players; places++) {
        unsigned other = seat_after(seat, places, players);
        uint32_t same = loop->same[seat][square][other];
        SquareSet theirs = game->pieces[other] << reach >> same;
        threat += loop->threat[theirs & (square_bit(reach) - 1)] +
                  game->waiting[other] * loop->threat_of_start[same];
        spoils += (int32_t)(theirs >> reach & lands) * loop->spoils[same];
    }
    return spoils * (loop->loss[square] > 0) - threat * loop->loss[square];
}

/* Among equals, the foremost. */
static ALWAYS_INLINE uint32_t choose_greedily(const PieceLoop *loop, const PieceGame *game,
                                              unsigned players, unsigned seat,
                                              const TotalMoves *moves, SquareSet movable) {
    int64_t best = INT64_MIN;
    for (; movable; movable &= movable - 1) {
        uint32_t from = hindmost(movable);
        int64_t worth = moves->worth[from] +
                        worth_of_square(loop, game, players, seat, moves->to[from], true) -
                        worth_of_square(loop, game, players, seat, from, false);
        best = worth * SQUARES + from > best ? worth * SQUARES + from : best;
    }
    return (uint32_t)((uint64_t)best % SQUARES);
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

static ALWAYS_INLINE void move_piece(const PieceLoop *loop, PieceGame *game, unsigned players,
                                     unsigned seat, uint32_t from, uint32_t to) {
    game->pieces[seat] &= ~square_bit(from);
    game->waiting[seat] -= from == 0;
    put_piece(loop, game, seat, to);
    UNROLLED_BY_4
    for (unsigned places = 1; places < players; places++) {
        unsigned other = seat_after(seat, places, players);
        uint32_t same = loop->same[seat][to][other];
        SquareSet bumped = game->pieces[other] >> same & (loop->loss[to] > 0);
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

static ALWAYS_INLINE RaceResult play(const PieceLoop *loop, unsigned players, Dealer *dealer,
                                     uint32_t max_moves, uint64_t *visits) {
    const RaceRules *rules = &loop->compiled->rules;
    uint32_t moves[SEATS] = {0}, idle_rolls = 0;
    uint64_t turns = 0;
    PieceGame game;
    place_first_pieces(loop, &game);
    for (unsigned seat = 0; moves[seat]++ < max_moves;) {
        Throw throw = dice_throw(&rules->dice, &dealer->dice);
        const TotalMoves *total = &loop->totals[throw.value];
        SquareSet movable = movable_pieces(loop, &game, players, seat, throw.value);
        StrategyKind kind = loop->strategies->seats[seat].kind;
        bool rolls_again = roll_set_has(&rules->rerolls, throw);
        if (movable) {
            uint32_t from = !(movable & (movable - 1)) ? hindmost(movable)
                            : kind == STRATEGY_GREEDY
                                ? choose_greedily(loop, &game, players, seat, total, movable)
                                : choose_by_place(kind, dealer, movable);
            move_piece(loop, &game, players, seat, from, total->to[from]);
            if (visits)
                visits[total->to[from]]++;
            if (game.home[seat] == (int32_t)rules->pieces)
                return (RaceResult){ENDING_WON, seat, {moves[seat], turns / players + 1}};
            rolls_again |= total->rerolls >> from & 1;
            idle_rolls = 0;
        } else if (++idle_rolls == IDLE_ROLLS_BEFORE_TEST && is_stalemate(loop->compiled, &game)) {
            break;
        }
        turns += !rolls_again;
        seat = seat_after(seat, !rolls_again, players);
    }
    return (RaceResult){.ending =
                            is_stalemate(loop->compiled, &game) ? ENDING_DRAW : ENDING_UNFINISHED};
}

RaceResult piece_loop_play(const PieceLoop *loop, Dealer *dealer, uint32_t max_moves,
                           uint64_t *visits) {
    unsigned players = loop->compiled->players;
    return players == 2   ? play(loop, 2, dealer, max_moves, visits)
           : players == 4 ? play(loop, 4, dealer, max_moves, visits)
                          : play(loop, players, dealer, max_moves, visits);
}
