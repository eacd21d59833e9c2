/* Whoever plays a side: a built-in strategy, an outside bot, or a person. */
#ifndef CMD_SHANNON_JUDGE_PLAYERS_CONTESTANT_H
#define CMD_SHANNON_JUDGE_PLAYERS_CONTESTANT_H

#include "arena/external_bot.h"
#include "shannon/strategies/player.h"

/* A person has neither a strategy nor a command. */
typedef struct {
    const char *name;
    const ShannonStrategy *strategy;
    const char *command;
} Contestant;

static inline bool contestant_is_human(Contestant who) {
    return !who.strategy && !who.command;
}

/* Reads a strategy's name or a command, or ends the program. The message then opens with `what`,
 * and offers `choices`. The text must outlive the result. */
Contestant contestant_from_text(const char *what, const char *text, ChoiceList *choices);

/* What a contestant needs to play games on one thread. An outside bot stays running from game to
 * game. */
typedef struct {
    Contestant who;
    ShannonGame *game;
    uint64_t game_number, game_seed;
    ShannonPlayer player;
    ExternalBot bot;
    Buffer request;
    Forfeit forfeit; /* of the current game; its reason is in `bot` */
    uint64_t forfeits[FORFEITS];
} Mover;

void mover_init(Mover *mover, Contestant who, BotRun *run);
void mover_destroy(Mover *mover);

/* `number` counts from 1. */
void mover_begin_game(Mover *mover, ShannonGame *game, Side side, uint64_t number, uint64_t seed);
void mover_end_game(Mover *mover);

/* Call this after moves have been taken back. */
void mover_rewind(Mover *mover);

/* Makes the move of a contestant that is not human. False, with no move made, if it forfeits or the
 * run is interrupted. */
bool mover_play(Mover *mover);

#endif
