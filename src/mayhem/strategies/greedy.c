/* The greedy strategy plays one turn without looking ahead, in time linear in the number of
 * monsters. The search uses it both to propose candidate turns and for its playouts. */
#include "mayhem/strategies/greedy.h"

#include "mayhem/rules/legal.h"

typedef struct {
    MayhemGame *game;
    Seat seat;
    Random *random;
    MayhemTurn *turn;
    SquareSet unsafe[KINDS]; /* where a monster of each kind could be taken */
} GreedyTurn;

static bool is_playing(const GreedyTurn *greedy) {
    return greedy->game->mover == greedy->seat;
}

static void play(GreedyTurn *greedy, Action action) {
    turn_play(greedy->turn, greedy->game, greedy->seat, action);
}

static SquareSet edge_of(Seat seat) {
    SquareSet edge = {0};
    for (int index = 0; index < GRID_SIDE; index++)
        edge = squares_either(edge, squares_only(edge_square(seat, index)));
    return edge;
}

/* An opponent can take any monster on their own edge, by placing the kind that beats it there. */
static void avoid_edge(GreedyTurn *greedy, Seat opponent) {
    SquareSet edge = edge_of(opponent);
    for (MonsterKind kind = 0; kind < KINDS; kind++)
        greedy->unsafe[kind] = squares_either(greedy->unsafe[kind], edge);
}

static void avoid_attackers(GreedyTurn *greedy, Seat opponent) {
    const MayhemGame *game = greedy->game;
    /* Our own unmoved monsters may still move away, so they do not count as blocking. */
    SquareSet blockers =
        squares_without(mayhem_opponents(game, opponent), mayhem_movable(game, greedy->seat));
    for (SquareSet rest = game->of_seat[opponent]; squares_any(rest);) {
        GridSquare from = squares_take(&rest);
        SquareSet *unsafe = &greedy->unsafe[kind_prey(mayhem_kind(game, from))];
        *unsafe = squares_either(*unsafe, mayhem_reach(from, blockers));
    }
}

static void find_unsafe_squares(GreedyTurn *greedy, GreedyCaution caution) {
    for (Seat other = 0; other < SEATS; other++) {
        if (other == greedy->seat || !seats_have(greedy->game->remaining, other))
            continue;
        avoid_edge(greedy, other);
        if (caution == AVOID_EDGES_AND_ATTACKERS)
            avoid_attackers(greedy, other);
    }
}

static GridSquare pick(GreedyTurn *greedy, SquareSet squares) {
    return squares_nth(squares, random_below(greedy->random, squares_count(squares)));
}

static GridSquare pick_safely(GreedyTurn *greedy, MonsterKind kind, SquareSet squares) {
    SquareSet safe = squares_without(squares, greedy->unsafe[kind]);
    return pick(greedy, squares_any(safe) ? safe : squares);
}

/* The opponents' monsters that lose to the kind. */
static SquareSet prey_of(const GreedyTurn *greedy, MonsterKind kind) {
    return squares_both(mayhem_opponents(greedy->game, greedy->seat),
                        greedy->game->of_kind[kind_prey(kind)]);
}

/* The opponents' monsters of the same kind that are worth a fight in which both sides lose one:
 * that loss would eliminate their owner, but not us. */
static SquareSet winning_trades_of(const GreedyTurn *greedy, MonsterKind kind) {
    const MayhemGame *game = greedy->game;
    SquareSet squares = {0};
    for (Seat other = 0; other < SEATS; other++)
        if (game->lost[other] > game->lost[greedy->seat] && game->lost[other] == FATAL_LOSSES - 1)
            squares = squares_either(squares, game->of_seat[other]);
    return squares_both(squares, game->of_kind[kind]);
}

static void attack_from(GreedyTurn *greedy, GridSquare from) {
    MonsterKind kind = mayhem_kind(greedy->game, from);
    SquareSet targets = squares_either(prey_of(greedy, kind), winning_trades_of(greedy, kind));
    if (!squares_any(targets))
        return;
    targets =
        squares_both(targets, mayhem_reach(from, mayhem_opponents(greedy->game, greedy->seat)));
    if (squares_any(targets))
        play(greedy, (Action){ACTION_MOVE, 0, from, pick_safely(greedy, kind, targets)});
}

static void move_at_random_from(GreedyTurn *greedy, GridSquare from) {
    SquareSet reach = mayhem_reach(from, mayhem_opponents(greedy->game, greedy->seat));
    SquareSet choices = squares_without(reach, mayhem_occupied(greedy->game));
    GridSquare to = pick_safely(greedy, mayhem_kind(greedy->game, from),
                                squares_either(choices, squares_only(from)));
    if (to != from)
        play(greedy, (Action){ACTION_MOVE, 0, from, to});
}

static void for_each_movable(GreedyTurn *greedy, void (*act)(GreedyTurn *greedy, GridSquare from)) {
    for (SquareSet rest = mayhem_movable(greedy->game, greedy->seat);
         squares_any(rest) && is_playing(greedy);)
        act(greedy, squares_take(&rest));
}

static void place(GreedyTurn *greedy) {
    SquareSet edge = edge_of(greedy->seat);
    SquareSet intruders = squares_both(edge, mayhem_opponents(greedy->game, greedy->seat));
    SquareSet empty = squares_without(edge, mayhem_occupied(greedy->game));
    if (squares_any(intruders)) {
        GridSquare to = pick(greedy, intruders);
        MonsterKind winning_kind = kind_prey(kind_prey(mayhem_kind(greedy->game, to)));
        play(greedy, (Action){ACTION_PLACE, winning_kind, 0, to});
    } else if (squares_any(empty)) {
        MonsterKind kind = (MonsterKind)random_below(greedy->random, KINDS);
        play(greedy, (Action){ACTION_PLACE, kind, 0, pick_safely(greedy, kind, empty)});
    }
}

void mayhem_greedy_play(MayhemGame *game, GreedyCaution caution, Random *random, MayhemTurn *turn) {
    GreedyTurn greedy = {.game = game, .seat = game->mover, .random = random, .turn = turn};
    find_unsafe_squares(&greedy, caution);
    for_each_movable(&greedy, attack_from);
    if (is_playing(&greedy) && !game->placed)
        place(&greedy);
    for_each_movable(&greedy, move_at_random_from);
    if (is_playing(&greedy))
        play(&greedy, (Action){.type = ACTION_END});
}

static void play_turn(MayhemGame *game, Random *random, MayhemTurn *turn) {
    mayhem_greedy_play(game, AVOID_EDGES, random, turn);
}

const MayhemStrategy mayhem_strategy_greedy = {
    .choice = {"greedy", NULL, "takes every fight that it wins, and otherwise moves at random"},
    .play = play_turn,
    .is_fast = true,
};
