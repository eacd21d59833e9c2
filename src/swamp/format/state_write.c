#include "swamp/format/state.h"

#include "swamp/format/rule_table.h"
#include "swamp/format/species.h"

#include <inttypes.h>

static void write_square(Buffer *out, GridSquare square) {
    buffer_add_byte(out, ' ');
    buffer_add_count(out, square.row + 1U);
    buffer_add_byte(out, ' ');
    buffer_add_count(out, square.column + 1U);
}

static void write_creatures(const Swamp *swamp, Buffer *out) {
    buffer_add_string(out, "hek");
    write_square(out, swamp->hek);
    buffer_add_string(out, swamp->dead ? " dead\n" : " alive\n");
    for (uint32_t at = 0; at < swamp->enemy_count; at++) {
        buffer_add_string(out, "enemy ");
        words_quote(out, span_of(swamp->rules.bestiary->kinds[swamp->enemies[at].kind].name));
        write_square(out, swamp->enemies[at].square);
        buffer_add_byte(out, '\n');
    }
}

static void write_life(Buffer *out, const char *keyword, Life life) {
    if (life.number)
        buffer_format(out, "%s %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", keyword, life.number,
                      life.turns, life.kills);
}

static void write_record(const LifeRecord *record, Buffer *out) {
    write_life(out, "lives", record->total);
    write_life(out, "longest", record->longest);
    for (size_t at = 0; at < record->recent_count; at++)
        write_life(out, "recent", record->recent[at]);
}

void swamp_state_write(const Swamp *swamp, Buffer *out) {
    /* The lowest version that can hold the swamp, so that earlier releases can read it. */
    buffer_add_string(out, swamp->rules.bestiary->has_traits ? "swamp 2\n" : "swamp 1\n");
    swamp_rule_write_all(&swamp->rules, out);
    species_write_kinds(swamp->rules.bestiary, out);
    buffer_format(out, "seed %" PRIu64 "\nlife %" PRIu64 "\nturn %" PRIu64 "\nkills %" PRIu64 "\n",
                  swamp->seed, swamp->life.number, swamp->life.turns, swamp->life.kills);
    write_creatures(swamp, out);
    write_record(&swamp->record, out);
    buffer_add_string(out, "end\n");
}
