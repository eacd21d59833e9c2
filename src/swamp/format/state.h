/* Reads and writes a swamp as text. See swampd-state(5). */
#ifndef SWAMP_FORMAT_STATE_H
#define SWAMP_FORMAT_STATE_H

#include "swamp/rules/swamp.h"
#include "text/reader.h"

void swamp_state_write(const Swamp *swamp, Buffer *out);

/* Replaces the swamp with the next state in the input. Returns false at the end of the input or
 * after a fault, and the swamp may then only be destroyed or read into again. */
bool swamp_state_read(Swamp *swamp, Reader *reader);

/* Like swamp_state_read, but the end of the input is a fault. */
bool swamp_state_read_required(Swamp *swamp, Reader *reader);

/* Like swamp_state_read_required, but anything after the state is a fault too. */
bool swamp_state_read_single(Swamp *swamp, Reader *reader);

#endif
