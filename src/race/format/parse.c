#include "race/format/parse.h"

#include "race/format/effects.h"
#include "race/rules/reachability.h"

#include <inttypes.h>
#include <stdlib.h>

static bool check_line(KeywordParser *keywords, const Line *line) {
    BoardParser *parser = keywords->target;
    if (!line_words(line, &keywords->words, keywords->reader) || keywords_check(keywords) < 0)
        return line_name_override(line, keywords->reader);
    if (!parser->first[line->rule])
        parser->first[line->rule] = line;
    parser->rules->used |= RULE_BIT(line->rule);
    return true;
}

static bool check_conflicts(BoardParser *parser) {
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        for (Rule other = 0; parser->first[rule] && other < RULE_COUNT; other++)
            if (parser->first[other] && rule_row(rule)->conflicts & RULE_BIT(other)) {
                parser->reader->line = parser->first[rule]->number;
                parser_fail_conflict(parser, rule_keywords((size_t)rule)->name,
                                     parser->first[other]);
                return line_name_override(parser->first[rule], parser->reader);
            }
    return true;
}

static void copy_line(const KeywordParser *keywords, const RuleRow *row, Buffer *out) {
    if (row->flags & ROW_TEXT) {
        buffer_format(out, "%s %.*s ", row->keyword.choice.name,
                      SPAN_SHOWN(keywords->words.word[1]));
        words_quote_always(out, line_free_text(&keywords->words, 2));
    } else {
        size_t first_value = out->length + strlen(row->keyword.choice.name) + 1;
        line_write_words(&keywords->words, out);
        if (row->set_mode == SET_REPLACES_SAME_SEAT && out->text[first_value] >= 'a')
            out->text[first_value] = board_seat_letter((unsigned)(out->text[first_value] - 'a'));
    }
    buffer_add_byte(out, '\n');
}

static bool parse_rule(KeywordParser *keywords, const Lines *lines, Rule rule) {
    BoardParser *parser = keywords->target;
    const RuleRow *row = rule_row(rule);
    for (const Line *line = parser->first[rule]; line && line < lines->items + lines->count;
         line++) {
        if (line->rule != rule)
            continue;
        parser->line = line;
        if (!line_words(line, &keywords->words, keywords->reader) ||
            !row->keyword.parse(keywords, parser))
            return line_name_override(line, keywords->reader);
        if (row->flags & ROW_COPIED)
            copy_line(keywords, row, &parser->board->copied_lines);
    }
    return true;
}

/* Makes the squares and counts the throws, which the rules after `faces` refer to. */
static bool lay_out(BoardParser *parser) {
    if (parser->listed)
        board_lay_squares(parser->board, (uint32_t)parser->listed + 1);
    for (uint32_t at = 0; at < parser->listed; at++)
        board_square(parser->board, at + 1)->points = parser->points[at];
    dice_count_ways(&parser->rules->dice, parser->ways);
    parser->rules->last_shared = parser->board->start ? parser->board->end->number - 1 : 0;
    return parser->board->start ||
           reader_fail_at(parser->reader, 0,
                          "there is no board here; expected a line 'squares N...' or 'end N', or "
                          "nothing but numbers");
}

static bool refuse_length(BoardParser *parser, unsigned players, Reachability reachability) {
    const Line *line = parser->first[parser->listed ? RULE_SQUARES : RULE_END];
    reader_fail_at(parser->reader, line->number,
                   "nobody can ever win: End is square %" PRIu32 ", and no move of a %s gets past "
                   "square %" PRIu32,
                   parser->board->end->number, players > 1 ? "player" : "lone player",
                   reachability.furthest);
    return line_name_override(line, parser->reader);
}

static bool refuse_target(BoardParser *parser, unsigned players, Reachability reachability) {
    const Line *line = parser->first[RULE_TARGET];
    reader_fail_at(parser->reader, line->number,
                   "nobody can ever win: the target is %" PRIu32 " points, and a %s can %s at "
                   "most %" PRIu32 "%s",
                   parser->rules->target, players > 1 ? "player" : "lone player",
                   parser->rules->loops ? "score" : "bring", reachability.most_points,
                   parser->rules->loops ? "" : " to End");
    return line_name_override(line, parser->reader);
}

/* A board is not refused just because a lone player cannot reach End, if several players can.
 * The lone player's games are then draws. */
static bool check_winnable(BoardParser *parser, const BoardRequest *request) {
    unsigned players = request->most_players;
    uint32_t end = parser->rules->loops ? 0 : parser->board->end->number;
    if (rules_are_endless(parser->rules))
        return true;
    Reachability reachability = reachability_of(parser->board, players);
    if (!reachability.may_win && reachability.furthest < end)
        return refuse_length(parser, players, reachability);
    if (reachability.may_win && request->also_alone && players > 1)
        reachability = reachability_of(parser->board, players = 1);
    return reachability.may_win || reachability.furthest < end ||
           refuse_target(parser, players, reachability);
}

static bool parse_lines(BoardParser *parser, const Lines *lines) {
    KeywordParser keywords = {.rows = rule_keywords, .reader = parser->reader, .target = parser};
    bool sound = true;
    for (size_t at = 0; sound && at < lines->count; at++)
        sound = check_line(&keywords, &lines->items[at]);
    sound = sound && check_conflicts(parser);
    for (Rule rule = 0; sound && rule < RULE_COUNT; rule++)
        sound = parse_rule(&keywords, lines, rule) && (rule != RULE_FACES || lay_out(parser));
    keywords_destroy(&keywords);
    return sound;
}

bool board_from_lines(Board *board, const Lines *lines, Reader *reader,
                      const BoardRequest *request) {
    BoardParser parser = {.board = board, .rules = &board->rules, .reader = reader};
    *board = (Board){.rules = {.pieces = 1}};
    dice_init(&board->rules.dice, 1, 6, NULL);
    bool sound = parse_lines(&parser, lines);
    if (sound)
        board_measure_marks(board);
    sound = sound && check_winnable(&parser, request);
    free(parser.points);
    return sound;
}

bool board_read_lines(Lines *lines, Reader *reader, BoardRequest *request) {
    bool sound = lines_read(lines, reader) && spreadsheet_to_rules(lines, reader, &request->notice);
    for (size_t at = 0; sound && at < request->override_count; at++)
        sound = override_apply(lines, request->overrides[at], reader);
    const Line *card = sound ? effects_find_undrawn_card(lines) : NULL;
    if (card)
        request->notice =
            (Notice){"no line draws from this card's deck, so it is never used; check "
                     "the deck's name, or add a line such as 'on 5 draw DECK'",
                     card->number};
    return sound;
}

bool board_read(Board *board, Reader *reader, BoardRequest *request) {
    Lines lines = {0};
    *board = (Board){0};
    bool sound = board_read_lines(&lines, reader, request) &&
                 board_from_lines(board, &lines, reader, request);
    lines_destroy(&lines);
    return sound;
}
