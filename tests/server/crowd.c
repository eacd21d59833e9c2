/* crowd PORT GAMES SECONDS RATE [list | STREAMS CONNECTIONS WARM_UP]: keeps GAMES games of two
 * going, at RATE random legal actions a second in all, or flat out for 0. A finished game is
 * replaced by a new one. The first STREAMS players have an event stream, which must show every step
 * in order, and requests take turns on CONNECTIONS connections. By default there is one of each for
 * every player. Before the clock starts, each game plays a random number of actions up to WARM_UP.
 *
 * It prints "ready" when all are playing, and at the end "done ACTIONS P50 P99 WORST", with the
 * milliseconds from when an action was due to its reply. With `list` it prints each acknowledged
 * action, and ends quietly if the server goes away. */
#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "client.h"
#include "net/socket.h"
#include "sim/histogram.h"

#include <inttypes.h>
#include <math.h>
#include <poll.h>

enum { TOKEN_DIGITS = 64, TICKS_IN_A_MILLISECOND = 100, SETUP_SECONDS = 60 };

/* To poll many more streams at once would take longer than the answers that are being timed. */
enum { STREAMS_IN_A_POLL = 1000 };

typedef enum { REGISTERING, OPENING, JOINING, PLAYING } Stage;

typedef struct {
    Client stream;
    bool has_stream;
    char token[TOKEN_DIGITS + 1];
    uint64_t seen; /* the seq of the stream's last game; 0 before the first */
} Person;

typedef struct {
    Person people[2];
    Stage stage;
    bool awaits_reply, is_set_up, is_over;
    uint64_t id, seq;
    uint32_t warm_up;    /* the actions still to play before the clock starts */
    int mover, informed; /* who had the last action's reply; -1 before the first */
    char action[16];
    double due;
} Pair;

typedef struct {
    Client client;
    Pair *user; /* NULL while it is free */
} Line;

typedef struct {
    const char *port;
    Pair *pairs;
    Line *lines;
    size_t count, set_up, stream_count, line_count, busy_lines, next_line, next_stream;
    double seconds, rate, started;
    bool listing;
    Random random;
    Histogram delays;
} Crowd;

static void need_server(const Crowd *crowd, bool is_there) {
    if (!is_there)
        exit(crowd->listing ? 0 : (fputs("crowd: the server has gone\n", stderr), 1));
}

/* There must be a free connection. */
static void post(Crowd *crowd, Pair *pair, int who, const char *path, const char *body) {
    Line *line;
    while ((line = &crowd->lines[crowd->next_line++ % crowd->line_count])->user)
        continue;
    line->user = pair;
    crowd->busy_lines++;
    pair->awaits_reply = true;
    need_server(crowd, client_request(&line->client, path, pair->people[who].token, body));
}

static void post_to_game(Crowd *crowd, Pair *pair, int who, const char *verb, const char *body) {
    char path[80];
    snprintf(path, sizeof path, "/api/games/%" PRIu64 "/%s", pair->id, verb);
    post(crowd, pair, who, path, body);
}

static void make_name(char *name, size_t size, const char *before, const Person *person) {
    snprintf(name, size, "%s%ld-%p", before, (long)getpid(), (const void *)person);
}

/* Counts the players of all games from 0. */
static Person *person_at(const Crowd *crowd, size_t number) {
    return &crowd->pairs[number / 2].people[number % 2];
}

static void watch(Crowd *crowd, const Pair *pair, Person *person) {
    char start[80], path[160];
    if (!person->has_stream)
        return;
    snprintf(start, sizeof start, "/api/events?game=%" PRIu64 "&player=", pair->id);
    make_name(path, sizeof path, start, person);
    if (person->stream.descriptor >= 0)
        close(person->stream.descriptor);
    person->seen = 0;
    need_server(crowd, client_connect(&person->stream, crowd->port) &&
                           client_request(&person->stream, path, "", NULL));
}

static void choose(Crowd *crowd, Pair *pair, const char *game) {
    const char *legal = text_after(game, "\"legal\":["), *chosen = "";
    uint32_t count = 0;
    pair->seq = number_after(game, "\"seq\":");
    pair->mover = text_after(game, "\"turn\":")[1] == 'n';
    pair->is_over = *legal == ']';
    for (; *legal == '"'; legal += strcspn(legal, ",]") + 1)
        if (random_below(&crowd->random, ++count) == 0)
            chosen = legal + 1;
    snprintf(pair->action, sizeof pair->action, "%.*s", (int)strcspn(chosen, "\""), chosen);
}

