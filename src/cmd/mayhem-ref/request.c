/* request: writes what a bot is sent in a position of a log, so that it can be replayed. */
#include "arena/bot_run.h"
#include "base/number.h"
#include "cli/output.h"
#include "cmd/mayhem-ref/logs.h"
#include "cmd/mayhem-ref/match/game_seeds.h"
#include "cmd/mayhem-ref/verbs.h"
#include "mayhem/format/notation.h"
#include "mayhem/rules/order.h"

typedef struct {
    uint64_t round; /* 0 for any */
    Seat seat;      /* NO_SEAT for any */
    bool every_turn;

    uint64_t followed; /* the number in the input of the game that the next two are for */
    TurnRequest next;  /* its game is the position before the next line */
    GameSeeds seeds;

    Buffer requests;
    Refusal refusal;
    Place refused_place;
} RequestSearch;

static void set_position(RequestSearch *search, const MayhemGame *game) {
    search->next.game = *game;
    search->next.seed = game_seeds_next_turn(&search->seeds);
    if (mayhem_turn_is_spent(game))
        mayhem_step(&search->next.game, game->mover, (Action){.type = ACTION_END});
}

/* A match names each game by its number, which holds even after `select` has dropped others. */
static void follow_game(RequestSearch *search, const LogReader *log) {
    uint64_t *number = &search->next.game_number;
    MayhemGame start;
    if (search->followed == log->number)
        return;
    search->followed = log->number;
    search->requests.length = 0;
    if (!number_read_unsigned(buffer_span(&log->name), number) || *number == 0)
        *number = log->number;
    search->seeds = game_seeds_for(log->seed, *number - 1);
    mayhem_init(&start, log->game.rules);
    set_position(search, &start);
}

/* Adds the request if the seat can begin a turn here, and is wanted. NO_SEAT stands for the seat
 * that a match would draw. */
static void offer_turn(RequestSearch *search, Seat seat) {
    TurnRequest request = search->next;
    Seat drawn = mayhem_draw_order(&request.game, search->seeds.order);
    request.seat = seat == NO_SEAT ? drawn : seat;
    if (drawn == NO_SEAT || request.game.mover != NO_SEAT ||
        (search->round && search->round != request.game.round) ||
        (search->seat != NO_SEAT && search->seat != request.seat))
        return;
    /* A log that no match wrote may break a tie in another way. */
    if (request.seat != drawn) {
        request.game = search->next.game;
        if (mayhem_begin_turn(&request.game, request.seat))
            return;
    }
    if (!search->every_turn)
        search->requests.length = 0;
    protocol_write_request(&search->requests, &request);
}

static void after_line(const LogReader *log, void *context) {
    RequestSearch *search = context;
    follow_game(search, log);
    offer_turn(search, log->last_seat);
    set_position(search, &log->game);
}

static Status after_game(const LogReader *log, void *context) {
    RequestSearch *search = context;
    follow_game(search, log);
    offer_turn(search, log->refusal ? log->last_seat : search->seat);
    search->refusal = log->refusal;
    search->refused_place = logs_refused_place(log);
    return STATUS_DONE;
}

static Status write_requests(RequestSearch *search) {
    Status status = logs_explain(search->refused_place, search->refusal);
    if (search->requests.length == 0)
        return message_error(
            STATUS_INVALID, NOWHERE,
            search->followed
                ? "the game has no such turn; check --game, --round and --seat"
                : "the input holds no game; for a new game's request, give the single line 'game'");
    output_format(PROTOCOL_GREETING);
    output_drain(&search->requests);
    return status;
}

static Status run(const Arguments *arguments) {
    RequestSearch search = {
        .round = arguments_count(arguments, &option_round, 1, MOST_ROUNDS, 0),
        .seat = (Seat)arguments_choice(arguments, &option_seat, mayhem_seat_names, NO_SEAT),
        .every_turn = arguments_has(arguments, &option_every_turn),
        .next.milliseconds = bot_run_turn_milliseconds(arguments)};
    Status status = logs_visit(
        arguments,
        (LogVisitor){.after_line = after_line, .after_game = after_game, .context = &search});
    if (status == STATUS_DONE)
        status = write_requests(&search);
    buffer_destroy(&search.requests);
    return status;
}

const Verb verb_request = {
    .name = "request",
    .operands = "[FILE...]",
    .summary = "Write what a bot is sent for the last turn of the last game, or for another turn.",
    .example = "mayhem-ref request --round 2 data/games/friday.log | mayhem-ref bot greedy",
    .options = (const Option *const[]){&option_game, &option_round, &option_seat,
                                       &option_every_turn, &option_turn_time, NULL},
    .run = run,
};
