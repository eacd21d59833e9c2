#include "race/format/parse.h"

#include "race/format/keywords.h"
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

static bool parse_rule(KeywordParser *keywords, const Lines *lines, Rule rule) {
    const BoardParser *parser = keywords->target;
    for (const Line *line = parser->first[rule]; line && line < lines->items + lines->count; line++)
        if (line->rule == rule && !(line_words(line, &keywords->words, keywords->reader) &&
                                    rule_row(rule)->keyword.parse(keywords, keywords->target)))
            return line_name_override(line, keywords->reader);
    return true;
}

/* Makes the squares and counts the throws, which the rules after `faces` refer to. */
static bool lay_out(BoardParser *parser) {
    if (parser->listed)
        board_lay_squares(parser->board, (uint32_t)parser->listed + 1);
    for (uint32_t at = 0; at < parser->listed; at++)
        board_square(parser->board, at + 1)->points = parser->points[at];
    dice_count_ways(&parser->rules->dice, parser->ways);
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
                   "nobody can ever win: the target is %" PRIu32 " points, and a %s can bring at "
                   "most %" PRIu32 " to End",
                   parser->rules->target, players > 1 ? "player" : "lone player",
                   reachability.most_points);
    return line_name_override(line, parser->reader);
}

/* A board is not refused just because a lone player cannot reach End, if several players can.
 * The lone player's games are then draws. */
static bool check_winnable(BoardParser *parser, const BoardRequest *request) {
    unsigned players = request->most_players;
    uint32_t end = parser->board->end->number;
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
    for (Rule rule = 0; sound && rule < RULE_COUNT; rule++)
        sound = parse_rule(&keywords, lines, rule) && (rule != RULE_FACES || lay_out(parser));
    keywords_destroy(&keywords);
    return sound;
}

bool board_read(Board *board, Reader *reader, BoardRequest *request) {
    BoardParser parser = {.board = board, .rules = &board->rules, .reader = reader};
    Lines lines = {0};
    *board = (Board){0};
    dice_init(&board->rules.dice, 1, 6);
    bool sound =
        lines_read(&lines, reader) && spreadsheet_to_rules(&lines, reader, &request->notice);
    for (size_t at = 0; sound && at < request->override_count; at++)
        sound = lines_override(&lines, request->overrides[at], reader);
    sound = sound && parse_lines(&parser, &lines) && check_winnable(&parser, request);
    free(parser.points);
    lines_destroy(&lines);
    return sound;
}
