#include "mayhem/rules/standings.h"

#include "base/memory.h"

void standings_destroy(Standings *standings) {
    names_destroy(&standings->names);
    names_destroy(&standings->pairs);
    free(standings->of_name);
    free(standings->pairings);
    free(standings->of_pair);
}

static uint32_t number_of(Standings *standings, Span name) {
    uint32_t known = standings->names.count, number = names_add(&standings->names, name);
    if (number == known) {
        standings->of_name =
            memory_grow(standings->of_name, &standings->name_capacity, known + 1, sizeof(Score));
        standings->of_name[number] = (Score){0};
    }
    return number;
}

static uint32_t pair_number(Standings *standings, uint32_t first, uint32_t second) {
    const uint32_t key[] = {first, second};
    uint32_t known = standings->pairs.count;
    uint32_t number = names_add(&standings->pairs, (Span){(const char *)key, sizeof key});
    if (number == known) {
        standings->pairings = memory_grow(standings->pairings, &standings->pairing_capacity,
                                          known + 1, sizeof(Pairing));
        standings->pairings[number] = (Pairing){first, second, 0, 0};
        standings->of_pair = memory_grow(standings->of_pair, &standings->pair_capacity, known + 1,
                                         sizeof(HeadToHead));
        standings->of_pair[number] = (HeadToHead){0};
    }
    return number;
}

/* Each pair of seats with different names counts as one result, won by the player who lasted
 * longer. The results from one game are correlated: among n equal players, the variance of a name's
 * total is (n + 1) / 3 times what independent results would give, however many seats the name holds
 * (as in the Mann-Whitney test). Each result is weighted by the inverse of that factor, or the
 * ratings' intervals would be too narrow. */
static void add_pairings(Standings *standings, const MayhemGame *game, const uint32_t *numbers) {
    double weight = 3.0 / (game->rules.players + 1);
    for (Seat seat = 0; seat < game->rules.players; seat++)
        for (Seat other = 0; other < game->rules.players; other++) {
            if (numbers[seat] >= numbers[other])
                continue;
            uint32_t pair = pair_number(standings, numbers[seat], numbers[other]);
            Pairing *pairing = &standings->pairings[pair];
            int ahead = game->place[other] - game->place[seat];
            pairing->games += weight;
            pairing->points += ahead > 0 ? weight : ahead == 0 ? weight / 2 : 0;
        }
}

static bool is_first_seat_of_name(const uint32_t *numbers, Seat seat) {
    Seat first = 0;
    while (numbers[first] != numbers[seat])
        first++;
    return first == seat;
}

/* How many more of the comparisons between two names' seats the first has won than lost. */
static int lead_of(const MayhemGame *game, const uint32_t *numbers, uint32_t first,
                   uint32_t second) {
    int lead = 0;
    for (Seat seat = 0; seat < game->rules.players; seat++)
        for (Seat other = 0; other < game->rules.players; other++)
            if (numbers[seat] == first && numbers[other] == second)
                lead += (game->place[seat] < game->place[other]) -
                        (game->place[seat] > game->place[other]);
    return lead;
}

/* Two names get one result from a game, however many seats they hold, so that their results are
 * independent. */
static void add_head_to_head(Standings *standings, const MayhemGame *game,
                             const uint32_t *numbers) {
    for (Seat seat = 0; seat < game->rules.players; seat++)
        for (Seat other = 0; other < game->rules.players; other++)
            if (numbers[seat] < numbers[other] && is_first_seat_of_name(numbers, seat) &&
                is_first_seat_of_name(numbers, other)) {
                uint32_t pair = pair_number(standings, numbers[seat], numbers[other]);
                head_to_head_add(&standings->of_pair[pair],
                                 lead_of(game, numbers, numbers[seat], numbers[other]));
            }
}

static void add_outcome(Score *score, const MayhemGame *game, Seat seat, bool new_game) {
    Outcome outcome = mayhem_outcome(game, seat);
    score->games += new_game;
    score->won += outcome == OUTCOME_WON;
    score->lost += outcome == OUTCOME_LOST;
    score->drawn += outcome == OUTCOME_DRAWN;
    score->resigned += outcome == OUTCOME_LOST && game->lost[seat] < FATAL_LOSSES;
}

void standings_add(Standings *standings, const MayhemGame *game, const Span *names) {
    standings->wins += game->result == RESULT_WIN;
    standings->draws += game->result == RESULT_DRAW;
    standings->open += game->result == RESULT_OPEN;
    if (game->result == RESULT_OPEN)
        return;
    uint32_t numbers[SEATS];
    for (Seat seat = 0; seat < game->rules.players; seat++) {
        numbers[seat] = number_of(standings, names[seat]);
        add_outcome(&standings->of_name[numbers[seat]], game, seat,
                    is_first_seat_of_name(numbers, seat));
        add_outcome(&standings->of_seat[game->rules.players][seat], game, seat, true);
    }
    add_pairings(standings, game, numbers);
    add_head_to_head(standings, game, numbers);
}

Rating *standings_rate(const Standings *standings, uint32_t anchor) {
    Rating *ratings = memory_allocate(standings->names.count, sizeof *ratings);
    rating_fit(standings->pairings, standings->pairs.count, anchor, ratings,
               standings->names.count);
    return ratings;
}
