/* The game at a terminal. Each turn is saved before it is shown, so the player can leave at any
 * time. */
#include "cli/console.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/terminal.h"
#include "cmd/swampd/state/state_file.h"
#include "cmd/swampd/verbs.h"
#include "store/file.h"
#include "swamp/view/narrator.h"
#include "swamp/view/view.h"

#include <stdlib.h>
#include <unistd.h>

#define DEFAULT_FOLDER "swampd"
#define DEFAULT_FILE DEFAULT_FOLDER "/saved.swamp"

typedef struct {
    StateFile state_file;
    Console console;
    TurnBudget turns_for_yes; /* what y or Enter plays */
} PlaySession;

static void draw(const Swamp *swamp) {
    Buffer out = {0};
    swamp_view_text(swamp, terminal_has_colour(STDOUT_FILENO), &out);
    output_drain(&out);
    buffer_destroy(&out);
}

/* False if the player leaves. */
static bool ask_for_turns(PlaySession *session, TurnBudget *budget) {
    static const char *const yes[] = {"", "y", "yes", NULL}, *const no[] = {"n", "no", "q", "quit",
                                                                            NULL};
    Console *console = &session->console;
    for (Span line;
         console_ask_line(console, "Another turn? [Y/n/q, a number of turns, or all] ", &line);) {
        line = span_trim(line);
        if (span_find_keyword(line, no) >= 0)
            break;
        *budget = session->turns_for_yes;
        if (span_find_keyword(line, yes) >= 0 || turn_budget_read(line, budget))
            return true;
        console_say(console, INK_RED,
                    "Type y or just Enter to go on, a number such as 10 for that many turns, "
                    "all to play to the end, or q to leave.");
    }
    return false;
}

/* A script may answer y to every question and expect the program to end with the game. So away from
 * a terminal only the word "new" begins another. */
static bool ask_for_new_game(Console *console) {
    Span line;
    if (isatty(STDIN_FILENO))
        return console_confirm(console, "Begin a new game?") == CONSOLE_YES;
    return console_ask_line(console, "Begin a new game? [new/q] ", &line) &&
           span_is(span_trim(line), "new");
}

static void announce_new_game(const StateFile *state_file) {
    output_format("%sA new game begins. Get out of my swamp!\n", state_file->found ? "\n" : "");
    draw(&state_file->swamp);
}

/* Asks what to do next, and does it. False if the player leaves or `status` is set to a failure. */
static bool play_one_answer(PlaySession *session, Status *status) {
    StateFile *state_file = &session->state_file;
    TurnBudget budget;
    bool over = state_file->swamp.dead;
    bool wanted = over ? ask_for_new_game(&session->console) : ask_for_turns(session, &budget);
    console_flush(&session->console);
    if (!wanted)
        return false;
    if (!over)
        output_format("\n");
    *status = over ? state_file_next_life(state_file) : state_file_play_all(state_file, budget);
    if (*status != STATUS_DONE)
        return false;
    if (over)
        announce_new_game(state_file);
    else
        draw(&state_file->swamp);
    return true;
}

static Status take_turns(PlaySession *session) {
    Status status = STATUS_DONE;
    while (play_one_answer(session, &status))
        continue;
    if (status == STATUS_DONE)
        output_format("%s\n",
                      session->state_file.swamp.dead ? "The game is over." : "The game is saved.");
    return status;
}

static Status begin_new_game(PlaySession *session) {
    Status status = state_file_new_game(&session->state_file);
    if (status != STATUS_DONE)
        return status;
    announce_new_game(&session->state_file);
    return take_turns(session);
}

static Status offer_saved_game(PlaySession *session) {
    StateFile *state_file = &session->state_file;
    output_format("There is a saved game.\n");
    draw(&state_file->swamp);
    bool over = state_file->swamp.dead;
    ConsoleAnswer answer = console_confirm(
        &session->console, over ? "Begin a new game?" : "Go on with it? No begins a new game.");
    if (answer == (over ? CONSOLE_YES : CONSOLE_NO))
        return begin_new_game(session);
    if (answer != CONSOLE_YES)
        return STATUS_DONE;
    /* A budget of no turns only checks the options against the saved swamp. */
    Status status = state_file_advance(state_file, &(TurnBudget){0});
    return status ? status : take_turns(session);
}

static Status run_session(const Arguments *arguments, const char *path) {
    PlaySession session = {.turns_for_yes = turn_budget_from_arguments(arguments, 1)};
    Status status = state_file_init(&session.state_file, arguments, path);
    session.state_file.runner.narrator = narrator_of_turns;
    console_open(&session.console, "-", STDOUT_FILENO);
    status = status ? status : state_file_load(&session.state_file);
    if (status == STATUS_DONE)
        status = session.state_file.found ? offer_saved_game(&session) : begin_new_game(&session);
    state_file_destroy(&session.state_file);
    return status_highest(status, console_close(&session.console));
}

static Status run_session_on_default_file(const Arguments *arguments) {
    char *folder = file_state_path(DEFAULT_FOLDER), *path = file_state_path(DEFAULT_FILE);
    Status status = STATUS_DONE;
    if (!folder)
        status = message_error(STATUS_INVALID, NOWHERE,
                               "neither XDG_STATE_HOME nor HOME is set; give --state FILE");
    else if (!file_make_folders(folder))
        status = message_system_error(folder, "create");
    else
        status = run_session(arguments, path);
    free(folder);
    free(path);
    return status;
}

static Status run_play(const Arguments *arguments) {
    const char *path = arguments_text(arguments, &option_state, NULL);
    interrupt_exit_cleanly("\nThe game is saved.\n");
    return path ? run_session(arguments, path) : run_session_on_default_file(arguments);
}

static const Option *const options[] = {&option_turns, &option_state, EVENT_OPTIONS,
                                        &option_seed,  RULE_OPTIONS,  NULL};

const Verb verb_play = {
    .name = "play",
    .summary = "Watch a game turn by turn, and keep it for next time.",
    .example = "swampd play",
    .options = options,
    .run = run_play,
};
