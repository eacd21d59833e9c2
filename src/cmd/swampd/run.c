/* The daemon. It holds no file between turns: each turn reads the state and opens the log again. */
#include "base/clock.h"
#include "cli/interrupt.h"
#include "cmd/swampd/state/state_file.h"
#include "cmd/swampd/verbs.h"

#include <signal.h>
#include <time.h>

static const double SHORTEST_PERIOD = 0.001, LONGEST_PERIOD = 366 * 86400.0, DEFAULT_PERIOD = 5;

static const Option option_every = {0, "every", "TIME",
                                    "the time from one turn to the next (default: 5s)"};

static void sleep_until(double moment) {
    for (double left; (left = moment - clock_seconds()) > 0;) {
        struct timespec pause = {(time_t)left, (long)((left - (double)(time_t)left) * 1e9)};
        nanosleep(&pause, NULL);
    }
}

/* A turn is due one period after the previous one was due, so the time that turns take adds no
 * drift. If a turn ends over half a period late, as after a suspend or a long wait for the lock,
 * the schedule restarts from now, so that missed turns are not played in a burst. */
static double next_due_time(double due, double period) {
    double now = clock_seconds();
    return (now - due > period / 2 ? now : due) + period;
}

static Status take_turn(StateFile *state_file) {
    TurnBudget budget = {.left = 1};
    Status status = state_file_advance(state_file, &budget);
    if (status == STATUS_DONE && !budget.begun)
        message_notice((Place){state_file->path, 0},
                       "Hek is dead already; --restart begins a new life");
    return status;
}

static Status play_periodically(StateFile *state_file, TurnBudget budget, double period) {
    Status status = STATUS_DONE;
    for (double due = clock_seconds(); budget.left && !status; due = next_due_time(due, period)) {
        sleep_until(due);
        status = take_turn(state_file);
        bool over = state_file->swamp.dead && (budget.until_death || !state_file->runner.restart);
        budget.left = over ? 0 : budget.left - !budget.until_death;
    }
    return status;
}

static Status run_daemon(const Arguments *arguments) {
    const char *path = arguments_text(arguments, &option_state, NULL);
    double period = arguments_seconds(arguments, &option_every, SHORTEST_PERIOD, LONGEST_PERIOD,
                                      DEFAULT_PERIOD);
    TurnBudget budget = turn_budget_from_arguments(arguments, UINT64_MAX);
    if (!path)
        return message_error(STATUS_INVALID, NOWHERE, "run needs a file: --state FILE");
    /* SIGHUP asks for the log to be reopened, which the next turn does anyway. */
    signal(SIGHUP, SIG_IGN);
    interrupt_exit_cleanly("");
    StateFile state_file;
    Status status = state_file_init(&state_file, arguments, path);
    status = status ? status : play_periodically(&state_file, budget, period);
    state_file_destroy(&state_file);
    return status;
}

static const Option *const options[] = {&option_state,   &option_every, &option_turns,
                                        &option_restart, EVENT_OPTIONS, &option_seed,
                                        RULE_OPTIONS,    NULL};

const Verb verb_run = {
    .name = "run",
    .summary = "Play and save a turn at a steady pace, until stopped.",
    .example = "swampd run --state hek.swamp --every 5s --restart --events hek.tsv",
    .options = options,
    .run = run_daemon,
};
