/* shannon-judge play: plays a game on each graph, with people, strategies or bots, and writes its
 * record. */
#include "cli/input.h"
#include "cli/interrupt.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cmd/shannon-judge/play/lost_game.h"
#include "cmd/shannon-judge/play/session_view.h"
#include "cmd/shannon-judge/play/setup.h"
#include "cmd/shannon-judge/players/first_side.h"
#include "cmd/shannon-judge/players/record.h"
#include "cmd/shannon-judge/verbs.h"
#include "graph/writer.h"
#include "shannon/format/protocol.h"

#include <unistd.h>

static const Option option_gardener = {0, "gardener", "WHO",
                                       "one of the players below, or a command"};
static const Option option_woodchuck = {0, "woodchuck", "WHO",
                                        "the same; by default a human plays against perfect"};
static const Option option_game = {0, "game", "K", "play game K of the match with this seed"};
static const Option option_pause = {
    0, "pause", "TIME", "with no human, draw each move and wait this long; 1s at a terminal"};

enum { USUAL_PAUSE = 1, LONGEST_PAUSE = 3600 }; /* in seconds */

typedef struct {
    Mover movers[3]; /* by Side */
    Side first;
    uint64_t seed, number, records;
    double pause;
    Console *console; /* NULL if nobody plays or watches */
} PlayRun;

static bool has_human(const PlayRun *play) {
    return contestant_is_human(play->movers[SIDE_GARDENER].who) ||
           contestant_is_human(play->movers[SIDE_WOODCHUCK].who);
}

static void print_record(const PlayRun *play, ShannonPosition *position, Side first) {
    PlayedWith with = {&play->movers[SIDE_GARDENER], &play->movers[SIDE_WOODCHUCK], play->seed,
                       first};
    Buffer out = {0};
    record_write(position, with, &out, output_drain);
    output_drain(&out);
    output_flush();
    buffer_destroy(&out);
}

/* The other start is offered only at a terminal, since a script that feeds in moves would not
 * expect the question. */
static void play_and_record(PlayRun *play, PlaySession *session, Entry *entry) {
    Side dealt = session->game.first;
    bool may_swap =
        play->first == SIDE_NONE && play->console && isatty(play->console->reader.descriptor);
    session_begin(session);
    if (lost_game_warn(session, may_swap))
        session_play(session);
    session_end(session);
    if (play->console)
        session_view_outcome(session);
    if (session->is_watched)
        session_pause(session);
    print_record(play, &entry->position,
                 session->game.first == dealt ? play->first : session->game.first);
}

