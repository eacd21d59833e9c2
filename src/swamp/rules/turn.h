/* Plays turns of Get Out of My Swamp. This is the reference for what the rules mean. */
#ifndef SWAMP_RULES_TURN_H
#define SWAMP_RULES_TURN_H

#include "swamp/rules/observer.h"

/* Plays until Hek is dead or `most` turns have passed. Returns the number of turns played. */
uint64_t swamp_turn_play(Swamp *swamp, uint64_t most, const ObserverList *observers);

#endif
