#include "cli/terminal.h"

#include "base/compiler.h"
#include "base/span.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24 };

bool terminal_has_colour(int descriptor) {
    const char *refused = getenv("NO_COLOR"), *kind = getenv("TERM");
    return isatty(descriptor) && !(refused && *refused) && !(kind && strcmp(kind, "dumb") == 0);
}

bool terminal_has_unicode(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t at = 0; at < COUNT_OF(variables); at++) {
        const char *value = getenv(variables[at]), *dot = value ? strchr(value, '.') : NULL;
        if (value && *value)
            return span_starts_with(span_of(dot ? dot + 1 : value), "utf");
    }
    return false;
}

TerminalSize terminal_size(int descriptor) {
#ifdef TIOCGWINSZ
    struct winsize size;
    if (ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        return (TerminalSize){size.ws_col, size.ws_row};
#endif
    (void)descriptor;
    return (TerminalSize){USUAL_COLUMNS, USUAL_ROWS};
}