static Status play_entry(Entry *entry, void *context) {
    PlayRun *play = context;
    Mover *gardener = &play->movers[SIDE_GARDENER], *woodchuck = &play->movers[SIDE_WOODCHUCK];
    PlaySession session = {.movers = play->movers,
                           .number = play->number,
                           .console = play->console,
                           .is_watched = play->console && !has_human(play),
                           .pause = play->pause};
    if (first_side_set(entry, play->first) != STATUS_DONE)
        return STATUS_INVALID;
    shannon_game_init(&session.game, &entry->position);
    session.seed = first_side_start_game(&session.game, play->seed, play->number - 1);
    interrupt_hold(play->console ? console_end_input : NULL);
    play_and_record(play, &session, entry);
    interrupt_release();
    entry->stop_reading = record_winner(gardener, woodchuck) == SIDE_NONE;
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

/* A side that no option names is asked for. */
static bool ask_players(PlayRun *play, const Arguments *arguments) {
    Contestant *gardener = &play->movers[SIDE_GARDENER].who,
               *woodchuck = &play->movers[SIDE_WOODCHUCK].who;
    bool asks_gardener = !arguments_has(arguments, &option_gardener),
         asks_woodchuck = !arguments_has(arguments, &option_woodchuck);
    if (asks_gardener || asks_woodchuck)
        setup_list_players(play->console, player_choice);
    if (asks_gardener && !setup_ask_player(play->console, SIDE_GARDENER, player_choice, gardener))
        return false;
    *woodchuck = read_player(arguments, SIDE_WOODCHUCK, *gardener);
    return !asks_woodchuck ||
           setup_ask_player(play->console, SIDE_WOODCHUCK, player_choice, woodchuck);
}

/* The typed graph is written as text and read back, so that it takes the same path as a file. */
static Status play_graph(Source *source, const Graph *graph) {
    Buffer text = {0};
    Reader reader;
    graph_write(graph, FORMAT_TUNNELS, &text, NULL);
    reader_from_memory(&reader, buffer_span(&text), "the typed graph");
    source->load = (LoadOptions){.format = FORMAT_TUNNELS, .repeats = REPEATS_KEEP};
    source->hole = source->garden = NULL;
    Status status = source_read_file(&reader, source);
    status = status_highest(status, input_close(&reader));
    buffer_destroy(&text);
    return status;
}

static Status set_up_and_play(PlayRun *play, const Arguments *arguments) {
    Source source;
    Graph graph;
    graph_init(&graph);
    Status status = source_init(&source, arguments, play_entry, play);
    if (status == STATUS_DONE && setup_ask_graph(play->console, &source, &graph) &&
        ask_players(play, arguments))
        status = play_graph(&source, &graph);
    graph_destroy(&graph);
    source_destroy(&source);
    return status;
}

static bool needs_setup(const Arguments *arguments) {
    return arguments->operand_count == 0 && isatty(STDIN_FILENO);
}

static Status play_files(PlayRun *play, const Arguments *arguments) {
    Status status = source_read_all(arguments, play_entry, play);
    if (status == STATUS_DONE && play->records == 0)
        return message_error(STATUS_INVALID, NOWHERE, "the input is empty; play needs a graph");
    return status;
}

static const char *keyboard_path(const PlayRun *play, const Arguments *arguments) {
    if (needs_setup(arguments))
        return "-";
    return !has_human(play)                         ? "/dev/null"
           : source_takes_standard_input(arguments) ? "/dev/tty"
                                                    : "-";
}

static Status play_at_console(PlayRun *play, const Arguments *arguments) {
    Console console;
    if (!console_open(&console, keyboard_path(play, arguments), STDERR_FILENO))
        return message_error(STATUS_INVALID, NOWHERE,
                             "there is no terminal to read a human's moves from; name the graph as "
                             "a file and give the moves on standard input, or name two strategies");
    play->console = &console;
    Status status =
        needs_setup(arguments) ? set_up_and_play(play, arguments) : play_files(play, arguments);
    play->console = NULL;
    return status_highest(status, console_close(&console));
}

/* A script that keeps the records of two strategies must not be slowed down, so they are watched
 * only if the record goes to the terminal too, or on request. */
static Status play_all(PlayRun *play, const Arguments *arguments) {
    bool has_pause = arguments_has(arguments, &option_pause);
    if (has_pause && has_human(play) && !needs_setup(arguments))
        return message_error(STATUS_INVALID, NOWHERE,
                             "--pause is for a game with no human; name a strategy for both "
                             "--gardener and --woodchuck");
    bool is_shown = has_human(play) || has_pause || needs_setup(arguments) ||
                    (isatty(STDOUT_FILENO) && isatty(STDERR_FILENO));
    return is_shown ? play_at_console(play, arguments) : play_files(play, arguments);
}

static Status run(const Arguments *arguments) {
    PlayRun play = {
        .first = first_side_read(arguments),
        .seed = options_seed(arguments),
        .pause = arguments_seconds(arguments, &option_pause, 0, LONGEST_PAUSE, USUAL_PAUSE),
        .number = arguments_count(arguments, &option_game, 1, OPTIONS_LARGEST_COUNT, 1)};
    Contestant gardener = read_player(arguments, SIDE_GARDENER,
                                      read_player(arguments, SIDE_WOODCHUCK, (Contestant){0}));
    Contestant woodchuck = read_player(arguments, SIDE_WOODCHUCK, gardener);
    BotRun bots;
    bot_run_init(&bots, arguments, SHANNON_PROTOCOL_GREETING);
    mover_init(&play.movers[SIDE_GARDENER], gardener, &bots);
    mover_init(&play.movers[SIDE_WOODCHUCK], woodchuck, &bots);
    Status status = play_all(&play, arguments);
    for (Mover *mover = &play.movers[SIDE_GARDENER]; mover <= &play.movers[SIDE_WOODCHUCK];
         mover++) {
        bot_run_report_forfeits(span_of(mover->who.name), mover->forfeits);
        mover_destroy(mover);
    }
    return status_highest(status, bot_run_finish(&bots));
}

static const Option *const options[] = {
    &option_gardener, &option_woodchuck, &option_first,        &option_seed,   &option_game,
    &option_pause,    &option_turn_time, &option_startup_time, SOURCE_OPTIONS, NULL};

static const HelpList lists[] = {{"players", player_choice}, {NULL, NULL}};

const Verb verb_play = {
    .name = "play",
    .operands = "[FILE...]",
    .summary = "Play a game with none, one or two people, and write its record.",
    .example = "graphload gen bridgit 5 | shannon-judge play --woodchuck greedy > game.tunnels",
    .options = options,
    .run = run,
    .lists = lists};
