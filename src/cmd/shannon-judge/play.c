/* shannon-judge play: a game on each graph, for people and strategies, and then its record. */
#include "cli/interrupt.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cmd/shannon-judge/narration.h"
#include "cmd/shannon-judge/sides.h"
#include "cmd/shannon-judge/verbs.h"
#include "graph/writer.h"

#include <inttypes.h>
#include <unistd.h>

static const Option option_gardener = {0, "gardener", "WHO",
                                       "human, random, greedy, resistance or perfect"};
static const Option option_woodchuck = {0, "woodchuck", "WHO",
                                        "the same; by default a human meets perfect"};
static const Option option_game = {0, "game", "K", "play game K of the match with this seed"};

typedef struct {
    int gardener, woodchuck;
    Side first;
    uint64_t seed, number, records;
    Console *console;
} Play;

/* Leaves the position as it was before its record's moves. */
static void write_record(const Play *play, Position *position, const Duel *duel) {
    Buffer out = {0};
    position_take_back(position, 0);
    position->graph.hole = position->hole;
    position->graph.garden = position->garden;
    position->graph.turn = position->graph.move_count ? position->turn : duel->first;
    graph_write(&position->graph, FORMAT_TUNNELS, &out, output_drain);
    buffer_format(&out, "# played with --gardener %s --woodchuck %s --seed %" PRIu64,
                  who_name(play->gardener), who_name(play->woodchuck), play->seed);
    if (play->number > 1)
        buffer_format(&out, " --game %" PRIu64, play->number);
    if (play->first != SIDE_NONE)
        buffer_format(&out, " --first %s", side_name(play->first));
    buffer_add_byte(&out, '\n');
    for (uint32_t move = 0; move < duel->played_count; move++)
        position_write_move(position, duel_side_of_move(duel, move), duel->played[move], &out);
    if (duel->victor != SIDE_NONE)
        buffer_format(&out, "# the %s wins\n", side_name(duel->victor));
    output_drain(&out);
    output_flush();
    buffer_destroy(&out);
}

/* The outcome comes after the record, which would otherwise scroll it off the terminal. */
static Status play_entry(Entry *entry, void *context) {
    Play *play = context;
    Sitting sitting = {.who = {0, play->gardener, play->woodchuck}, .console = play->console};
    if (sides_set_first(entry, play->first) != STATUS_DONE)
        return STATUS_INVALID;
    duel_init(&sitting.duel, &entry->position);
    sitting.seed = sides_start_game(&sitting.duel, play->seed, play->number - 1);
    interrupt_hold(play->console ? console_end_input : NULL);
    sitting_play(&sitting);
    if (play->console)
        console_flush(play->console);
    write_record(play, &entry->position, &sitting.duel);
    if (play->console)
        narration_outcome(&sitting);
    interrupt_release();
    entry->enough = sitting.duel.victor == SIDE_NONE;
    play->records++;
    duel_destroy(&sitting.duel);
    return STATUS_DONE;
}

/* A side that is not named is the other's natural opponent. */
static void choose_players(Play *play, const Arguments *arguments) {
    const char *names[HUMAN + 2] = {0};
    for (int who = 0; who <= HUMAN; who++)
        names[who] = who_name(who);
    int woodchuck = arguments_choice(arguments, &option_woodchuck, names, STRATEGY_PERFECT);
    play->gardener = arguments_choice(arguments, &option_gardener, names,
                                      woodchuck == HUMAN ? STRATEGY_PERFECT : HUMAN);
    play->woodchuck = arguments_choice(arguments, &option_woodchuck, names,
                                       play->gardener == HUMAN ? STRATEGY_PERFECT : HUMAN);
}

static Status play_all(Play *play, const Arguments *arguments) {
    Status status = source_read_all(arguments, play_entry, play);
    if (status == STATUS_DONE && play->records == 0)
        return message_error(STATUS_INVALID, NOWHERE, "the input is empty; play needs a graph");
    return status;
}

static Status run(const Arguments *arguments) {
    Play play = {.first = sides_first_option(arguments),
                 .seed = options_seed(arguments),
                 .number = arguments_count(arguments, &option_game, 1, OPTIONS_LARGEST_COUNT, 1)};
    choose_players(&play, arguments);
    if (play.gardener != HUMAN && play.woodchuck != HUMAN)
        return play_all(&play, arguments);
    Console console;
    const char *keyboard = source_takes_standard_input(arguments) ? "/dev/tty" : "-";
    if (!console_open(&console, keyboard, STDERR_FILENO))
        return message_error(
            STATUS_INVALID, NOWHERE,
            "a human has no terminal to type on; name the graph as a file and give "
            "the moves on standard input, or name two strategies");
    play.console = &console;
    Status status = play_all(&play, arguments);
    return status_highest(status, console_close(&console));
}

static const Option *const options[] = {
    &option_gardener, &option_woodchuck, &option_first, &option_seed,
    &option_game,     SOURCE_OPTIONS,    NULL};

const Verb verb_play = {
    .name = "play",
    .operands = "[FILE...]",
    .summary = "Play a game with none, one or two people, and write its record.",
    .example = "graphload gen bridgit 5 | shannon-judge play --woodchuck greedy > game.tunnels",
    .options = options,
    .run = run};
