#include "swamp/format/species.h"

#define SPECIES_FORM "'species 1', and then lines such as 'kind snake s 1'"

static bool read_opening(Words *words, Reader *reader) {
    if (!words_read(words, reader))
        return reader_fail(reader, "there are no species here; expected " SPECIES_FORM);
    if (!span_is(words->word[0], "species") || words->count != 2)
        return reader_fail(reader, "this opens with '%.*s'; expected " SPECIES_FORM,
                           SPAN_SHOWN(words->content));
    return span_is(words->word[1], "1") ||
           reader_fail(reader, "this list is of version %.*s; this release reads version 1",
                       SPAN_SHOWN(words->word[1]));
}

static bool read_line(Bestiary *bestiary, const Words *words, Reader *reader) {
    if (span_is(words->word[0], "kind"))
        return bestiary_read_kind(bestiary, words, reader);
    return reader_fail(reader, "unknown keyword '%.*s'; expected 'kind NAME GLYPH FREQUENCY'",
                       SPAN_SHOWN(words->word[0]));
}

bool species_read(Bestiary *bestiary, Reader *reader) {
    Words words = {0};
    for (bool sound = read_opening(&words, reader); sound;)
        sound = words_read(&words, reader) && read_line(bestiary, &words, reader);
    words_destroy(&words);
    return !reader_failed(reader) && bestiary_check(bestiary, reader);
}
