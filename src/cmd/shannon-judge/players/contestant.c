#include "cmd/shannon-judge/players/contestant.h"

#include "cli/interrupt.h"
#include "shannon/format/protocol.h"

Contestant contestant_from_text(const char *what, const char *text, ChoiceList *choices) {
    int row = choices_find(shannon_strategy_choice, span_of(text));
    if (row >= 0) {
        const ShannonStrategy *strategy = shannon_strategy_at((size_t)row);
        return (Contestant){.name = strategy->choice.name, .strategy = strategy};
    }
    bot_run_check_command(what, text, choices);
    return (Contestant){.name = text, .command = text};
}

void mover_init(Mover *mover, Contestant who, BotRun *run) {
    *mover = (Mover){.who = who, .bot = {.run = run, .command = who.command}};
}

void mover_destroy(Mover *mover) {
    external_bot_stop_all(&mover->bot, 1);
    buffer_destroy(&mover->request);
}

void mover_begin_game(Mover *mover, ShannonGame *game, Side side, uint64_t number, uint64_t seed) {
    mover->game = game;
    mover->game_number = number;
    mover->game_seed = seed;
    mover->forfeit = FORFEIT_NONE;
    if (mover->who.strategy)
        shannon_player_init(&mover->player, mover->who.strategy, game, seed);
    if (mover->who.command)
        external_bot_begin_game(&mover->bot, number, side_name(side));
}

void mover_end_game(Mover *mover) {
    shannon_player_destroy(&mover->player);
    external_bot_end_game(&mover->bot);
}

void mover_rewind(Mover *mover) {
    shannon_player_destroy(&mover->player);
    if (mover->who.strategy)
        shannon_player_init(&mover->player, mover->who.strategy, mover->game, mover->game_seed);
}

static uint32_t ask_bot(Mover *mover) {
    uint32_t tunnel = NO_TUNNEL;
    const char *rule = NULL;
    mover->request.length = 0;
    shannon_protocol_write_request(&mover->request, mover->game, mover->game_number,
                                   mover->game_seed);
    Forfeit forfeit = external_bot_ask(&mover->bot, buffer_span(&mover->request));
    if (!forfeit)
        tunnel = shannon_protocol_read_reply(&mover->bot.words, mover->game, &rule);
    if (!forfeit && tunnel == NO_TUNNEL)
        forfeit = external_bot_reject(&mover->bot, rule);
    if (interrupt_is_pending())
        return NO_TUNNEL;
    mover->forfeit = forfeit;
    mover->forfeits[forfeit]++;
    return tunnel;
}

bool mover_play(Mover *mover) {
    uint32_t tunnel = mover->who.command ? ask_bot(mover) : shannon_player_choose(&mover->player);
    if (tunnel != NO_TUNNEL)
        shannon_game_play(mover->game, tunnel);
    return tunnel != NO_TUNNEL;
}
