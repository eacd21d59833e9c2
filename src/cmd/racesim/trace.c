/* racesim trace: one game, roll by roll. */
#include "cli/options.h"
#include "cli/output.h"
#include "cmd/racesim/options/load.h"
#include "cmd/racesim/options/solver.h"
#include "cmd/racesim/output/listing.h"
#include "cmd/racesim/verbs.h"
#include "race/format/rolls.h"
#include "race/view/text.h"

#include <inttypes.h>

static const Option option_game = {0, "game", "K", "which game of the seeded run (default: 1)"};
static const Option option_rolls = {
    0, "rolls", "LIST", "play these throws and cards, such as '3 6 1' or '3+4 chance:2'"};

typedef struct {
    Listing listing;
    unsigned players;
    uint64_t seed, number;
    const char *given; /* the text of --rolls; NULL for a seeded game */
    RollList rolls;
    SolverOptions solver;
    RaceGame game;
} Trace;

static void restart(Trace *trace) {
    game_restart(&trace->game,
                 dice_stream(dice_key(trace->seed, trace->players), trace->number - 1));
    rolls_init(&trace->rolls, &trace->game.board, trace->given ? trace->given : "");
    if (trace->given)
        trace->game.stepper.chance = &trace->rolls.source;
}

static bool next_throw(Trace *trace, Throw *throw) {
    if (trace->game.ending != ENDING_NONE)
        return false;
    if (trace->given)
        return rolls_take(&trace->rolls, &trace->game.state, throw);
    *throw = dealer_roll(&trace->game.dealer);
    return true;
}

/* Plays the rolls once without printing, so that a wrong one leaves no output. */
static Status check_rolls(Trace *trace) {
    restart(trace);
    for (Throw throw; trace->given && next_throw(trace, &throw);)
        game_roll(&trace->game, throw);
    return load_check_rolls(&trace->rolls);
}

static void play_roll(Trace *trace, uint64_t number, Throw throw, Buffer *text) {
    RaceGame *game = &trace->game;
    unsigned seat = game->state.mover;
    Table *table = listing_begin_row(&trace->listing, trace->players);
    table_count(table, number);
    table_text(table, (Span){&(char){board_seat_letter(seat)}, 1});
    table_count(table, game->moves[seat] + 1);
    text->length = 0;
    rolls_write(&game->board, throw, text);
    table_text(table, buffer_span(text));
    text->length = 0;
    StepResult step = game_roll(game, throw);
    table_count(table, step.from);
    table_count(table, step.to);
    table_count(table, game->state.now.points[seat]);
    table_text(table, buffer_span(text));
    listing_add_seed(&trace->listing);
}

static void write_ending(const RaceGame *game, Buffer *out) {
    out->length = 0;
    buffer_add_byte(out, '\n');
    race_view_text(game, out);
    buffer_add_string(out, "Result: ");
    race_view_ending(game, out);
    buffer_add_byte(out, '\n');
    output_drain(out);
}

static Status write_game(Trace *trace, const RaceRun *run) {
    static const Column columns[] = {
        LISTING_COLUMNS,
        {"roll", COLUMN_NUMBERS, 0},
        {"seat", COLUMN_WORDS, 0},
        {"move", COLUMN_NUMBERS, 0},
        {"throw", COLUMN_NUMBERS, 0},
        {"from", COLUMN_NUMBERS, 0},
        {"to", COLUMN_NUMBERS, 0},
        {"points", COLUMN_NUMBERS, 0},
        {"events", COLUMN_WORDS, 0},
        {"seed", COLUMN_NUMBERS, 0},
    };
    Buffer text = {0};
    uint64_t played = 0;
    MoveLog log = {.events = &text};
    restart(trace);
    trace->game.stepper.log = &log;
    listing_begin(&trace->listing, run, !trace->given);
    listing_open_table(&trace->listing, columns, COUNT_OF(columns) - (trace->given != NULL));
    for (Throw throw; next_throw(trace, &throw);)
        play_roll(trace, ++played, throw, &text);
    listing_close_table(&trace->listing);
    if (listing_is_text(&trace->listing))
        write_ending(&trace->game, &text);
    trace->game.stepper.log = NULL;
    buffer_destroy(&text);
    if (!rolls_are_left(&trace->rolls))
        return STATUS_DONE;
    output_flush();
    return message_error(STATUS_NO, NOWHERE,
                         "the game ends at roll %" PRIu64 ", but --rolls goes on", played);
}

static Status trace_run(RaceRun *run, const BoardSource *source, void *context) {
    Trace *trace = context;
    BestPlay best = {0};
    Strategies strategies;
    Status status = solver_get_strategies(&trace->solver, run, trace->players, source->file, &best,
                                          &strategies);
    run->seed = trace->seed;
    game_init(&trace->game, &run->board, trace->players, &strategies, run->max_moves);
    if (status == STATUS_DONE)
        status = check_rolls(trace);
    if (status == STATUS_DONE)
        status = write_game(trace, run);
    game_destroy(&trace->game);
    best_destroy(&best);
    return status;
}

static Status run_verb(const Arguments *arguments) {
    Trace trace = {.listing = listing_from_arguments(arguments),
                   .solver = solver_options(arguments, SOLVER_PLAYING_PRECISION)};
    arguments_exclude(arguments, &option_rolls, &option_game);
    arguments_exclude(arguments, &option_rolls, &option_seed);
    trace.players = load_one_set(arguments, "a trace is of one game");
    if (arguments_has(arguments, &option_game) && !arguments_has(arguments, &option_seed))
        message_exit(STATUS_INVALID, "--game needs -s, the seed of the run that the game is from");
    trace.given = arguments_text(arguments, &option_rolls, NULL);
    trace.number = arguments_count(arguments, &option_game, 1, OPTIONS_LARGEST_COUNT, 1);
    trace.seed = trace.given ? 0 : options_seed(arguments);
    return load_runs(
        arguments,
        (LoadRequest){.sets = 1U << trace.players, .handle = trace_run, .context = &trace});
}

static const Option *const options[] = {
    &option_players, &option_seed,      &option_game, &option_rolls,  &option_set,
    &option_unset,   &option_strategy,  &option_load, &option_memory, &option_max_moves,
    &option_output,  &option_no_header, NULL};

const Verb verb_trace = {
    .name = "trace",
    .operands = "[BOARD...]",
    .summary = "Show one game (of 2 players) roll by roll, from a seed or from given rolls.",
    .example = "racesim trace --rolls '3 3 6 1' data/boards/classic.board",
    .options = options,
    .run = run_verb,
};
