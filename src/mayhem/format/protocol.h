/* The text of the bot protocol, from both ends. mayhem-bot(5) defines it. */
#ifndef MAYHEM_FORMAT_PROTOCOL_H
#define MAYHEM_FORMAT_PROTOCOL_H

#include "mayhem/rules/turn.h"
#include "text/words.h"

#define PROTOCOL_GREETING "mayhem 1\n"
#define PROTOCOL_READY "ready"

/* A turn's seed fits any language's integers. */
enum { PROTOCOL_LARGEST_SEED = INT32_MAX };

typedef struct {
    MayhemGame game; /* between turns, with the order drawn */
    Seat seat;
    uint64_t game_number, milliseconds, seed;
} TurnRequest;

void protocol_write_request(Buffer *out, const TurnRequest *request);

/* Each is false at the end or after a fault. A request that is read is one that a bot can answer.
 */
bool protocol_read_greeting(Reader *reader, Words *words);
bool protocol_read_request(Reader *reader, Words *words, TurnRequest *request);

void protocol_write_reply(Buffer *out, const MayhemTurn *turn);

/* False if the words are not a reply. Otherwise either `refusal` is set, or `turn` is whole and
 * legal. What follows the end of the game or of the player is dropped. */
bool protocol_read_reply(const Words *words, const TurnRequest *request, MayhemTurn *turn,
                         Refusal *refusal);

#endif
