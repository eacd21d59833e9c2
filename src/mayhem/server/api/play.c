/* The routes that play a game and show it. */
#include "mayhem/format/notation.h"
#include "mayhem/server/api/api.h"
#include "mayhem/server/api/json.h"

#include <math.h>

enum { STEPS_IN_A_REPLY = 1000 };

static HttpRefusal refuse_by_rule(Refusal refusal) {
    bool is_untimely = refusal == REFUSAL_GAME_OVER || refusal == REFUSAL_ELIMINATED ||
                       refusal == REFUSAL_OUT_OF_ORDER;
    return api_refuse(is_untimely ? HTTP_CONFLICT : HTTP_UNPROCESSABLE_CONTENT,
                      refusal == REFUSAL_OUT_OF_ORDER ? "it is not your turn"
                                                      : refusal_rule(refusal));
}

HttpRefusal api_play_action(ApiCall *call) {
    HostedGame *hosted = call->hosted;
    GameStep step = {.seat = (uint8_t)hosted_game_seat_of(hosted, call->player)};
    Span word;
    if (step.seat == NO_SEAT)
        return api_not_seated;
    if (!api_find_field(call, "do", &word) || !notation_read_action(word, &step.action))
        return api_refuse(HTTP_BAD_REQUEST, "do must be end, resign, or " NOTATION_ADVICE);
    HttpRefusal stale = api_check_seq(call);
    if (stale.reason)
        return stale;
    if (hosted->status != HOSTED_PLAYING)
        return api_refuse(HTTP_CONFLICT, hosted->status == HOSTED_OVER
                                             ? "the game is over"
                                             : "the game has not started");
    Refusal refusal = change_play(call->server, hosted, step);
    return refusal ? refuse_by_rule(refusal) : api_answer_with_change(call);
}

static HttpRefusal show_past(ApiCall *call) {
    const HostedGame *hosted = call->hosted;
    uint64_t seq = 0;
    if (hosted->status == HOSTED_WAITING ||
        !api_read_number(call, "at", hosted->seatings, hosted_game_seq(hosted), &seq))
        return api_refuse(HTTP_BAD_REQUEST,
                          "at must be a number from the game's start_seq to its seq");
    HostedGame *past = hosted_game_rewound(hosted, (size_t)(seq - hosted->seatings));
    api_json_game(&call->reply, past, (TurnClock){call->server->settings.turn_time, NAN});
    hosted_game_destroy(past);
    return api_answer(call);
}

HttpRefusal api_show_game(ApiCall *call) {
    Span at;
    return api_find_field(call, "at", &at) ? show_past(call)
                                           : api_answer_with_game(call, call->hosted);
}

HttpRefusal api_show_log(ApiCall *call) {
    hosted_game_write_log(call->hosted, &call->reply);
    return api_answer_with(call, "text/plain; charset=utf-8", &call->reply);
}

HttpRefusal api_show_steps(ApiCall *call) {
    const HostedGame *hosted = call->hosted;
    uint64_t after = 0;
    if (!api_read_number(call, "after", 0, hosted_game_seq(hosted), &after))
        return api_refuse(HTTP_BAD_REQUEST, "after must be a number from 0 to the game's seq");
    size_t first = after > hosted->seatings ? (size_t)(after - hosted->seatings) : 0;
    api_json_steps(&call->reply, hosted, first, STEPS_IN_A_REPLY);
    return api_answer(call);
}
