/* The referee's side of the protocol of shannon-bot(5). */
#ifndef SHANNON_FORMAT_PROTOCOL_H
#define SHANNON_FORMAT_PROTOCOL_H

#include "shannon/rules/game.h"
#include "text/words.h"

#define SHANNON_PROTOCOL_GREETING "shannon 1\n"

/* Appends the request for the next move. The move's own seed comes from `game_seed`. */
void shannon_protocol_write_request(Buffer *out, const ShannonGame *game, uint64_t game_number,
                                    uint64_t game_seed);

/* Returns the open tunnel that the answer names, or NO_TUNNEL. In that case `rule` is the rule that
 * the answer breaks, or NULL if the words are not an answer at all. */
uint32_t shannon_protocol_read_reply(const Words *words, const ShannonGame *game,
                                     const char **rule);

#endif
