/* crowd PORT GAMES SECONDS RATE [list]: keeps GAMES games of two going, at RATE random legal
 * actions a second in all, or flat out for 0. Each player has a connection and an event stream,
 * which must show every step in order; a finished game is replaced by a new one.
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

enum { TOKEN_DIGITS = 64, CLIENTS_OF_A_PAIR = 4, TICKS_IN_A_MILLISECOND = 100, SETUP_SECONDS = 60 };

typedef enum { REGISTERING, OPENING, JOINING, WATCHING, RESTING, ACTING } Stage;

typedef struct {
    Client requests, stream;
    char token[TOKEN_DIGITS + 1];
    uint64_t seen; /* the seq of the stream's last game; 0 before the first */
} Person;

typedef struct {
    Person people[2];
    Stage stage;
    uint64_t id, seq;
    bool is_over;
    int mover, informed; /* who had the last action's reply; -1 before the first */
    char action[16];
    double due;
} Pair;

typedef struct {
    const char *port;
    Pair *pairs;
    size_t count, set_up;
    double seconds, rate, started;
    bool listing;
    Random random;
    Histogram delays;
} Crowd;

static void need_server(const Crowd *crowd, bool is_there) {
    if (!is_there)
        exit(crowd->listing ? 0 : (fputs("crowd: the server has gone\n", stderr), 1));
}

static void post(Crowd *crowd, Pair *pair, int who, const char *verb, const char *body) {
    char path[80] = "/api/games";
    if (verb)
        snprintf(path, sizeof path, "/api/games/%" PRIu64 "/%s", pair->id, verb);
    need_server(crowd,
                client_request(&pair->people[who].requests, path, pair->people[who].token, body));
}

static void make_name(char *name, size_t size, const char *before, const Person *person) {
    snprintf(name, size, "%s%ld-%p", before, (long)getpid(), (const void *)person);
}

static void enter(Crowd *crowd, Person *person) {
    char body[80];
    make_name(body, sizeof body, "name=", person);
    person->stream.descriptor = -1;
    need_server(crowd, client_connect(&person->requests, crowd->port) &&
                           client_request(&person->requests, "/api/players", "", body));
}

static void watch(Crowd *crowd, const Pair *pair, Person *person) {
    char start[80], path[160];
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
    histogram_add(&crowd->delays, (size_t)((now - pair->due) * 1000 * TICKS_IN_A_MILLISECOND), 1);
    if (crowd->listing)
        printf("acknowledged %" PRIu64 " %" PRIu64 " %s\n", pair->id, pair->seq + 1, pair->action);
    pair->due = crowd->rate > 0 ? pair->due + (double)crowd->count / crowd->rate : now;
}

static void take_reply(Crowd *crowd, Pair *pair, Person *person, const char *body) {
    if (pair->stage == REGISTERING) {
        memcpy(person->token, text_after(body, "\"token\":\""), TOKEN_DIGITS);
        pair->is_over = true;
        pair->stage = pair->people[0].token[0] && pair->people[1].token[0] ? WATCHING : REGISTERING;
    } else if (pair->stage == OPENING) {
        pair->id = number_after(body, "\"id\":");
        post(crowd, pair, 1, "join", "");
        pair->stage = JOINING;
    } else {
        if (pair->stage == ACTING)
            note_action(crowd, pair, body);
        for (int who = 0; who < 2 && pair->stage == JOINING; who++)
            watch(crowd, pair, &pair->people[who]);
        pair->informed = pair->stage == ACTING ? pair->mover : -1;
        choose(crowd, pair, body);
        pair->stage = WATCHING;
    }
}

static void read_reply(Crowd *crowd, Pair *pair, Person *person) {
    Reply reply;
    need_server(crowd, client_read(&person->requests));
    if (client_take_reply(&person->requests, &reply)) {
        check_that(reply.status == 200, reply.body, "crowd", reply.status);
        take_reply(crowd, pair, person, reply.body);
    }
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

/* A player acts only on what they know, from their own last reply or from their stream. At the
 * start and end of a game, both streams must have caught up. */
static bool mover_knows(const Pair *pair) {
    if (pair->is_over || pair->informed < 0)
        return pair->people[0].seen == pair->seq && pair->people[1].seen == pair->seq;
    return pair->informed == pair->mover || pair->people[pair->mover].seen == pair->seq;
}
static void advance(Crowd *crowd, Pair *pair, double now) {
    char body[80];
    if (pair->stage == WATCHING && mover_knows(pair)) {
        pair->stage = pair->is_over ? OPENING : RESTING;
        crowd->set_up += !pair->is_over && !crowd->started;
        if (pair->is_over)
            post(crowd, pair, 0, NULL, "players=2");
    }
    if (pair->stage == RESTING && crowd->started > 0 && now >= pair->due) {
        snprintf(body, sizeof body, "do=%s&seq=%" PRIu64, pair->action, pair->seq);
        post(crowd, pair, pair->mover, "actions", body);
        pair->stage = ACTING;
    }
}

static void take_turn(Crowd *crowd, struct pollfd *polled) {
    for (size_t at = 0; at < 2 * crowd->count; at++) {
        const Person *person = &crowd->pairs[at / 2].people[at % 2];
        polled[2 * at] = (struct pollfd){person->requests.descriptor, POLLIN, 0};
        polled[2 * at + 1] = (struct pollfd){person->stream.descriptor, POLLIN, 0};
    }
    poll(polled, CLIENTS_OF_A_PAIR * crowd->count, 1);
    for (size_t at = 0; at < crowd->count; at++, polled += CLIENTS_OF_A_PAIR) {
        Pair *pair = &crowd->pairs[at];
        for (int who = 0; who < 2; who++)
            if (polled[2 * who + 1].revents)
                read_events(crowd, &pair->people[who]);
        for (int who = 0; who < 2; who++)
            if (polled[2 * who].revents)
                read_reply(crowd, pair, &pair->people[who]);
        advance(crowd, pair, clock_seconds());
    }
}

static void play(Crowd *crowd) {
    struct pollfd *polled = memory_allocate(CLIENTS_OF_A_PAIR * crowd->count, sizeof *polled);
    for (size_t at = 0; at < 2 * crowd->count; at++)
        enter(crowd, &crowd->pairs[at / 2].people[at % 2]);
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
                    .listing = argc > 5,
                    .random = random_from_seed(1)};
    crowd.pairs = memory_allocate(crowd.count, sizeof(Pair));
    socket_claim_descriptors(CLIENTS_OF_A_PAIR * crowd.count + 16);
    alarm((unsigned)ceil(crowd.seconds) + SETUP_SECONDS);
    play(&crowd);
    printf("done %" PRIu64 " %.2f %.2f %.2f\n", histogram_total(&crowd.delays),
           milliseconds_at(&crowd, 50), milliseconds_at(&crowd, 99), milliseconds_at(&crowd, 100));
    return 0;
}
