/* check-rules count DEPTH <LOG   counts sequences of legal actions, by the rules and naively
 * check-rules games COUNT        plays seeded games by both, and checks the invariants
 * check-rules ending             checks when a turn ends by itself
 * check-rules even               checks that the random bot takes each legal action equally often
 */
#include "../check.h"
#include "base/random.h"
#include "cli/input.h"
#include "mayhem/format/log_reader.h"
#include "mayhem/rules/legal.h"
#include "mayhem/rules/order.h"
#include "mayhem/strategies/strategies.h"
#include "naive.h"

#include <inttypes.h>
#include <math.h>

static void play_naively(Naive *game, int seat, Action action) {
    int file = action.from % 10, rank = action.from / 10;
    if (action.type == ACTION_END)
        naive_end_turn(game, seat);
    else if (action.type == ACTION_PLACE)
        naive_place(game, seat, "VWG"[action.kind], action.to % 10, action.to / 10);
    else
        naive_move(game, seat, file, rank, action.to % 10 - file, action.to / 10 - rank);
}

/* Tries every square and pair of squares, in the order in which the real generator lists them. */
static size_t list_naively(const Naive *game, int seat, Action *actions) {
    size_t count = 0;
    if (!naive_may_act(game, seat))
        return 0;
    for (MonsterKind kind = 0; kind < 3; kind++)
        for (GridSquare to = 0; to < 100; to++)
            if (naive_may_place(game, seat, to % 10, to / 10))
                actions[count++] = (Action){ACTION_PLACE, kind, 0, to};
    for (GridSquare from = 0; from < 100; from++)
        for (GridSquare to = 0; to < 100 && game->at[from % 10][from / 10].letter; to++)
            if (naive_may_move(game, seat, from % 10, from / 10, to % 10 - from % 10,
                               to / 10 - from / 10))
                actions[count++] = (Action){ACTION_MOVE, 0, from, to};
    actions[count++] = (Action){.type = ACTION_END};
    return count;
}

static uint64_t count_naively(const Naive *game, int depth) {
    Action actions[MOST_LEGAL_ACTIONS];
    uint64_t total = 0;
    for (int seat = 0; seat < 4; seat++)
        for (size_t at = list_naively(game, seat, actions); at--;) {
            if (depth == 1) {
                total++;
                continue;
            }
            Naive next = *game;
            play_naively(&next, seat, actions[at]);
            total += count_naively(&next, depth - 1);
        }
    return total;
}

static uint64_t count_by_rules(const MayhemGame *game, int depth) {
    Action actions[MOST_LEGAL_ACTIONS];
    uint64_t total = 0;
    for (Seat seat = 0; seat < SEATS; seat++)
        for (size_t at = mayhem_legal_actions(game, seat, actions); at--;) {
            MayhemGame next = *game;
            CHECK(mayhem_act(&next, seat, actions[at]) == REFUSAL_NONE);
            total += depth == 1 ? 1 : count_by_rules(&next, depth - 1);
        }
    return total;
}

static void print_counts(int depth) {
    Reader reader;
    LogReader log;
    input_open(&reader, "-");
    log_reader_init(&log, &reader);
    while (log_reader_next_heading(&log)) {
        Naive naive = {.players = log.game.rules.players, .mover = -1};
        while (log_reader_next_turn(&log))
            for (size_t at = 0; at < log.last_line.count; at++)
                if (at == 0 || naive.mover == log.last_seat)
                    play_naively(&naive, log.last_seat, log.last_line.actions[at]);
        CHECK(!log.refusal);
        printf("%s %" PRIu64 " %" PRIu64 "\n", buffer_string(&log.name),
               count_by_rules(&log.game, depth), count_naively(&naive, depth));
    }
    log_reader_destroy(&log);
    CHECK(input_close(&reader) == STATUS_DONE);
}

static void check_same_position(const MayhemGame *game, const Naive *naive) {
    for (GridSquare square = 0; square < 100; square++) {
        NaiveMonster monster = naive->at[square % 10][square / 10];
        CHECK("VWG"[mayhem_kind(game, square)] == monster.letter);
        CHECK(mayhem_owner(game, square) == (monster.letter ? monster.owner : NO_SEAT));
    }
    for (Seat seat = 0; seat < game->rules.players; seat++) {
        CHECK(game->lost[seat] == naive->lost[seat] && game->lost[seat] <= 11);
        CHECK(game->monsters[seat] == naive_count(naive, seat, false));
        CHECK(game->monsters[seat] == squares_count(game->of_seat[seat]));
        CHECK(seats_have(game->remaining, seat) == (game->lost[seat] < 10));
        CHECK(seats_have(mayhem_movers(game), seat) == naive_may_act(naive, seat));
    }
}

