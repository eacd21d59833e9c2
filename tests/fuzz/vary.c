/* Each line of the input is one --vary. A grid that is accepted must keep to the limit, and each of
 * its ranges must be replaced by a value. */
#include "../check.h"
#include "cli/message.h"
#include "fuzz.h"
#include "sim/sweep.h"

#include <setjmp.h>

enum { MOST_LINES = 4 };

static jmp_buf refused;

/* This takes the place of the library's, which would end the search at the first refusal. */
void message_exit(Status status, const char *format, ...) {
    CHECK(status == STATUS_INVALID && *format);
    longjmp(refused, 1);
}

static void check_point(const Sweep *sweep, size_t point, bool has_lists) {
    Buffer out = {0};
    for (size_t line = 0; line < sweep->line_count; line++) {
        out.length = 0;
        sweep_write_line(sweep, point, line, &out);
        CHECK(has_lists || (out.length && !strstr(buffer_string(&out), "..")));
    }
    buffer_destroy(&out);
}

static void check_grid(const Arguments *arguments, bool has_lists) {
    static Sweep sweep; /* static, so that it keeps its value across longjmp */
    if (!setjmp(refused)) {
        sweep_init(&sweep, arguments);
        CHECK(sweep.line_count == arguments->given_count);
        CHECK(sweep.point_count >= 1 && sweep.point_count <= SWEEP_MOST_POINTS);
        check_point(&sweep, 0, has_lists);
        check_point(&sweep, sweep.point_count - 1, has_lists);
    }
    sweep_destroy(&sweep);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Span input = {(const char *)data, size};
    char *text = span_to_string(input), *place;
    GivenOption given[MOST_LINES];
    Arguments arguments = {.given = given};
    for (char *line = strtok_r(text, "\n", &place); line && arguments.given_count < MOST_LINES;
         line = strtok_r(NULL, "\n", &place))
        given[arguments.given_count++] = (GivenOption){&option_vary, line};
    check_grid(&arguments, span_count(input, '{') > 0);
    free(text);
    return 0;
}
