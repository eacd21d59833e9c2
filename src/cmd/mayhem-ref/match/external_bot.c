#include "cmd/mayhem-ref/match/external_bot.h"

#include "base/clock.h"
#include "cli/interrupt.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <unistd.h>

enum { MOST_REPLY_BYTES = 1 << 16, READ_SIZE = 1 << 12 };

/* A wait is cut into glances, to notice an interruption or a bot that has died. */
static const double GLANCE = 0.02, FAREWELL = 0.5;

const char *const forfeit_names[FORFEITS] = {"",        "exited",    "startup-timeout",
                                             "timeout", "half-line", "not-reading",
                                             "flood",   "garbled",   "illegal"};

/* Waits for output, and returns the time to charge for it. A glance never costs more than its
 * length, so a referee that is stopped, or starved of the processor, does not use up the bot's. */
static double glance(const Outsider *outsider, double seconds) {
    struct pollfd output = {.fd = outsider->child.output, .events = POLLIN};
    double length = ceil(fmin(seconds, GLANCE) * 1000), started = clock_seconds();
    poll(&output, 1, (int)length);
    return fmin(clock_seconds() - started, length / 1000);
}

/* False once no more can come. */
static bool receive(Outsider *outsider, bool *idle) {
    Buffer *received = &outsider->received;
    ssize_t length = read(outsider->child.output, buffer_reserve(received, READ_SIZE), READ_SIZE);
    received->length += length > 0 ? (size_t)length : 0;
    *idle = length < 0;
    return length > 0 || (length < 0 && (errno == EAGAIN || errno == EINTR));
}

static bool is_remark(Span line) {
    line = span_trim(line);
    return line.length == 0 || line.text[0] == '#';
}

/* Finds the first whole line from `*start` on that is not blank or a comment, and moves past it. */
static bool find_line(const Buffer *received, size_t *start, Span *line) {
    for (Span rest = span_after(buffer_span(received), *start); span_cut(&rest, '\n', line);) {
        *start = received->length - rest.length;
        if (!is_remark(*line))
            return true;
    }
    return false;
}

static Forfeit await_line(Outsider *outsider, double seconds, Span *line) {
    bool open = true, ended = false, idle = false;
    while (!find_line(&outsider->received, &outsider->used, line)) {
        if (outsider->received.length > MOST_REPLY_BYTES)
            return FORFEIT_FLOOD;
        if (!open || (ended && idle) || seconds <= 0 || interrupt_is_pending())
            return !is_remark(*line) ? FORFEIT_HALF_LINE
                   : !open || ended  ? FORFEIT_EXITED
                                     : FORFEIT_TIMEOUT;
        ended = ended || (idle && child_has_ended(&outsider->child));
        seconds -= glance(outsider, ended ? 0 : seconds);
        open = receive(outsider, &idle);
    }
    return FORFEIT_NONE;
}

static bool has_more_lines(Outsider *outsider) {
    Span extra;
    return find_line(&outsider->received, &outsider->used, &extra);
}

/* A message fits any pipe that is being read. A bot that has closed its input may have said
 * something first, so that is left for the wait to find out. */
static Forfeit exchange(Outsider *outsider, Span message, double seconds) {
    buffer_drop_front(&outsider->received, outsider->used);
    outsider->used = 0;
    ssize_t written = write(outsider->child.input, message.text, message.length);
    if (written < 0 ? errno == EAGAIN : (size_t)written < message.length)
        return FORFEIT_NOT_READING;
    Span line;
    Forfeit forfeit = await_line(outsider, seconds, &line);
    outsider->said.length = 0;
    buffer_add(&outsider->said, span_trim(line));
    if (forfeit)
        return forfeit;
    if (has_more_lines(outsider))
        return FORFEIT_FLOOD;
    return words_split(&outsider->words, buffer_span(&outsider->said)) ? FORFEIT_GARBLED
                                                                       : FORFEIT_NONE;
}

static Forfeit start(Outsider *outsider) {
    outsider->received.length = outsider->used = 0;
    if (!child_start(&outsider->child, outsider->command)) {
        interrupt_for_failure();
        return FORFEIT_EXITED;
    }
    Forfeit forfeit = exchange(outsider, span_of(PROTOCOL_GREETING), outsider->startup_seconds);
    if (forfeit)
        return forfeit == FORFEIT_TIMEOUT ? FORFEIT_STARTUP_TIMEOUT : forfeit;
    return span_is(outsider->words.content, PROTOCOL_READY) ? FORFEIT_NONE : FORFEIT_GARBLED;
}

static Forfeit request_turn(Outsider *outsider, const TurnRequest *request, Turn *turn) {
    outsider->sent.length = 0;
    protocol_write_request(&outsider->sent, request);
    Forfeit forfeit =
        exchange(outsider, buffer_span(&outsider->sent), (double)request->milliseconds / 1000);
    if (forfeit)
        return forfeit;
    if (child_has_unread_input(&outsider->child))
        return FORFEIT_NOT_READING;
    if (!protocol_read_reply(&outsider->words, request, turn, &outsider->refusal))
        return FORFEIT_GARBLED;
    return outsider->refusal ? FORFEIT_ILLEGAL : FORFEIT_NONE;
}

/* The first line of a flood, caught alone, looks like a lesser fault. */
static bool goes_on_talking(Outsider *outsider) {
    bool idle;
    glance(outsider, GLANCE);
    receive(outsider, &idle);
    return has_more_lines(outsider);
}

Forfeit outsider_ask(Outsider *outsider, const TurnRequest *request, Turn *turn) {
    Forfeit forfeit = outsider->child.guard ? FORFEIT_NONE : start(outsider);
    if (!forfeit)
        forfeit = request_turn(outsider, request, turn);
    if ((forfeit == FORFEIT_GARBLED || forfeit == FORFEIT_NOT_READING) && goes_on_talking(outsider))
        forfeit = FORFEIT_FLOOD;
    if (forfeit)
        child_kill(&outsider->child);
    return forfeit;
}

void outsider_write_reason(const Outsider *outsider, Forfeit forfeit, Buffer *out) {
    buffer_add_string(out, forfeit_names[forfeit]);
    if (forfeit != FORFEIT_GARBLED && forfeit != FORFEIT_ILLEGAL && forfeit != FORFEIT_HALF_LINE)
        return;
    Span said = buffer_span(&outsider->said);
    buffer_add_byte(out, ' ');
    words_quote(out, (Span){said.text, (size_t)span_shown_length(said)});
    if (forfeit == FORFEIT_ILLEGAL)
        buffer_format(out, " (%s)", refusal_reason(outsider->refusal));
}

/* Returns the time left. What the bot still says is dropped. */
static double await_end(Outsider *outsider, double seconds) {
    bool idle = false, open = outsider->child.guard;
    while (open && seconds > 0 && !child_has_ended(&outsider->child)) {
        double started = clock_seconds();
        outsider->received.length = 0;
        glance(outsider, seconds);
        open = receive(outsider, &idle);
        seconds -= clock_seconds() - started;
    }
    return seconds;
}

void outsider_dismiss_all(Outsider *outsiders, size_t count) {
    double seconds = FAREWELL;
    for (size_t at = 0; at < count; at++)
        child_close_input(&outsiders[at].child);
    for (Outsider *outsider = outsiders; outsider < outsiders + count; outsider++) {
        seconds = await_end(outsider, seconds);
        child_kill(&outsider->child);
        buffer_destroy(&outsider->sent);
        buffer_destroy(&outsider->said);
        buffer_destroy(&outsider->received);
        words_destroy(&outsider->words);
    }
}
