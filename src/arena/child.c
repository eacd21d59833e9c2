/* Each child's process group is led by a guard: a shell that reads from a pipe and kills its own
 * group when that pipe closes. The pipe closes however this program ends, so even SIGKILL leaves no
 * child behind. The group's id cannot be reused until the guard is reaped, so signalling the group
 * can never hit an unrelated process. */
#include "arena/child.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define GUARD "trap '' HUP INT QUIT TERM; exec >&- 2>&-; read -r _; kill -s KILL 0"

enum { READING, WRITING, CLOSED = -1 };

extern char **environ;

/* Only one thread starts a child at a time. POSIX.1-2008 cannot open a pipe and mark it
 * close-on-exec in one call, and a child started by another thread in between would hold the pipe
 * open. */
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;

static void close_end(int *end) {
    if (*end != CLOSED)
        close(*end);
    *end = CLOSED;
}

static bool open_pipe(int *reading, int *writing) {
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    *reading = ends[READING];
    *writing = ends[WRITING];
    return fcntl(*reading, F_SETFD, FD_CLOEXEC) == 0 && fcntl(*writing, F_SETFD, FD_CLOEXEC) == 0;
}

/* A `group` of 0 makes a new group. The signals that this program ignores are reset to their
 * defaults in the child. */
static int spawn_in_group(pid_t *process, const char *command, pid_t group,
                          const posix_spawn_file_actions_t *files) {
    char *const words[] = {"sh", "-c", "--", (char *)command, NULL};
    posix_spawnattr_t attributes;
    sigset_t restored;
    int error = posix_spawnattr_init(&attributes);
    if (error)
        return error;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    sigaddset(&restored, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    error = posix_spawn(process, "/bin/sh", files, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    /* posix_spawn may return before the child has made its group, which the next child must join.
     */
    if (!error && group == 0)
        setpgid(*process, *process);
    return error;
}

static bool spawn(pid_t *process, const char *command, pid_t group, int input, int output,
                  int errors) {
    posix_spawn_file_actions_t files;
    if ((errno = posix_spawn_file_actions_init(&files)))
        return false;
    int error = posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    if (!error)
        error = posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    if (!error && errors != CLOSED)
        error = posix_spawn_file_actions_adddup2(&files, errors, STDERR_FILENO);
    if (!error)
        error = spawn_in_group(process, command, group, &files);
    posix_spawn_file_actions_destroy(&files);
    if (error)
        *process = 0;
    errno = error;
    return !error;
}

static void reap(pid_t process) {
    while (process > 0 && waitpid(process, NULL, 0) < 0 && errno == EINTR)
        continue;
}

static void release(Child *child) {
    /* With 0, kill would signal this program's own process group. */
    if (child->guard > 0)
        kill(-child->guard, SIGKILL);
    /* The command may have left its group, and then waiting for it would hang unless it is killed
     * too. */
    if (child->shell > 0)
        kill(child->shell, SIGKILL);
    close_end(&child->input);
    close_end(&child->output);
    close_end(&child->errors);
    close_end(&child->guard_pipe);
    reap(child->shell);
    reap(child->guard);
    *child = (Child){0};
}

static bool open_output(int *reading, int *writing) {
    return open_pipe(reading, writing) && fcntl(*reading, F_SETFL, O_NONBLOCK) == 0;
}

bool child_start(Child *child, const char *command, bool capture_errors) {
    int guard_pipe = CLOSED, input = CLOSED, output = CLOSED, errors = CLOSED;
    *child = (Child){.input = CLOSED, .output = CLOSED, .errors = CLOSED, .guard_pipe = CLOSED};
    pthread_mutex_lock(&starting);
    signal(SIGPIPE, SIG_IGN);
    /* If SIGCHLD were inherited as ignored, the system would reap children at once, and their
     * process ids could be reused before they are signalled. */
    signal(SIGCHLD, SIG_DFL);
    bool started = open_pipe(&guard_pipe, &child->guard_pipe) && open_pipe(&input, &child->input) &&
                   fcntl(child->input, F_SETFL, O_NONBLOCK) == 0 &&
                   open_output(&child->output, &output) &&
                   (!capture_errors || open_output(&child->errors, &errors)) &&
                   spawn(&child->guard, GUARD, 0, guard_pipe, output, CLOSED) &&
                   spawn(&child->shell, command, child->guard, input, output, errors);
    int error = errno;
    close_end(&guard_pipe);
    close_end(&input);
    close_end(&output);
    close_end(&errors);
    pthread_mutex_unlock(&starting);
    if (!started)
        release(child);
    errno = error;
    return started;
}

bool child_has_ended(const Child *child) {
    siginfo_t ended = {0};
    return waitid(P_PID, (id_t)child->shell, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           ended.si_pid != 0;
}

int child_exit_status(const Child *child) {
    siginfo_t ended = {0};
    waitid(P_PID, (id_t)child->shell, &ended, WEXITED | WNOHANG | WNOWAIT);
    return ended.si_pid != 0 && ended.si_code == CLD_EXITED ? ended.si_status : -1;
}

bool child_has_unread_input(const Child *child) {
    int unread = 0;
#ifdef FIONREAD
    ioctl(child->input, FIONREAD, &unread);
#endif
    return unread > 0;
}

void child_close_input(Child *child) {
    if (child->guard)
        close_end(&child->input);
}

void child_close_errors(Child *child) {
    if (child->guard)
        close_end(&child->errors);
}

void child_kill(Child *child) {
    if (child->guard)
        release(child);
}
