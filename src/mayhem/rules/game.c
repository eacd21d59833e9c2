/* Each step is a check, which changes nothing, and then a change, which cannot fail. The monsters
 * are sets of bits, so a step takes constant time. */
#include "mayhem/rules/game.h"

#include "mayhem/rules/order.h"

#include <stdlib.h>
#include <string.h>

static void prepare_round(MayhemGame *game) {
    game->round++;
    game->round_begun = false;
    game->waiting = game->remaining;
    memcpy(game->priority, game->monsters, sizeof game->priority);
}

void mayhem_init(MayhemGame *game, MayhemRules rules) {
    *game =
        (MayhemGame){.rules = rules, .mover = NO_SEAT, .remaining = seat_bit(rules.players) - 1};
    prepare_round(game);
}

static Refusal check_present(const MayhemGame *game, Seat seat) {
    if (game->result != RESULT_OPEN)
        return REFUSAL_GAME_OVER;
    if (seat >= game->rules.players)
        return REFUSAL_EMPTY_SEAT;
    return seats_have(game->remaining, seat) ? REFUSAL_NONE : REFUSAL_ELIMINATED;
}

static Refusal check_turn(const MayhemGame *game, Seat seat) {
    if (game->mover == seat)
        return REFUSAL_NONE;
    Refusal refusal = check_present(game, seat);
    return refusal || seats_have(mayhem_movers(game), seat) ? refusal : REFUSAL_OUT_OF_ORDER;
}

static Refusal check_placing(const MayhemGame *game, Seat seat, GridSquare square) {
    if (game->placed)
        return REFUSAL_SECOND_PLACING;
    return edge_contains(seat, square) ? REFUSAL_NONE : REFUSAL_OFF_THE_EDGE;
}

static Refusal check_path(SquareSet opponents, GridSquare from, GridSquare to) {
    int east = square_file(to) - square_file(from), north = square_rank(to) - square_rank(from);
    if (from == to)
        return REFUSAL_STAYS_PUT;
    if (east && north && abs(east) != abs(north))
        return REFUSAL_NOT_STRAIGHT;
    if (east && north && abs(east) > LONGEST_DIAGONAL)
        return REFUSAL_DIAGONAL_TOO_LONG;
    /* Squares are numbered rank by rank, so a move along a rank passes exactly the squares whose
     * numbers lie between its ends. The other directions narrow that set down. */
    SquareSet passed = squares_between(from, to);
    if (east && north)
        passed = abs(east) == 1 ? (SquareSet){0} : squares_only((from + to) / 2);
    else if (north)
        passed = squares_both(passed, squares_of_file(square_file(from)));
    return squares_any(squares_both(passed, opponents)) ? REFUSAL_JUMPS_OPPONENT : REFUSAL_NONE;
}

static Refusal check_move(const MayhemGame *game, Seat seat, GridSquare from, GridSquare to) {
    SquareSet opponents = mayhem_opponents(game, seat);
    if (!squares_have(game->of_seat[seat], from))
        return squares_have(opponents, from) ? REFUSAL_NOT_OWNED : REFUSAL_EMPTY_SQUARE;
    if (squares_have(game->spent, from))
        return REFUSAL_ALREADY_MOVED;
    return check_path(opponents, from, to);
}

static Refusal check_end(const MayhemGame *game, Seat seat) {
    bool must_enter = game->rules.entry_forced && !game->monsters[seat] && !game->placed;
    return must_enter ? REFUSAL_ENTRY_FORCED : REFUSAL_NONE;
}

Refusal mayhem_check(const MayhemGame *game, Seat seat, Action action) {
    if (action.type == ACTION_RESIGN)
        return check_present(game, seat);
    Refusal refusal = check_turn(game, seat);
    if (refusal)
        return refusal;
    if (action.type == ACTION_MOVE)
        return check_move(game, seat, action.from, action.to);
    return action.type == ACTION_PLACE ? check_placing(game, seat, action.to)
                                       : check_end(game, seat);
}

void mayhem_put(MayhemGame *game, GridSquare square, Seat seat, MonsterKind kind) {
    game->of_seat[seat] = squares_either(game->of_seat[seat], squares_only(square));
    game->of_kind[kind] = squares_either(game->of_kind[kind], squares_only(square));
    game->monsters[seat]++;
}

static inline void clear_squares(MayhemGame *game, Seat owner, SquareSet squares) {
    game->of_seat[owner] = squares_without(game->of_seat[owner], squares);
    game->spent = squares_without(game->spent, squares);
    for (MonsterKind kind = 0; kind < KINDS; kind++)
        game->of_kind[kind] = squares_without(game->of_kind[kind], squares);
}

static void remove_monster(MayhemGame *game, Seat owner, GridSquare square) {
    clear_squares(game, owner, squares_only(square));
    game->monsters[owner]--;
}

