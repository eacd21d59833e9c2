#include "mayhem/rules/order.h"

#include "base/random.h"

static SeatSet lowest_priority(const MayhemGame *game, SeatSet among) {
    SeatSet lowest = 0;
    int least = UINT8_MAX;
    for (Seat seat = 0; seat < SEATS; seat++) {
        if (!seats_have(among, seat) || game->priority[seat] > least)
            continue;
        lowest = (game->priority[seat] == least ? lowest : 0) | seat_bit(seat);
        least = game->priority[seat];
    }
    return lowest;
}

SeatSet mayhem_movers(const MayhemGame *game) {
    return game->mover != NO_SEAT ? seat_bit(game->mover) : lowest_priority(game, game->waiting);
}

Seat mayhem_draw_order(MayhemGame *game, uint64_t seed) {
    /* Each seat gets a sort key: its priority, then 54 random bits, then the seat itself, so that
     * no two keys are equal. Its new priority is the number of smaller keys. */
    uint64_t key[SEATS], round_seed = random_derive(seed, game->round);
    for (Seat seat = 0; seat < game->rules.players; seat++)
        key[seat] = (uint64_t)game->priority[seat] << 56 |
                    random_mix(round_seed + seat) >> 10 << 2 | (unsigned)seat;
    for (Seat seat = 0; seat < game->rules.players; seat++) {
        game->priority[seat] = 0;
        for (Seat other = 0; other < game->rules.players; other++)
            game->priority[seat] += key[other] < key[seat];
    }
    return seats_first(mayhem_movers(game));
}

int mayhem_order(const MayhemGame *game, Seat order[SEATS]) {
    int count = 0;
    if (game->mover != NO_SEAT)
        order[count++] = game->mover;
    for (SeatSet rest = game->waiting; rest; rest &= ~seat_bit(order[count++]))
        order[count] = seats_first(lowest_priority(game, rest));
    return count;
}
