/* A line on standard error with the share done and the time left. It shows only on a terminal,
 * and only once the work has taken long enough to wonder about. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *unit; /* what is counted, such as "games" */
    bool wanted, shown;
    double started, next_drawing;
} Progress;

void progress_init(Progress *progress, const char *unit);

/* From one thread only. A total of 0 means that it is not known. */
void progress_update(Progress *progress, uint64_t done, uint64_t total);

/* Wipes the line, as is needed before other output and at the end. */
void progress_clear(Progress *progress);

#endif
