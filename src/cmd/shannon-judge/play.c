/* shannon-judge play: plays a game on each graph, with people or strategies, and writes its
 * record. */
#include "cli/interrupt.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cmd/shannon-judge/session_view.h"
#include "cmd/shannon-judge/sides.h"
#include "cmd/shannon-judge/verbs.h"
#include "graph/writer.h"
#include "shannon/strategies/perfect.h"

#include <inttypes.h>
#include <unistd.h>

static const Option option_gardener = {0, "gardener", "WHO", "one of the players below"};
static const Option option_woodchuck = {0, "woodchuck", "WHO",
                                        "the same; by default a human plays against perfect"};
static const Option option_game = {0, "game", "K", "play game K of the match with this seed"};

typedef struct {
    const ShannonStrategy *gardener, *woodchuck; /* NULL for a human */
    Side first;
    uint64_t seed, number, records;
    Console *console;
} PlayRun;

/* Writes the graph and all the moves. This takes back the moves that the position was loaded
 * with. */
static void write_record(const PlayRun *play, ShannonPosition *position,
                         const PlaySession *session) {
    const ShannonGame *game = &session->game;
    Buffer out = {0};
    position_take_back(position, 0);
    position->graph.hole = position->hole;
    position->graph.garden = position->garden;
    position->graph.turn = position->graph.move_count ? position->turn : game->first;
    graph_write(&position->graph, FORMAT_TUNNELS, &out, output_drain);
    buffer_format(&out, "# played with --gardener %s --woodchuck %s --seed %" PRIu64,
                  session_player_name(session, SIDE_GARDENER),
                  session_player_name(session, SIDE_WOODCHUCK), play->seed);
    if (play->number > 1)
        buffer_format(&out, " --game %" PRIu64, play->number);
    if (play->first != SIDE_NONE)
        buffer_format(&out, " --first %s", side_name(play->first));
    buffer_add_byte(&out, '\n');
    for (uint32_t move = 0; move < game->played_count; move++)
        position_write_move(position, shannon_game_side_of_move(game, move), game->played[move],
                            &out);
    if (game->winner != SIDE_NONE)
        buffer_format(&out, "# the %s wins\n", side_name(game->winner));
    output_drain(&out);
    output_flush();
    buffer_destroy(&out);
}

/* The outcome comes after the record, which would otherwise scroll it off the terminal. */
static Status play_entry(Entry *entry, void *context) {
    PlayRun *play = context;
    PlaySession session = {.strategies = {NULL, play->gardener, play->woodchuck},
                           .console = play->console};
    if (sides_set_first(entry, play->first) != STATUS_DONE)
        return STATUS_INVALID;
    shannon_game_init(&session.game, &entry->position);
    session.seed = sides_start_game(&session.game, play->seed, play->number - 1);
    interrupt_hold(play->console ? console_end_input : NULL);
    session_play(&session);
    if (play->console)
        console_flush(play->console);
    write_record(play, &entry->position, &session);
    if (play->console)
        session_view_outcome(&session);
    interrupt_release();
    entry->stop_reading = session.game.winner == SIDE_NONE;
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
static const ShannonStrategy *read_player(const Arguments *arguments, const Option *option,
                                          const ShannonStrategy *opponent) {
    int row = arguments_row(arguments, option, player_choice, -1);
    if (row < 0)
        return opponent ? NULL : &shannon_strategy_perfect;
    return row == 0 ? NULL : shannon_strategy_at((size_t)row - 1);
}

static Status play_all(PlayRun *play, const Arguments *arguments) {
    Status status = source_read_all(arguments, play_entry, play);
    if (status == STATUS_DONE && play->records == 0)
        return message_error(STATUS_INVALID, NOWHERE, "the input is empty; play needs a graph");
    return status;
}

static Status run(const Arguments *arguments) {
    PlayRun play = {.first = sides_first_option(arguments),
                    .seed = options_seed(arguments),
                    .number =
                        arguments_count(arguments, &option_game, 1, OPTIONS_LARGEST_COUNT, 1)};
    play.gardener =
        read_player(arguments, &option_gardener, read_player(arguments, &option_woodchuck, NULL));
    play.woodchuck = read_player(arguments, &option_woodchuck, play.gardener);
    if (play.gardener && play.woodchuck)
        return play_all(&play, arguments);
    Console console;
    const char *keyboard = source_takes_standard_input(arguments) ? "/dev/tty" : "-";
    if (!console_open(&console, keyboard, STDERR_FILENO))
        return message_error(STATUS_INVALID, NOWHERE,
                             "there is no terminal to read a human's moves from; name the graph as "
                             "a file and give the moves on standard input, or name two strategies");
    play.console = &console;
    Status status = play_all(&play, arguments);
    return status_highest(status, console_close(&console));
}

static const Option *const options[] = {
    &option_gardener, &option_woodchuck, &option_first, &option_seed,
    &option_game,     SOURCE_OPTIONS,    NULL};

static const HelpList lists[] = {{"players", player_choice}, {NULL, NULL}};

const Verb verb_play = {
    .name = "play",
    .operands = "[FILE...]",
    .summary = "Play a game with none, one or two people, and write its record.",
    .example = "graphload gen bridgit 5 | shannon-judge play --woodchuck greedy > game.tunnels",
    .options = options,
    .run = run,
    .lists = lists};
