#include "cli/interrupt.h"

#include "base/clock.h"
#include "base/compiler.h"
#include "base/descriptor.h"
#include "base/status.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

/* timeout(1) signals a command and then its group, which must count as one signal. */
enum { SAME_SIGNAL_MILLISECONDS = 1000 };

/* Held work can hang, on a log that nobody reads. Cutting it short is as safe as any crash. */
enum { LONGEST_HOLD_SECONDS = 2 };

static atomic_int held, caught_signal, failure;
static atomic_uint caught_at;
static void (*_Atomic wake_work)(void);
static const char *_Atomic farewell_text; /* NULL where a signal kills the program */

static void end_program(int number) {
    const char *farewell = farewell_text;
    if (farewell) {
        descriptor_write_all(STDOUT_FILENO, span_of(farewell));
        _exit(STATUS_DONE);
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number) {
    int saved = errno;
    unsigned now = (unsigned)(unsigned long long)(clock_seconds() * 1000);
    if (!held || (caught_signal && now - caught_at >= SAME_SIGNAL_MILLISECONDS))
        end_program(number);
    if (!caught_signal) {
        caught_at = now;
        if (farewell_text)
            alarm(LONGEST_HOLD_SECONDS);
    }
    caught_signal = number;
    void (*wake)(void) = wake_work;
    if (wake)
        wake();
    errno = saved;
}

static void set_handler(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void catch_signals(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t at = 0; at < COUNT_OF(signals); at++) {
        struct sigaction present;
        if (sigaction(signals[at], NULL, &present) == 0 && present.sa_handler == SIG_DFL)
            set_handler(signals[at], on_signal);
    }
}

void interrupt_exit_cleanly(const char *farewell) {
    farewell_text = farewell;
    set_handler(SIGALRM, end_program);
    catch_signals();
}

void interrupt_hold(void (*wake)(void)) {
    wake_work = wake;
    held = true;
    catch_signals();
}

int interrupt_release(void) {
    held = false;
    if (caught_signal)
        end_program(caught_signal);
    return failure;
}

void interrupt_for_failure(void) {
    failure = errno;
}

bool interrupt_is_pending(void) {
    return caught_signal || failure;
}
