#include "cli/progress.h"

#include "base/clock.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

static const double FIRST_DELAY = 0.5, INTERVAL = 0.2;

void progress_init(Progress *progress, const char *unit) {
    double now = clock_seconds();
    *progress = (Progress){unit, isatty(STDERR_FILENO), false, now, now + FIRST_DELAY};
}

static void draw_time_left(double seconds) {
    if (seconds < 120)
        fprintf(stderr, ", %.0f s left", ceil(seconds));
    else if (seconds < 7200)
        fprintf(stderr, ", %.0f min left", seconds / 60);
    else
        fprintf(stderr, ", %.1f h left", seconds / 3600);
}

void progress_update(Progress *progress, uint64_t done, uint64_t total) {
    double now = progress->wanted ? clock_seconds() : 0;
    if (!progress->wanted || now < progress->next_drawing)
        return;
    progress->next_drawing = now + INTERVAL;
    progress->shown = true;
    if (done > 0 && done <= total) {
        double share = (double)done / (double)total;
        fprintf(stderr, "\r%" PRIu64 " of %" PRIu64 " %s (%.0f%%)", done, total, progress->unit,
                floor(100 * share));
        draw_time_left((now - progress->started) * (1 - share) / share);
    } else {
        fprintf(stderr, "\r%" PRIu64 " %s", done, progress->unit);
    }
    fputs("\033[K", stderr);
}

void progress_clear(Progress *progress) {
    if (progress->shown)
        fputs("\r\033[K", stderr);
    progress->shown = false;
}
