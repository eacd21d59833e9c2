#include "draw/ink.h"

void ink_paint(Buffer *out, bool colour, Ink ink, Span text) {
    static const int codes[] = {0, 1, 2, 31, 32, 33, 34, 35, 36};
    colour &= ink != INK_PLAIN;
    if (colour)
        buffer_format(out, "\033[%dm", codes[ink]);
    buffer_add(out, text);
    if (colour)
        buffer_add_string(out, "\033[0m");
}
