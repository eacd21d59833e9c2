/* check-ratings GAMES NAME=ELO...: plays many tournaments among seats of known strength, and prints
 * the percentage in which the first name's interval held its true lead over the last name. */
#include "../check.h"
#include "base/random.h"
#include "mayhem/rules/standings.h"

#include <math.h>

enum { TOURNAMENTS = 1000 };

typedef struct {
    int players;
    Span names[SEATS];
    double elo[SEATS];
} Field;

/* Each player survives for an exponentially distributed time, which gives any two of them the odds
 * that Elo's model predicts. */
static MayhemGame play(const Field *field, Random *random) {
    MayhemGame game = {.rules.players = (uint8_t)field->players, .result = RESULT_WIN};
    double lasts[SEATS];
    for (int seat = 0; seat < field->players; seat++)
        lasts[seat] = -log(((double)(random_next(random) >> 11) + 0.5) / 0x1p53) *
                      pow(10, field->elo[seat] / 400);
    for (int seat = 0; seat < field->players; seat++)
        for (int other = 0; other < field->players; other++)
            game.place[seat] += lasts[other] >= lasts[seat];
    return game;
}

static bool interval_holds(const Field *field, long games, Random *random) {
    Standings standings = {0};
    for (long played = 0; played < games; played++) {
        MayhemGame game = play(field, random);
        standings_add(&standings, &game, field->names);
    }
    int last = field->players - 1;
    Rating *ratings = standings_rate(&standings, names_find(&standings.names, field->names[last]));
    bool holds = fabs(ratings[0].elo - (field->elo[0] - field->elo[last])) <= ratings[0].interval;
    free(ratings);
    standings_destroy(&standings);
    return holds;
}

int main(int argc, char **argv) {
    CHECK(argc >= 4 && argc <= 2 + SEATS);
    Field field = {.players = argc - 2};
    for (int seat = 0; seat < field.players; seat++) {
        Span rest = span_of(argv[2 + seat]);
        CHECK(span_cut(&rest, '=', &field.names[seat]));
        field.elo[seat] = strtod(rest.text, NULL);
    }
    Random random = random_from_seed(1);
    int held = 0;
    for (int tournament = 0; tournament < TOURNAMENTS; tournament++)
        held += interval_holds(&field, strtol(argv[1], NULL, 10), &random);
    printf("%.1f\n", 100.0 * held / TOURNAMENTS);
    return 0;
}
