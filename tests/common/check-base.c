/* check-base NAME: checks one shared module against known answers or a second route. */
#include "../check.h"
#include "base/checksum.h"
#include "base/hash.h"
#include "base/names.h"
#include "base/number.h"
#include "base/random.h"
#include "sim/histogram.h"
#include "sim/interval.h"
#include "text/words.h"

#include <math.h>

/* The first outputs of the reference xoshiro256++ from 1 2 3 4, and of SplitMix64 from 0. */
static void check_random(void) {
    Random random = {{1, 2, 3, 4}};
    CHECK(random_next(&random) == 41943041);
    CHECK(random_next(&random) == 58720359);
    CHECK(random_next(&random) == UINT64_C(3588806011781223));
    CHECK(random_from_seed(0).state[0] == UINT64_C(0xE220A8397B1DCDAF));
    /* Without rejection, this bound would give multiples of 3 half of the time. */
    int multiples = 0;
    for (int draw = 0; draw < 90000; draw++)
        multiples += random_below(&random, UINT32_C(3) << 30) % 3 == 0;
    CHECK(abs(multiples - 30000) < 700);
}

static bool counts_as(const char *text, uint64_t expected) {
    uint64_t value = 0;
    return number_read_count(span_of(text), &value) && value == expected;
}

static void check_numbers(void) {
    static const char *const refused[] = {"",     "-1", "1.000", "1.25e1",
                                          "1e20", "e3", "1x",    "18446744073709551616"};
    uint64_t value = 0;
    double seconds = 0;
    CHECK(counts_as("1e9", 1000000000) && counts_as("10M", 10000000) && counts_as("2.5k", 2500));
    CHECK(counts_as("18446744073709551615", UINT64_MAX));
    for (size_t at = 0; at < COUNT_OF(refused); at++)
        CHECK(!number_read_count(span_of(refused[at]), &value));
    CHECK(number_read_duration(span_of("250ms"), &seconds) && seconds == 0.25);
    CHECK(number_read_duration(span_of("5m"), &seconds) && seconds == 300);
    CHECK(!number_read_duration(span_of("nan"), &seconds));
    CHECK(checksum_add(0, span_of("123456789")) == 0xCBF43926);
}

static void check_statistics(void) {
    Histogram die = {0};
    for (size_t face = 1; face <= 6; face++)
        histogram_add(&die, face, 100);
    CHECK(histogram_mean(&die) == 3.5 && histogram_quantile(&die, 50) == 3);
    CHECK(histogram_quantile(&die, 51) == 4 && histogram_quantile(&die, 0) == 1);
    CHECK(fabs(histogram_mean_interval(&die) - 1.959964 * sqrt(35.0 / 12 / 599)) < 1e-6);
    CHECK(fabs(interval_of_share(0, 10).half_width - 0.2775 / 2) < 1e-4);
    histogram_destroy(&die);
}

/* The chance that the interval of 100 trials holds the true rate, summed over the binomial. */
static double coverage_of(double rate) {
    double covered = 0, chance = pow(1 - rate, 100);
    for (int successes = 0; successes <= 100; successes++) {
        Interval interval = interval_of_share((uint64_t)successes, 100);
        covered += interval.low <= rate && rate <= interval.high ? chance : 0;
        chance *= rate / (1 - rate) * (100 - successes) / (successes + 1);
    }
    return covered;
}

static void check_intervals(void) {
    Interval all = interval_of_share(100, 100);
    CHECK(fabs(all.low - 100 / (100 + 1.959964 * 1.959964)) < 1e-6 && all.high > 1 - 1e-12);
    CHECK(coverage_of(0.98) > 0.94 && coverage_of(0.5) > 0.94 && coverage_of(0.5) < 0.96);
}