static void close_turn(MayhemGame *game) {
    game->mover = NO_SEAT;
    game->placed = false;
    game->spent = (SquareSet){0};
}

static void finish(MayhemGame *game, MayhemResult result) {
    close_turn(game);
    game->result = result;
    game->waiting = 0;
    for (Seat seat = 0; seat < SEATS; seat++)
        if (seats_have(game->remaining, seat))
            game->place[seat] = 1;
}

static void end_turn(MayhemGame *game) {
    close_turn(game);
    if (game->waiting)
        return;
    if (game->round == game->rules.rounds)
        finish(game, RESULT_DRAW);
    else
        prepare_round(game);
}

static void eliminate(MayhemGame *game, SeatSet seats) {
    game->remaining &= ~seats;
    game->waiting &= ~seats;
    int left = seats_count(game->remaining);
    for (Seat seat = 0; seat < SEATS; seat++)
        if (seats_have(seats, seat)) {
            clear_squares(game, seat, game->of_seat[seat]);
            game->monsters[seat] = 0;
            game->place[seat] = (uint8_t)(left + 1);
        }
    if (left < LEAST_PLAYERS)
        finish(game, left ? RESULT_WIN : RESULT_DRAW);
    else if (!seats_have(game->remaining, game->mover))
        end_turn(game);
}

static MonsterKind attacker_of(const MayhemGame *game, Action action) {
    return action.type == ACTION_PLACE ? action.kind : mayhem_kind(game, action.from);
}

static FightResult fight_between(MonsterKind attacker, MonsterKind defender) {
    if (defender == NO_KIND)
        return FIGHT_NONE;
    if (defender == attacker)
        return FIGHT_BOTH_LOSE;
    return kind_prey(attacker) == defender ? FIGHT_ATTACKER_WINS : FIGHT_DEFENDER_WINS;
}

FightResult mayhem_fight(const MayhemGame *game, Action action) {
    return fight_between(attacker_of(game, action), mayhem_kind(game, action.to));
}

/* Returns a set with the owner in it if this loss eliminates them, and otherwise an empty set. */
static SeatSet count_loss(MayhemGame *game, Seat owner) {
    return ++game->lost[owner] >= FATAL_LOSSES ? seat_bit(owner) : 0;
}

/* Brings the mover's monster onto a square, and settles the fight if there is one. */
static void arrive(MayhemGame *game, MonsterKind kind, GridSquare square) {
    FightResult fight = fight_between(kind, mayhem_kind(game, square));
    SeatSet eliminated = 0;
    if (fight == FIGHT_ATTACKER_WINS || fight == FIGHT_BOTH_LOSE) {
        Seat defender = mayhem_owner(game, square);
        remove_monster(game, defender, square);
        eliminated |= count_loss(game, defender);
    }
    if (fight == FIGHT_DEFENDER_WINS || fight == FIGHT_BOTH_LOSE) {
        eliminated |= count_loss(game, game->mover);
    } else {
        mayhem_put(game, square, game->mover, kind);
        game->spent = squares_either(game->spent, squares_only(square));
    }
    if (eliminated)
        eliminate(game, eliminated);
}

static void open_turn(MayhemGame *game, Seat seat) {
    game->mover = seat;
    game->waiting &= ~seat_bit(seat);
    game->round_begun = true;
}

Refusal mayhem_begin_turn(MayhemGame *game, Seat seat) {
    Refusal refusal = check_turn(game, seat);
    if (!refusal)
        open_turn(game, seat);
    return refusal;
}

static void place_or_move(MayhemGame *game, Action action) {
    MonsterKind kind = attacker_of(game, action);
    if (action.type == ACTION_PLACE)
        game->placed = true;
    else
        remove_monster(game, game->mover, action.from);
    arrive(game, kind, action.to);
}

Refusal mayhem_step(MayhemGame *game, Seat seat, Action action) {
    Refusal refusal = mayhem_check(game, seat, action);
    if (refusal)
        return refusal;
    if (action.type == ACTION_RESIGN) {
        eliminate(game, seat_bit(seat));
        return REFUSAL_NONE;
    }
    open_turn(game, seat);
    if (action.type == ACTION_END)
        end_turn(game);
    else
        place_or_move(game, action);
    return REFUSAL_NONE;
}

bool mayhem_turn_is_spent(const MayhemGame *game) {
    return game->placed && !squares_any(mayhem_movable(game, game->mover));
}

Refusal mayhem_act(MayhemGame *game, Seat seat, Action action) {
    Refusal refusal = mayhem_step(game, seat, action);
    if (!refusal && mayhem_turn_is_spent(game))
        end_turn(game);
    return refusal;
}

Outcome mayhem_outcome(const MayhemGame *game, Seat seat) {
    if (game->place[seat] != 1)
        return game->place[seat] ? OUTCOME_LOST : OUTCOME_PLAYING;
    return game->result == RESULT_WIN ? OUTCOME_WON : OUTCOME_DRAWN;
}
