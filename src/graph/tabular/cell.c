#include "graph/tabular/cell.h"

#include "base/number.h"

bool cell_read_number(Span cell, double *value) {
    char copy[64];
    uint64_t whole = 0;
    if (number_read_unsigned(cell, &whole)) {
        *value = (double)whole;
        return true;
    }
    if (cell.length > sizeof copy)
        return number_read_real(cell, value);
    for (size_t at = 0; at < cell.length; at++)
        copy[at] = cell.text[at] == ',' ? '.' : cell.text[at];
    return number_read_real((Span){copy, cell.length}, value);
}

bool cell_is_number(Span cell) {
    double value = 0;
    return cell_read_number(cell, &value);
}

bool cell_read_entry(Span cell, double *value) {
    static const char *const absent[] = {"",    "-",     ".",  "na", "n/a",  "nan", "null",
                                         "inf", "false", "no", "∞",  "none", NULL};
    static const char *const present[] = {"x", "true", "yes", NULL};
    if (cell_read_number(cell, value))
        return true;
    *value = span_find_keyword(cell, present) >= 0;
    return *value > 0 || span_find_keyword(cell, absent) >= 0;
}

bool cell_has_open_bracket(Span cell) {
    const char *closing = cell.text[0] == '(' ? ")" : cell.text[0] == '[' ? "]" : "}";
    return (cell.text[0] == '(' || cell.text[0] == '[' || cell.text[0] == '{') &&
           !memchr(cell.text, *closing, cell.length);
}
