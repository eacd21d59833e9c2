#include "cli/message.h"

#include "base/buffer.h"
#include "base/descriptor.h"
#include "base/memory.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "text/escape.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char *program_name = "parlour";
static bool notices_dropped;

void message_set_program(const char *name) {
    program_name = name;
    memory_on_exhaustion(message_out_of_memory);
}

void message_set_quiet(bool quiet) {
    notices_dropped = quiet;
}

PRINTF_LIKE(2, 0) static void say(Place place, const char *format, va_list values) {
    Buffer raw = {0}, shown = {0};
    buffer_format(&raw, "%s: ", program_name);
    if (place.file && place.line)
        buffer_format(&raw, "%s:%" PRIu64 ": ", place.file, place.line);
    else if (place.file)
        buffer_format(&raw, "%s: ", place.file);
    buffer_format_list(&raw, format, values);
    escape_terminal(&shown, buffer_span(&raw));
    buffer_add_byte(&shown, '\n');
    progress_hide();
    descriptor_write_all(STDERR_FILENO, buffer_span(&shown));
    buffer_destroy(&raw);
    buffer_destroy(&shown);
}

Status message_error(Status status, Place place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    say(place, format, values);
    va_end(values);
    return status;
}

Status message_system_error(const char *file, const char *action) {
    return message_error(STATUS_SYSTEM, (Place){file, 0}, "cannot %s: %s", action, strerror(errno));
}

void message_notice_list(Place place, const char *format, va_list values) {
    if (!notices_dropped)
        say(place, format, values);
}

void message_notice(Place place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    message_notice_list(place, format, values);
    va_end(values);
}

void message_exit(Status status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    say(NOWHERE, format, values);
    va_end(values);
    output_flush();
    exit((int)status);
}

/* Allocates nothing, and skips exit(), which two threads may not call at once. */
void message_out_of_memory(void) {
    fprintf(stderr, "%s: out of memory\n", program_name);
    _exit(STATUS_SYSTEM);
}
