#include "arena/bot_run.h"

#include "cli/interrupt.h"
#include "cli/message.h"
#include "store/file.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-"

enum { DAY = 86400 };

const Option option_turn_time = {0, "turn-time", "TIME",
                                 "an outside bot's limit for a turn (default: 1s)"};
const Option option_startup_time = {0, "startup-time", "TIME",
                                    "an outside bot's limit for starting (default: 10s)"};
const Option option_transcript = {0, "transcript", "FOLDER",
                                  "keep what outside bots read and write, in a file for each game"};

uint64_t bot_run_turn_milliseconds(const Arguments *arguments) {
    return (uint64_t)llround(1000 * arguments_seconds(arguments, &option_turn_time, 0.001, DAY, 1));
}

void bot_run_init(BotRun *run, const Arguments *arguments, const char *greeting) {
    const char *folder = arguments_text(arguments, &option_transcript, NULL);
    *run = (BotRun){.greeting = greeting,
                    .turn_milliseconds = bot_run_turn_milliseconds(arguments),
                    .startup_seconds =
                        arguments_seconds(arguments, &option_startup_time, 0.001, DAY, 10),
                    .transcript_folder = folder};
    if (folder && !*folder)
        message_exit(STATUS_INVALID, "--transcript is empty; expected the name of a folder");
    if (folder && !file_make_folders(folder))
        message_exit(STATUS_SYSTEM, "%s: cannot make the folder: %s", folder, strerror(errno));
}

Status bot_run_finish(BotRun *run) {
    Status status = (Status)run->status;
    if (status != STATUS_DONE)
        message_error(status, NOWHERE, "%s", buffer_string(&run->failure));
    buffer_destroy(&run->failure);
    return status;
}

void bot_run_fail(BotRun *run, Status status, const char *format, ...) {
    int none = STATUS_DONE;
    if (atomic_compare_exchange_strong(&run->status, &none, (int)status)) {
        va_list values;
        va_start(values, format);
        buffer_format_list(&run->failure, format, values);
        va_end(values);
    }
    errno = ECANCELED;
    interrupt_for_failure();
}

void bot_run_fail_in_system(BotRun *run, const char *file, const char *action) {
    bot_run_fail(run, STATUS_SYSTEM, "%s: cannot %s: %s", file, action, strerror(errno));
}

static bool is_plain_word(const char *text) {
    return text[strspn(text, PLAIN_CHARACTERS)] == '\0';
}

/* Explains the usual slips in naming a program's file. */
static const char *advice_for(const char *command) {
    if (access(command, F_OK) != 0)
        return "a bot is a shell command, so check that it runs when typed";
    if (strpbrk(command, " \t"))
        return "a bot is a shell command, so a path with a space needs quotes of its own, as in "
               "\"'./my bot'\"";
    if (!strchr(command, '/'))
        return "a program in this folder needs ./ before its name";
    return "check that the file is executable, and that its #! line is right";
}

void bot_run_fail_to_start(BotRun *run, const char *command, int exit_status) {
    bot_run_fail(run, STATUS_INVALID,
                 "cannot start '%s', which ended with status %d before it was ready; %s", command,
                 exit_status, advice_for(command));
}

static bool is_on_path(const char *name) {
    const char *path = getenv("PATH");
    Span rest = span_of(path ? path : "/usr/bin:/bin"), folder;
    Buffer file = {0};
    bool found = false;
    for (bool more = true; more && !found; file.length = 0) {
        more = span_cut(&rest, ':', &folder);
        buffer_format(&file, "%.*s%s%s", (int)folder.length, folder.text, folder.length ? "/" : "",
                      name);
        found = access(buffer_string(&file), X_OK) == 0;
    }
    buffer_destroy(&file);
    return found;
}

void bot_run_check_command(const char *what, const char *text, ChoiceList *built_in) {
    static Buffer advice;
    if (span_trim(span_of(text)).length && (!is_plain_word(text) || is_on_path(text)))
        return;
    if (access(text, F_OK) == 0)
        message_exit(
            STATUS_INVALID,
            "%s is '%s', which the shell cannot start; write ./%s for the file in this folder",
            what, text, text);
    choices_advise(&advice, built_in, span_of(text));
    message_exit(STATUS_INVALID, "%s is '%s'; %s (no command of that name can be started)", what,
                 text, buffer_string(&advice));
}

void bot_run_report_forfeits(Span name, const uint64_t counts[FORFEITS]) {
    static const char *const advice[FORFEITS] = {
        [FORFEIT_EXITED] = "it ended before it answered, so check that it runs when typed",
        [FORFEIT_STARTUP_TIMEOUT] = "a bot must flush its output after 'ready' and each answer",
        [FORFEIT_TIMEOUT] = "a bot must flush each answer, and --turn-time gives it longer",
        [FORFEIT_HALF_LINE] = "an answer must end with a newline",
        [FORFEIT_NOT_READING] = "a bot must read up to the line 'go' before it answers",
        [FORFEIT_FLOOD] = "a bot answers with one line; anything else belongs on standard error",
        [FORFEIT_GARBLED] =
            "it wrote a line that is no answer; debugging belongs on standard error",
        [FORFEIT_ILLEGAL] = "its answer broke a rule"};
    for (Forfeit forfeit = FORFEIT_EXITED; forfeit < FORFEITS; forfeit++)
        if (counts[forfeit])
            message_notice(NOWHERE, "'%.*s' forfeited %" PRIu64 " game%s: %s; %s", SPAN_SHOWN(name),
                           counts[forfeit], counts[forfeit] == 1 ? "" : "s", forfeit_name(forfeit),
                           advice[forfeit]);
}
