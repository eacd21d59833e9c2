#include "swamp/rules/bestiary.h"

#include "base/utf8.h"

#include <inttypes.h>

const Bestiary *bestiary_builtin(void) {
    static const Bestiary builtin = {
        .count = 3,
        .total_frequency = 3,
        .kinds = {{"snake", "s", 1}, {"parrot", "p", 1}, {"donkey", "d", 1}}};
    return &builtin;
}

int bestiary_find(const Bestiary *bestiary, Span name) {
    for (uint32_t at = 0; at < bestiary->count; at++)
        if (span_is(name, bestiary->kinds[at].name))
            return (int)at;
    return -1;
}

uint32_t bestiary_pick(const Bestiary *bestiary, uint32_t number) {
    uint32_t kind = 0;
    for (uint32_t at = 0, below = 0; at < bestiary->count; at++) {
        below += bestiary->kinds[at].frequency;
        kind += number >= below;
    }
    return kind;
}

static bool kind_equals(const EnemyKind *first, const EnemyKind *second) {
    return strcmp(first->name, second->name) == 0 && strcmp(first->glyph, second->glyph) == 0 &&
           first->frequency == second->frequency;
}

bool bestiary_equals(const Bestiary *first, const Bestiary *second) {
    bool equal = first->count == second->count;
    for (uint32_t at = 0; equal && at < first->count; at++)
        equal = kind_equals(&first->kinds[at], &second->kinds[at]);
    return equal;
}

static bool is_printable(Span text) {
    while (text.length) {
        uint32_t code = utf8_take(&text);
        if (code < ' ' || (code >= 0x7F && code < 0xA0))
            return false;
    }
    return true;
}

static bool check_name(const Bestiary *bestiary, Span name, Reader *reader) {
    if (span_trim(name).length == 0 || name.length > KIND_LONGEST_NAME || !is_printable(name))
        return reader_fail(reader, "the name is '%.*s'; expected 1 to %d bytes of printable text",
                           SPAN_SHOWN(name), KIND_LONGEST_NAME);
    if (span_is(name, HEK_NAME) || bestiary_find(bestiary, name) >= 0)
        return reader_fail(reader, "the name '%.*s' is taken; each kind needs its own",
                           SPAN_SHOWN(name));
    return true;
}

static bool check_glyph(const Bestiary *bestiary, Span glyph, Reader *reader) {
    size_t width = utf8_width(glyph);
    if (width == 0 || width > KIND_WIDEST_GLYPH || glyph.length > KIND_LONGEST_GLYPH ||
        !is_printable(glyph) || span_trim(glyph).length == 0)
        return reader_fail(reader, "the glyph is '%.*s'; expected one or two letters, or an emoji",
                           SPAN_SHOWN(glyph));
    const char *holder = span_equals(glyph, span_of(HEK_GLYPH))     ? HEK_NAME
                         : span_equals(glyph, span_of(EMPTY_GLYPH)) ? "an empty square"
                                                                    : NULL;
    for (uint32_t at = 0; at < bestiary->count; at++)
        if (span_equals(glyph, span_of(bestiary->kinds[at].glyph)))
            holder = bestiary->kinds[at].name;
    return !holder || reader_fail(reader, "the glyph '%.*s' stands for %s; choose another",
                                  SPAN_SHOWN(glyph), holder);
}

bool bestiary_read_kind(Bestiary *bestiary, const Words *words, Reader *reader) {
    uint64_t frequency = 0;
    if (bestiary->count == BESTIARY_MOST_KINDS)
        return reader_fail(reader, "a swamp has at most %d kinds", BESTIARY_MOST_KINDS);
    if (!words_expect(words, reader, 4, "kind NAME GLYPH FREQUENCY") ||
        !check_name(bestiary, words->word[1], reader) ||
        !check_glyph(bestiary, words->word[2], reader) ||
        !words_number(words, reader, 3, "the frequency", 0, KIND_HIGHEST_FREQUENCY, &frequency))
        return false;
    EnemyKind *kind = &bestiary->kinds[bestiary->count++];
    *kind = (EnemyKind){.frequency = (uint32_t)frequency};
    memcpy(kind->name, words->word[1].text, words->word[1].length);
    memcpy(kind->glyph, words->word[2].text, words->word[2].length);
    bestiary->total_frequency += kind->frequency;
    return true;
}

bool bestiary_check(const Bestiary *bestiary, Reader *reader) {
    return bestiary->total_frequency > 0 ||
           reader_fail(reader, "no enemy could enter; expected a line such as 'kind snake s 1', "
                               "with a frequency above 0");
}

void bestiary_write_kinds(const Bestiary *bestiary, Buffer *out) {
    for (const EnemyKind *kind = bestiary->kinds; kind < bestiary->kinds + bestiary->count;
         kind++) {
        buffer_add_string(out, "kind ");
        words_quote(out, span_of(kind->name));
        buffer_add_byte(out, ' ');
        words_quote(out, span_of(kind->glyph));
        buffer_format(out, " %" PRIu32 "\n", kind->frequency);
    }
}
