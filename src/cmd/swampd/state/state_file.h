/* A swamp that is kept in a file, as with --state. Each operation locks the file, reads it,
 * finishes any logging that a crash interrupted, changes the swamp, saves it and unlocks. So any
 * number of processes can share one file. These functions print their own error messages. */
#ifndef CMD_SWAMPD_STATE_STATE_FILE_H
#define CMD_SWAMPD_STATE_STATE_FILE_H

#include "cmd/swampd/state/turn_runner.h"

extern const Option option_state;

/* The value of --state, or NULL. It ends the program if input files are named as well. */
const char *state_file_option(const Arguments *arguments);

typedef struct {
    TurnRunner runner;
    char *path;  /* with symbolic links resolved */
    Swamp swamp; /* as the last operation left it */
    bool found;  /* the file existed when the last operation began */
} StateFile;

/* state_file_destroy must be called even if this fails. */
Status state_file_init(StateFile *state_file, const Arguments *arguments, const char *path);
void state_file_destroy(StateFile *state_file);

/* Plays one batch of turns from the budget, creating the swamp if there is no file. The narration
 * is printed only after its turns are saved. */
Status state_file_advance(StateFile *state_file, TurnBudget *budget);

/* Plays batches until the budget is used up or the game is over. */
Status state_file_play_all(StateFile *state_file, TurnBudget budget);

/* Reads the swamp without changing it, and without checking the options against it. */
Status state_file_load(StateFile *state_file);

/* Begins the next life of the saved swamp. If there is no file, or if a rule, species or seed
 * option was given, it makes a new swamp instead. */
Status state_file_new_game(StateFile *state_file);

/* Begins the next life if Hek is dead, whatever options were given. */
Status state_file_next_life(StateFile *state_file);

/* Gives the saved swamp the rules and species of the options. */
Status state_file_change_rules(StateFile *state_file);

#endif
