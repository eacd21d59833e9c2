#include "swamp/format/species.h"

#include "base/utf8.h"

#include <inttypes.h>

#define SPECIES_FORM "'species 2', and then lines such as 'kind snake s 1'"

enum { SPECIES_VERSION = 2, FIRST_TRAIT_WORD = 4 };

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
    int kind = bestiary_find_glyph(bestiary, glyph);
    if (kind >= 0)
        holder = bestiary->kinds[kind].name;
    return !holder || reader_fail(reader, "the glyph '%.*s' already stands for %s; choose another",
                                  SPAN_SHOWN(glyph), holder);
}

static bool parse_traits(KeywordParser *parser, EnemyKind *kind) {
    static const char *const names[] = {"strength", "steps", NULL};
    static const uint32_t most[] = {KIND_HIGHEST_STRENGTH, KIND_MOST_STEPS};
    uint32_t *values[] = {&kind->strength, &kind->steps};
    for (size_t at = FIRST_TRAIT_WORD; at < parser->words.count; at += 2) {
        int trait = keywords_choice(parser, at, "trait", names);
        if (trait < 0)
            return false;
        if (!values[trait])
            return reader_fail(parser->reader, "'%s' is given twice; keep one", names[trait]);
        if (!keywords_number(parser, at + 1, names[trait], 0, most[trait], values[trait]))
            return false;
        values[trait] = NULL;
    }
    return true;
}

bool species_parse_kind(KeywordParser *parser, Bestiary *bestiary, const char *format,
                        unsigned version) {
    Span name = parser->words.word[1], glyph = parser->words.word[2];
    EnemyKind kind = {.strength = 1, .steps = 1};
    if (!species_check_room(bestiary, parser->reader) ||
        !check_name(bestiary, name, parser->reader) ||
        !check_glyph(bestiary, glyph, parser->reader) ||
        !keywords_number(parser, 3, "the frequency", 0, KIND_HIGHEST_FREQUENCY, &kind.frequency) ||
        !parse_traits(parser, &kind))
        return false;
    if (parser->words.count > FIRST_TRAIT_WORD && version < SPECIES_TRAITS_VERSION)
        return reader_fail(parser->reader,
                           "strength and steps need version %d; change the first line to '%s %d'",
                           SPECIES_TRAITS_VERSION, format, SPECIES_TRAITS_VERSION);
    memcpy(kind.name, name.text, name.length);
    memcpy(kind.glyph, glyph.text, glyph.length);
    bestiary_add(bestiary, &kind);
    return true;
}

bool species_check_room(const Bestiary *bestiary, Reader *reader) {
    return bestiary->count < BESTIARY_MOST_KINDS ||
           reader_fail(reader, "a swamp has at most %d kinds", BESTIARY_MOST_KINDS);
}

bool species_check(const Bestiary *bestiary, Reader *reader) {
    return bestiary->total_frequency > 0 ||
           reader_fail(reader, "no enemy could enter; expected a line such as 'kind snake s 1', "
                               "with a frequency above 0");
}

void species_write_traits(const EnemyKind *kind, Buffer *out) {
    if (kind->strength != 1)
        buffer_format(out, " strength %" PRIu32, kind->strength);
    if (kind->steps != 1)
        buffer_format(out, " steps %" PRIu32, kind->steps);
}

void species_write_kinds(const Bestiary *bestiary, Buffer *out) {
    for (const EnemyKind *kind = bestiary->kinds; kind < bestiary->kinds + bestiary->count;
         kind++) {
        buffer_add_string(out, "kind ");
        words_quote(out, span_of(kind->name));
        buffer_add_byte(out, ' ');
        words_quote(out, span_of(kind->glyph));
        buffer_add_byte(out, ' ');
        buffer_add_count(out, kind->frequency);
        species_write_traits(kind, out);
        buffer_add_byte(out, '\n');
    }
}

static const Choice *species_keywords(size_t index) {
    static const Keyword kind = {{"kind", SPECIES_KIND_VALUES, NULL}, KEYWORD_REPEATS, NULL};
    return index == 0 ? &kind.choice : NULL;
}

/* Returns the version, or 0 after failing the reader. */
static unsigned read_version_line(KeywordParser *parser) {
    Words *words = &parser->words;
    if (!words_read(words, parser->reader))
        return reader_fail(parser->reader, "there are no species here; expected " SPECIES_FORM);
    if (!span_is(words->word[0], "species") || words->count != 2)
        return reader_fail(parser->reader, "this opens with '%.*s'; expected " SPECIES_FORM,
                           SPAN_SHOWN(words->content));
    return keywords_version(parser, "species file", SPECIES_VERSION);
}

bool species_read(Bestiary *bestiary, Reader *reader) {
    KeywordParser parser = {.rows = species_keywords, .reader = reader};
    unsigned version = read_version_line(&parser);
    for (bool valid = version > 0; valid;)
        valid = words_read(&parser.words, reader) && keywords_check(&parser) >= 0 &&
                species_parse_kind(&parser, bestiary, "species", version);
    keywords_destroy(&parser);
    return !reader_failed(reader) && species_check(bestiary, reader);
}
