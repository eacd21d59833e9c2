#include "cmd/racesim/output/report.h"

#include "cli/options.h"
#include "cli/output.h"
#include "cmd/racesim/output/seat_table.h"
#include "cmd/racesim/output/simulated_tables.h"
#include "race/view/text.h"

#include <inttypes.h>

enum { BOARDS_IN_A_SET = 10 };

#define SHOW_SOME UINT64_MAX

const Option option_show_every = {0, "show-every", "N",
                                  "draw every Nth game in text (default: ten a set; 0 for none)"};

RunReport report_from_arguments(const Arguments *arguments) {
    return (RunReport){
        .listing = listing_from_arguments(arguments),
        .show_every =
            arguments_count(arguments, &option_show_every, 0, OPTIONS_LARGEST_COUNT, SHOW_SOME),
    };
}

/* A game is shown by playing it again on the list. */
static void show_games(const RaceRun *run, unsigned players, uint64_t every) {
    uint64_t games = counts_games(&run->counts[players]), key = dice_key(run->seed, players);
    Buffer out = {0};
    RaceGame game;
    game_init(&game, &run->board, players, &run->strategies, run->max_moves);
    if (every == SHOW_SOME)
        every = (games + BOARDS_IN_A_SET - 1) / BOARDS_IN_A_SET;
    for (uint64_t number = 0; number < games; number += every) {
        game_play(&game, dice_stream(key, number), NULL);
        buffer_format(&out, "Game %" PRIu64 ", %u player%s: ", number + 1, players,
                      players == 1 ? "" : "s");
        race_view_ending(&game, &out);
        buffer_add_byte(&out, '\n');
        race_view_text(&game, &out);
        buffer_add_byte(&out, '\n');
        output_drain(&out);
    }
    game_destroy(&game);
    buffer_destroy(&out);
}

void report_run(RunReport *report, const RaceRun *run) {
    Listing *listing = &report->listing;
    bool shows = report->show_every == SHOW_SOME ? run->table == RUN_WINS : report->show_every;
    listing_begin(listing, run, true);
    bool is_alone_in_text = listing_is_text(listing) && !listing->is_grid;
    /* A merge has no solution to replay best play by, and must print what the whole run does. */
    if (shows && is_alone_in_text &&
        !strategies_count(&run->strategies, run_most_players(run->sets), STRATEGY_BEST))
        for (unsigned players = 0; (players = run_next_players(run->sets, players));)
            show_games(run, players, report->show_every);
    if (run->table == RUN_WINS && is_alone_in_text)
        seat_table_write(listing);
    else
        simulated_tables_write(listing);
}
