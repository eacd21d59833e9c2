/* A swamp that lives in a file. A visit locks the file, reads it, changes the swamp and saves it,
 * so any number of processes can share one. Failures are reported here. */
#ifndef CMD_SWAMPD_STATE_FILE_H
#define CMD_SWAMPD_STATE_FILE_H

#include "cmd/swampd/turn_runner.h"

extern const Option option_state;

typedef struct {
    TurnRunner runner;
    char *path;  /* past any symbolic links */
    Swamp swamp; /* as the last visit left it */
    bool found;  /* there was a file when it began */
} StateFile;

/* It is to be destroyed even after a failure. */
Status state_file_init(StateFile *state_file, const Arguments *arguments, const char *path);
void state_file_destroy(StateFile *state_file);

/* A visit that plays one batch of an errand, in a new swamp if there is no file. The story is
 * written once its turns are saved. */
Status state_file_advance(StateFile *state_file, TurnBudget *budget);

/* A visit that changes nothing, and leaves the options unchecked. */
Status state_file_load(StateFile *state_file);

/* A visit that begins the next life, or a new swamp if there is none or the options describe one.
 */
Status state_file_new_game(StateFile *state_file);

#endif
