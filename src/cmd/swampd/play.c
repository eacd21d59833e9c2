/* The game at a terminal. Each turn is saved before it is drawn, so any way out keeps it. */
#include "cli/console.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/terminal.h"
#include "cmd/swampd/state_file.h"
#include "cmd/swampd/verbs.h"
#include "store/file.h"
#include "swamp/view/narrator.h"
#include "swamp/view/view.h"

#include <stdlib.h>
#include <unistd.h>

#define DEFAULT_FOLDER "swampd"
#define DEFAULT_FILE DEFAULT_FOLDER "/saved.swamp"

typedef struct {
    Home home;
    Console console;
} Sitting;

static void draw(const Swamp *swamp) {
    Buffer out = {0};
    swamp_draw_text(swamp, terminal_has_colour(STDOUT_FILENO), &out);
    output_drain(&out);
    buffer_destroy(&out);
}

static Status take_turns(Sitting *sitting) {
    Home *home = &sitting->home;
    Status status = STATUS_DONE;
    while (!status && !home->swamp.dead &&
           console_confirm(&sitting->console, "Another turn?") == CONSOLE_YES) {
        output_format("\n");
        status = home_advance(home, &(Errand){.left = 1});
        if (status == STATUS_DONE)
            draw(&home->swamp);
    }
    if (status == STATUS_DONE)
        output_format("%s\n", home->swamp.dead ? "The game is over." : "The game is saved.");
    return status;
}

static Status begin_new_game(Sitting *sitting) {
    Status status = home_begin_again(&sitting->home);
    if (status != STATUS_DONE)
        return status;
    output_format("%sA new game begins. Get out of my swamp!\n", sitting->home.found ? "\n" : "");
    draw(&sitting->home.swamp);
    return take_turns(sitting);
}

static Status offer_saved_game(Sitting *sitting) {
    Home *home = &sitting->home;
    output_format("There is a saved game.\n");
    draw(&home->swamp);
    bool over = home->swamp.dead;
    ConsoleAnswer answer = console_confirm(
        &sitting->console, over ? "Begin a new game?" : "Go on with it? No begins a new game.");
    if (answer == (over ? CONSOLE_YES : CONSOLE_NO))
        return begin_new_game(sitting);
    if (answer != CONSOLE_YES)
        return STATUS_DONE;
    /* No turn, but the options are checked. */
    Status status = home_advance(home, &(Errand){0});
    return status ? status : take_turns(sitting);
}

static Status sit_down(const Arguments *arguments, const char *path) {
    Sitting sitting;
    Status status = home_init(&sitting.home, arguments, path);
    sitting.home.keeper.narrator = narrator_of_turns;
    console_open(&sitting.console, "-", STDOUT_FILENO);
    status = status ? status : home_look(&sitting.home);
    if (status == STATUS_DONE)
        status = sitting.home.found ? offer_saved_game(&sitting) : begin_new_game(&sitting);
    home_destroy(&sitting.home);
    return status_highest(status, console_close(&sitting.console));
}

static Status sit_down_at_default(const Arguments *arguments) {
    char *folder = file_state_path(DEFAULT_FOLDER), *path = file_state_path(DEFAULT_FILE);
    Status status = STATUS_DONE;
    if (!folder)
        status = message_error(STATUS_INVALID, NOWHERE,
                               "neither XDG_STATE_HOME nor HOME is set; give --state FILE");
    else if (!file_make_folders(folder))
        status = message_system_error(folder, "create");
    else
        status = sit_down(arguments, path);
    free(folder);
    free(path);
    return status;
}

static Status run_play(const Arguments *arguments) {
    const char *path = arguments_text(arguments, &option_state, NULL);
    interrupt_exit_cleanly("\nThe game is saved.\n");
    return path ? sit_down(arguments, path) : sit_down_at_default(arguments);
}

static const Option *const options[] = {&option_state, EVENT_OPTIONS, &option_seed, RULE_OPTIONS,
                                        NULL};

const Verb verb_play = {
    .name = "play",
    .summary = "Watch a game turn by turn, and keep it for next time.",
    .example = "swampd play",
    .options = options,
    .run = run_play,
};
