/* Runs a shell command with pipes to its standard input and output, in a process group that cannot
 * outlive this program. */
#ifndef ARENA_CHILD_H
#define ARENA_CHILD_H

#include <stdbool.h>
#include <sys/types.h>

/* A zeroed Child is not running. */
typedef struct {
    pid_t guard, shell; /* the guard leads the group */
    int input, output;  /* this end of the command's standard input and output; neither blocks */
    int errors;         /* the same for its standard error, or -1 if that is not captured */
    int guard_pipe;
} Child;

/* False, with errno set, if a system call fails. Any thread may start a child. From then on this
 * program ignores SIGPIPE. */
bool child_start(Child *child, const char *command, bool capture_errors);

/* Whether the command has ended, though something that it started may still hold the pipes. */
bool child_has_ended(const Child *child);

/* The command's exit status, or -1 if it is still running or was killed by a signal. */
int child_exit_status(const Child *child);

/* Whether the command has yet to read some of its input. Always false on a system that cannot
 * tell. */
bool child_has_unread_input(const Child *child);

/* Closes its input, which asks it to end. */
void child_close_input(Child *child);

void child_close_errors(Child *child);

/* Kills the whole group, if there is one, and waits for the command. */
void child_kill(Child *child);

#endif
