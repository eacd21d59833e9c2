/* What the terminal on a descriptor can show. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include <stdbool.h>

typedef struct {
    int columns, rows;
} TerminalSize;

/* Only on a terminal that is not dumb, and not under NO_COLOR. */
bool terminal_has_colour(int descriptor);

/* Whether the locale's variables ask for UTF-8. The locale need not be installed. */
bool terminal_has_unicode(void);

/* 80 by 24 where the descriptor is no terminal, or the system cannot tell. */
TerminalSize terminal_size(int descriptor);

#endif
