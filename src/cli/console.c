#include "cli/console.h"

#include "base/descriptor.h"
#include "cli/input.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/terminal.h"
#include "text/escape.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t input_descriptor;

bool console_open(Console *console, const char *path, int descriptor) {
    *console = (Console){.descriptor = descriptor, .colour = terminal_has_colour(descriptor)};
    input_open(&console->reader, path);
    input_descriptor = console->reader.descriptor;
    if (!reader_failed(&console->reader))
        return true;
    reader_destroy(&console->reader);
    return false;
}

Status console_close(Console *console) {
    console_flush(console);
    words_destroy(&console->words);
    buffer_destroy(&console->said);
    return input_close(&console->reader);
}

/* A flag would not do: it could be set just before a read that then waits for ever. */
void console_end_input(void) {
    int ended = open("/dev/null", O_RDONLY);
    if (ended < 0)
        return;
    dup2(ended, input_descriptor);
    close(ended);
}

void console_say(Console *console, Ink ink, const char *format, ...) {
    Buffer raw = {0}, escaped = {0};
    va_list values;
    va_start(values, format);
    buffer_format_list(&raw, format, values);
    va_end(values);
    escape_terminal(&escaped, buffer_span(&raw));
    ink_paint(&console->said, console->colour, ink, buffer_span(&escaped));
    buffer_add_byte(&console->said, '\n');
    buffer_destroy(&raw);
    buffer_destroy(&escaped);
}

void console_flush(Console *console) {
    if (console->descriptor == STDOUT_FILENO) {
        output_write(buffer_span(&console->said));
        output_flush();
    } else {
        descriptor_write_all(console->descriptor, buffer_span(&console->said));
    }
    console->said.length = 0;
}

/* Where no terminal ends the prompt's line, this does. On standard error it also repeats the
 * answer, so that a scripted game reads like a typed one; standard output holds results alone. */
bool console_ask_line(Console *console, const char *prompt, Span *line) {
    ink_paint(&console->said, console->colour, INK_BOLD, span_of(prompt));
    console_flush(console);
    bool answered = reader_line(&console->reader, line) && !interrupt_is_pending();
    Span echo = answered && console->descriptor != STDOUT_FILENO ? *line : span_of("");
    if (!answered || !isatty(console->reader.descriptor))
        console_say(console, INK_PLAIN, "%.*s", SPAN_SHOWN(echo));
    return answered;
}

bool console_ask(Console *console, const char *prompt) {
    for (Span line; console_ask_line(console, prompt, &line);) {
        const char *fault = words_split(&console->words, line);
        if (fault)
            console_say(console, INK_RED, "%s", fault);
        else if (console->words.count)
            return true;
    }
    return false;
}

ConsoleAnswer console_confirm(Console *console, const char *question) {
    static const char *const replies[] = {"y", "yes", "n", "no", "q", "quit", NULL};
    Buffer prompt = {0};
    int reply = -1;
    buffer_format(&prompt, "%s [Y/n/q] ", question);
    for (Span line; reply < 0 && console_ask_line(console, buffer_string(&prompt), &line);) {
        reply = span_trim(line).length ? span_find_keyword(span_trim(line), replies) : 0;
        if (reply < 0)
            console_say(console, INK_RED, "Type y or just Enter for yes, n for no, or q to leave.");
    }
    buffer_destroy(&prompt);
    console_flush(console);
    return reply < 0 ? CONSOLE_QUIT : (ConsoleAnswer)(reply / 2);
}
