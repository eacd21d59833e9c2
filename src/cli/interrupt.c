#include "cli/interrupt.h"

#include "base/clock.h"
#include "base/compiler.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

/* timeout(1) signals a command and then its group, which must count as one. */
enum { SAME_SIGNAL_MILLISECONDS = 1000 };

static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
static atomic_int caught_signal, failure;
static atomic_uint caught_at;
static void (*_Atomic wake_work)(void);

static void die_of(int number) {
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number) {
    int saved = errno;
    unsigned now = (unsigned)(unsigned long long)(clock_seconds() * 1000);
    if (!caught_signal)
        caught_at = now;
    else if (now - caught_at >= SAME_SIGNAL_MILLISECONDS)
        die_of(number);
    caught_signal = number;
    void (*wake)(void) = wake_work;
    if (wake)
        wake();
    errno = saved;
}

/* nohup is obeyed. */
static void handle_with(void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART}, hangup;
    sigemptyset(&action.sa_mask);
    sigaction(SIGHUP, NULL, &hangup);
    for (size_t at = 0; at < COUNT_OF(signals); at++)
        if (signals[at] != SIGHUP || hangup.sa_handler != SIG_IGN)
            sigaction(signals[at], &action, NULL);
}

void interrupt_begin(void (*wake)(void)) {
    wake_work = wake;
    handle_with(on_signal);
}

void interrupt_for_failure(void) {
    failure = errno;
}

bool interrupt_is_pending(void) {
    return caught_signal || failure;
}

int interrupt_end(void) {
    handle_with(SIG_DFL);
    if (caught_signal)
        die_of(caught_signal);
    return failure;
}
