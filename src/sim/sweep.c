#include "sim/sweep.h"

#include "base/memory.h"
#include "base/number.h"
#include "cli/message.h"

#include <math.h>

enum { MOST_PLACES = 6 };
static const double LARGEST_VALUE = 1e9;

const Option option_vary = {0, "vary", "LINE",
                            "run each value of a range such as 0..14, or of a list such as {a,b}; "
                            "several make a grid"};

static _Noreturn void refuse(const char *line, const char *reason) {
    message_exit(STATUS_INVALID, "--vary is '%s'; %s", line, reason);
}

static void add_part(Sweep *sweep, const char *line, SweepPart part) {
    if (part.count > SWEEP_MOST_POINTS / sweep->point_count)
        message_exit(STATUS_INVALID, "--vary '%s' makes a grid of over %d points; narrow it", line,
                     SWEEP_MOST_POINTS);
    part.line = sweep->line_count;
    sweep->point_count *= part.count;
    sweep->parts = memory_grow(sweep->parts, &sweep->capacity, sweep->part_count + 1, sizeof part);
    sweep->parts[sweep->part_count++] = part;
}

/* Where the first ".." begins, or the length if there is none. */
static size_t find_dots(Span text) {
    size_t at = 0;
    while (at < text.length && !span_starts_with(span_after(text, at), ".."))
        at++;
    return at;
}

/* Takes a number and the ".." after it off the text, and raises `places` to its decimals. */
static double take_number(const char *line, Span *text, int *places) {
    Span number = {text->text, find_dots(*text)}, decimals = number, whole;
    double value = 0;
    *text = span_after(*text, number.length + 2 < text->length ? number.length + 2 : number.length);
    span_cut(&decimals, '.', &whole);
    if (!number_read_real(number, &value) || fabs(value) > LARGEST_VALUE ||
        decimals.length > MOST_PLACES || span_starts_with(number, "."))
        refuse(line, "expected a range such as 0..14, or 0.1..0.5..0.1 with a step");
    *places = (int)decimals.length > *places ? (int)decimals.length : *places;
    return value;
}

static SweepPart read_range(const char *line, Span text) {
    SweepPart part = {0};
    double first = take_number(line, &text, &part.places);
    double last = take_number(line, &text, &part.places);
    if (text.length == 0 && part.places)
        refuse(line, "a range with decimals needs a step, as in 0.1..0.5..0.1");
    double step = text.length ? take_number(line, &text, &part.places) : 1;
    double scale = pow(10, part.places);
    part.first = llround(first * scale);
    part.step = llround(step * scale);
    if (text.length || part.step <= 0 || last < first)
        refuse(line, "a range is FIRST..LAST or FIRST..LAST..STEP, and runs upwards");
    int64_t steps = (llround(last * scale) - part.first) / part.step;
    part.count = (size_t)(steps < SWEEP_MOST_POINTS ? steps : SWEEP_MOST_POINTS) + 1;
    return part;
}

/* Takes a list, a range, a blank or a plain word off the front of the text. */
static SweepPart take_part(const char *line, Span *rest) {
    Span text = {rest->text, 0};
    while (text.length < rest->length && !strchr(" \t{", text.text[text.length]))
        text.length++;
    if (rest->text[0] == '{') {
        *rest = span_after(*rest, 1);
        if (!span_cut(rest, '}', &text) || span_trim(text).length == 0)
            refuse(line, "expected a list such as {stay,bounce}");
        if (find_dots(text) < text.length && !span_count(text, ','))
            return read_range(line, text);
        return (SweepPart){.text = text, .is_list = true, .count = span_count(text, ',') + 1};
    }
    text.length += text.length == 0;
    *rest = span_after(*rest, text.length);
    return find_dots(text) < text.length ? read_range(line, text)
                                         : (SweepPart){.text = text, .count = 1};
}

static void add_line(Sweep *sweep, const char *line) {
    bool varies = false;
    for (Span rest = span_trim(span_of(line)); rest.length;) {
        SweepPart part = take_part(line, &rest);
        varies |= part.is_list || part.step;
        add_part(sweep, line, part);
    }
    if (!varies)
        refuse(line, "expected a range such as 0..14 or a list such as {stay,bounce} in it");
    sweep->line_count++;
}

void sweep_init(Sweep *sweep, const Arguments *arguments) {
    *sweep = (Sweep){.point_count = 1};
    for (size_t at = 0; at < arguments->given_count; at++)
        if (arguments->given[at].option == &option_vary)
            add_line(sweep, arguments->given[at].value);
}

void sweep_destroy(Sweep *sweep) {
    free(sweep->parts);
}

static void write_part(const SweepPart *part, size_t index, Buffer *out) {
    Span rest = part->text, item = part->text;
    for (size_t at = 0; part->is_list && at <= index; at++)
        span_cut(&rest, ',', &item);
    if (part->step)
        buffer_format(out, "%.*f", part->places,
                      (double)(part->first + (int64_t)index * part->step) / pow(10, part->places));
    else
        buffer_add(out, part->is_list ? span_trim(item) : item);
}

void sweep_write_line(const Sweep *sweep, size_t point, size_t line, Buffer *out) {
    size_t stride = sweep->point_count;
    for (const SweepPart *part = sweep->parts; part < sweep->parts + sweep->part_count; part++) {
        stride /= part->count;
        if (part->line == line)
            write_part(part, point / stride % part->count, out);
    }
}
