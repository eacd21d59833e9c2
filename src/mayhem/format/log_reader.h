/* Reads a stream of logs and judges each line as it comes, in constant memory. Malformed text fails
 * the Reader. An illegal action stops only its own game, which keeps the position from just before
 * that action. */
#ifndef MAYHEM_FORMAT_LOG_READER_H
#define MAYHEM_FORMAT_LOG_READER_H

#include "arena/forfeit.h"
#include "mayhem/rules/turn.h"
#include "text/words.h"

typedef struct {
    Reader *reader;
    Words words;       /* the line last read */
    bool line_pending; /* that line is yet to be used */

    /* If `keeps_text` is set, `text` starts with the game's lines, comments included. They take
     * `text_length` bytes, and what follows has been read ahead. */
    bool keeps_text;
    Buffer text;
    size_t text_length;

    uint64_t number; /* of the game in its stream, from 1 */
    uint64_t first_line;
    Buffer name, names[SEATS]; /* empty where the log gives none */
    bool has_game_line, in_heading;
    uint64_t seed; /* from the heading's comment "# seed N", or 0 */
    MayhemGame game;
    Seat last_seat;
    uint32_t last_round;  /* the round that was due when the last line was played, or 0 */
    MayhemTurn last_line; /* the actions of the last line played, as far as they were legal */

    Refusal refusal; /* of the first illegal action */
    uint64_t refused_line;
    Buffer refused_turn; /* that line, with the action in brackets */

    Buffer reasons[SEATS]; /* for resigning; an illegal answer has its wrong action in brackets */
    bool has_offence;      /* the last line played is illegal, or forfeits for an illegal answer */
    Action offence;
} LogReader;

void log_reader_init(LogReader *log, Reader *reader);
void log_reader_destroy(LogReader *log);

/* Reads the next game's heading. False at the end of the input or after an error. */
bool log_reader_next_heading(LogReader *log);

/* Reads and plays one line of the current game. False when the game has no more, or after an
 * error. */
bool log_reader_next_turn(LogReader *log);

/* The player's name, or the seat's if the log gives none. */
Span log_reader_player(const LogReader *log, Seat seat);

static inline Forfeit log_reader_forfeit(const LogReader *log, Seat seat) {
    return log->reasons[seat].length ? forfeit_of_reason(buffer_span(&log->reasons[seat]))
                                     : FORFEIT_NONE;
}

#endif
