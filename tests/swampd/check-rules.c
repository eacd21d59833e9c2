/* Checks the rules against their description, with code that is independent of them.
 *
 *     check-rules turns      the events of each turn obey the rules
 *     check-rules chances    outcomes are as likely as they should be, and independent
 *     check-rules lengths    a plain simulation finds the same mean turns and kills
 */
#include "../check.h"
#include "plain.h"
#include "swamp/format/rule_table.h"
#include "swamp/rules/turn.h"

#include <math.h>

enum { MOST_ENEMIES = 512 };

/* Sets of values for size, spawn, lethal and fight. NULL after the last. */
static const SwampRules *variant(size_t number) {
    static const char *const variants[][4] = {{"4", "1/3", "2", "turn"},
                                              {"2", "1/3", "2", "step"},
                                              {"3", "1/2", "3", "turn"},
                                              {"5", "1", "3", "step"},
                                              {"6", "1/10", "1", "turn"}};
    static SwampRules rules;
    if (number == COUNT_OF(variants))
        return NULL;
    rules = swamp_rule_defaults();
    for (size_t at = 0; at < COUNT_OF(variants[0]); at++)
        CHECK(swamp_rule_read(&swamp_rule_table[at], span_of(variants[number][at]), &rules,
                              &(Buffer){0}));
    return &rules;
}

static bool are_neighbours(GridSquare from, GridSquare to) {
    int down = abs(from.row - to.row), across = abs(from.column - to.column);
    return (down > across ? down : across) == 1;
}

typedef struct {
    SwampEvent events[2 * MOST_ENEMIES];
    size_t count, next;
    GridSquare hek, enemies[MOST_ENEMIES];
    const EnemyKind *kinds[MOST_ENEMIES];
    size_t enemy_count;
    uint64_t kills;
    bool dead;
} Referee;

static void note(void *context, const SwampEvent *event) {
    Referee *referee = context;
    CHECK(referee->count < COUNT_OF(referee->events));
    CHECK(event->square.row < event->swamp->rules.size);
    CHECK(event->square.column < event->swamp->rules.size);
    referee->events[referee->count++] = *event;
}

static GridSquare expect(Referee *referee, SwampEventType type, const EnemyKind *who) {
    CHECK(referee->next < referee->count);
    SwampEvent event = referee->events[referee->next++];
    CHECK(event.type == type && event.who == who);
    return event.square;
}

static void expect_step(Referee *referee, const EnemyKind *who, GridSquare *square) {
    GridSquare to = expect(referee, SWAMP_MOVED, who);
    CHECK(are_neighbours(*square, to));
    *square = to;
}

static void expect_fight(Referee *referee, uint32_t lethal) {
    size_t attackers = 0, kept = 0;
    for (size_t at = 0; at < referee->enemy_count; at++)
        attackers += grid_same(referee->enemies[at], referee->hek);
    referee->dead = attackers >= lethal;
    if (referee->dead)
        CHECK(grid_same(expect(referee, SWAMP_DIED, NULL), referee->hek));
    for (size_t at = 0; at < referee->enemy_count; at++) {
        if (!referee->dead && grid_same(referee->enemies[at], referee->hek)) {
            CHECK(grid_same(expect(referee, SWAMP_KILLED, referee->kinds[at]), referee->hek));
            referee->kills++;
        } else {
            referee->kinds[kept] = referee->kinds[at];
            referee->enemies[kept++] = referee->enemies[at];
        }
    }
    referee->enemy_count = kept;
}

static void follow_turn(Referee *referee, const SwampRules *rules) {
    expect_step(referee, NULL, &referee->hek);
    if (rules->fight == FIGHT_STEP)
        expect_fight(referee, rules->lethal);
    if (referee->dead)
        return;
    for (size_t at = 0; at < referee->enemy_count; at++)
        expect_step(referee, referee->kinds[at], &referee->enemies[at]);
    if (referee->next < referee->count && referee->events[referee->next].type == SWAMP_ENTERED) {
        const EnemyKind *kind = referee->kinds[referee->enemy_count] =
            referee->events[referee->next].who;
        referee->enemies[referee->enemy_count++] = (GridSquare){0, 0};
        CHECK(kind && grid_same(expect(referee, SWAMP_ENTERED, kind), (GridSquare){0, 0}));
    }
    if (rules->fight == FIGHT_TURN)
        expect_fight(referee, rules->lethal);
}

static void referee_life(Swamp *swamp) {
    Referee referee = {.hek = swamp->hek};
    ObserverList observers = {0};
    observer_list_add(&observers, (Observer){note, &referee, SWAMP_EVERY_EVENT});
    for (uint64_t turn = 1; !referee.dead; turn++) {
        referee.count = referee.next = 0;
        CHECK(swamp_turn_play(swamp, 1, &observers) == 1);
        follow_turn(&referee, &swamp->rules);
        CHECK(referee.next == referee.count && referee.dead == swamp->dead);
        CHECK(swamp->life.turns == turn && swamp->life.kills == referee.kills);
        CHECK(swamp->enemy_count == referee.enemy_count && grid_same(swamp->hek, referee.hek));
        for (size_t at = 0; at < referee.enemy_count; at++)
            CHECK(grid_same(swamp->enemies[at].square, referee.enemies[at]));
    }
}

static void check_turns(void) {
    for (size_t number = 0; variant(number); number++) {
        Swamp swamp = {.rules = *variant(number), .seed = number};
        for (uint64_t life = 1; life <= 500; life++) {
            swamp_begin_life(&swamp, life);
            referee_life(&swamp);
        }
        swamp_destroy(&swamp);
    }
}

