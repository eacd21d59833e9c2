#include "arena/external_bot.h"

#include "base/clock.h"
#include "cli/interrupt.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <unistd.h>

enum { MOST_REPLY_BYTES = 1 << 16, READ_SIZE = 1 << 12, PIPE_BYTES = 1 << 16 };

/* The shell ends with 126 or 127 if it cannot run a command. It ends with 2 after a syntax error,
 * as do most interpreters if their script is missing. */
enum { EXIT_USAGE = 2, EXIT_NOT_EXECUTABLE = 126, EXIT_NOT_FOUND = 127 };

/* A wait is split into polls of at most POLL_SECONDS, to notice a signal or a bot that has died. At
 * the end of a match, the bots get EXIT_SECONDS to exit by themselves. A command that is only tried
 * is watched for TRIAL_SECONDS at most. */
static const double POLL_SECONDS = 0.02, EXIT_SECONDS = 0.5, TRIAL_SECONDS = 1;

/* Moves what the bot has on standard error into the transcript. */
static void receive_errors(ExternalBot *bot) {
    if (!bot->child.guard || bot->child.errors < 0)
        return;
    char bytes[PIPE_BYTES];
    ssize_t length = read(bot->child.errors, bytes, sizeof bytes);
    if (length > 0)
        transcript_add(&bot->transcript, STREAM_ERRORS, (Span){bytes, (size_t)length});
    if (length == 0)
        child_close_errors(&bot->child);
}

/* Waits briefly for output, or for room to send more, and returns the time to charge to the bot.
 * That is never more than the poll's timeout, so the bot does not pay for time in which the referee
 * was stopped or not scheduled. */
static double poll_briefly(ExternalBot *bot, double seconds) {
    struct pollfd pipes[] = {{.fd = bot->child.output, .events = POLLIN},
                             {.fd = bot->child.errors, .events = POLLIN},
                             {.fd = bot->unsent.length ? bot->child.input : -1, .events = POLLOUT}};
    double length = ceil(fmin(seconds, POLL_SECONDS) * 1000), started = clock_seconds();
    poll(pipes, COUNT_OF(pipes), (int)length);
    receive_errors(bot);
    return fmin(clock_seconds() - started, length / 1000);
}

/* A closed pipe is ignored here, because the bot may have replied before it exited. */
static void send_more(ExternalBot *bot) {
    ssize_t written =
        bot->unsent.length ? write(bot->child.input, bot->unsent.text, bot->unsent.length) : 0;
    if (written > 0)
        bot->unsent = span_after(bot->unsent, (size_t)written);
    else if (written < 0 && errno != EAGAIN && errno != EINTR)
        bot->unsent.length = 0;
}

/* Reads what the bot has written, and sets `idle` if there was nothing. False once its output has
 * ended. */
