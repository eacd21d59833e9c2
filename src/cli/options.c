#include "cli/options.h"

#include "base/random.h"
#include "base/threads.h"
#include "cli/message.h"
#include "cli/output.h"

#include <errno.h>

const Option option_output = {'o', "output", "FORMAT", "text, tsv, csv or json"};
const Option option_output_or_svg = {'o', "output", "FORMAT", "text, tsv, csv, json or svg"};
const Option option_picture = {'o', "output", "FORMAT", "text or svg"};
const Option option_no_header = {0, "no-header", NULL, "leave out the table's header line"};
const Option option_seed = {'s', "seed", "SEED", "repeat a run (default: a new seed)"};
const Option option_jobs = {'j', "jobs", "N",
                            "work on N things at once (default: the processors online)"};
const Option option_games = {'g', "games", "N", "how many games; 1e6 and 10M are read too"};

enum { OUTPUT_SVG = TABLE_JSON + 1 };

static int output_choice(const Arguments *arguments, int fallback) {
    static const char *const tables[] = {"text", "tsv", "csv", "json", NULL};
    static const char *const all[] = {"text", "tsv", "csv", "json", "svg", NULL};
    static const char *const pictures[] = {"text", "svg", NULL};
    if (arguments_has(arguments, &option_picture))
        return arguments_choice(arguments, &option_picture, pictures, 0) ? OUTPUT_SVG : TABLE_TEXT;
    if (arguments_has(arguments, &option_output_or_svg))
        return arguments_choice(arguments, &option_output_or_svg, all, fallback);
    return arguments_choice(arguments, &option_output, tables, fallback);
}

bool options_want_svg(const Arguments *arguments) {
    return output_choice(arguments, TABLE_TEXT) == OUTPUT_SVG;
}

TableStyle options_table_style(const Arguments *arguments, TableFormat fallback) {
    int choice = output_choice(arguments, (int)fallback);
    return (TableStyle){choice == OUTPUT_SVG ? fallback : (TableFormat)choice,
                        arguments_has(arguments, &option_no_header), output_write,
                        output_screen_width()};
}

uint64_t options_seed(const Arguments *arguments) {
    if (arguments_has(arguments, &option_seed))
        return arguments_count(arguments, &option_seed, 0, UINT64_MAX, 0);
    uint64_t seed = 0;
    if (!random_from_system(&seed, sizeof seed))
        message_exit(STATUS_SYSTEM, "cannot draw a seed: %s; give one with -s", strerror(errno));
    return seed % (OPTIONS_LARGEST_COUNT + 1);
}

unsigned options_jobs(const Arguments *arguments) {
    return (unsigned)arguments_count(arguments, &option_jobs, 1, THREADS_MOST, threads_online());
}

uint64_t options_games(const Arguments *arguments, uint64_t fallback) {
    return arguments_count(arguments, &option_games, 1, OPTIONS_LARGEST_COUNT, fallback);
}
