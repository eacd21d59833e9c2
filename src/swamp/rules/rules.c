#include "swamp/rules/rules.h"

#include "base/number.h"

#include <inttypes.h>

enum { MOST_DECIMALS = 12 };

const char *const rules_fight_names[] = {"turn", "step", NULL};

SwampRules swamp_rules_default(void) {
    return (SwampRules){RULES_DEFAULT_SIZE, {1, 3}, 2, FIGHT_TURN, bestiary_builtin()};
}

void swamp_rules_write(const SwampRules *rules, Buffer *out) {
    buffer_format(out, "size %" PRIu32 "\nspawn %" PRIu32 "/%" PRIu32 "\nlethal %" PRIu32 "\n",
                  rules->size, rules->spawn.numerator, rules->spawn.denominator, rules->lethal);
    buffer_format(out, "fight %s\n", rules_fight_names[rules->fight]);
}

/* Exactly, as a fraction: 0.1 has no exact double. */
static bool read_decimal(Span text, uint64_t *numerator, uint64_t *denominator) {
    bool percent = text.length && text.text[text.length - 1] == '%';
    Span decimals = {text.text, text.length - percent}, units;
    uint64_t whole = 0, scale = 1;
    bool pointed = span_cut(&decimals, '.', &units);
    if ((units.length || !pointed) && !(number_read_unsigned(units, &whole) && whole <= 100))
        return false;
    if (pointed && (decimals.length > MOST_DECIMALS || !number_read_unsigned(decimals, numerator)))
        return false;
    for (size_t place = 0; place < decimals.length; place++)
        scale *= 10;
    *numerator += whole * scale;
    *denominator = percent ? 100 * scale : scale;
    return true;
}

static uint64_t common_divisor(uint64_t first, uint64_t second) {
    return second ? common_divisor(second, first % second) : first;
}

bool chance_read(Span text, Chance *chance) {
    uint64_t numerator = 0, denominator = 0;
    Span below = text, above;
    bool read = span_cut(&below, '/', &above) ? number_read_unsigned(above, &numerator) &&
                                                    number_read_unsigned(below, &denominator)
                                              : read_decimal(text, &numerator, &denominator);
    if (!read || denominator == 0 || numerator > denominator)
        return false;
    uint64_t divisor = common_divisor(numerator, denominator);
    *chance = (Chance){(uint32_t)(numerator / divisor), (uint32_t)(denominator / divisor)};
    return denominator / divisor <= CHANCE_LARGEST_DENOMINATOR;
}
