#include "cmd/swampd/state/state_file.h"

#include "cli/input.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "store/file.h"
#include "store/lock.h"
#include "store/outbox.h"
#include "swamp/format/state.h"
#include "swamp/view/narrator.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

const Option option_state = {0, "state", "FILE", "the file that the swamp is kept in"};

const char *state_file_option(const Arguments *arguments) {
    const char *path = arguments_text(arguments, &option_state, NULL);
    if (path && arguments->operand_count)
        message_exit(STATUS_INVALID,
                     "unexpected '%s'; give either --state FILE or input files, not both",
                     arguments->operands[0]);
    return path;
}

/* The seed, life and turn as text, which the outbox uses to tell whether a save took place. It
 * leaves out the rest of the state, so that it still matches after a user has edited
 * other lines. */
typedef struct {
    char text[sizeof "18446744073709551615" * 3];
} TurnMark;

static Span mark_of(const Swamp *swamp, TurnMark *mark) {
    snprintf(mark->text, sizeof mark->text, "%" PRIu64 " %" PRIu64 " %" PRIu64, swamp->seed,
             swamp->life.number, swamp->life.turns);
    return span_of(mark->text);
}

static Status check_path(const char *path) {
    struct stat file;
    if (!path[0] || strcmp(path, "-") == 0 || (stat(path, &file) == 0 && !S_ISREG(file.st_mode)))
        return message_error(STATUS_INVALID, NOWHERE,
                             "--state is '%s'; expected an ordinary file, or a name for one", path);
    return STATUS_DONE;
}

Status state_file_init(StateFile *state_file, const Arguments *arguments, const char *path) {
    *state_file = (StateFile){0};
    Status status = turn_runner_init(&state_file->runner, arguments, path);
    state_file->runner.narrator = narrator_of_deaths;
    status = status ? status : check_path(path);
    if (status == STATUS_DONE && !(state_file->path = file_follow_links(path)))
        return message_system_error(path, "open");
    return status;
}

void state_file_destroy(StateFile *state_file) {
    turn_runner_destroy(&state_file->runner);
    swamp_destroy(&state_file->swamp);
    free(state_file->path);
}

static Status read_unchecked(Reader *reader, void *context) {
    StateFile *state_file = context;
    swamp_state_read_single(&state_file->swamp, reader);
    return STATUS_DONE;
}

static Status read_checked(Reader *reader, void *context) {
    StateFile *state_file = context;
    if (swamp_state_read_single(&state_file->swamp, reader))
        swamp_options_check(&state_file->runner.swamp_options, &state_file->swamp, reader);
    return STATUS_DONE;
}

/* A save renames a new file over the old one, which would succeed even if the old one is read-only.
 * So write permission is checked here. */
static Status load(StateFile *state_file, InputHandler *read) {
    TurnMark mark;
    state_file->found = access(state_file->path, W_OK) == 0;
    if (!state_file->found)
        return errno == ENOENT ? outbox_recover(state_file->path, span_of(""))
                               : message_system_error(state_file->path, "save");
    Status status = input_read_file(state_file->path, read, state_file);
    return status ? status : outbox_recover(state_file->path, mark_of(&state_file->swamp, &mark));
}

static Status save(StateFile *state_file, LogEntry entry) {
    Buffer content = {0};
    TurnMark mark;
    swamp_state_write(&state_file->swamp, &content);
    Status status = outbox_save(state_file->path, buffer_span(&content),
                                mark_of(&state_file->swamp, &mark), state_file->runner.log, entry);
    buffer_destroy(&content);
    return status;
}

/* `change` may be NULL. A signal is held back until the swamp is saved and the
 * narration printed. */
static Status update_under_lock(StateFile *state_file, InputHandler *read,
                                Status (*change)(StateFile *state_file, TurnBudget *budget),
                                TurnBudget *budget) {
    Lock lock;
    if (!lock_take(&lock, state_file->path))
        return message_system_error(state_file->path, "save");
    interrupt_hold(NULL);
    Status status = load(state_file, read);
    if (status == STATUS_DONE && change)
        status = change(state_file, budget);
    lock_release(&lock);
    if (status == STATUS_DONE) {
        output_drain(&state_file->runner.narration);
        output_flush();
        interrupt_release();
    }
    return status;
}

static Status play_batch(StateFile *state_file, TurnBudget *budget) {
    if (!state_file->found)
        swamp_options_create_swamp(&state_file->runner.swamp_options, &state_file->swamp, 1);
    bool changed =
        turn_runner_play(&state_file->runner, &state_file->swamp, budget) > 0 || !state_file->found;
    return changed ? save(state_file, turn_runner_log_entry(&state_file->runner)) : STATUS_DONE;
}

static Status begin_life(StateFile *state_file, bool in_new_swamp) {
    if (in_new_swamp)
        swamp_options_create_swamp(&state_file->runner.swamp_options, &state_file->swamp, 1);
    else
        swamp_restart(&state_file->swamp);
    return save(state_file, (LogEntry){0});
}

static Status start_new_game(StateFile *state_file, TurnBudget *budget) {
    (void)budget;
    return begin_life(state_file,
                      !state_file->found ||
                          swamp_options_any_given(state_file->runner.swamp_options.arguments));
}

/* Another process may have begun the next life already. */
static Status restart_if_dead(StateFile *state_file, TurnBudget *budget) {
    (void)budget;
    return state_file->found && !state_file->swamp.dead
               ? STATUS_DONE
               : begin_life(state_file, !state_file->found);
}

static Status save_changed(StateFile *state_file, TurnBudget *budget) {
    (void)budget;
    if (!state_file->found)
        return message_error(STATUS_SYSTEM, (Place){state_file->path, 0},
                             "there is no such file; 'swampd new' writes a state");
    Status status = swamp_options_apply(&state_file->runner.swamp_options, &state_file->swamp,
                                        (Place){state_file->path, 0});
    return status ? status : save(state_file, (LogEntry){0});
}

Status state_file_play_all(StateFile *state_file, TurnBudget budget) {
    Status status = STATUS_DONE;
    for (bool more = true; more && status == STATUS_DONE; more = budget.left > 0)
        status = state_file_advance(state_file, &budget);
    return status ? status
                  : turn_budget_check(&budget, &state_file->swamp, (Place){state_file->path, 0});
}

Status state_file_advance(StateFile *state_file, TurnBudget *budget) {
    return update_under_lock(state_file, read_checked, play_batch, budget);
}

Status state_file_load(StateFile *state_file) {
    return update_under_lock(state_file, read_unchecked, NULL, NULL);
}

Status state_file_new_game(StateFile *state_file) {
    return update_under_lock(state_file, read_unchecked, start_new_game, NULL);
}

Status state_file_next_life(StateFile *state_file) {
    return update_under_lock(state_file, read_checked, restart_if_dead, NULL);
}

Status state_file_change_rules(StateFile *state_file) {
    return update_under_lock(state_file, read_unchecked, save_changed, NULL);
}
