/* The whole state of a swamp between two turns. */
#ifndef SWAMP_RULES_SWAMP_H
#define SWAMP_RULES_SWAMP_H

#include "swamp/rules/grid.h"
#include "swamp/rules/life_record.h"
#include "swamp/rules/rules.h"

/* No enemy enters a swamp that holds this many. */
enum { SWAMP_MOST_ENEMIES = 10000000 };

/* Under some rules Hek never dies, so code that plays a game to its end stops after this many
 * turns. */
enum { SWAMP_LONGEST_GAME = 10000000 };

typedef struct {
    GridSquare square;
    uint32_t kind;
} Enemy;

/* A zeroed Swamp may be destroyed or read into. */
typedef struct {
    SwampRules rules;
    Bestiary *own_bestiary; /* NULL, or rules.bestiary if this swamp must free it */
    uint64_t seed;
    Life life; /* the present life, with its turns and kills so far */
    GridSquare hek;
    bool dead;
    Enemy *enemies; /* oldest first */
    uint32_t enemy_count;
    size_t enemy_capacity;
    LifeRecord record;
} Swamp;

void swamp_destroy(Swamp *swamp);

/* Puts Hek in an empty swamp at turn 0 of the given life, under the swamp's rules and seed. */
void swamp_begin_life(Swamp *swamp, uint64_t number);

/* Adds the present life to the record and begins the next. */
void swamp_restart(Swamp *swamp);

void swamp_add_enemy(Swamp *swamp, Enemy enemy);
uint32_t swamp_enemies_on_hek(const Swamp *swamp);

/* The sum of the strengths of the enemies on Hek's square. */
uint64_t swamp_strength_on_hek(const Swamp *swamp);

/* Whether a turn could have left Hek as he is: dead only under a lethal strength, and under
 * FIGHT_TURN alive only on a square without enemies. */
bool swamp_is_consistent(const Swamp *swamp);

#endif
