/* Reads the input of show and alive, the verbs that look at states without changing them. */
#ifndef CMD_SWAMPD_STATE_STATE_INPUT_H
#define CMD_SWAMPD_STATE_STATE_INPUT_H

#include "cli/arguments.h"
#include "swamp/rules/swamp.h"
#include "text/reader.h"

/* Is called for each state. It may fail the reader to stop the reading. */
typedef Status StateHandler(const Swamp *swamp, Reader *reader, void *context);

/* Handles each state in --state FILE, the operands or standard input. If `required` is set, an
 * input without a state is an error. No lock is needed, because a state file is replaced
 * atomically. */
Status state_input_read_all(const Arguments *arguments, bool required, StateHandler *handle,
                            void *context);

#endif
