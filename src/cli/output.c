#include "cli/output.h"

#include "cli/message.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

/* EPIPE is seen only where SIGPIPE is ignored; otherwise the signal has ended the program. */
static _Noreturn void give_up(void) {
    if (errno == EPIPE)
        _exit(STATUS_DONE);
    _exit((int)message_system_error("standard output", "write"));
}

void output_write(Span text) {
    if (text.length && fwrite(text.text, 1, text.length, stdout) != text.length)
        give_up();
}

void output_format(const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = vprintf(format, values);
    va_end(values);
    if (length < 0)
        give_up();
}

void output_drain(Buffer *buffer) {
    output_write(buffer_span(buffer));
    buffer->length = 0;
}

void output_flush(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        give_up();
}

void output_close(void) {
    output_flush();
    if (close(STDOUT_FILENO) != 0 && errno != EBADF)
        give_up();
}
