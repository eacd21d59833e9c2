/* serve: hosts the web game. One thread owns all state and takes requests one at a time, so two
 * requests can never both take one seat or turn. Each iteration of its loop writes the answers into
 * memory, commits the journal, and only then sends them. */
#include "cli/interrupt.h"
#include "cli/message.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cmd/mayhem-ref/state_option.h"
#include "cmd/mayhem-ref/verbs.h"
#include "mayhem/server/server.h"
#include "net/hosts.h"
#include "net/socket.h"

#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, YEAR = 365 * 24 * HOUR };

static const Option option_listen = {
    0, "listen", "HOST:PORT", "where to listen (default 127.0.0.1:8080; port 0 picks a free one)"};
static const Option option_allow_host = {
    0, "allow-host", "NAME", "a name by which browsers reach the server; may be repeated"};
static const Option option_turn_time = {0, "turn-time", "TIME",
                                        "how long a turn may take (default 5m)"};
static const Option option_wait_time = {0, "wait-time", "TIME",
                                        "how long a game waits for its next player (default 1h)"};
static const Option option_request_time = {
    0, "request-time", "TIME", "how long a client may take to send or to read (default 10s)"};
static const Option option_bot_pause = {0, "bot-pause", "TIME",
                                        "the pause before each action of a bot (default 400ms)"};

static const Loop *_Atomic running;

static void wake_running_loop(void) {
    const Loop *loop = running;
    if (loop)
        loop_wake(loop);
}

static void catch_signals(const Loop *loop) {
    running = loop;
    interrupt_hold(wake_running_loop);
    /* The server must keep running if whatever reads its output or its messages goes away. */
    signal(SIGPIPE, SIG_IGN);
}

static Status run_loop(Server *server) {
    timers_start(server);
    for (double deadline = 0; !interrupt_is_pending();) {
        loop_receive(&server->loop, deadline);
        timers_run(server);
        events_publish_players(server);
        deadline = fmin(server->next_due, events_broadcast_lobby(server));
        Status status = server_store_commit(&server->store);
        if (status)
            return status;
        loop_send(&server->loop);
        server_store_snapshot_if_due(&server->store);
    }
    /* A clean stop adds an empty group. Damage to the last real group is then refused as damage,
     * instead of being cut off as a torn tail. */
    return journal_commit(&server->store.journal);
}

static Status host_games(Server *server, LoopSettings settings, Span url) {
    if (!loop_init(&server->loop, settings) ||
        !bot_thread_start(&server->bot_thread, &server->loop))
        return message_system_error(NULL, "start the server");
    catch_signals(&server->loop);
    output_format("listening on %.*s\n", (int)url.length, url.text);
    output_flush();
    Status status = run_loop(server);
    running = NULL;
    bot_thread_stop(&server->bot_thread);
    loop_destroy(&server->loop);
    events_destroy(server);
    return status;
}

static void read_hosts(const Arguments *arguments, Names *hosts) {
    for (const GivenOption *given = arguments->given;
         given < arguments->given + arguments->given_count; given++)
        if (given->option == &option_allow_host && !hosts_allow(hosts, span_of(given->value)))
            message_exit(STATUS_INVALID,
                         "--allow-host is '%s'; expected a name such as games.example.org",
                         given->value);
}

static Status run_serve(const Arguments *arguments) {
    Server server = {
        .settings = {arguments_seconds(arguments, &option_turn_time, 0.001, YEAR, 5 * MINUTE),
                     arguments_seconds(arguments, &option_wait_time, 0.001, YEAR, HOUR),
                     arguments_seconds(arguments, &option_bot_pause, 0, MINUTE, 0.4),
                     options_seed(arguments)}};
    const char *address = arguments_text(arguments, &option_listen, "127.0.0.1:8080");
    Names hosts = {0};
    LoopSettings settings = {-1, &hosts,
                             arguments_seconds(arguments, &option_request_time, 0.1, HOUR, 10),
                             routes_answer, &server};
    Buffer url = {0};
    read_hosts(arguments, &hosts);
    hosts_allow(&hosts, span_of(address));
    /* Every file in the state folder is for its owner alone. */
    umask(077);
    char *folder = state_option_folder(arguments);
    Status status = socket_listen(address, &settings.listener, &url);
    if (!status) {
        status = server_store_open(&server.store, folder);
        if (!status)
            status = host_games(&server, settings, buffer_span(&url));
        server_store_destroy(&server.store);
        close(settings.listener);
    }
    buffer_destroy(&url);
    names_destroy(&hosts);
    free(folder);
    return status;
}

const Verb verb_serve = {
    .name = "serve",
    .summary = "Host the web game.",
    .example = "mayhem-ref serve --listen 127.0.0.1:8080",
    .options = (const Option *const[]){&option_listen, &option_state, &option_allow_host,
                                       &option_turn_time, &option_wait_time, &option_request_time,
                                       &option_bot_pause, &option_seed, NULL},
    .run = run_serve,
    .manual = "mayhem-ref-serve",
};
