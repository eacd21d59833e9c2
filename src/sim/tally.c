#include "sim/tally.h"

#include "base/checksum.h"
#include "base/memory.h"
#include "text/keywords.h"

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
    Histogram *series;
    size_t values; /* the sizes of all series together */
    bool ended;
} TallyReading;

static bool parse_program(KeywordParser *parser, void *target) {
    const TallyReading *reading = target;
    Span name = parser->words.word[1];
    return span_is(name, reading->tally->program) ||
           reader_fail(parser->reader,
                       "this is a foreign shard, from %.*s; merge it with that program",
                       SPAN_SHOWN(name));
}

static bool parse_shard(KeywordParser *parser, void *target) {
    Shard *shard = &((TallyReading *)target)->tally->shard;
    return words_number(&parser->words, parser->reader, 2, "the number of shards", 1, SHARD_MOST,
                        &shard->count) &&
           words_number(&parser->words, parser->reader, 1, "the shard", 1, shard->count,
                        &shard->number);
}

static bool parse_run(KeywordParser *parser, void *target) {
    TallyReading *reading = target;
    buffer_add(&reading->tally->run, parser->words.word[1]);
    buffer_add_byte(&reading->tally->run, '\n');
    return true;
}

static bool parse_series(KeywordParser *parser, void *target) {
    TallyReading *reading = target;
    if (reading->tally->series_names.count == TALLY_MOST_SERIES)
        return reader_fail(parser->reader, "a tally holds at most %d series", TALLY_MOST_SERIES);
    reading->series = tally_series(reading->tally, parser->words.word[1]);
    return true;
}

static bool parse_count(KeywordParser *parser, void *target) {
    TallyReading *reading = target;
    Histogram *series = reading->series;
    uint64_t value = 0, times = 0;
    if (!series)
        return reader_fail(parser->reader, "a count needs a 'series NAME' line before it");
    size_t others = reading->values - series->size;
    if (others == TALLY_MOST_VALUES)
        return reader_fail(parser->reader, "a tally holds at most %d values", TALLY_MOST_VALUES);
    if (!words_number(&parser->words, parser->reader, 1, "the value", 0,
                      TALLY_MOST_VALUES - others - 1, &value) ||
        !words_number(&parser->words, parser->reader, 2, "the count", 1, UINT64_MAX, &times))
        return false;
    histogram_add(series, (size_t)value, times);
    reading->values = others + series->size;
    return true;
}

/* The checksum is of the tally written afresh, so that line ends and spacing may change in transit.
 */
static bool parse_end(KeywordParser *parser, void *target) {
    TallyReading *reading = target;
    uint32_t stated = 0;
    Buffer body = {0};
    uint32_t checksum = write_body(reading->tally, &body);
    buffer_destroy(&body);
    reading->ended = true;
    if (!keywords_number(parser, 1, "the checksum", 0, UINT32_MAX, &stated))
        return false;
    return (stated == checksum && reading->tally->shard.count > 0) ||
           reader_fail(parser->reader, "this tally was changed or damaged; run its shard again");
}

static const Choice *tally_keywords(size_t index) {
    static const Keyword keywords[] = {
        {{"program", "NAME", NULL}, 0, parse_program},
        {{"shard", "I N", NULL}, 0, parse_shard},
        {{"run", "TEXT", NULL}, KEYWORD_REPEATS, parse_run},
        {{"series", "NAME", NULL}, KEYWORD_REPEATS, parse_series},
        {{"count", "VALUE TIMES", NULL}, KEYWORD_REPEATS, parse_count},
        {{"end", "CHECKSUM", NULL}, 0, parse_end},
    };
    return index < COUNT_OF(keywords) ? &keywords[index].choice : NULL;
}

static bool parse_opening(KeywordParser *parser) {
    if (!span_is(parser->words.word[0], "tally") || parser->words.count != 2)
        return reader_fail(parser->reader,
                           "this is not a tally; expected 'tally 1', as --shard writes");
    return keywords_version(parser, "tally", TALLY_VERSION) > 0;
}

bool tally_read(Tally *tally, Reader *reader) {
    TallyReading reading = {.tally = tally};
    KeywordParser parser = {.rows = tally_keywords, .reader = reader, .target = &reading};
    bool opened = words_read(&parser.words, reader) && parse_opening(&parser), sound = opened;
    while (sound && !reading.ended)
        sound = words_read(&parser.words, reader) && !span_is(parser.words.word[0], "tally") &&
                keywords_parse(&parser);
    if (opened && !reading.ended)
        reader_fail(reader, "this tally is cut short: it has no 'end' line; run its shard again");
    keywords_destroy(&parser);
    return sound;
}
