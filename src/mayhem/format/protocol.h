/* Reads and writes the bot protocol of mayhem-bot(5), for both the referee and the bot. */
#ifndef MAYHEM_FORMAT_PROTOCOL_H
#define MAYHEM_FORMAT_PROTOCOL_H

#include "mayhem/rules/turn.h"
#include "text/words.h"

#define PROTOCOL_GREETING "mayhem 1\n"
#define PROTOCOL_READY "ready"

/* Seeds are kept to 31 bits, so that a bot in any language can hold one in an integer. */
enum { PROTOCOL_LARGEST_SEED = INT32_MAX };

typedef struct {
    MayhemGame game; /* no turn is in progress, and ties in the order are broken */
    Seat seat;
    uint64_t game_number, milliseconds, seed;
} TurnRequest;

void protocol_write_request(Buffer *out, const TurnRequest *request);

/* Both return false at the end of the input or after an error. A request is validated as it is
 * read, so a strategy can safely play from it. */
bool protocol_read_greeting(Reader *reader, Words *words);
bool protocol_read_request(Reader *reader, Words *words, TurnRequest *request);

void protocol_write_reply(Buffer *out, const MayhemTurn *turn);

typedef struct {
    Refusal refusal;
    /* The index of the action at fault, or the number of words if it is the turn's end. */
    size_t word;
} ReplyFault;

/* Returns false if the words are not a reply at all. Otherwise either `fault` says which rule the
 * reply breaks, or `turn` is a whole, legal turn. Actions after one that ends the game or
 * eliminates the player are dropped. */
bool protocol_read_reply(const Words *words, const TurnRequest *request, MayhemTurn *turn,
                         ReplyFault *fault);

#endif