static void note_action(Crowd *crowd, Pair *pair, const char *game) {
    double now = clock_seconds();
    CHECK(number_after(game, "\"seq\":") == pair->seq + 1);
    if (crowd->started == 0) {
        pair->warm_up--;
        return;
    }
    histogram_add(&crowd->delays, (size_t)((now - pair->due) * 1000 * TICKS_IN_A_MILLISECOND), 1);
    if (crowd->listing)
        printf("acknowledged %" PRIu64 " %" PRIu64 " %s\n", pair->id, pair->seq + 1, pair->action);
    pair->due = crowd->rate > 0 ? pair->due + (double)crowd->count / crowd->rate : now;
}

static void take_reply(Crowd *crowd, Pair *pair, const char *body) {
    if (pair->stage == REGISTERING) {
        int who = pair->people[0].token[0] != 0;
        memcpy(pair->people[who].token, text_after(body, "\"token\":\""), TOKEN_DIGITS);
        pair->stage = who ? OPENING : REGISTERING;
    } else if (pair->stage == OPENING) {
        pair->id = number_after(body, "\"id\":");
        pair->stage = JOINING;
    } else {
        if (pair->stage == PLAYING)
            note_action(crowd, pair, body);
        for (int who = 0; who < 2 && pair->stage == JOINING; who++)
            watch(crowd, pair, &pair->people[who]);
        pair->informed = pair->stage == PLAYING ? pair->mover : -1;
        choose(crowd, pair, body);
        pair->stage = PLAYING;
    }
}

static void read_reply(Crowd *crowd, Line *line) {
    Reply reply;
    need_server(crowd, client_read(&line->client));
    if (!client_take_reply(&line->client, &reply))
        return;
    check_that(reply.status == 200, reply.body, "crowd", reply.status);
    take_reply(crowd, line->user, reply.body);
    line->user->awaits_reply = false;
    line->user = NULL;
    crowd->busy_lines--;
}

static void read_events(Crowd *crowd, Person *person) {
    Buffer *input = &person->stream.input;
    need_server(crowd, client_read(&person->stream));
    char *line = input->text;
    buffer_string(input);
    for (char *end; (end = strchr(line, '\n')); line = end + 1) {
        if (!span_starts_with((Span){line, (size_t)(end - line)}, "data: {\"id\":"))
            continue;
        uint64_t seq = number_after(line, "\"seq\":");
        CHECK(person->seen == 0 || seq == person->seen + 1);
        person->seen = seq;
    }
    buffer_drop_front(input, (size_t)(line - input->text));
}

static bool has_seen(const Pair *pair, int who) {
    return !pair->people[who].has_stream || pair->people[who].seen == pair->seq;
}

/* A player acts only on what they know, from their own last reply or from their stream. At the
 * start and end of a game, both streams must have caught up. */
static bool mover_knows(const Pair *pair) {
    if (pair->is_over || pair->informed < 0)
        return has_seen(pair, 0) && has_seen(pair, 1);
    return pair->informed == pair->mover || has_seen(pair, pair->mover);
}

static void act_if_due(Crowd *crowd, Pair *pair, double now) {
    char body[80];
    if (pair->is_over) {
        pair->stage = OPENING;
    } else if (crowd->started > 0 ? now >= pair->due : pair->warm_up > 0) {
        snprintf(body, sizeof body, "do=%s&seq=%" PRIu64, pair->action, pair->seq);
        post_to_game(crowd, pair, pair->mover, "actions", body);
    } else if (!pair->is_set_up) {
        pair->is_set_up = true;
        crowd->set_up++;
    }
}

static void advance(Crowd *crowd, Pair *pair, double now) {
    char body[80];
    if (pair->stage == REGISTERING) {
        make_name(body, sizeof body, "name=", &pair->people[pair->people[0].token[0] != 0]);
        post(crowd, pair, 0, "/api/players", body);
    } else if (pair->stage == OPENING) {
        post(crowd, pair, 0, "/api/games", "players=2");
    } else if (pair->stage == JOINING) {
        post_to_game(crowd, pair, 1, "join", "");
    } else if (mover_knows(pair)) {
        act_if_due(crowd, pair, now);
    }
}

