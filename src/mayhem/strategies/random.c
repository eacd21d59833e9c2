/* The random strategy takes each legal action with equal chance, by rejection sampling. Listing the
 * legal actions would cost more than playing one. So it draws from a numbering that is cheap to
 * decode and has every legal action exactly once, among some illegal ones, and draws again until
 * the rules accept the action. */
#include "mayhem/strategies/strategies.h"

#include "mayhem/rules/legal.h"

enum { OTHERS_IN_LINE = GRID_SIDE - 1, STRAIGHT_MOVES = 2 * OTHERS_IN_LINE };

/* The offsets east and north of every possible move. Those along a rank or file wrap around the
 * grid, so nine of them reach the line's nine other squares. Diagonal ones do not wrap. */
static const int8_t steps[MOST_MOVES_OF_ONE][2] = {
    {1, 0}, {2, 0},  {3, 0},  {4, 0},   {5, 0}, {6, 0},  {7, 0},  {8, 0},  {9, 0},
    {0, 1}, {0, 2},  {0, 3},  {0, 4},   {0, 5}, {0, 6},  {0, 7},  {0, 8},  {0, 9},
    {1, 1}, {1, -1}, {-1, 1}, {-1, -1}, {2, 2}, {2, -2}, {-2, 2}, {-2, -2}};

typedef struct {
    GridSquare squares[GRID_SQUARES];
    uint32_t count;
} Movable;

static bool move_by_index(GridSquare from, uint32_t index, Action *move) {
    int file = square_file(from) + steps[index][0], rank = square_rank(from) + steps[index][1];
    int wrap = index < STRAIGHT_MOVES ? GRID_SIDE : 0;
    file -= file >= GRID_SIDE ? wrap : 0;
    rank -= rank >= GRID_SIDE ? wrap : 0;
    *move = (Action){ACTION_MOVE, 0, from, square_at(file, rank)};
    return grid_contains(file, rank);
}

static bool draw_action(const MayhemGame *game, const Movable *movable, Random *random,
                        Action *action) {
    uint32_t moves = movable->count * MOST_MOVES_OF_ONE;
    uint32_t placings = game->placed ? 0 : MOST_PLACINGS;
    uint32_t index = random_below(random, moves + placings + 1);
    if (index < moves)
        return move_by_index(movable->squares[index / MOST_MOVES_OF_ONE], index % MOST_MOVES_OF_ONE,
                             action);
    index -= moves;
    *action = index == placings ? (Action){.type = ACTION_END}
                                : (Action){ACTION_PLACE, (MonsterKind)(index / GRID_SIDE), 0,
                                           edge_square(game->mover, (int)(index % GRID_SIDE))};
    return true;
}

static void play_turn(MayhemGame *game, Random *random, MayhemTurn *turn) {
    Movable movable;
    for (Seat seat = game->mover; game->mover == seat; turn->count++) {
        Action *action = &turn->actions[turn->count];
        movable.count = 0;
        for (SquareSet rest = mayhem_movable(game, seat); squares_any(rest);)
            movable.squares[movable.count++] = squares_take(&rest);
        while (!draw_action(game, &movable, random, action) || mayhem_act(game, seat, *action))
            continue;
    }
}

const MayhemStrategy mayhem_strategy_random = {
    .choice = {"random", NULL, "takes any legal action with equal chance"},
    .play = play_turn,
    .is_fast = true,
};
