/* racesim trace: one game, roll by roll. */
#include "base/number.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cmd/racesim/listing.h"
#include "cmd/racesim/load.h"
#include "cmd/racesim/verbs.h"
#include "race/view/text.h"

#include <inttypes.h>

static const Option option_game = {0, "game", "K", "which game of the seeded run (default: 1)"};
static const Option option_rolls = {
    0, "rolls", "LIST", "play these throws, such as '3 6 1', or '3+6 2+2' for two dice"};

typedef struct {
    Listing listing;
    unsigned players;
    uint64_t seed, number;
    const char *rolls; /* NULL for a seeded game */
    Span unplayed;     /* of those */
    uint64_t ways[DICE_LARGEST_THROW + 1];
    DiceStream stream;
    RaceGame game;
} Trace;

/* Blanks or commas separate the rolls. False if none is left. */
static bool take_roll(Span *rolls, Span *roll) {
    static const char separators[] = " ,\t\r\n";
    *rolls = span_after(*rolls, strspn(rolls->text, separators));
    *roll = (Span){rolls->text, strcspn(rolls->text, separators)};
    *rolls = span_after(*rolls, roll->length);
    return roll->length > 0;
}

static bool may_be_opening(const RaceGame *game, Throw throw) {
    const RaceRules *rules = &game->board.rules;
    bool found = false;
    for (uint32_t at = 0; at < rules->opening_count; at++)
        found |= rules->openings[at].throw.value == throw.value;
    return found && game->seats[game->mover].square == game->board.start;
}

/* Returns NULL, or what is wrong with the roll. */
static const char *read_roll(const Trace *trace, Span roll, Throw *throw) {
    uint64_t value = 0;
    if (dice_read_pair(&trace->game.board.rules.dice, roll, throw))
        return NULL;
    if (!number_read_unsigned(roll, &value) || value > DICE_LARGEST_THROW || !trace->ways[value])
        return "this board's dice cannot throw that";
    *throw = (Throw){(uint32_t)value, 0};
    return may_be_opening(&trace->game, *throw)
               ? "on Start that may be an opening; give both dice, as in 3+6"
               : NULL;
}

/* Plays the rolls once without printing, so that a wrong one leaves no output. */
static Status check_rolls(Trace *trace) {
    Span rest = span_of(trace->rolls), roll;
    for (size_t number = 1; trace->game.ending == ENDING_NONE && take_roll(&rest, &roll);
         number++) {
        Throw throw;
        const char *fault = read_roll(trace, roll, &throw);
        if (fault)
            return message_error(STATUS_INVALID, NOWHERE, "roll %zu of --rolls is '%.*s': %s",
                                 number, SPAN_SHOWN(roll), fault);
        game_roll(&trace->game, throw);
    }
    game_restart(&trace->game);
    return STATUS_DONE;
}

static bool next_throw(Trace *trace, Throw *throw) {
    Span roll;
    if (trace->rolls)
        return take_roll(&trace->unplayed, &roll) && !read_roll(trace, roll, throw);
    *throw = dice_throw(&trace->game.board.rules.dice, &trace->stream);
    return true;
}

static void write_throw(Table *table, Throw throw) {
    Buffer text = {0};
    if (throw.first)
        buffer_format(&text, "%" PRIu32 "+", throw.first);
    buffer_add_count(&text, throw.value - throw.first);
    table_text(table, buffer_span(&text));
    buffer_destroy(&text);
}

static void play_roll(Trace *trace, uint64_t number, Throw throw) {
    RaceGame *game = &trace->game;
    const RacePlayer *player = &game->seats[game->mover];
    Table *table = listing_begin_row(&trace->listing, trace->players);
    table_count(table, number);
    table_text(table, (Span){&(char){board_seat_letter(game->mover)}, 1});
    table_count(table, player->moves + 1);
    write_throw(table, throw);
    table_count(table, player->square->number);
    game->events->length = 0;
    game_roll(game, throw);
    table_count(table, player->square->number);
    table_count(table, player->points);
    table_text(table, buffer_span(game->events));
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
    Span extra;
    trace->game.events = &text;
    listing_begin(&trace->listing, run, !trace->rolls);
    listing_open_table(&trace->listing, columns, COUNT_OF(columns) - (trace->rolls != NULL));
    for (Throw throw; trace->game.ending == ENDING_NONE && next_throw(trace, &throw);)
        play_roll(trace, ++played, throw);
    listing_close_table(&trace->listing);
    if (listing_is_text(&trace->listing))
        write_ending(&trace->game, &text);
    buffer_destroy(&text);
    if (!take_roll(&trace->unplayed, &extra))
        return STATUS_DONE;
    output_flush();
    return message_error(STATUS_NO, NOWHERE,
                         "the game ends at roll %" PRIu64 ", but --rolls goes on", played);
}

static Status trace_run(RaceRun *run, const char *file, void *context) {
    Trace *trace = context;
    (void)file;
    run->seed = trace->seed;
    trace->stream = dice_stream(dice_key(trace->seed, trace->players), trace->number - 1);
    trace->unplayed = span_of(trace->rolls ? trace->rolls : "");
    dice_count_ways(&run->board.rules.dice, trace->ways);
    game_init(&trace->game, &run->board, trace->players, run->max_moves);
    Status status = trace->rolls ? check_rolls(trace) : STATUS_DONE;
    if (status == STATUS_DONE)
        status = write_game(trace, run);
    game_destroy(&trace->game);
    return status;
}

static Status run_verb(const Arguments *arguments) {
    unsigned sets = load_sets(arguments, "2");
    Trace trace = {.listing = {.style = options_table_style(arguments, TABLE_TEXT)}};
    arguments_exclude(arguments, &option_rolls, &option_game);
    arguments_exclude(arguments, &option_rolls, &option_seed);
    trace.players = run_most_players(sets);
    if (sets != 1U << trace.players)
        message_exit(STATUS_INVALID, "a trace is of one game; give one number of players");
    if (arguments_has(arguments, &option_game) && !arguments_has(arguments, &option_seed))
        message_exit(STATUS_INVALID, "--game needs -s, the seed of the run that the game is from");
    trace.rolls = arguments_text(arguments, &option_rolls, NULL);
    trace.number = arguments_count(arguments, &option_game, 1, OPTIONS_LARGEST_COUNT, 1);
    trace.seed = trace.rolls ? 0 : options_seed(arguments);
    return load_runs(arguments, sets, trace_run, &trace);
}

static const Option *const options[] = {
    &option_players, &option_seed,      &option_game,   &option_rolls,     &option_set,
    &option_unset,   &option_max_moves, &option_output, &option_no_header, NULL};

const Verb verb_trace = {
    .name = "trace",
    .operands = "[BOARD...]",
    .summary = "Show one game (of 2 players) roll by roll, from a seed or from given rolls.",
    .example = "racesim trace --rolls '3 3 6 1' data/boards/classic.board",
    .options = options,
    .run = run_verb,
};
