#ifndef SWAMP_RULES_TURN_H
#define SWAMP_RULES_TURN_H

#include "swamp/rules/observer.h"

/* Plays until Hek is dead or `most` turns have passed, and returns how many did. */
uint64_t swamp_turn_play(Swamp *swamp, uint64_t most, const ObserverList *observers);

#endif
