/* The logs of a match or a tournament. Each game's heading follows from the terms of the match and
 * the game's index, so the file of an interrupted tournament can be checked and then continued. */
#ifndef MAYHEM_FORMAT_MATCH_LOG_H
#define MAYHEM_FORMAT_MATCH_LOG_H

#include "arena/forfeit.h"
#include "arena/schedule.h"
#include "base/buffer.h"
#include "mayhem/rules/game.h"

typedef struct {
    MayhemRules rules;
    ArenaSchedule schedule;
    Buffer *names; /* by entrant */
    uint64_t seed;
    Buffer identity; /* the line that ends each heading of a tournament; empty in a match */
} MatchTerms;

/* Appends the lines that open the log of game `index`, from 0. */
void match_log_write_heading(const MatchTerms *terms, uint64_t index, Buffer *out);

typedef struct {
    uint64_t index;
    Outcome outcomes[SEATS];
    Forfeit forfeits[SEATS];
    bool reached_round_limit;
} GameSummary;

/* Sets all but the index and the forfeits, from a game that is over. */
void game_summary_set_end(GameSummary *summary, const MayhemGame *game);

/* Takes the seed from a file's content, if that has one. A seed that was cut short is taken off the
 * content instead. */
void match_log_take_seed(MatchTerms *terms, Span *content);

/* Reads back the games of a file, which may have been cut off at any byte. */
typedef struct {
    const MatchTerms *terms;
    Span content;
    uint64_t index;    /* of the next game */
    size_t kept;       /* the length of the whole games read so far */
    const char *fault; /* what is wrong with the text after those, or NULL */
} MatchLogReader;

/* The file should start with game `index`. */
MatchLogReader match_log_reader(const MatchTerms *terms, uint64_t index, Span content);

/* Whether the next game has begun. False at the end of the content, or after a fault. */
bool match_log_next_heading(MatchLogReader *log);

/* Judges that game and moves past it. False if it was cut short, or after a fault. */
bool match_log_read_game(MatchLogReader *log, GameSummary *summary);

#endif
