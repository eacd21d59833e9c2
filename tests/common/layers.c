/* A small program made of the shared layers alone, so that bats can test them through a shell. */
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/program.h"
#include "sim/merge.h"
#include "sim/shard_option.h"
#include "sim/sweep.h"
#include "text/words.h"

#include <inttypes.h>

static Status list_words(Reader *reader, void *table) {
    Words words = {0};
    while (words_read(&words, reader))
        for (size_t at = 0; at < words.count; at++) {
            table_text(table, words.word[at]);
            table_count(table, reader->line);
        }
    words_destroy(&words);
    return STATUS_DONE;
}

static Status run_words(const Arguments *arguments) {
    static const Column columns[] = {{"word", COLUMN_WORDS, 0}, {"line", COLUMN_NUMBERS, 0}};
    Table table;
    table_init(&table, options_table_style(arguments, TABLE_TEXT), TABLE_FITTED, columns, 2);
    Status status = input_read_all(arguments, list_words, &table);
    table_finish(&table);
    return status;
}

static Status run_count(const Arguments *arguments) {
    Tally tally;
    tally_init(&tally, "layers", shard_from_arguments(arguments));
    uint64_t games = options_games(arguments, 10);
    buffer_format(&tally.run, "seed %" PRIu64 "\ngames %" PRIu64 "\n", options_seed(arguments),
                  games);
    Range range = shard_range(tally.shard, (Range){0, games});
    Histogram *series = tally_series(&tally, span_of("last digit"));
    for (uint64_t game = range.first; game < range.end; game++)
        histogram_add(series, game % 10, 1);
    shard_print_tally(&tally);
    tally_destroy(&tally);
    return STATUS_DONE;
}

static Status run_merge(const Arguments *arguments) {
    Tally total;
    Status status = merge_tallies(arguments, "layers", &total);
    if (status == STATUS_DONE)
        shard_print_tally(&total);
    tally_destroy(&total);
    return status;
}

static Status run_sweep(const Arguments *arguments) {
    Sweep sweep;
    Buffer out = {0};
    sweep_init(&sweep, arguments);
    for (size_t point = 0; point < sweep.point_count; point++)
        for (size_t line = 0; line < sweep.line_count; line++) {
            sweep_write_line(&sweep, point, line, &out);
            buffer_add_byte(&out, line + 1 < sweep.line_count ? ';' : '\n');
        }
    output_drain(&out);
    buffer_destroy(&out);
    sweep_destroy(&sweep);
    return STATUS_DONE;
}

int main(int argc, char **argv) {
    static const Option *const word_options[] = {&option_output, &option_no_header, NULL};
    static const Option *const count_options[] = {&option_seed, &option_games, &option_shard, NULL};
    static const Verb words = {
        .operands = "[FILE...]",
        .summary = "List words.",
        .example = "layers",
        .options = word_options,
        .run = run_words,
    };
    static const Verb count = {
        .name = "count",
        .summary = "Write a tally.",
        .example = "layers count",
        .options = count_options,
        .run = run_count,
    };
    static const Verb merge = {
        .name = "merge",
        .operands = "[FILE...]",
        .summary = "Add tallies.",
        .example = "layers merge",
        .run = run_merge,
    };
    static const Option *const sweep_options[] = {&option_vary, NULL};
    static const Verb sweep = {.name = "sweep",
                               .summary = "List a grid.",
                               .example = "layers sweep",
                               .options = sweep_options,
                               .run = run_sweep};
    static const Verb *const verbs[] = {&words, &count, &merge, &sweep, NULL};
    (void)argc;
    return program_run(&(Program){"layers", verbs}, argv);
}
