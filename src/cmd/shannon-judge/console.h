/* Where people play: they read standard error, and type on standard input, or on the terminal if
 * the graph has taken that. */
#ifndef CMD_SHANNON_JUDGE_CONSOLE_H
#define CMD_SHANNON_JUDGE_CONSOLE_H

#include "shannon/view/view.h"
#include "text/words.h"

typedef struct {
    Reader reader;
    Words words;
    Buffer said; /* shown when a question is next asked */
} Console;

Status console_open(Console *console, bool input_is_taken);
Status console_close(Console *console);

/* For a signal handler: from now on the open console reads as ended. */
void console_hang_up(void);

/* With the size that the terminal now has. */
View console_view(const Duel *duel, uint32_t focus);

/* Adds a line, escaped. */
PRINTF_LIKE(3, 4) void console_say(Console *console, Ink ink, const char *format, ...);
void console_flush(Console *console);

/* Asks until a line has words. False at the end of the input, and on an interruption. */
bool console_ask(Console *console, const char *prompt);

#endif
