#include "cmd/swampd/state_file.h"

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

/* Tells a turn from the turns around it, and outlasts edits to anything else. */
typedef struct {
    char text[sizeof "18446744073709551615" * 3];
} Mark;

static Span mark_of(const Swamp *swamp, Mark *mark) {
    snprintf(mark->text, sizeof mark->text, "%" PRIu64 " %" PRIu64 " %" PRIu64, swamp->seed,
             swamp->life.number, swamp->life.turns);
    return span_of(mark->text);
}

static bool is_one_file(const char *first, const char *second) {
    struct stat first_file, second_file;
    return strcmp(first, second) == 0 ||
           (stat(first, &first_file) == 0 && stat(second, &second_file) == 0 &&
            file_is_same(&first_file, &second_file));
}

static Status check_path(const Home *home, const char *path) {
    struct stat file;
    if (!path[0] || strcmp(path, "-") == 0 || (stat(path, &file) == 0 && !S_ISREG(file.st_mode)))
        return message_error(STATUS_INVALID, NOWHERE,
                             "--state is '%s'; expected an ordinary file, or a name for one", path);
    if (home->keeper.log && is_one_file(path, home->keeper.log->path))
        return message_error(STATUS_INVALID, (Place){path, 0},
                             "this is both --state and --events; each needs a file of its own");
    return STATUS_DONE;
}

Status home_init(Home *home, const Arguments *arguments, const char *path) {
    *home = (Home){0};
    Status status = keeper_init(&home->keeper, arguments);
    home->keeper.narrator = narrator_of_deaths;
    status = status ? status : check_path(home, path);
    if (status == STATUS_DONE && !(home->path = file_follow_links(path)))
        return message_system_error(path, "open");
    return status;
}

void home_destroy(Home *home) {
    keeper_destroy(&home->keeper);
    swamp_destroy(&home->swamp);
    free(home->path);
}

static Status read_unchecked(Reader *reader, void *context) {
    Home *home = context;
    swamp_read_only(&home->swamp, reader);
    return STATUS_DONE;
}

static Status read_checked(Reader *reader, void *context) {
    Home *home = context;
    if (swamp_read_only(&home->swamp, reader))
        setup_check(&home->keeper.setup, &home->swamp, reader);
    return STATUS_DONE;
}

/* Renaming would get round a file's own permissions, so they are asked first. */
static Status load(Home *home, InputHandler *read) {
    Mark mark;
    home->found = access(home->path, W_OK) == 0;
    if (!home->found)
        return errno == ENOENT ? outbox_recover(home->path, span_of(""))
                               : message_system_error(home->path, "save");
    Status status = input_read_file(home->path, read, home);
    return status ? status : outbox_recover(home->path, mark_of(&home->swamp, &mark));
}

static Status save(Home *home, LogEntry entry) {
    Buffer content = {0};
    Mark mark;
    swamp_write(&home->swamp, &content);
    Status status = outbox_save(home->path, buffer_span(&content), mark_of(&home->swamp, &mark),
                                home->keeper.log, entry);
    buffer_destroy(&content);
    return status;
}

static Status visit(Home *home, InputHandler *read, Status (*change)(Home *home, Errand *errand),
                    Errand *errand) {
    Lock lock;
    if (!lock_take(&lock, home->path))
        return message_system_error(home->path, "save");
    interrupt_hold(NULL);
    Status status = load(home, read);
    if (status == STATUS_DONE && change)
        status = change(home, errand);
    lock_release(&lock);
    if (status == STATUS_DONE) {
        output_drain(&home->keeper.story);
        output_flush();
        interrupt_release();
    }
    return status;
}

static Status play_batch(Home *home, Errand *errand) {
    if (!home->found)
        setup_create(&home->keeper.setup, &home->swamp, 1);
    bool changed = keeper_play(&home->keeper, &home->swamp, errand) > 0 || !home->found;
    return changed ? save(home, keeper_entry(&home->keeper)) : STATUS_DONE;
}

static Status begin_again(Home *home, Errand *errand) {
    (void)errand;
    if (!home->found || setup_is_given(&home->keeper.setup))
        setup_create(&home->keeper.setup, &home->swamp, 1);
    else
        swamp_restart(&home->swamp);
    return save(home, (LogEntry){0});
}

Status home_advance(Home *home, Errand *errand) {
    return visit(home, read_checked, play_batch, errand);
}

Status home_look(Home *home) {
    return visit(home, read_unchecked, NULL, NULL);
}

Status home_begin_again(Home *home) {
    return visit(home, read_unchecked, begin_again, NULL);
}
