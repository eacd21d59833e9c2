#include "swamp/rules/life_record.h"

#include <string.h>

void life_record_add(LifeRecord *record, Life life) {
    record->total.number++;
    record->total.turns += life.turns;
    record->total.kills += life.kills;
    if (record->longest.number == 0 || life.turns > record->longest.turns)
        record->longest = life;
    if (record->recent_count == LIFE_RECORD_MOST_RECENT)
        memmove(record->recent, record->recent + 1, --record->recent_count * sizeof(Life));
    record->recent[record->recent_count++] = life;
}
