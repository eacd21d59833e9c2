/* A game's position follows from its rules, its seed and its steps, so the journal stores only
 * those and the seats. */
#include "mayhem/server/state/hosted_game.h"

#include "base/memory.h"
#include "mayhem/format/log_writer.h"
#include "mayhem/format/notation.h"
#include "mayhem/rules/order.h"
#include "mayhem/server/state/players.h"

HostedGame *hosted_game_create(uint64_t id, MayhemRules rules, uint64_t seed) {
    HostedGame *hosted = memory_allocate(1, sizeof *hosted);
    *hosted = (HostedGame){.id = id, .seed = seed, .turn = NO_SEAT};
    mayhem_init(&hosted->game, rules);
    return hosted;
}

void hosted_game_destroy(HostedGame *hosted) {
    if (!hosted)
        return;
    streams_destroy_topic(&hosted->topic);
    free(hosted->steps);
    free(hosted->job);
    free(hosted);
}

bool hosted_game_read_code(Span text, GameCode *code) {
    *code = (GameCode){0};
    for (size_t at = 0; at < text.length; at++) {
        char letter = ascii_lower(text.text[at]);
        if (at == HOSTED_LONGEST_CODE ||
            !(ascii_is_digit(letter) || (letter >= 'a' && letter <= 'z')))
            return false;
        code->text[at] = text.text[at];
    }
    return text.length > 0;
}

SeatSet hosted_game_people(const HostedGame *hosted) {
    SeatSet people = 0;
    for (Seat seat = 0; seat < SEATS; seat++)
        if (hosted->seats[seat] && !hosted->seats[seat]->strategy)
            people |= seat_bit(seat);
    return people;
}

Seat hosted_game_seat_kept_for(const HostedGame *hosted, const ServerPlayer *player) {
    for (Seat seat = 0; seat < SEATS && hosted->status == HOSTED_WAITING; seat++)
        if (hosted->opening.invited[seat] == player && !hosted->seats[seat])
            return seat;
    return NO_SEAT;
}

Seat hosted_game_seat_of(const HostedGame *hosted, const ServerPlayer *player) {
    for (Seat seat = 0; seat < hosted->game.rules.players; seat++)
        if (hosted->seats[seat] == player)
            return seat;
    return NO_SEAT;
}

static void find_turn(HostedGame *hosted) {
    hosted->turn = mayhem_draw_order(&hosted->game, hosted->seed);
    hosted->status = hosted->turn == NO_SEAT ? HOSTED_OVER : HOSTED_PLAYING;
}

void hosted_game_seat(HostedGame *hosted, Seat seat, ServerPlayer *player) {
    hosted->seats[seat] = player;
    hosted->seatings++;
    if (hosted_game_seat_of(hosted, NULL) == NO_SEAT)
        find_turn(hosted);
}

/* Notes which monster acts and what it meets, which the position after the step no longer shows. */
static void describe(GameStep *step, const MayhemGame *before) {
    Action action = step->action;
    step->round = (uint16_t)before->round;
    step->kind = NO_KIND;
    step->defender = NO_SEAT;
    if (action.type != ACTION_PLACE && action.type != ACTION_MOVE)
        return;
    step->kind =
        action.type == ACTION_PLACE ? action.kind : (uint8_t)mayhem_kind(before, action.from);
    step->defender = (uint8_t)mayhem_owner(before, action.to);
    step->defender_kind = (uint8_t)mayhem_kind(before, action.to);
    step->fight = (uint8_t)mayhem_fight(before, action);
}

Refusal hosted_game_play(HostedGame *hosted, GameStep step) {
    describe(&step, &hosted->game);
    Refusal refusal = mayhem_act(&hosted->game, step.seat, step.action);
    if (refusal)
        return refusal;
    if (step.action.type == ACTION_RESIGN)
        *(step.is_timeout ? &hosted->timed_out : &hosted->resigned) |= seat_bit(step.seat);
    hosted->steps =
        memory_grow(hosted->steps, &hosted->step_capacity, hosted->step_count + 1, sizeof step);
    hosted->steps[hosted->step_count++] = step;
    find_turn(hosted);
    return REFUSAL_NONE;
}

HostedGame *hosted_game_rewound(const HostedGame *hosted, size_t step_count) {
    HostedGame *past = hosted_game_create(hosted->id, hosted->game.rules, hosted->seed);
    for (Seat seat = 0; seat < hosted->game.rules.players; seat++)
        hosted_game_seat(past, seat, hosted->seats[seat]);
    past->opening = hosted->opening;
    past->seatings = hosted->seatings;
    for (size_t at = 0; at < step_count; at++)
        hosted_game_play(past, hosted->steps[at]);
    return past;
}

static void write_heading(const HostedGame *hosted, LogWriter *log) {
    Buffer id = {0};
    Span names[SEATS];
    for (Seat seat = 0; seat < SEATS; seat++)
        names[seat] = span_of(hosted->seats[seat] ? hosted->seats[seat]->name : "");
    buffer_add_count(&id, hosted->id);
    log_writer_heading(log, buffer_span(&id), hosted->game.rules, names);
    buffer_destroy(&id);
}

void hosted_game_write_log(const HostedGame *hosted, Buffer *out) {
    LogWriter log = {.out = out};
    MayhemGame game;
    write_heading(hosted, &log);
    mayhem_init(&game, hosted->game.rules);
    for (size_t at = 0; at < hosted->step_count; at++) {
        GameStep step = hosted->steps[at];
        mayhem_act(&game, step.seat, step.action);
        if (step.is_timeout)
            log_writer_resignation(&log, step.seat, "timeout");
        else
            log_writer_action(&log, step.seat, step.action, &game);
    }
    log_writer_break_line(&log);
}

void hosted_game_write_step(Buffer *out, GameStep step) {
    if (step.is_timeout)
        buffer_add_string(out, "timeout");
    else
        notation_write_action(out, step.action);
}
