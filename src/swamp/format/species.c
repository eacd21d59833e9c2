#include "swamp/format/species.h"

#include "base/utf8.h"

#include <inttypes.h>

#define SPECIES_FORM "'species 1', and then lines such as 'kind snake s 1'"

enum { SPECIES_VERSION = 1 };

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
    return !holder || reader_fail(reader, "the glyph '%.*s' already stands for %s; choose another",
                                  SPAN_SHOWN(glyph), holder);
}

bool species_parse_kind(KeywordParser *parser, void *target) {
    Bestiary *bestiary = target;
    Span name = parser->words.word[1], glyph = parser->words.word[2];
    EnemyKind kind = {0};
    if (bestiary->count == BESTIARY_MOST_KINDS)
        return reader_fail(parser->reader, "a swamp has at most %d kinds", BESTIARY_MOST_KINDS);
    if (!check_name(bestiary, name, parser->reader) ||
        !check_glyph(bestiary, glyph, parser->reader) ||
        !keywords_number(parser, 3, "the frequency", 0, KIND_HIGHEST_FREQUENCY, &kind.frequency))
        return false;
    memcpy(kind.name, name.text, name.length);
    memcpy(kind.glyph, glyph.text, glyph.length);
    bestiary->kinds[bestiary->count++] = kind;
    bestiary->total_frequency += kind.frequency;
    return true;
}

bool species_check(const Bestiary *bestiary, Reader *reader) {
    return bestiary->total_frequency > 0 ||
           reader_fail(reader, "no enemy could enter; expected a line such as 'kind snake s 1', "
                               "with a frequency above 0");
}

void species_write_kinds(const Bestiary *bestiary, Buffer *out) {
    for (const EnemyKind *kind = bestiary->kinds; kind < bestiary->kinds + bestiary->count;
         kind++) {
        buffer_add_string(out, "kind ");
        words_quote(out, span_of(kind->name));
        buffer_add_byte(out, ' ');
        words_quote(out, span_of(kind->glyph));
        buffer_format(out, " %" PRIu32 "\n", kind->frequency);
    }
}

static const Choice *species_keywords(size_t index) {
    static const Keyword kind = {
        {"kind", SPECIES_KIND_VALUES, NULL}, KEYWORD_REPEATS, species_parse_kind};
    return index == 0 ? &kind.choice : NULL;
}

static bool read_version_line(KeywordParser *parser) {
    Words *words = &parser->words;
    if (!words_read(words, parser->reader))
        return reader_fail(parser->reader, "there are no species here; expected " SPECIES_FORM);
    if (!span_is(words->word[0], "species") || words->count != 2)
        return reader_fail(parser->reader, "this opens with '%.*s'; expected " SPECIES_FORM,
                           SPAN_SHOWN(words->content));
    return keywords_version(parser, "species file", SPECIES_VERSION) > 0;
}

bool species_read(Bestiary *bestiary, Reader *reader) {
    KeywordParser parser = {.rows = species_keywords, .reader = reader, .target = bestiary};
    for (bool valid = read_version_line(&parser); valid;)
        valid = words_read(&parser.words, reader) && keywords_parse(&parser);
    keywords_destroy(&parser);
    return !reader_failed(reader) && species_check(bestiary, reader);
}
