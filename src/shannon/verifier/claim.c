/* Reads a proof and checks its syntax. check.c decides whether it is true. */
#include "shannon/verifier/claim.h"

#include "base/memory.h"
#include "graph/graph.h"

const char *const claim_kind_names[] = {"woodchuck", "gardener", "first", NULL};
const char *const claim_tag_names[] = {"red", "blue", "first", "cut", NULL};

void claim_destroy(Claim *claim) {
    buffer_destroy(&claim->name);
    names_destroy(&claim->vertices);
    keywords_destroy(&claim->parser);
    free(claim->edges);
}

static bool read_tag(Reader *reader, Span word, ClaimedEdge *edge) {
    Span value = word, owner;
    int side = span_cut(&value, '=', &owner) ? span_find_keyword(owner, claim_kind_names) : -1;
    if (side != CLAIM_WOODCHUCK && side != CLAIM_GARDENER)
        return reader_fail(reader,
                           "'%.*s' is not a state or a mark; expected a mark such as woodchuck=red "
                           "or gardener=first, or quotes around a name with spaces",
                           SPAN_SHOWN(word));
    int tag = span_find_keyword(value, claim_tag_names);
    if (tag < 0)
        return reader_fail_unknown(reader, "mark", value, claim_tag_names);
    if (edge->tags[side] != TAG_NONE)
        return reader_fail(reader, "two marks for the %s; a tunnel takes one at most",
                           claim_kind_names[side]);
    edge->tags[side] = (uint8_t)tag;
    return true;
}

static bool read_edge(KeywordParser *parser, void *target) {
    Claim *claim = target;
    const Words *words = &parser->words;
    int state = words->count > 3 ? span_find_keyword(words->word[3], tunnel_state_names) : -1;
    ClaimedEdge edge = {.line = parser->reader->line,
                        .state = (uint8_t)(state < 0 ? TUNNEL_OPEN : state),
                        .tags = {TAG_NONE, TAG_NONE}};
    edge.from = names_add(&claim->vertices, words->word[1]);
    edge.to = names_add(&claim->vertices, words->word[2]);
    for (size_t at = state < 0 ? 3 : 4; at < words->count; at++)
        if (!read_tag(parser->reader, words->word[at], &edge))
            return false;
    claim->edges =
        memory_grow(claim->edges, &claim->edge_capacity, claim->edge_count + 1, sizeof edge);
    claim->edges[claim->edge_count++] = edge;
    return true;
}

static bool read_vertex(KeywordParser *parser, void *target) {
    Claim *claim = target;
    uint32_t vertex = names_add(&claim->vertices, parser->words.word[1]);
    claim->hole = span_is(parser->words.word[0], "hole") ? vertex : claim->hole;
    claim->garden = span_is(parser->words.word[0], "garden") ? vertex : claim->garden;
    return true;
}

static bool read_name(KeywordParser *parser, void *target) {
    Claim *claim = target;
    words_join(&claim->name, &parser->words, 1);
    return true;
}

static bool read_result(KeywordParser *parser, void *target) {
    Claim *claim = target;
    int kind = keywords_choice(parser, 1, "result", claim_kind_names);
    claim->kind = (ClaimKind)kind;
    claim->result_line = parser->reader->line;
    return kind >= 0;
}

/* The claim does not depend on whose turn it is, so the side is checked and not kept. */
static bool read_turn(KeywordParser *parser, void *target) {
    (void)target;
    return side_from_name(parser->words.word[1]) != SIDE_NONE ||
           reader_fail(parser->reader, "expected 'turn gardener|woodchuck'");
}

static bool read_spanning(KeywordParser *parser, void *target) {
    Claim *claim = target;
    if (claim->version < 2)
        return reader_fail(parser->reader, "a proof of the spanning game opens with 'proof 2'");
    return keywords_number(parser, 1, "the count of vertices", 1, GRAPH_MOST_VERTICES,
                           &claim->spanned_count);
}

