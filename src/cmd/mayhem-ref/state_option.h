/* The option --state, which serve and export share. */
#ifndef CMD_MAYHEM_REF_STATE_OPTION_H
#define CMD_MAYHEM_REF_STATE_OPTION_H

#include "cli/arguments.h"

extern const Option option_state;

/* The folder that --state names, or the default one. The caller frees it. */
char *state_option_folder(const Arguments *arguments);

#endif
