/* A summary of Hek's earlier lives. Its size is fixed, however many lives there were. */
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
    Life total;   /* the sums; `number` is how many lives there were */
    Life longest; /* the earliest if several tie; `number` is 0 if there is none */
    Life recent[LIFE_RECORD_MOST_RECENT];
    size_t recent_count;
} LifeRecord;

void life_record_add(LifeRecord *record, Life life);

#endif
