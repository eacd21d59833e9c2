/* A swamp that lives in a file. A visit locks the file, reads it, changes the swamp and saves it,
 * so any number of processes can share one. Failures are reported here. */
#ifndef CMD_SWAMPD_STATE_FILE_H
#define CMD_SWAMPD_STATE_FILE_H

#include "cmd/swampd/turn_runner.h"

extern const Option option_state;

typedef struct {
    Keeper keeper;
    char *path;  /* past any symbolic links */
    Swamp swamp; /* as the last visit left it */
    bool found;  /* there was a file when it began */
} Home;

/* It is to be destroyed even after a failure. */
Status home_init(Home *home, const Arguments *arguments, const char *path);
void home_destroy(Home *home);

/* A visit that plays one batch of an errand, in a new swamp if there is no file. The story is
 * written once its turns are saved. */
Status home_advance(Home *home, Errand *errand);

/* A visit that changes nothing, and leaves the options unchecked. */
Status home_look(Home *home);

/* A visit that begins the next life, or a new swamp if there is none or the options describe one.
 */
Status home_begin_again(Home *home);

#endif
