#include "cmd/shannon-judge/console.h"

#include "cli/input.h"
#include "cli/interrupt.h"
#include "cli/terminal.h"
#include "text/escape.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* The lines that are kept for what is said under a picture. */
enum { LEAST_COLUMNS = 30, LEAST_ROWS = 12, SPARE_ROWS = 4 };

static volatile sig_atomic_t typed_descriptor;

Status console_open(Console *console, bool input_is_taken) {
    *console = (Console){0};
    input_open(&console->reader, input_is_taken ? "/dev/tty" : "-");
    typed_descriptor = console->reader.descriptor;
    if (!reader_failed(&console->reader))
        return STATUS_DONE;
    reader_destroy(&console->reader);
    return message_error(STATUS_INVALID, NOWHERE,
                         "a human has no terminal to type on; name the graph as a file and give "
                         "the moves on standard input, or name two strategies");
}

Status console_close(Console *console) {
    words_destroy(&console->words);
    buffer_destroy(&console->said);
    return input_close(&console->reader);
}

/* A flag alone could be set just before a read that then waits for ever. */
void console_hang_up(void) {
    int ended = open("/dev/null", O_RDONLY);
    if (ended < 0)
        return;
    dup2(ended, typed_descriptor);
    close(ended);
}

View console_view(const Duel *duel, uint32_t focus) {
    TerminalSize size = terminal_size(STDERR_FILENO);
    return (View){duel,
                  focus,
                  size.columns > LEAST_COLUMNS ? size.columns : LEAST_COLUMNS,
                  (size.rows > LEAST_ROWS ? size.rows : LEAST_ROWS) - SPARE_ROWS,
                  terminal_has_colour(STDERR_FILENO),
                  terminal_has_unicode()};
}

void console_say(Console *console, Ink ink, const char *format, ...) {
    Buffer raw = {0}, escaped = {0};
    va_list values;
    va_start(values, format);
    buffer_format_list(&raw, format, values);
    va_end(values);
    escape_terminal(&escaped, buffer_span(&raw));
    ink_paint(&console->said, terminal_has_colour(STDERR_FILENO), ink, buffer_span(&escaped));
    buffer_add_byte(&console->said, '\n');
    buffer_destroy(&raw);
    buffer_destroy(&escaped);
}

void console_flush(Console *console) {
    fputs(buffer_string(&console->said), stderr);
    console->said.length = 0;
}

/* Ends the prompt's line where no terminal has, so that a scripted game reads like a typed one. */
static bool read_answer(Console *console, Span *line) {
    bool answered = reader_line(&console->reader, line) && !interrupt_is_pending();
    if (!answered)
        console_say(console, INK_PLAIN, "%s", "");
    else if (!isatty(console->reader.descriptor))
        console_say(console, INK_PLAIN, "%.*s", SPAN_SHOWN(*line));
    return answered;
}

bool console_ask(Console *console, const char *prompt) {
    for (Span line;;) {
        ink_paint(&console->said, terminal_has_colour(STDERR_FILENO), INK_BOLD, span_of(prompt));
        console_flush(console);
        if (!read_answer(console, &line))
            return false;
        const char *fault = words_split(&console->words, line);
        if (fault)
            console_say(console, INK_RED, "%s", fault);
        else if (console->words.count)
            return true;
    }
}
