/* The lives before the present one, in a space that does not grow with their number. */
#ifndef SWAMP_RULES_LIFE_RECORD_H
#define SWAMP_RULES_LIFE_RECORD_H

#include <stddef.h>
#include <stdint.h>

enum { LIFE_RECORD_MOST_RECENT = 10 };

typedef struct {
    uint64_t number; /* from 1 */
    uint64_t turns, kills;
} Life;

/* Zeroed, it is empty. */
typedef struct {
    Life total;   /* its number is how many lives there were */
    Life longest; /* the earliest, of equals; its number is 0 until there is one */
    Life recent[LIFE_RECORD_MOST_RECENT];
    size_t recent_count;
} LifeRecord;

void life_record_add(LifeRecord *record, Life life);

#endif