/* Pearson's test, at about five standard deviations. It empties the histogram. */
static void check_uniform(Histogram *seen, size_t outcomes) {
    double expected = (double)histogram_total(seen) / (double)outcomes, squares = 0;
    size_t found = 0;
    for (size_t value = 0; value < seen->size; value++) {
        found += seen->counts[value] > 0;
        squares += seen->counts[value] ? pow((double)seen->counts[value] - expected, 2) : 0;
    }
    CHECK(found == outcomes);
    CHECK(squares / expected < (double)outcomes + 5 * sqrt(2 * (double)outcomes) + 10);
    histogram_destroy(seen);
}

static size_t number_of(GridSquare square) {
    return square.row * 4U + square.column;
}

static void check_starts(Swamp *swamp) {
    Histogram starts = {0};
    for (uint64_t life = 1; life <= 100000; life++) {
        swamp_begin_life(swamp, life);
        histogram_add(&starts, number_of(swamp->hek), 1);
    }
    CHECK(histogram_count(&starts, 0) == 0);
    check_uniform(&starts, 15);
}

/* One turn, with Hek and five enemies on one square, and nobody killed before they have stepped. */
static void play_from(Swamp *swamp, GridSquare square, uint64_t turn, Referee *notes) {
    ObserverList observers = {0};
    observer_list_add(&observers, (Observer){note, notes, SWAMP_EVERY_EVENT});
    swamp_begin_life(swamp, 1);
    swamp->life.turns = turn;
    swamp->hek = square;
    for (int count = 0; count < 5; count++)
        swamp_add_enemy(swamp, (Enemy){square, 0});
    notes->count = 0;
    swamp_turn_play(swamp, 1, &observers);
}

/* The steps of any three consecutive creatures must be jointly uniform. So must Hek's step and the
 * kind of the enemy that enters. */
static void check_steps_from(Swamp *swamp, GridSquare square) {
    enum { TURNS = 15000 };
    static Referee notes;
    Histogram threes[4] = {0}, entries = {0};
    size_t neighbours = 0;
    for (uint16_t to = 0; to < 16; to++)
        neighbours += are_neighbours(square, (GridSquare){to / 4, to % 4});
    for (uint64_t turn = 0; turn < TURNS; turn++) {
        const SwampEvent *events = notes.events;
        play_from(swamp, square, number_of(square) * TURNS + turn, &notes);
        for (size_t first = 0; first < COUNT_OF(threes); first++)
            histogram_add(&threes[first],
                          number_of(events[first].square) * 256 +
                              number_of(events[first + 1].square) * 16 +
                              number_of(events[first + 2].square),
                          1);
        if (notes.count > 6 && events[6].type == SWAMP_ENTERED)
            histogram_add(&entries,
                          number_of(events[0].square) * 3 +
                              (size_t)(events[6].who - swamp->rules.bestiary->kinds),
                          1);
    }
    for (size_t first = 0; first < COUNT_OF(threes); first++)
        check_uniform(&threes[first], neighbours * neighbours * neighbours);
    CHECK(fabs((double)histogram_total(&entries) - TURNS / 3.0) < 5 * sqrt(TURNS * 2 / 9.0));
    check_uniform(&entries, neighbours * 3);
}

static void check_chances(void) {
    Swamp swamp = {.rules = *variant(0), .seed = 1};
    check_starts(&swamp);
    for (uint16_t number = 0; number < 16; number++)
        check_steps_from(&swamp, (GridSquare){number / 4, number % 4});
    swamp_destroy(&swamp);
}

/* A second implementation of a game, which keeps only the number of enemies on each square. */
static Life plain_life(Random *random, const SwampRules *rules) {
    int size = (int)rules->size, hek = 1 + (int)random_below(random, size * size - 1);
    uint32_t counts[64] = {0};
    for (Life life = {.turns = 1};; life.turns++) {
        uint32_t next[COUNT_OF(counts)] = {0}, *met = rules->fight == FIGHT_STEP ? counts : next;
        hek = plain_step(random, size, hek);
        for (int square = 0; square < size * size; square++)
            for (uint32_t left = counts[square]; left && (met == next || square != hek); left--)
                next[plain_step(random, size, square)]++;
        next[0] += random_below(random, rules->spawn.denominator) < rules->spawn.numerator;
        if (met[hek] >= rules->lethal)
            return life;
        life.kills += met[hek];
        met[hek] = 0;
        memcpy(counts, next, sizeof counts);
    }
}

static void check_lengths(void) {
    Random random = random_from_seed(1);
    for (size_t number = 0; variant(number); number++) {
        Swamp swamp = {.rules = *variant(number), .seed = number};
        Comparison comparison = {0};
        for (uint64_t life = 1; life <= 6000; life++) {
            swamp_begin_life(&swamp, life);
            swamp_turn_play(&swamp, UINT64_MAX, &(ObserverList){0});
            comparison_add(&comparison, swamp.life, plain_life(&random, &swamp.rules));
        }
        comparison_check(&comparison);
        swamp_destroy(&swamp);
    }
}

int main(int argc, char **argv) {
    static const char *const names[] = {"turns", "chances", "lengths", NULL};
    static void (*const checks[])(void) = {check_turns, check_chances, check_lengths};
    int chosen = argc == 2 ? span_find_keyword(span_of(argv[1]), names) : -1;
    if (chosen < 0)
        return 2;
    checks[chosen]();
    return 0;
}
