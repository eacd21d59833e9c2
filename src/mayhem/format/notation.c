#include "mayhem/format/notation.h"

enum { LONGEST_ACTION = sizeof "a10-j10" - 1 };

const char *const mayhem_seat_names[] = {"south", "north", "west", "east", NULL};
static const char *const kind_names[] = {"vampire", "werewolf", "ghost", NULL};
const char *const mayhem_result_names[] = {"open", "win", "draw", NULL};

bool notation_read_seat(Span word, Seat *seat) {
    for (*seat = 0; word.length && *seat < SEATS; ++*seat)
        if (ascii_lower(word.text[0]) == mayhem_seat_names[*seat][0])
            return span_is(word, mayhem_seat_names[*seat]);
    return false;
}

static bool notation_read_square(Span word, GridSquare *square) {
    bool tenth = word.length == 3 && word.text[1] == '1' && word.text[2] == '0';
    if (!tenth && (word.length != 2 || !ascii_is_digit(word.text[1])))
        return false;
    int file = ascii_lower(word.text[0]) - 'a', rank = tenth ? 9 : word.text[1] - '1';
    *square = square_at(file, rank);
    return grid_contains(file, rank);
}

static bool read_placing(Span word, Action *action) {
    *action = (Action){.type = ACTION_PLACE};
    while (action->kind < KINDS && kind_names[action->kind][0] != ascii_lower(word.text[0]))
        action->kind++;
    return action->kind < KINDS && notation_read_square(span_after(word, 2), &action->to);
}

static bool read_move(Span word, size_t dash, Action *action) {
    *action = (Action){.type = ACTION_MOVE};
    return notation_read_square((Span){word.text, dash}, &action->from) &&
           notation_read_square(span_after(word, dash + 1), &action->to);
}

bool notation_read_action(Span word, Action *action) {
    if (word.length > 3 && word.text[1] == '@')
        return read_placing(word, action);
    if (word.length > 4 && (word.text[2] == '-' || word.text[3] == '-'))
        return read_move(word, word.text[2] == '-' ? 2 : 3, action);
    *action = (Action){.type = span_is(word, "resign") ? ACTION_RESIGN : ACTION_END};
    return action->type == ACTION_RESIGN || span_is(word, "pass") || span_is(word, "end");
}

/* Returns the end of the square's name. It may also overwrite the byte at that end. */
static char *put_square(char *text, GridSquare square) {
    bool tenth = square_rank(square) == 9;
    text[0] = (char)('a' + square_file(square));
    text[1] = (char)('1' + square_rank(square) - 9 * tenth);
    text[2] = '0';
    return text + 2 + tenth;
}

void notation_write_square(Buffer *out, GridSquare square) {
    char *end = put_square(buffer_reserve(out, LONGEST_ACTION), square);
    out->length = (size_t)(end - out->text);
}

void notation_write_action(Buffer *out, Action action) {
    if (action.type == ACTION_END || action.type == ACTION_RESIGN) {
        buffer_add_string(out, action.type == ACTION_END ? "end" : "resign");
        return;
    }
    char *text = buffer_reserve(out, LONGEST_ACTION);
    if (action.type == ACTION_PLACE)
        *text++ = kind_letter(action.kind);
    else
        text = put_square(text, action.from);
    *text++ = action.type == ACTION_PLACE ? '@' : '-';
    out->length = (size_t)(put_square(text, action.to) - out->text);
}

void notation_write_turn(Buffer *out, const MayhemTurn *turn) {
    if (turn->actions[0].type == ACTION_END)
        buffer_add_string(out, "pass");
    for (size_t at = 0; at < turn->count && turn->actions[at].type != ACTION_END; at++) {
        if (at)
            buffer_add_byte(out, ' ');
        notation_write_action(out, turn->actions[at]);
    }
}

void notation_write_marked(Buffer *out, const Words *words, size_t marked) {
    for (size_t at = 0; at < words->count; at++) {
        buffer_format(out, "%s%s", at ? " " : "", at == marked ? "[" : "");
        buffer_add(out, words->word[at]);
        buffer_add_string(out, at == marked ? "]" : "");
    }
    buffer_add_string(out, marked == words->count ? " [end]" : "");
}

static bool read_setting(const Words *words, Reader *reader, const char *form, uint64_t least,
                         uint64_t most, uint64_t *number) {
    return words_expect(words, reader, 2, form) &&
           words_number(words, reader, 1, "the number", least, most, number);
}

bool notation_read_rule(const Words *words, Reader *reader, MayhemRules *rules) {
    uint64_t number = 0;
    if (span_is(words->word[0], "players")) {
        if (read_setting(words, reader, "players N", LEAST_PLAYERS, SEATS, &number))
            rules->players = (uint8_t)number;
    } else if (span_is(words->word[0], "rounds")) {
        if (read_setting(words, reader, "rounds N", 1, MOST_ROUNDS, &number))
            rules->rounds = (uint32_t)number;
    } else if (words->count == 2 && span_is(words->word[1], "forced")) {
        rules->entry_forced = true;
    } else {
        reader_fail(reader, "'%.*s' should be 'entry forced'", SPAN_SHOWN(words->content));
    }
    return !reader_failed(reader);
}

void notation_write_setting(Buffer *out, const char *keyword, uint64_t number) {
    buffer_add_string(out, keyword);
    buffer_add_byte(out, ' ');
    buffer_add_count(out, number);
    buffer_add_byte(out, '\n');
}

void notation_write_rules(Buffer *out, MayhemRules rules) {
    notation_write_setting(out, "players", rules.players);
    if (rules.rounds)
        notation_write_setting(out, "rounds", rules.rounds);
    if (rules.entry_forced)
        buffer_add_string(out, "entry forced\n");
}
