#include "swamp/format/chance.h"

#include "base/number.h"

enum { MOST_DECIMALS = 12, LARGEST_DENOMINATOR = 1000000 };

/* Reads "0.25" or "25%" as a fraction, because a double cannot hold a value such as 0.1 exactly. */
static bool read_decimal(Span text, uint64_t *numerator, uint64_t *denominator) {
    bool percent = text.length && text.text[text.length - 1] == '%';
    Span decimals = {text.text, text.length - percent}, units;
    uint64_t whole = 0, scale = 1;
    bool has_point = span_cut(&decimals, '.', &units);
    if ((units.length || !has_point) && !(number_read_unsigned(units, &whole) && whole <= 100))
        return false;
    if (has_point &&
        (decimals.length > MOST_DECIMALS || !number_read_unsigned(decimals, numerator)))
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
    return denominator / divisor <= LARGEST_DENOMINATOR;
}
