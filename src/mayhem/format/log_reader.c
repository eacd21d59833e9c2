#include "mayhem/format/log_reader.h"

#include "mayhem/format/notation.h"

enum { WORD_GAME, WORD_PLAYERS, WORD_ROUNDS, WORD_ENTRY, WORD_SEAT, HEADING_WORDS };

static const char *const keywords[] = {"game",  "players", "rounds", "entry", "seat",
                                       "south", "north",   "west",   "east",  NULL};

void log_reader_init(LogReader *log, Reader *reader) {
    *log = (LogReader){.reader = reader};
}

void log_reader_destroy(LogReader *log) {
    words_destroy(&log->words);
    buffer_destroy(&log->name);
    for (Seat seat = 0; seat < SEATS; seat++)
        buffer_destroy(&log->names[seat]);
}

/* Makes sure that `words` holds an unused line. False at the end or after an error. */
static bool peek_line(LogReader *log) {
    log->line_pending =
        !reader_failed(log->reader) && (log->line_pending || words_read(&log->words, log->reader));
    return log->line_pending;
}

static void join_words(Buffer *name, const Words *words, size_t first) {
    for (size_t at = first; at < words->count; at++) {
        if (at > first)
            buffer_add_byte(name, ' ');
        buffer_add(name, words->word[at]);
    }
}

static bool read_seat_line(LogReader *log) {
    const Words *words = &log->words;
    Seat seat;
    if (words->count < 3)
        return words_expect(words, log->reader, 3, "seat south NAME");
    if (!notation_read_seat(words->word[1], &seat))
        return reader_fail_unknown(log->reader, "seat", words->word[1], mayhem_seat_names);
    if (log->names[seat].length)
        return reader_fail(log->reader, "%s is named twice in one game", mayhem_seat_names[seat]);
    join_words(&log->names[seat], words, 2);
    return true;
}

/* Uses the pending line if it belongs to the heading, and otherwise returns false. `seen` has a bit
 * for each keyword that this heading has had. */
static bool read_heading_line(LogReader *log, MayhemRules *rules, unsigned *seen) {
    int keyword = span_find_keyword(log->words.word[0], keywords);
    if (keyword < 0 || keyword >= HEADING_WORDS || (keyword == WORD_GAME && *seen))
        return false;
    if (keyword != WORD_SEAT && *seen >> keyword & 1)
        return reader_fail(log->reader, "a second '%s' line in one game", keywords[keyword]);
    *seen |= 1U << keyword;
    log->line_pending = false;
    if (keyword == WORD_GAME) {
        join_words(&log->name, &log->words, 1);
        return true;
    }
    return keyword == WORD_SEAT ? read_seat_line(log)
                                : notation_read_rule(&log->words, log->reader, rules);
}

bool log_reader_next_heading(LogReader *log) {
    if (!peek_line(log))
        return false;
    MayhemRules rules = {.players = LEAST_PLAYERS};
    uint64_t first_line = log->reader->line;
    log->number++;
    log->refusal = REFUSAL_NONE;
    log->name.length = log->last_line.count = 0;
    for (Seat seat = 0; seat < SEATS; seat++)
        log->names[seat].length = 0;
    for (unsigned seen = 0; peek_line(log) && read_heading_line(log, &rules, &seen);)
        continue;
    for (Seat seat = rules.players; seat < SEATS; seat++)
        if (log->names[seat].length)
            reader_fail_at(log->reader, first_line, "%s is named in a game of %d; add 'players %d'",
                           mayhem_seat_names[seat], rules.players, seat + 1);
    mayhem_init(&log->game, rules);
    return !reader_failed(log->reader);
}

static void judge(LogReader *log, Seat seat, Action action) {
    if (log->refusal)
        return;
    log->refusal = mayhem_step(&log->game, seat, action);
    log->refused_line = log->reader->line;
    if (!log->refusal)
        log->last_line.actions[log->last_line.count++] = action;
}

/* A line may end in "..." although its turn has nothing left to place or move. That turn is then
 * over, unless the next line is from the same seat. */
static void end_spent_turn(LogReader *log, Seat next) {
    if (log->game.mover != next && mayhem_turn_is_spent(&log->game))
        judge(log, log->game.mover, (Action){.type = ACTION_END});
}

/* Word processors turn three dots into an ellipsis. */
static bool is_ellipsis(Span word) {
    return span_equals(word, span_of("...")) || span_equals(word, span_of("\xE2\x80\xA6"));
}

static bool read_action(LogReader *log, size_t index, Action *action) {
    Span word = log->words.word[index];
    if (!notation_read_action(word, action))
        return reader_fail(log->reader, "'%.*s' is not an action; expected " NOTATION_ADVICE,
                           SPAN_SHOWN(word));
    if (action->type == ACTION_END && log->words.count > 2)
        return reader_fail(log->reader, "'%.*s' must stand alone after its seat", SPAN_SHOWN(word));
    if (action->type == ACTION_RESIGN && index > 1)
        return reader_fail(log->reader, "'resign' needs its own line; end this one with '...'");
    return true;
}

static bool read_actions(LogReader *log, Seat seat) {
    bool unfinished = is_ellipsis(log->words.word[log->words.count - 1]);
    if (log->words.count == 1)
        return reader_fail(log->reader, "a turn without actions is '%s pass'",
                           mayhem_seat_names[seat]);
    if (unfinished && log->words.count == 2 && !log->refusal) {
        log->refusal = mayhem_begin_turn(&log->game, seat);
        log->refused_line = log->reader->line;
    }
    for (size_t at = 1; at < log->words.count - unfinished; at++) {
        Action action;
        if (!read_action(log, at, &action))
            return false;
        judge(log, seat, action);
        if (action.type == ACTION_RESIGN)
            return true;
    }
    if (!unfinished && log->game.mover == seat)
        judge(log, seat, (Action){.type = ACTION_END});
    return true;
}

/* A line that does not start with a seat must open the next game, or the reader fails. The current
 * game has ended in both cases, so this always returns false. */
static bool check_next_game(LogReader *log) {
    int keyword = span_find_keyword(log->words.word[0], keywords);
    if (keyword < 0)
        return reader_fail_unknown(log->reader, "keyword", log->words.word[0], keywords);
    if (keyword != WORD_GAME)
        return reader_fail(log->reader, "'%s' comes after a turn; a new game opens with 'game'",
                           keywords[keyword]);
    return false;
}

bool log_reader_next_turn(LogReader *log) {
    Seat seat = NO_SEAT;
    bool is_turn = peek_line(log) && notation_read_seat(log->words.word[0], &seat);
    end_spent_turn(log, is_turn ? seat : NO_SEAT);
    if (!is_turn)
        return log->line_pending && check_next_game(log);
    log->line_pending = false;
    if (!log->refusal) {
        log->last_seat = seat;
        log->last_line.count = 0;
    }
    return read_actions(log, seat);
}
