/* One turn without looking ahead, in time linear in the monsters. The search uses it both to
 * propose turns and to play on from them. */
#include "mayhem/strategies/strategies.h"

#include "mayhem/rules/legal.h"

typedef struct {
    Game *game;
    Seat seat;
    Random *random;
    Turn *turn;
    SquareSet unsafe[KINDS]; /* where a monster of each kind could be taken */
} Player;

static bool is_playing(const Player *player) {
    return player->game->mover == player->seat;
}

static void play(Player *player, Action action) {
    turn_play(player->turn, player->game, player->seat, action);
}

static SquareSet edge_of(Seat seat) {
    SquareSet edge = {0};
    for (int index = 0; index < GRID_SIDE; index++)
        edge = squares_either(edge, squares_only(edge_square(seat, index)));
    return edge;
}

/* Anything on an opponent's edge can be taken by a placing. */
static void avoid_edge(Player *player, Seat opponent) {
    SquareSet edge = edge_of(opponent);
    for (Kind kind = 0; kind < KINDS; kind++)
        player->unsafe[kind] = squares_either(player->unsafe[kind], edge);
}

static void avoid_hunters(Player *player, Seat opponent) {
    const Game *game = player->game;
    /* The player's own monsters may yet move out of the way. */
    SquareSet blockers =
        squares_without(mayhem_opponents(game, opponent), mayhem_movable(game, player->seat));
    for (SquareSet rest = game->of_seat[opponent]; squares_any(rest);) {
        Square from = squares_take(&rest);
        SquareSet *unsafe = &player->unsafe[kind_prey(mayhem_kind(game, from))];
        *unsafe = squares_either(*unsafe, mayhem_reach(from, blockers));
    }
}

static void find_unsafe_squares(Player *player, Temper temper) {
    for (Seat other = 0; other < SEATS; other++) {
        if (other == player->seat || !seats_have(player->game->remaining, other))
            continue;
        avoid_edge(player, other);
        if (temper == TEMPER_WARY)
            avoid_hunters(player, other);
    }
}

static Square pick(Player *player, SquareSet squares) {
    return squares_nth(squares, random_below(player->random, squares_count(squares)));
}

static Square pick_safely(Player *player, Kind kind, SquareSet squares) {
    SquareSet safe = squares_without(squares, player->unsafe[kind]);
    return pick(player, squares_any(safe) ? safe : squares);
}

/* The opponents' monsters that lose to the kind. */
static SquareSet prey_of(const Player *player, Kind kind) {
    return squares_both(mayhem_opponents(player->game, player->seat),
                        player->game->of_kind[kind_prey(kind)]);
}

/* Those of the same kind, whose loss would put their owner out and not the player. */
static SquareSet trades_of(const Player *player, Kind kind) {
    const Game *game = player->game;
    SquareSet squares = {0};
    for (Seat other = 0; other < SEATS; other++)
        if (game->lost[other] > game->lost[player->seat] && game->lost[other] == FATAL_LOSSES - 1)
            squares = squares_either(squares, game->of_seat[other]);
    return squares_both(squares, game->of_kind[kind]);
}

static void attack_from(Player *player, Square from) {
    Kind kind = mayhem_kind(player->game, from);
    SquareSet targets = squares_either(prey_of(player, kind), trades_of(player, kind));
    if (!squares_any(targets))
        return;
    targets =
        squares_both(targets, mayhem_reach(from, mayhem_opponents(player->game, player->seat)));
    if (squares_any(targets))
        play(player, (Action){ACTION_MOVE, 0, from, pick_safely(player, kind, targets)});
}

static void wander_from(Player *player, Square from) {
    SquareSet reach = mayhem_reach(from, mayhem_opponents(player->game, player->seat));
    SquareSet choices = squares_without(reach, mayhem_occupied(player->game));
    Square to = pick_safely(player, mayhem_kind(player->game, from),
                            squares_either(choices, squares_only(from)));
    if (to != from)
        play(player, (Action){ACTION_MOVE, 0, from, to});
}

static void for_each_movable(Player *player, void (*act)(Player *player, Square from)) {
    for (SquareSet rest = mayhem_movable(player->game, player->seat);
         squares_any(rest) && is_playing(player);)
        act(player, squares_take(&rest));
}

static void place(Player *player) {
    SquareSet edge = edge_of(player->seat);
    SquareSet intruders = squares_both(edge, mayhem_opponents(player->game, player->seat));
    SquareSet empty = squares_without(edge, mayhem_occupied(player->game));
    if (squares_any(intruders)) {
        Square to = pick(player, intruders);
        Kind hunter = kind_prey(kind_prey(mayhem_kind(player->game, to)));
        play(player, (Action){ACTION_PLACE, hunter, 0, to});
    } else if (squares_any(empty)) {
        Kind kind = (Kind)random_below(player->random, KINDS);
        play(player, (Action){ACTION_PLACE, kind, 0, pick_safely(player, kind, empty)});
    }
}

void mayhem_play_greedily(Game *game, Temper temper, Random *random, Turn *turn) {
    Player player = {.game = game, .seat = game->mover, .random = random, .turn = turn};
    find_unsafe_squares(&player, temper);
    for_each_movable(&player, attack_from);
    if (is_playing(&player) && !game->placed)
        place(&player);
    for_each_movable(&player, wander_from);
    if (is_playing(&player))
        play(&player, (Action){.type = ACTION_END});
}
