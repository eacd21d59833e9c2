/* A swamp as text; see swampd-state(5). */
#ifndef SWAMP_FORMAT_STATE_H
#define SWAMP_FORMAT_STATE_H

#include "swamp/rules/swamp.h"
#include "text/reader.h"

void swamp_state_write(const Swamp *swamp, Buffer *out);

/* Replaces the swamp with the stream's next. False at the end or after a fault, and the swamp is
 * then fit only to be destroyed or read into. */
bool swamp_state_read(Swamp *swamp, Reader *reader);

/* The same for an input that must hold one more state, and for one that must hold exactly one. */
bool swamp_state_read_required(Swamp *swamp, Reader *reader);
bool swamp_state_read_single(Swamp *swamp, Reader *reader);

#endif