/* A random action must be accepted exactly when the naive rules list it, and a refusal must change
 * nothing. */
static void check_wild_action(const MayhemGame *game, const Naive *naive, Random *random) {
    Action listed[MOST_LEGAL_ACTIONS];
    Seat seat = (Seat)random_below(random, SEATS);
    Action wild = {ACTION_PLACE, (MonsterKind)random_below(random, 3), 0,
                   (GridSquare)random_below(random, 100)};
    uint32_t monsters = squares_count(mayhem_occupied(game));
    if (monsters && random_below(random, 4))
        wild =
            (Action){ACTION_MOVE, 0,
                     squares_nth(mayhem_occupied(game), random_below(random, monsters)), wild.to};
    bool found = false;
    for (size_t at = list_naively(naive, seat, listed); at--;)
        found |= memcmp(&listed[at], &wild, sizeof wild) == 0;
    MayhemGame tried = *game;
    CHECK((mayhem_act(&tried, seat, wild) == REFUSAL_NONE) == found);
    if (!found)
        check_same_position(&tried, naive);
}

static void check_game(uint64_t seed) {
    Action actions[MOST_LEGAL_ACTIONS], expected[MOST_LEGAL_ACTIONS];
    Random random = random_from_seed(seed);
    Naive naive = {.players = 2 + (int)(seed % 3), .mover = -1};
    MayhemGame game;
    mayhem_init(&game, (MayhemRules){.players = (uint8_t)naive.players});
    int on_grid_or_lost[SEATS] = {0};
    while (game.result == RESULT_OPEN) {
        MayhemGame drawn = game;
        Seat seat = mayhem_draw_order(&drawn, seed);
        size_t count = mayhem_legal_actions(&game, seat, actions);
        CHECK(count == list_naively(&naive, seat, expected));
        CHECK(memcmp(actions, expected, count * sizeof *actions) == 0);
        check_wild_action(&game, &naive, &random);
        Action action = actions[random_below(&random, (uint32_t)count)];
        CHECK(mayhem_act(&game, seat, action) == REFUSAL_NONE);
        play_naively(&naive, seat, action);
        check_same_position(&game, &naive);
        on_grid_or_lost[seat] += action.type == ACTION_PLACE;
        CHECK(game.place[seat] || game.monsters[seat] + game.lost[seat] == on_grid_or_lost[seat]);
    }
    CHECK(seats_count(game.remaining) == (game.result == RESULT_WIN));
}

static void check_even_choice(void) {
    enum { DRAWS_EACH = 400 };
    Action actions[MOST_LEGAL_ACTIONS];
    int drawn[MOST_LEGAL_ACTIONS] = {0};
    MayhemGame game;
    mayhem_init(&game, (MayhemRules){.players = 2});
    mayhem_put(&game, square_at(0, 0), SOUTH, GHOST);
    mayhem_put(&game, square_at(4, 4), SOUTH, VAMPIRE);
    mayhem_put(&game, square_at(4, 6), NORTH, VAMPIRE);
    size_t count = mayhem_legal_actions(&game, SOUTH, actions);
    for (uint64_t seed = 0; seed < DRAWS_EACH * count; seed++) {
        MayhemTurn turn;
        mayhem_strategy_choose(mayhem_strategy_find(span_of("random")), &game, SOUTH, seed, &turn);
        for (size_t at = 0; at < count; at++)
            drawn[at] += memcmp(&actions[at], &turn.actions[0], sizeof(Action)) == 0;
    }
    for (size_t at = 0; at < count; at++)
        CHECK(abs(drawn[at] - DRAWS_EACH) < 4 * sqrt(DRAWS_EACH));
}

static void check_ending(void) {
    MayhemGame game;
    mayhem_init(&game, (MayhemRules){.players = 2});
    mayhem_put(&game, 0, SOUTH, GHOST);
    CHECK(!mayhem_act(&game, SOUTH, (Action){ACTION_MOVE, 0, 0, 1}) && game.mover == SOUTH);
    CHECK(!mayhem_act(&game, SOUTH, (Action){ACTION_PLACE, GHOST, 0, 0}) && game.mover == NO_SEAT);
    CHECK(mayhem_movers(&game) == seat_bit(NORTH));
}

int main(int argc, char **argv) {
    CHECK(argc >= 2);
    int number = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
    if (strcmp(argv[1], "count") == 0)
        print_counts(number);
    else if (strcmp(argv[1], "ending") == 0)
        check_ending();
    else if (strcmp(argv[1], "even") == 0)
        check_even_choice();
    else
        for (int seed = 0; seed < number; seed++)
            check_game((uint64_t)seed);
    return 0;
}
