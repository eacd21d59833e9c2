#include "cli/output.h"

#include "base/descriptor.h"
#include "cli/message.h"
#include "cli/progress.h"

#include <errno.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { BUFFER_SIZE = 1 << 16 };

static char waiting[BUFFER_SIZE];
static size_t waiting_length;

static bool is_terminal(void) {
    static int known = -1;
    return known < 0 ? (known = isatty(STDOUT_FILENO)) : known;
}

/* EPIPE is seen only where SIGPIPE is ignored; otherwise the signal has ended the program. */
static _Noreturn void give_up(void) {
    if (errno == EPIPE)
        _exit(STATUS_DONE);
    _exit((int)message_system_error("standard output", "write"));
}

static void write_now(Span text) {
    if (text.length && is_terminal())
        progress_hide();
    if (!descriptor_write_all(STDOUT_FILENO, text))
        give_up();
}

void output_flush(void) {
    write_now((Span){waiting, waiting_length});
    waiting_length = 0;
}

void output_write(Span text) {
    if (text.length > BUFFER_SIZE - waiting_length)
        output_flush();
    if (text.length >= BUFFER_SIZE || is_terminal()) {
        write_now(text);
    } else if (text.length) {
        memcpy(waiting + waiting_length, text.text, text.length);
        waiting_length += text.length;
    }
}

void output_format(const char *format, ...) {
    Buffer text = {0};
    va_list values;
    va_start(values, format);
    buffer_format_list(&text, format, values);
    va_end(values);
    output_write(buffer_span(&text));
    buffer_destroy(&text);
}

void output_drain(Buffer *buffer) {
    output_write(buffer_span(buffer));
    buffer->length = 0;
}

void output_close(void) {
    output_flush();
    if (close(STDOUT_FILENO) != 0 && errno != EBADF)
        give_up();
}

size_t output_screen_width(void) {
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}
