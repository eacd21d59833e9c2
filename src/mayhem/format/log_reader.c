#include "mayhem/format/log_reader.h"

#include "base/number.h"
#include "mayhem/format/notation.h"
#include "mayhem/format/protocol.h"

enum { WORD_GAME, WORD_PLAYERS, WORD_ROUNDS, WORD_ENTRY, WORD_SEAT, HEADING_WORDS };

static const char *const keywords[] = {"game",  "players", "rounds", "entry", "seat",
                                       "south", "north",   "west",   "east",  NULL};

void log_reader_init(LogReader *log, Reader *reader) {
    *log = (LogReader){.reader = reader};
}

void log_reader_destroy(LogReader *log) {
    words_destroy(&log->words);
    buffer_destroy(&log->name);
    buffer_destroy(&log->text);
    buffer_destroy(&log->refused_turn);
    for (Seat seat = 0; seat < SEATS; seat++) {
        buffer_destroy(&log->names[seat]);
        buffer_destroy(&log->reasons[seat]);
    }
}

Span log_reader_player(const LogReader *log, Seat seat) {
    return log->names[seat].length ? buffer_span(&log->names[seat])
                                   : span_of(mayhem_seat_names[seat]);
}

static void read_seed_comment(LogReader *log, Span line) {
    uint64_t seed;
    if (span_is(span_take_word(&line), "#") && span_is(span_take_word(&line), "seed") &&
        number_read_unsigned(span_trim(line), &seed))
        log->seed = seed;
}

static bool read_words(LogReader *log) {
    for (Span line; reader_line(log->reader, &line);) {
        const char *fault = words_split(&log->words, line);
        if (fault)
            return reader_fail(log->reader, "%s", fault);
        if (log->keeps_text) {
            buffer_add(&log->text, line);
            buffer_add_byte(&log->text, '\n');
        }
        if (log->words.count)
            return true;
        if (log->in_heading)
            read_seed_comment(log, line);
    }
    log->text_length = log->text.length;
    return false;
}

/* Makes sure that `words` holds an unused line. False at the end or after an error. */
static bool peek_line(LogReader *log) {
    log->line_pending = !reader_failed(log->reader) && (log->line_pending || read_words(log));
    return log->line_pending;
}

static void use_line(LogReader *log) {
    log->line_pending = false;
    log->text_length = log->text.length;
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
    words_join(&log->names[seat], words, 2);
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
    use_line(log);
    if (keyword == WORD_GAME) {
        log->has_game_line = true;
        words_join(&log->name, &log->words, 1);
        return true;
    }
    return keyword == WORD_SEAT ? read_seat_line(log)
                                : notation_read_rule(&log->words, log->reader, rules);
}

static void forget_game(LogReader *log) {
    buffer_drop_front(&log->text, log->text_length);
    log->refusal = REFUSAL_NONE;
    log->last_round = 0;
    log->has_game_line = log->has_offence = false;
    log->seed = log->text_length = log->refused_turn.length = 0;
    log->name.length = log->last_line.count = 0;
    for (Seat seat = 0; seat < SEATS; seat++)
        log->names[seat].length = log->reasons[seat].length = 0;
}

bool log_reader_next_heading(LogReader *log) {
    if (!peek_line(log))
        return false;
    MayhemRules rules = {.players = LEAST_PLAYERS};
    log->first_line = log->reader->line;
    log->number++;
    forget_game(log);
    log->in_heading = true;
    for (unsigned seen = 0; peek_line(log) && read_heading_line(log, &rules, &seen);)
        continue;
    log->in_heading = false;
    for (Seat seat = rules.players; seat < SEATS; seat++)
        if (log->names[seat].length)
            reader_fail_at(log->reader, log->first_line,
                           "%s is named in a game of %d; add 'players %d'", mayhem_seat_names[seat],
                           rules.players, seat + 1);
    mayhem_init(&log->game, rules);
    return !reader_failed(log->reader);
}

/* `word` is the action's index in its line. */
static void judge(LogReader *log, Seat seat, Action action, size_t word) {
    if (log->refusal)
        return;
    log->refusal = mayhem_step(&log->game, seat, action);
    log->refused_line = log->reader->line;
    if (!log->refusal) {
        log->last_line.actions[log->last_line.count++] = action;
        return;
    }
    notation_write_marked(&log->refused_turn, &log->words, word);
    log->has_offence = true;
    log->offence = action;
}

/* A forfeit for an illegal answer reads: SEAT resign illegal ANSWER (RULE). This judges the answer
 * again, to mark the action that broke the rule. False if there is none, as when the log has only
 * the start of a long answer. */
static bool mark_illegal_answer(LogReader *log, Seat seat, Span rule) {
    Words answer = {0};
    MayhemTurn turn;
    ReplyFault fault = {0};
    Buffer found_rule = {0}, *reason = &log->reasons[seat];
    if (!words_split(&answer, log->words.word[3]))
        protocol_read_reply(&answer, &(TurnRequest){.game = log->game, .seat = seat}, &turn,
                            &fault);
    buffer_format(&found_rule, "(%s)", refusal_reason(fault.refusal));
    bool found = fault.refusal && span_equals(buffer_span(&found_rule), rule);
    if (found) {
        buffer_add_string(reason, "illegal ");
        notation_write_marked(reason, &answer, fault.word);
        buffer_format(reason, " %s", buffer_string(&found_rule));
        log->has_offence = fault.word < answer.count &&
                           notation_read_action(answer.word[fault.word], &log->offence);
    }
    buffer_destroy(&found_rule);
    words_destroy(&answer);
    return found;
}

static void read_reason(LogReader *log, Seat seat) {
    const Words *words = &log->words;
    Buffer rule = {0};
    if (log->refusal || mayhem_check(&log->game, seat, (Action){.type = ACTION_RESIGN}))
        return;
    words_join(&rule, words, 4);
    if (words->count < 5 || !span_is(words->word[2], "illegal") ||
        !mark_illegal_answer(log, seat, buffer_span(&rule)))
        words_join(&log->reasons[seat], words, 2);
    buffer_destroy(&rule);
}

/* A line may end in "..." although its turn has nothing left to place or move. That turn is then
 * over, unless the next line is from the same seat. */
static void end_spent_turn(LogReader *log, Seat next) {
    if (log->game.mover != next && mayhem_turn_is_spent(&log->game))
        judge(log, log->game.mover, (Action){.type = ACTION_END}, 0);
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
        if (log->refusal)
            notation_write_marked(&log->refused_turn, &log->words, 0);
    }
    for (size_t at = 1; at < log->words.count - unfinished; at++) {
        Action action;
        if (!read_action(log, at, &action))
            return false;
        if (action.type == ACTION_RESIGN)
            read_reason(log, seat);
        judge(log, seat, action, at);
        if (action.type == ACTION_RESIGN)
            return true;
    }
    if (!unfinished && log->game.mover == seat)
        judge(log, seat, (Action){.type = ACTION_END}, log->words.count);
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
    use_line(log);
    if (!log->refusal) {
        log->has_offence = false;
        log->last_seat = seat;
        log->last_round = log->game.round;
        log->last_line.count = 0;
    }
    return read_actions(log, seat);
}