static bool check_terminals(const Claim *claim, Reader *reader) {
    if (claim->spanned_count)
        return (claim->hole == NO_VERTEX && claim->garden == NO_VERTEX) ||
               reader_fail(reader, "a proof of the spanning game has no 'hole' or 'garden' line");
    if (claim->hole == NO_VERTEX || claim->garden == NO_VERTEX)
        return reader_fail(reader, "the proof has no '%s' line",
                           claim->hole == NO_VERTEX ? "hole" : "garden");
    if (claim->hole == claim->garden)
        return reader_fail(reader,
                           "the hole and the garden are both '%.*s'; a game needs two vertices",
                           SPAN_SHOWN(names_get(&claim->vertices, claim->hole)));
    return true;
}

/* The mark "cut" is the gardener's, and takes the place of her colours in the spanning game. */
static bool check_tags_suit_game(const Claim *claim, Reader *reader) {
    for (const ClaimedEdge *edge = claim->edges; edge < claim->edges + claim->edge_count; edge++) {
        Tag hers = edge->tags[CLAIM_GARDENER];
        if (edge->tags[CLAIM_WOODCHUCK] == TAG_CUT || (hers == TAG_CUT && !claim->spanned_count))
            return reader_fail_at(reader, edge->line,
                                  "the mark 'cut' is only for the gardener in the spanning game; "
                                  "expected red, blue or first");
        if (hers <= TAG_BLUE && claim->spanned_count)
            return reader_fail_at(
                reader, edge->line,
                "in the spanning game the gardener's marks are 'cut' and 'first'");
    }
    return true;
}

static bool read_end(KeywordParser *parser, void *target) {
    Claim *claim = target;
    const Choice *missing = keywords_missing(parser);
    claim->end_line = parser->reader->line;
    if (missing)
        return reader_fail(parser->reader, "the proof has no '%s' line", missing->name);
    return check_terminals(claim, parser->reader) && check_tags_suit_game(claim, parser->reader) &&
           keywords_number(parser, 1, "the count of edges", 0, GRAPH_MOST_EDGES,
                           &claim->stated_edge_count);
}

/* The keywords of every line but the first. */
static const Choice *keyword_at(size_t index) {
    static const Keyword rows[] = {
        {{"edge", "U V [STATE] [MARK...]", NULL}, KEYWORD_REPEATS, read_edge},
        {{"vertex", "NAME", NULL}, KEYWORD_REPEATS, read_vertex},
        {{"result", "woodchuck|first|gardener", NULL}, KEYWORD_REQUIRED, read_result},
        {{"hole", "NAME", NULL}, 0, read_vertex},
        {{"garden", "NAME", NULL}, 0, read_vertex},
        {{"spanning", "VERTICES", NULL}, 0, read_spanning},
        {{"tunnels", "[NAME...]", NULL}, 0, read_name},
        {{"turn", "gardener|woodchuck", NULL}, 0, read_turn},
        {{"end", "EDGES", NULL}, 0, read_end}};
    return index < COUNT_OF(rows) ? &rows[index].choice : NULL;
}

bool claim_read(Claim *claim, Reader *reader) {
    KeywordParser *parser = &claim->parser;
    Words *words = &parser->words;
    *parser =
        (KeywordParser){.rows = keyword_at, .reader = reader, .target = claim, .words = *words};
    if (!words_read(words, reader))
        return false;
    if (!span_is(words->word[0], "proof"))
        return reader_fail(reader, "this is not a proof, which opens with 'proof 1'; "
                                   "shannon-judge solve --proof writes one");
    claim->version =
        words_expect(words, reader, 2, "proof 1") ? keywords_version(parser, "proof", 2) : 0;
    if (!claim->version)
        return false;
    claim->hole = claim->garden = NO_VERTEX;
    claim->spanned_count = 0;
    names_clear(&claim->vertices);
    claim->name.length = claim->edge_count = claim->end_line = 0;
    claim->edges = memory_grow(claim->edges, &claim->edge_capacity, 0, sizeof *claim->edges);
    while (!claim->end_line) {
        if (!words_read(words, reader) || span_is(words->word[0], "proof"))
            return reader_fail(reader, "the proof is cut short; it must close with 'end EDGES'");
        if (!keywords_parse(parser))
            return false;
        if (claim->vertices.count > GRAPH_MOST_VERTICES || claim->edge_count > GRAPH_MOST_EDGES)
            return reader_fail(reader, "the proof is over the limit of %d vertices or %d edges",
                               GRAPH_MOST_VERTICES, GRAPH_MOST_EDGES);
    }
    return true;
}
