#include "cmd/mayhem-ref/match/external_bot.h"

#include "base/clock.h"
#include "cli/interrupt.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <unistd.h>

enum { MOST_REPLY_BYTES = 1 << 16, READ_SIZE = 1 << 12 };

/* A wait is split into polls of at most POLL_SECONDS, to notice a signal or a bot that has died. At
 * the end of a match, the bots get EXIT_SECONDS to exit by themselves. */
static const double POLL_SECONDS = 0.02, EXIT_SECONDS = 0.5;

const char *const forfeit_names[FORFEITS] = {"",        "exited",    "startup-timeout",
                                             "timeout", "half-line", "not-reading",
                                             "flood",   "garbled",   "illegal"};

/* Waits briefly for output, and returns the time to charge to the bot. That is never more than the
 * poll's timeout, so the bot does not pay for time in which the referee was stopped or not
 * scheduled. */
static double poll_briefly(const ExternalBot *bot, double seconds) {
    struct pollfd output = {.fd = bot->child.output, .events = POLLIN};
    double length = ceil(fmin(seconds, POLL_SECONDS) * 1000), started = clock_seconds();
    poll(&output, 1, (int)length);
    return fmin(clock_seconds() - started, length / 1000);
}

/* Reads what the bot has written, and sets `idle` if there was nothing. False once its output has
 * ended. */
static bool receive(ExternalBot *bot, bool *idle) {
    Buffer *received = &bot->received;
    ssize_t length = read(bot->child.output, buffer_reserve(received, READ_SIZE), READ_SIZE);
    received->length += length > 0 ? (size_t)length : 0;
    *idle = length < 0;
    return length > 0 || (length < 0 && (errno == EAGAIN || errno == EINTR));
}

static bool is_blank_or_comment(Span line) {
    line = span_trim(line);
    return line.length == 0 || line.text[0] == '#';
}

/* Finds the first whole line from `*start` on that is not blank or a comment, and moves past it. */
static bool find_line(const Buffer *received, size_t *start, Span *line) {
    for (Span rest = span_after(buffer_span(received), *start); span_cut(&rest, '\n', line);) {
        *start = received->length - rest.length;
        if (!is_blank_or_comment(*line))
            return true;
    }
    return false;
}

static Forfeit await_line(ExternalBot *bot, double seconds, Span *line) {
    bool open = true, ended = false, idle = false;
    while (!find_line(&bot->received, &bot->used, line)) {
        if (bot->received.length > MOST_REPLY_BYTES)
            return FORFEIT_FLOOD;
        if (!open || (ended && idle) || seconds <= 0 || interrupt_is_pending())
            return !is_blank_or_comment(*line) ? FORFEIT_HALF_LINE
                   : !open || ended            ? FORFEIT_EXITED
                                               : FORFEIT_TIMEOUT;
        ended = ended || (idle && child_has_ended(&bot->child));
        seconds -= poll_briefly(bot, ended ? 0 : seconds);
        open = receive(bot, &idle);
    }
    return FORFEIT_NONE;
}

static bool has_more_lines(ExternalBot *bot) {
    Span extra;
    return find_line(&bot->received, &bot->used, &extra);
}

/* Sends a message and reads the one line of the reply. A message is far smaller than a pipe, so a
 * short write means that the bot is not reading. A write to a closed pipe is ignored here, because
 * the bot may have replied before it exited. */
static Forfeit exchange(ExternalBot *bot, Span message, double seconds) {
    buffer_drop_front(&bot->received, bot->used);
    bot->used = 0;
    ssize_t written = write(bot->child.input, message.text, message.length);
    if (written < 0 ? errno == EAGAIN : (size_t)written < message.length)
        return FORFEIT_NOT_READING;
    Span line;
    Forfeit forfeit = await_line(bot, seconds, &line);
    bot->reply.length = 0;
    buffer_add(&bot->reply, span_trim(line));
    if (forfeit)
        return forfeit;
    if (has_more_lines(bot))
        return FORFEIT_FLOOD;
    return words_split(&bot->words, buffer_span(&bot->reply)) ? FORFEIT_GARBLED : FORFEIT_NONE;
}

