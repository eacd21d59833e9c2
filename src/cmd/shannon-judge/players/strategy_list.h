/* The strategies and commands that `match` is given for one side, separated by commas. */
#ifndef CMD_SHANNON_JUDGE_PLAYERS_STRATEGY_LIST_H
#define CMD_SHANNON_JUDGE_PLAYERS_STRATEGY_LIST_H

#include "cmd/shannon-judge/players/contestant.h"

typedef struct {
    char *text; /* which `who` points into */
    Contestant who;
    uint64_t forfeits[FORFEITS];
} ListedStrategy;

typedef struct {
    ListedStrategy *rows;
    size_t count;
} StrategyList;

/* A wrong item ends the program, with a message that opens with `what`. */
StrategyList strategy_list_read(const char *what, const char *text);

/* Gives the notices of forfeits, and frees the list. */
void strategy_list_finish(StrategyList *list);

#endif
