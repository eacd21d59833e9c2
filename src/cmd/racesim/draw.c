/* racesim draw: the board alone. */
#include "cli/options.h"
#include "cli/output.h"
#include "cmd/racesim/options/load.h"
#include "cmd/racesim/output/listing.h"
#include "cmd/racesim/verbs.h"
#include "race/format/board_writer.h"
#include "race/view/svg.h"
#include "race/view/text.h"

static void write_text(const RaceRun *run, Buffer *out) {
    Buffer decks = {0};
    listing_begin(&(Listing){0}, run, false);
    race_view_board(&run->board, out);
    board_describe_decks(&run->board, &decks);
    for (Span rest = buffer_span(&decks), line; span_cut(&rest, '\n', &line);)
        listing_add_wrapped(line, out);
    buffer_destroy(&decks);
}

static Status draw(RaceRun *run, const BoardSource *source, void *wants_svg) {
    Buffer out = {0};
    (void)source;
    if (*(bool *)wants_svg)
        race_view_board_svg(&run->board, &out);
    else
        write_text(run, &out);
    output_drain(&out);
    buffer_destroy(&out);
    return STATUS_DONE;
}

static Status run_verb(const Arguments *arguments) {
    bool wants_svg = options_want_svg(arguments);
    load_require_one_board(arguments, "a picture is of one board");
    return load_runs(arguments, (LoadRequest){.sets = 1U << BOARD_MOST_PLAYERS,
                                              .handle = draw,
                                              .context = &wants_svg,
                                              .plays_no_game = true});
}

static const Option *const options[] = {&option_set, &option_unset, &option_picture, NULL};

const Verb verb_draw = {
    .name = "draw",
    .operands = "[BOARD]",
    .summary = "Draw the board alone, as text or as an SVG picture for a rulebook.",
    .example = "racesim draw -o svg data/boards/chutes.board > chutes.svg",
    .options = options,
    .run = run_verb,
};
