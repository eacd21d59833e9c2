#include "mayhem/rules/legal.h"

#include "mayhem/rules/order.h"

static SquareSet ray(GridSquare from, int east, int north, SquareSet opponents) {
    SquareSet squares = {0};
    int file = square_file(from) + east, rank = square_rank(from) + north;
    for (int left = east && north ? LONGEST_DIAGONAL : GRID_SIDE; left && grid_contains(file, rank);
         left--, file += east, rank += north) {
        squares = squares_either(squares, squares_only(square_at(file, rank)));
        if (squares_have(opponents, square_at(file, rank)))
            break;
    }
    return squares;
}

SquareSet mayhem_reach(GridSquare from, SquareSet opponents) {
    SquareSet squares = {0};
    for (int north = -1; north <= 1; north++)
        for (int east = -1; east <= 1; east++)
            if (east || north)
                squares = squares_either(squares, ray(from, east, north, opponents));
    return squares;
}

static Action *list_placings(Seat seat, Action *next) {
    for (MonsterKind kind = 0; kind < KINDS; kind++)
        for (int index = 0; index < GRID_SIDE; index++)
            *next++ = (Action){ACTION_PLACE, kind, 0, edge_square(seat, index)};
    return next;
}

static Action *list_moves(const MayhemGame *game, Seat seat, Action *next) {
    SquareSet opponents = mayhem_opponents(game, seat);
    for (SquareSet movable = mayhem_movable(game, seat); squares_any(movable);) {
        GridSquare from = squares_take(&movable);
        for (SquareSet reach = mayhem_reach(from, opponents); squares_any(reach);)
            *next++ = (Action){ACTION_MOVE, 0, from, squares_take(&reach)};
    }
    return next;
}

size_t mayhem_legal_actions(const MayhemGame *game, Seat seat, Action actions[MOST_LEGAL_ACTIONS]) {
    const Action end = {.type = ACTION_END};
    if (!seats_have(mayhem_movers(game), seat))
        return 0;
    Action *next = list_moves(game, seat, game->placed ? actions : list_placings(seat, actions));
    if (!mayhem_check(game, seat, end))
        *next++ = end;
    return (size_t)(next - actions);
}
