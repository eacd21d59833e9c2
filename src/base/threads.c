#include "base/threads.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdbool.h>
#include <unistd.h>

/* Stated, because the default is 128 kB under musl and 8 MB of address space under glibc. */
enum { STACK_BYTES = 1 << 20 };

typedef struct {
    pthread_t id;
    void (*work)(void *context);
    void *context;
} Thread;

unsigned threads_online(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > THREADS_MOST ? THREADS_MOST : (unsigned)count;
}

static void *thread_main(void *argument) {
    Thread *thread = argument;
    thread->work(thread->context);
    return NULL;
}

static bool thread_start(Thread *thread) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(&thread->id, &attributes, thread_main, thread) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void threads_run(unsigned count, void (*work)(void *context), void *context) {
    Thread *threads = memory_allocate(count, sizeof *threads);
    unsigned started = 1;
    for (; started < count; started++) {
        threads[started] = (Thread){.work = work, .context = context};
        if (!thread_start(&threads[started]))
            break;
    }
    work(context);
    while (--started > 0)
        pthread_join(threads[started].id, NULL);
    free(threads);
}
