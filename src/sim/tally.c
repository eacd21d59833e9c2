#include "sim/tally.h"

#include "base/checksum.h"
#include "base/memory.h"
#include "text/words.h"

#include <inttypes.h>

enum { TALLY_VERSION = 1 };

void tally_init(Tally *tally, const char *program, Shard shard) {
    *tally = (Tally){.program = program, .shard = shard};
}

void tally_destroy(Tally *tally) {
    for (uint32_t at = 0; at < tally->series_names.count; at++)
        histogram_destroy(&tally->series[at]);
    free(tally->series);
    names_destroy(&tally->series_names);
    buffer_destroy(&tally->run);
}

Histogram *tally_series(Tally *tally, Span name) {
    uint32_t count = tally->series_names.count, number = names_add(&tally->series_names, name);
    if (number == count) {
        tally->series =
            memory_grow(tally->series, &tally->series_capacity, count + 1, sizeof(Histogram));
        tally->series[number] = (Histogram){0};
    }
    return &tally->series[number];
}

static void write_named(Buffer *out, const char *keyword, Span text) {
    buffer_format(out, "%s ", keyword);
    words_quote(out, text);
    buffer_add_byte(out, '\n');
}

/* Returns the checksum of what it wrote. */
static uint32_t write_body(const Tally *tally, Buffer *out) {
    size_t start = out->length;
    buffer_format(out, "tally %d\nprogram %s\nshard %" PRIu64 " %" PRIu64 "\n", TALLY_VERSION,
                  tally->program, tally->shard.number, tally->shard.count);
    for (Span rest = buffer_span(&tally->run), line; span_cut(&rest, '\n', &line);)
        write_named(out, "run", line);
    for (uint32_t at = 0; at < tally->series_names.count; at++) {
        const Histogram *series = &tally->series[at];
        write_named(out, "series", names_get(&tally->series_names, at));
        for (size_t value = 0; value < series->size; value++)
            if (series->counts[value])
                buffer_format(out, "count %zu %" PRIu64 "\n", value, series->counts[value]);
    }
    return checksum_add(0, span_after(buffer_span(out), start));
}

void tally_write(const Tally *tally, Buffer *out) {
    uint32_t checksum = write_body(tally, out);
    buffer_format(out, "end %" PRIu32 "\n", checksum);
}

typedef struct {
    Tally *tally;
    Reader *reader;
    Words words;
    Histogram *series;
    size_t values; /* the sizes of all series together */
    bool ended;
} TallyParser;

static bool parse_opening(TallyParser *parser) {
    const Words *words = &parser->words;
    if (!span_is(words->word[0], "tally") || words->count != 2)
        return reader_fail(parser->reader,
                           "this is not a tally; expected 'tally 1', as --shard writes");
    return span_is(words->word[1], "1") ||
           reader_fail(parser->reader,
                       "this tally is of version %.*s; this release reads version 1",
                       SPAN_SHOWN(words->word[1]));
}

static bool parse_program(TallyParser *parser) {
    Span name = parser->words.word[1];
    return span_is(name, parser->tally->program) ||
           reader_fail(parser->reader,
                       "this is a foreign shard, from %.*s; merge it with that program",
                       SPAN_SHOWN(name));
}

static bool parse_shard(TallyParser *parser) {
    Shard *shard = &parser->tally->shard;
    return words_number(&parser->words, parser->reader, 2, "the number of shards", 1, SHARD_MOST,
                        &shard->count) &&
           words_number(&parser->words, parser->reader, 1, "the shard", 1, shard->count,
                        &shard->number);
}

static bool parse_run(TallyParser *parser) {
    buffer_add(&parser->tally->run, parser->words.word[1]);
    buffer_add_byte(&parser->tally->run, '\n');
    return true;
}

static bool parse_series(TallyParser *parser) {
    if (parser->tally->series_names.count == TALLY_MOST_SERIES)
        return reader_fail(parser->reader, "a tally holds at most %d series", TALLY_MOST_SERIES);
    parser->series = tally_series(parser->tally, parser->words.word[1]);
    return true;
}

static bool parse_count(TallyParser *parser) {
    Histogram *series = parser->series;
    uint64_t value = 0, times = 0;
    if (!series)
        return reader_fail(parser->reader, "a count needs a 'series NAME' line before it");
    size_t others = parser->values - series->size;
    if (others == TALLY_MOST_VALUES)
        return reader_fail(parser->reader, "a tally holds at most %d values", TALLY_MOST_VALUES);
    if (!words_number(&parser->words, parser->reader, 1, "the value", 0,
                      TALLY_MOST_VALUES - others - 1, &value) ||
        !words_number(&parser->words, parser->reader, 2, "the count", 1, UINT64_MAX, &times))
        return false;
    histogram_add(series, (size_t)value, times);
    parser->values = others + series->size;
    return true;
}

/* The sum is of the tally written afresh, so that line ends and spacing may change on the way. */
static bool parse_end(TallyParser *parser) {
    uint64_t stated = 0;
    Buffer body = {0};
    uint32_t checksum = write_body(parser->tally, &body);
    buffer_destroy(&body);
    parser->ended = true;
    if (!words_number(&parser->words, parser->reader, 1, "the checksum", 0, UINT32_MAX, &stated))
        return false;
    return (stated == checksum && parser->tally->shard.count > 0) ||
           reader_fail(parser->reader, "this tally was changed or damaged; run its shard again");
}

static bool parse_line(TallyParser *parser) {
    static const char *const keywords[] = {"program", "shard", "run", "series",
                                           "count",   "end",   NULL};
    static const struct {
        size_t word_count;
        const char *form;
        bool (*parse)(TallyParser *parser);
    } lines[] = {{2, "program NAME", parse_program},
                 {3, "shard I N", parse_shard},
                 {2, "run TEXT", parse_run},
                 {2, "series NAME", parse_series},
                 {3, "count VALUE TIMES", parse_count},
                 {2, "end CHECKSUM", parse_end}};
    Span keyword = parser->words.word[0];
    int kind = span_find_keyword(keyword, keywords);
    if (span_is(keyword, "tally"))
        return false;
    if (kind < 0)
        return reader_fail_unknown(parser->reader, "keyword", keyword, keywords);
    return words_expect(&parser->words, parser->reader, lines[kind].word_count, lines[kind].form) &&
           lines[kind].parse(parser);
}

bool tally_read(Tally *tally, Reader *reader) {
    TallyParser parser = {.tally = tally, .reader = reader};
    bool opened = words_read(&parser.words, reader) && parse_opening(&parser), sound = opened;
    while (sound && !parser.ended)
        sound = words_read(&parser.words, reader) && parse_line(&parser);
    if (opened && !parser.ended)
        reader_fail(reader, "this tally is cut short: it has no 'end' line; run its shard again");
    words_destroy(&parser.words);
    return sound;
}
