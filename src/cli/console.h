/* Asks a person questions and reads the answers. What is said waits until the next question or
 * flush, so that a picture and its prompt appear together. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "draw/ink.h"
#include "text/words.h"

typedef enum { CONSOLE_YES, CONSOLE_NO, CONSOLE_QUIT } ConsoleAnswer;

typedef struct {
    Reader reader;
    int descriptor; /* where the person reads: standard output or standard error */
    bool colour;
    Words words; /* of the last answer to console_ask */
    Buffer said; /* not yet shown; a picture may be appended here */
} Console;

/* Answers are read from `path`, where "-" is standard input. False if that cannot be opened; the
 * console then needs no closing. */
bool console_open(Console *console, const char *path, int descriptor);
Status console_close(Console *console);

/* For a signal handler: from now on the open console's input reads as ended. */
void console_end_input(void);

/* Adds a line, with its control characters escaped. */
PRINTF_LIKE(3, 4) void console_say(Console *console, Ink ink, const char *format, ...);
void console_flush(Console *console);

/* Asks once, and gives the line as it was typed. False in the same cases as console_ask. */
bool console_ask_line(Console *console, const char *prompt, Span *line);

/* Asks until a line has words. False at the end of the input, and on an interruption. */
bool console_ask(Console *console, const char *prompt);

/* Asks until the answer is yes, no or quit. Enter alone is yes, and the end of the input is quit.
 */
ConsoleAnswer console_confirm(Console *console, const char *question);

#endif
