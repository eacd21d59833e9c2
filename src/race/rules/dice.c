#include "race/rules/dice.h"

#include "base/compiler.h"
#include "base/number.h"

#include <assert.h>

void dice_init(Dice *dice, uint32_t count, uint32_t sides, const uint16_t *faces) {
    assert(sides > 0 && sides <= DICE_MOST_FACES);
    *dice = (Dice){.count = count, .sides = sides, .listed = faces, .depth = 1, .span = sides};
    for (uint32_t side = 0; side < sides; side++)
        dice->faces[side] = faces ? faces[side] : (uint16_t)(side + 1);
    for (; dice->depth < DICE_MOST_DEPTH && dice->span * sides <= DICE_LARGEST_SPAN; dice->depth++)
        dice->span *= sides;
    dice->threshold = (1U << DICE_FRACTION_BITS) % dice->span;
    for (uint32_t run = 0; run < dice->span; run++)
        for (uint32_t place = dice->depth, rest = run; place-- > 0; rest /= sides)
            dice->runs[run][place] = dice->faces[rest % sides];
}

uint64_t dice_count_ways(const Dice *dice, uint64_t ways[DICE_LARGEST_THROW + 1]) {
    uint64_t before[DICE_LARGEST_THROW + 1] = {1}, total = 1;
    for (uint32_t die = 0; die < dice->count; die++) {
        memset(ways, 0, sizeof before);
        for (uint32_t value = 0; value <= DICE_LARGEST_THROW; value++)
            for (uint32_t side = 0; before[value] && side < dice->sides; side++)
                ways[value + dice->faces[side]] += before[value];
        memcpy(before, ways, sizeof before);
        total *= dice->sides;
    }
    return total;
}

uint32_t dice_largest_throw(const Dice *dice) {
    uint32_t largest = 0;
    for (uint32_t side = 0; side < dice->sides; side++)
        largest = dice->faces[side] > largest ? dice->faces[side] : largest;
    return largest * dice->count;
}

bool dice_read_each(const Dice *dice, Span text, Throw *throw) {
    uint64_t first = 0, face = 0;
    *throw = (Throw){.doubles = true};
    if (dice->count == 1 || span_count(text, '+') + 1 != dice->count)
        return false;
    for (uint32_t die = 0; die < dice->count; die++) {
        Span word;
        span_cut(&text, '+', &word);
        if (!number_read_unsigned(word, &face) || face < 1 || face > dice->sides)
            return false;
        first = die ? first : face;
        throw->value += (uint32_t)face;
        throw->doubles &= face == first;
    }
    throw->first = dice->count == 2 ? (uint16_t)first : 0;
    return true;
}

void dice_refill(const Dice *dice, DiceStream *stream) {
    uint32_t span = dice->span, threshold = dice->threshold, depth = dice->depth;
    for (bool passes = false; !passes;) {
        uint64_t word = random_mix(stream->state += RANDOM_GOLDEN_STEP);
        passes = true;
        UNROLLED_BY_4
        for (size_t at = 0; at < DICE_FRACTIONS; at++) {
            uint32_t product = (uint16_t)(word >> at * DICE_FRACTION_BITS) * span;
            passes &= (uint16_t)product >= threshold;
            memcpy(stream->faces + at * depth, dice->runs[product >> DICE_FRACTION_BITS],
                   sizeof dice->runs[0]);
        }
    }
    stream->used = 0;
    stream->count = DICE_FRACTIONS * depth;
}
