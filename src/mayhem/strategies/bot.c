#include "mayhem/strategies/bot.h"

#include "mayhem/strategies/strategies.h"

const char *const bot_names[] = {"random", "greedy", "search", NULL};

void bot_play(Bot bot, MayhemGame *game, Seat seat, uint64_t seed, MayhemTurn *turn) {
    Random random = random_from_seed(seed);
    mayhem_begin_turn(game, seat);
    turn->count = 0;
    if (bot == BOT_RANDOM)
        mayhem_play_at_random(game, &random, turn);
    else if (bot == BOT_GREEDY)
        mayhem_play_greedily(game, AVOID_EDGES, &random, turn);
    else
        mayhem_play_by_search(game, &random, turn);
}

void bot_choose(Bot bot, const MayhemGame *game, Seat seat, uint64_t seed, MayhemTurn *turn) {
    MayhemGame trial = *game;
    bot_play(bot, &trial, seat, seed, turn);
}
