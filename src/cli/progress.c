#include "cli/progress.h"

#include "base/buffer.h"
#include "base/clock.h"
#include "base/descriptor.h"

#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#define ERASE_TO_END "\033[K"

enum { NOTE_BYTES = 160 };

static const double FIRST_DELAY = 0.5, INTERVAL = 0.2;

typedef struct {
    const char *unit;
    uint64_t done, total;
    unsigned depth; /* begins without an end so far */
    bool wanted;
    double started, next_drawing;
    char note[NOTE_BYTES];
} ProgressLine;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ProgressLine line;
static atomic_bool shown;

void progress_begin(const char *unit, uint64_t total) {
    pthread_mutex_lock(&lock);
    if (line.depth == 0) {
        double now = clock_seconds();
        line = (ProgressLine){unit, 0, total, 0, isatty(STDERR_FILENO), now, now + FIRST_DELAY, ""};
    }
    line.depth++;
    pthread_mutex_unlock(&lock);
}

void progress_end(void) {
    pthread_mutex_lock(&lock);
    if (--line.depth == 0)
        progress_hide();
    pthread_mutex_unlock(&lock);
}

void progress_set_remaining(uint64_t remaining) {
    pthread_mutex_lock(&lock);
    line.total = line.done + remaining;
    pthread_mutex_unlock(&lock);
}

void progress_set_note(const char *note) {
    pthread_mutex_lock(&lock);
    snprintf(line.note, sizeof line.note, "%s", note);
    pthread_mutex_unlock(&lock);
}

static void add_time_left(Buffer *text, double seconds) {
    if (seconds < 120)
        buffer_format(text, ", %.0f s left", ceil(seconds));
    else if (seconds < 7200)
        buffer_format(text, ", %.0f min left", seconds / 60);
    else
        buffer_format(text, ", %.1f h left", seconds / 3600);
}

static void draw(double now) {
    Buffer text = {0};
    if (line.done > 0 && line.done <= line.total) {
        double share = (double)line.done / (double)line.total;
        buffer_format(&text, "\r%" PRIu64 " of %" PRIu64 " %s (%.0f%%)", line.done, line.total,
                      line.unit, floor(100 * share));
        add_time_left(&text, (now - line.started) * (1 - share) / share);
    } else {
        buffer_format(&text, "\r%" PRIu64 " %s", line.done, line.unit);
    }
    buffer_format(&text, "%s%s" ERASE_TO_END, *line.note ? "; " : "", line.note);
    descriptor_write_all(STDERR_FILENO, buffer_span(&text));
    buffer_destroy(&text);
    shown = true;
    line.next_drawing = now + INTERVAL;
}

void progress_add(uint64_t done) {
    pthread_mutex_lock(&lock);
    line.done += done;
    if (line.depth && line.wanted && clock_seconds() >= line.next_drawing)
        draw(clock_seconds());
    pthread_mutex_unlock(&lock);
}

void progress_hide(void) {
    if (atomic_exchange(&shown, false))
        descriptor_write_all(STDERR_FILENO, span_of("\r" ERASE_TO_END));
}