static void add_awkward_text(Buffer *text, Random *random) {
    static const uint32_t codes[] = {'a',  'x', '4',  ' ',  '"',  '\\',   '#',    '\n',   '\r',
                                     '\t', 1,   0x85, 0xA0, 0xE9, 0x201C, 0x201D, 0xFEFF, 0x1F600};
    for (uint32_t left = random_below(random, 6); left > 0; left--)
        buffer_add_character(text, codes[random_below(random, COUNT_OF(codes))]);
}

static void check_quoting(void) {
    Random random = random_from_seed(1);
    Buffer text = {0}, line = {0};
    Words words = {0};
    Names names = {0};
    for (int round = 0; round < 20000; round++) {
        text.length = line.length = 0;
        add_awkward_text(&text, &random);
        words_quote(&line, buffer_span(&text));
        CHECK(!words_split(&words, buffer_span(&line)) && words.count == 1);
        CHECK(span_equals(words.word[0], buffer_span(&text)));
        uint32_t number = names_add(&names, words.word[0]);
        CHECK(names_find(&names, buffer_span(&text)) == number);
        CHECK(span_equals(names_get(&names, number), buffer_span(&text)));
    }
    names_destroy(&names);
    words_destroy(&words);
    buffer_destroy(&text);
    buffer_destroy(&line);
}

static void check_split_decoding(Span bytes, const char *expected) {
    Decoder decoder = {0};
    Buffer raw = {0}, out = {0};
    for (size_t at = 0; at <= bytes.length; at++) {
        buffer_add(&raw, (Span){bytes.text + at, at < bytes.length});
        buffer_drop_front(&raw, decoder_run(&decoder, buffer_span(&raw), at == bytes.length, &out));
    }
    CHECK(span_equals(buffer_span(&out), span_of(expected)));
    buffer_destroy(&raw);
    buffer_destroy(&out);
}

static void check_decoder(void) {
    Buffer out = {0};
    /* A bare Enter is an answer, and must not wait for more. */
    CHECK(decoder_run(&(Decoder){0}, span_of("\n"), false, &out) == 1);
    buffer_destroy(&out);
    check_split_decoding(span_of("\xEF\xBB\xBFone\r\ncaf\xC3\xA9\rcaf\xE9"),
                         "one\ncaf\xC3\xA9\ncaf\xC3\xA9");
    check_split_decoding((Span){"\xFF\xFEx\0\r\0\n\0\x3D\xD8\0\xDE", 12}, "x\n\xF0\x9F\x98\x80");
}

static size_t longest_run_of_slots(const Names *names) {
    size_t longest = 0;
    for (size_t at = 0, run = 0; at < names->slot_count; at++) {
        run = names->slots[at].number ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    return longest;
}

/* Names that are chosen to share one slot under one key are scattered under the next. */
static void check_hash_key(void) {
    enum { COUNT = 500, SLOTS = 1024 };
    Names chosen = {0}, again = {0};
    hash_choose_key();
    for (uint64_t number = 0; chosen.count < COUNT; number++) {
        Span name = {(const char *)&number, sizeof number};
        if (hash_text(name) % SLOTS == 0)
            names_add(&chosen, name);
    }
    CHECK(longest_run_of_slots(&chosen) == COUNT);
    hash_choose_key();
    for (uint32_t at = 0; at < COUNT; at++)
        CHECK(names_add(&again, names_get(&chosen, at)) == at);
    CHECK(longest_run_of_slots(&again) < COUNT / 3);
    names_destroy(&chosen);
    names_destroy(&again);
}

int main(int argc, char **argv) {
    static const char *const names[] = {"random",  "numbers",   "statistics", "quoting",
                                        "decoder", "intervals", "hash",       NULL};
    static void (*const checks[])(void) = {check_random,  check_numbers, check_statistics,
                                           check_quoting, check_decoder, check_intervals,
                                           check_hash_key};
    int chosen = argc == 2 ? span_find_keyword(span_of(argv[1]), names) : -1;
    CHECK(chosen >= 0);
    checks[chosen]();
    return 0;
}
