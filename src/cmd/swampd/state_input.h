/* The input of the verbs that only look at states. */
#ifndef CMD_SWAMPD_STATE_INPUT_H
#define CMD_SWAMPD_STATE_INPUT_H

#include "cli/arguments.h"
#include "swamp/rules/swamp.h"
#include "text/reader.h"

/* It may fail the reader. */
typedef Status StateHandler(const Swamp *swamp, Reader *reader, void *context);

/* Each state in --state FILE, the operands or standard input. If one is `needed`, an input with
 * none is an error. No lock is taken, since a file is only ever replaced whole. */
Status state_input_read_all(const Arguments *arguments, bool required, StateHandler *handle,
                            void *context);

#endif