static bool receive(ExternalBot *bot, bool *idle) {
    char *bytes = buffer_reserve(&bot->received, READ_SIZE);
    ssize_t length = read(bot->child.output, bytes, READ_SIZE);
    *idle = length < 0;
    if (length <= 0)
        return length < 0 && (errno == EAGAIN || errno == EINTR);
    bot->received.length += (size_t)length;
    /* What the bot wrote to standard error before this output goes before it. */
    receive_errors(bot);
    transcript_add(&bot->transcript, STREAM_OUTPUT, (Span){bytes, (size_t)length});
    return true;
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

/* Takes the time of the wait off `*seconds`. */
static Forfeit await_line(ExternalBot *bot, double *seconds, Span *line) {
    bool open = true, ended = false, idle = false;
    while (!find_line(&bot->received, &bot->used, line)) {
        if (bot->received.length > MOST_REPLY_BYTES)
            return FORFEIT_FLOOD;
        if (!open || (ended && idle) || *seconds <= 0 || interrupt_is_pending())
            return !is_blank_or_comment(*line) ? FORFEIT_HALF_LINE
                   : !open || ended            ? FORFEIT_EXITED
                                               : FORFEIT_TIMEOUT;
        ended = ended || (idle && child_has_ended(&bot->child));
        *seconds -= poll_briefly(bot, ended ? 0 : *seconds);
        open = receive(bot, &idle);
        if (idle)
            send_more(bot);
    }
    return FORFEIT_NONE;
}

static bool has_more_lines(ExternalBot *bot) {
    Span extra;
    return find_line(&bot->received, &bot->used, &extra);
}

/* Sends a message and reads the one line of the reply. */
static Forfeit exchange(ExternalBot *bot, Span message, double seconds) {
    buffer_drop_front(&bot->received, bot->used);
    bot->used = 0;
    transcript_add(&bot->transcript, STREAM_SENT, message);
    bot->unsent = message;
    send_more(bot);
    Span line;
    double left = seconds;
    Forfeit forfeit = await_line(bot, &left, &line);
    bool sent_all = bot->unsent.length == 0;
    bot->unsent.length = bot->reply.length = 0;
    buffer_add(&bot->reply, span_trim(line));
    transcript_note(&bot->transcript, "time %.1f ms", 1000 * (seconds - left));
    if (forfeit)
        return forfeit;
    if (has_more_lines(bot))
        return FORFEIT_FLOOD;
    if (!sent_all)
        return FORFEIT_NOT_READING;
    return words_split(&bot->words, buffer_span(&bot->reply)) ? FORFEIT_GARBLED : FORFEIT_NONE;
}

/* A command's output closes a moment before its exit status can be read, so this waits for that. */
static void check_exit_status(ExternalBot *bot) {
    double deadline = clock_seconds() + EXIT_SECONDS;
    while (!child_has_ended(&bot->child) && clock_seconds() < deadline)
        poll(NULL, 0, 1);
    int status = child_exit_status(&bot->child);
    if (status == EXIT_USAGE || status == EXIT_NOT_EXECUTABLE || status == EXIT_NOT_FOUND)
        bot_run_fail_to_start(bot->run, bot->command, status);
}

static Forfeit start(ExternalBot *bot, double seconds) {
    bot->received.length = bot->used = 0;
    if (!child_start(&bot->child, bot->command, bot->transcript.run != NULL)) {
        bot_run_fail(bot->run, STATUS_SYSTEM, "cannot start a bot: %s; try a smaller -j",
                     strerror(errno));
        return FORFEIT_EXITED;
    }
    Forfeit forfeit = exchange(bot, span_of(bot->run->greeting), seconds);
    if (forfeit == FORFEIT_EXITED)
        check_exit_status(bot);
    if (forfeit)
        return forfeit == FORFEIT_TIMEOUT ? FORFEIT_STARTUP_TIMEOUT : forfeit;
    return span_is(bot->words.content, "ready") ? FORFEIT_NONE : FORFEIT_GARBLED;
}

/* If only the first line of a flood has arrived, it looks like a garbled or early reply. This waits
 * briefly for more, so that the forfeit gets the right reason. */
static bool sends_more_lines(ExternalBot *bot) {
    bool idle;
    poll_briefly(bot, POLL_SECONDS);
    receive(bot, &idle);
    return has_more_lines(bot);
}

static void write_reason(ExternalBot *bot, Forfeit forfeit, const char *rule) {
    Span reply = buffer_span(&bot->reply);
    bot->reason.length = 0;
    buffer_add_string(&bot->reason, forfeit_name(forfeit));
    if (forfeit != FORFEIT_GARBLED && forfeit != FORFEIT_ILLEGAL && forfeit != FORFEIT_HALF_LINE)
        return;
    if (forfeit != FORFEIT_ILLEGAL || !bot->run->quotes_whole_replies)
        reply.length = (size_t)span_shown_length(reply);
    buffer_add_byte(&bot->reason, ' ');
    words_quote(&bot->reason, reply);
    if (forfeit == FORFEIT_ILLEGAL)
        buffer_format(&bot->reason, " (%s)", rule);
}

static Forfeit declare_forfeit(ExternalBot *bot, Forfeit forfeit, const char *rule) {
    if ((forfeit == FORFEIT_GARBLED || forfeit == FORFEIT_NOT_READING) && sends_more_lines(bot))
        forfeit = FORFEIT_FLOOD;
    write_reason(bot, forfeit, rule);
    receive_errors(bot);
    transcript_end_lines(&bot->transcript);
    if (!interrupt_is_pending())
        transcript_note(&bot->transcript, "forfeit %s", buffer_string(&bot->reason));
    child_kill(&bot->child);
    return forfeit;
}

Forfeit external_bot_ask(ExternalBot *bot, Span request) {
    Forfeit forfeit = bot->child.guard ? FORFEIT_NONE : start(bot, bot->run->startup_seconds);
    if (!forfeit)
        forfeit = exchange(bot, request, (double)bot->run->turn_milliseconds / 1000);
    if (!forfeit && child_has_unread_input(&bot->child))
        forfeit = FORFEIT_NOT_READING;
    return forfeit ? declare_forfeit(bot, forfeit, NULL) : FORFEIT_NONE;
}

Forfeit external_bot_reject(ExternalBot *bot, const char *rule) {
    return declare_forfeit(bot, rule ? FORFEIT_ILLEGAL : FORFEIT_GARBLED, rule);
}

void external_bot_begin_game(ExternalBot *bot, uint64_t game, const char *seat) {
    transcript_open(&bot->transcript, bot->run, game, seat);
    transcript_note(&bot->transcript, "command %s", bot->command);
}

void external_bot_end_game(ExternalBot *bot) {
    receive_errors(bot);
    transcript_close(&bot->transcript);
}

void external_bot_try_command(BotRun *run, const char *command) {
    ExternalBot bot = {.run = run, .command = command};
    if (start(&bot, fmin(run->startup_seconds, TRIAL_SECONDS)))
        child_kill(&bot.child);
    external_bot_stop_all(&bot, 1);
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
        buffer_destroy(&bot->reply);
        buffer_destroy(&bot->received);
        buffer_destroy(&bot->reason);
        words_destroy(&bot->words);
        *bot = (ExternalBot){.run = bot->run, .command = bot->command};
    }
}