static void take_turn(Crowd *crowd, struct pollfd *polled) {
    size_t lines = crowd->line_count, first = crowd->next_stream;
    size_t left = crowd->stream_count - first;
    size_t streams = left < STREAMS_IN_A_POLL ? left : STREAMS_IN_A_POLL;
    for (size_t at = 0; at < lines; at++) {
        const Line *line = &crowd->lines[at];
        polled[at] = (struct pollfd){line->user ? line->client.descriptor : -1, POLLIN, 0};
    }
    for (size_t at = 0; at < streams; at++)
        polled[lines + at] =
            (struct pollfd){person_at(crowd, first + at)->stream.descriptor, POLLIN, 0};
    poll(polled, lines + streams, 1);
    crowd->next_stream = streams < left ? first + streams : 0;
    for (size_t at = 0; at < streams; at++)
        if (polled[lines + at].revents)
            read_events(crowd, person_at(crowd, first + at));
    for (size_t at = 0; at < lines; at++)
        if (polled[at].revents)
            read_reply(crowd, &crowd->lines[at]);
    double now = clock_seconds();
    for (size_t at = 0; at < crowd->count && crowd->busy_lines < lines; at++)
        if (!crowd->pairs[at].awaits_reply)
            advance(crowd, &crowd->pairs[at], now);
}

static void gather(Crowd *crowd, uint32_t warm_up) {
    crowd->pairs = memory_allocate(crowd->count, sizeof(Pair));
    crowd->lines = memory_allocate(crowd->line_count, sizeof(Line));
    for (size_t at = 0; at < 2 * crowd->count; at++)
        *person_at(crowd, at) =
            (Person){.stream.descriptor = -1, .has_stream = at < crowd->stream_count};
    for (size_t at = 0; warm_up && at < crowd->count; at++)
        crowd->pairs[at].warm_up = random_below(&crowd->random, warm_up + 1);
    for (size_t at = 0; at < crowd->line_count; at++)
        need_server(crowd, client_connect(&crowd->lines[at].client, crowd->port));
}

static void play(Crowd *crowd) {
    struct pollfd *polled = memory_allocate(crowd->line_count + STREAMS_IN_A_POLL, sizeof *polled);
    while (crowd->set_up < crowd->count)
        take_turn(crowd, polled);
    puts("ready");
    fflush(stdout);
    crowd->started = clock_seconds();
    for (size_t at = 0; at < crowd->count; at++)
        crowd->pairs[at].due = crowd->started + (crowd->rate > 0 ? (double)at / crowd->rate : 0);
    while (clock_seconds() < crowd->started + crowd->seconds)
        take_turn(crowd, polled);
    free(polled);
}

static double milliseconds_at(const Crowd *crowd, unsigned percent) {
    return (double)histogram_quantile(&crowd->delays, percent) / TICKS_IN_A_MILLISECOND;
}

int main(int argc, char **argv) {
    static Crowd crowd;
    CHECK(argc >= 5);
    crowd = (Crowd){.port = argv[1],
                    .count = strtoul(argv[2], NULL, 10),
                    .seconds = strtod(argv[3], NULL),
                    .rate = strtod(argv[4], NULL),
                    .listing = argc == 6,
                    .random = random_from_seed(1)};
    crowd.stream_count = argc == 8 ? strtoul(argv[5], NULL, 10) : 2 * crowd.count;
    crowd.line_count = argc == 8 ? strtoul(argv[6], NULL, 10) : 2 * crowd.count;
    uint32_t warm_up = argc == 8 ? (uint32_t)strtoul(argv[7], NULL, 10) : 0;
    CHECK(crowd.stream_count <= 2 * crowd.count && crowd.line_count > 0);
    socket_claim_descriptors(crowd.stream_count + crowd.line_count + 16);
    alarm((unsigned)ceil(crowd.seconds) + SETUP_SECONDS + warm_up);
    gather(&crowd, warm_up);
    play(&crowd);
    printf("done %" PRIu64 " %.2f %.2f %.2f\n", histogram_total(&crowd.delays),
           milliseconds_at(&crowd, 50), milliseconds_at(&crowd, 99), milliseconds_at(&crowd, 100));
    return 0;
}
