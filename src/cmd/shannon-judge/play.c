/* shannon-judge play: plays a game on each graph, with people, strategies or bots, and writes its
 * record. */
#include "cli/interrupt.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cmd/shannon-judge/record.h"
#include "cmd/shannon-judge/session_view.h"
#include "cmd/shannon-judge/sides.h"
#include "cmd/shannon-judge/verbs.h"
#include "shannon/format/protocol.h"

#include <unistd.h>

static const Option option_gardener = {0, "gardener", "WHO",
                                       "one of the players below, or a command"};
static const Option option_woodchuck = {0, "woodchuck", "WHO",
                                        "the same; by default a human plays against perfect"};
static const Option option_game = {0, "game", "K", "play game K of the match with this seed"};

typedef struct {
    Mover movers[3]; /* by Side */
    Side first;
    uint64_t seed, number, records;
    Console *console;
} PlayRun;

static void print_record(const PlayRun *play, ShannonPosition *position) {
    PlayedWith with = {&play->movers[SIDE_GARDENER], &play->movers[SIDE_WOODCHUCK], play->seed,
                       play->first};
    Buffer out = {0};
    record_write(position, with, &out, output_drain);
    output_drain(&out);
    output_flush();
    buffer_destroy(&out);
}

/* The outcome comes after the record, which would otherwise scroll it off the terminal. */
static Status play_entry(Entry *entry, void *context) {
    PlayRun *play = context;
    PlaySession session = {
        .movers = play->movers, .number = play->number, .console = play->console};
    if (sides_set_first(entry, play->first) != STATUS_DONE)
        return STATUS_INVALID;
    shannon_game_init(&session.game, &entry->position);
    session.seed = sides_start_game(&session.game, play->seed, play->number - 1);
    interrupt_hold(play->console ? console_end_input : NULL);
    session_play(&session);
    if (play->console)
        console_flush(play->console);
    print_record(play, &entry->position);
    if (play->console)
        session_view_outcome(&session);
    interrupt_release();
    entry->stop_reading =
        record_winner(&play->movers[SIDE_GARDENER], &play->movers[SIDE_WOODCHUCK]) == SIDE_NONE;
    play->records++;
    shannon_game_destroy(&session.game);
    return STATUS_DONE;
}

/* The table of strategies, after a first row for a human. */
static const Choice *player_choice(size_t index) {
    static const Choice human = {"human", NULL, "a person types the moves"};
    return index == 0 ? &human : shannon_strategy_choice(index - 1);
}

/* A side that is not named is perfect if its opponent is human, and otherwise human. */
static Contestant read_player(const Arguments *arguments, Side side, Contestant opponent) {
    const char *text =
        arguments_text(arguments, side == SIDE_GARDENER ? &option_gardener : &option_woodchuck,
                       contestant_is_human(opponent) ? "perfect" : "human");
    if (span_is(span_of(text), "human"))
        return (Contestant){.name = "human"};
    return contestant_from_text(side == SIDE_GARDENER ? "--gardener" : "--woodchuck", text,
                                player_choice);
}

static Status play_all(PlayRun *play, const Arguments *arguments) {
    Status status = source_read_all(arguments, play_entry, play);
    if (status == STATUS_DONE && play->records == 0)
        return message_error(STATUS_INVALID, NOWHERE, "the input is empty; play needs a graph");
    return status;
}

static Status play_at_console(PlayRun *play, const Arguments *arguments) {
    Console console;
    const char *keyboard = source_takes_standard_input(arguments) ? "/dev/tty" : "-";
    if (!console_open(&console, keyboard, STDERR_FILENO))
        return message_error(STATUS_INVALID, NOWHERE,
                             "there is no terminal to read a human's moves from; name the graph as "
                             "a file and give the moves on standard input, or name two strategies");
    play->console = &console;
    Status status = play_all(play, arguments);
    play->console = NULL;
    return status_highest(status, console_close(&console));
}

static Status run(const Arguments *arguments) {
    PlayRun play = {.first = sides_first_option(arguments),
                    .seed = options_seed(arguments),
                    .number =
                        arguments_count(arguments, &option_game, 1, OPTIONS_LARGEST_COUNT, 1)};
    Contestant gardener = read_player(arguments, SIDE_GARDENER,
                                      read_player(arguments, SIDE_WOODCHUCK, (Contestant){0}));
    Contestant woodchuck = read_player(arguments, SIDE_WOODCHUCK, gardener);
    BotRun bots;
    bot_run_init(&bots, arguments, SHANNON_PROTOCOL_GREETING);
    mover_init(&play.movers[SIDE_GARDENER], gardener, &bots);
    mover_init(&play.movers[SIDE_WOODCHUCK], woodchuck, &bots);
    bool has_human = contestant_is_human(gardener) || contestant_is_human(woodchuck);
    Status status = has_human ? play_at_console(&play, arguments) : play_all(&play, arguments);
    for (Mover *mover = &play.movers[SIDE_GARDENER]; mover <= &play.movers[SIDE_WOODCHUCK];
         mover++) {
        bot_run_report_forfeits(span_of(mover->who.name), mover->forfeits);
        mover_destroy(mover);
    }
    return status_highest(status, bot_run_finish(&bots));
}

static const Option *const options[] = {&option_gardener,     &option_woodchuck, &option_first,
                                        &option_seed,         &option_game,      &option_turn_time,
                                        &option_startup_time, SOURCE_OPTIONS,    NULL};

static const HelpList lists[] = {{"players", player_choice}, {NULL, NULL}};

const Verb verb_play = {
    .name = "play",
    .operands = "[FILE...]",
    .summary = "Play a game with none, one or two people, and write its record.",
    .example = "graphload gen bridgit 5 | shannon-judge play --woodchuck greedy > game.tunnels",
    .options = options,
    .run = run,
    .lists = lists};