static Forfeit start(ExternalBot *bot) {
    bot->received.length = bot->used = 0;
    if (!child_start(&bot->child, bot->command)) {
        interrupt_for_failure();
        return FORFEIT_EXITED;
    }
    Forfeit forfeit = exchange(bot, span_of(PROTOCOL_GREETING), bot->startup_seconds);
    if (forfeit)
        return forfeit == FORFEIT_TIMEOUT ? FORFEIT_STARTUP_TIMEOUT : forfeit;
    return span_is(bot->words.content, PROTOCOL_READY) ? FORFEIT_NONE : FORFEIT_GARBLED;
}

static Forfeit request_turn(ExternalBot *bot, const TurnRequest *request, MayhemTurn *turn) {
    bot->sent.length = 0;
    protocol_write_request(&bot->sent, request);
    Forfeit forfeit = exchange(bot, buffer_span(&bot->sent), (double)request->milliseconds / 1000);
    if (forfeit)
        return forfeit;
    if (child_has_unread_input(&bot->child))
        return FORFEIT_NOT_READING;
    if (!protocol_read_reply(&bot->words, request, turn, &bot->refusal))
        return FORFEIT_GARBLED;
    return bot->refusal ? FORFEIT_ILLEGAL : FORFEIT_NONE;
}

/* If only the first line of a flood has arrived, it looks like a garbled or early reply. This waits
 * briefly for more, so that the forfeit gets the right reason. */
static bool sends_more_lines(ExternalBot *bot) {
    bool idle;
    poll_briefly(bot, POLL_SECONDS);
    receive(bot, &idle);
    return has_more_lines(bot);
}

Forfeit external_bot_ask(ExternalBot *bot, const TurnRequest *request, MayhemTurn *turn) {
    Forfeit forfeit = bot->child.guard ? FORFEIT_NONE : start(bot);
    if (!forfeit)
        forfeit = request_turn(bot, request, turn);
    if ((forfeit == FORFEIT_GARBLED || forfeit == FORFEIT_NOT_READING) && sends_more_lines(bot))
        forfeit = FORFEIT_FLOOD;
    if (forfeit)
        child_kill(&bot->child);
    return forfeit;
}

void external_bot_write_reason(const ExternalBot *bot, Forfeit forfeit, Buffer *out) {
    buffer_add_string(out, forfeit_names[forfeit]);
    if (forfeit != FORFEIT_GARBLED && forfeit != FORFEIT_ILLEGAL && forfeit != FORFEIT_HALF_LINE)
        return;
    Span reply = buffer_span(&bot->reply);
    buffer_add_byte(out, ' ');
    words_quote(out, (Span){reply.text, (size_t)span_shown_length(reply)});
    if (forfeit == FORFEIT_ILLEGAL)
        buffer_format(out, " (%s)", refusal_reason(bot->refusal));
}

/* Waits for the bot to exit, discarding its output. Returns how many of the seconds are left. */
static double await_end(ExternalBot *bot, double seconds) {
    bool idle = false, open = bot->child.guard;
    while (open && seconds > 0 && !child_has_ended(&bot->child)) {
        double started = clock_seconds();
        bot->received.length = 0;
        poll_briefly(bot, seconds);
        open = receive(bot, &idle);
        seconds -= clock_seconds() - started;
    }
    return seconds;
}

void external_bot_stop_all(ExternalBot *bots, size_t count) {
    double seconds = EXIT_SECONDS;
    for (size_t at = 0; at < count; at++)
        child_close_input(&bots[at].child);
    for (ExternalBot *bot = bots; bot < bots + count; bot++) {
        seconds = await_end(bot, seconds);
        child_kill(&bot->child);
        buffer_destroy(&bot->sent);
        buffer_destroy(&bot->reply);
        buffer_destroy(&bot->received);
        words_destroy(&bot->words);
    }
}
