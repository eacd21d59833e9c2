#include "race/best/numbering.h"

#include "base/memory.h"
#include "race/rules/codec.h"

/* Beyond these, the tables alone would be too large, and slow to count. */
enum { MOST_RANKS = 1 << 22, MOST_OFFSETS = 1 << 28 };

static bool bumps_to_start(const RaceRules *rules) {
    return rules->bump >= rules->last_shared;
}

static uint32_t mirror(const CompiledBoard *compiled, uint32_t square) {
    return compiled_board_same_square(compiled, 0, square, 1);
}

static uint64_t exclusive_squares(const CompiledBoard *compiled) {
    uint64_t exclusive = 0;
    for (uint32_t square = 1; bumps_to_start(&compiled->rules) && square < compiled->end;
         square++) {
        uint32_t same = mirror(compiled, square);
        if (same != MOVE_NO_SQUARE && !(compiled->rules.stacks && (compiled->squares[square].safe ||
                                                                   compiled->squares[same].safe)))
            exclusive |= UINT64_C(1) << square;
    }
    return exclusive;
}

static bool leads_back(const CompiledBoard *compiled, uint32_t from, Throw throw) {
    Branches branches;
    branches_begin(&branches, compiled->board);
    return compiled_board_move(compiled, from, throw, &branches.source, NULL).square < from;
}

static uint32_t last_risky_square(const CompiledBoard *compiled) {
    uint32_t last = compiled->rules.bump ? compiled->rules.last_shared : 0;
    for (uint32_t from = last + 1; from < compiled->end; from++)
        for (size_t roll = 0; roll < compiled->chances.count; roll++)
            if (leads_back(compiled, from, compiled->chances.items[roll].throw))
                last = from;
    return last;
}

static uint64_t mirrored(const CompiledBoard *compiled, uint64_t footprint) {
    uint64_t result = 0;
    for (uint32_t square = 1; square < compiled->end; square++) {
        uint32_t same = mirror(compiled, square);
        if (same != MOVE_NO_SQUARE)
            result |= (footprint >> square & 1) << same;
    }
    return result;
}

/* The term for piece i on square s is (s + i) choose (i + 1). Returns how many ranks there are. */
static uint64_t fill_rank_terms(Numbering *numbering) {
    uint64_t ranks = 1;
    for (unsigned piece = 0; piece < numbering->compiled->rules.pieces && ranks <= MOST_RANKS;
         piece++) {
        uint32_t *terms = numbering->rank_terms[piece];
        for (uint32_t square = 1; square <= numbering->compiled->end; square++)
            terms[square] =
                terms[square - 1] + (piece ? numbering->rank_terms[piece - 1][square] : 1);
        ranks += terms[numbering->compiled->end];
    }
    return ranks;
}

/* Places the pieces from `piece` on in every way, and adds the sides that have not yet won. */
static void add_sides(Numbering *numbering, Side side, unsigned piece) {
    const RaceRules *rules = &numbering->compiled->rules;
    uint32_t end = numbering->compiled->end, least = piece ? side.squares[piece - 1] : 0;
    if (piece == rules->pieces) {
        numbering->sides = memory_grow(numbering->sides, &numbering->side_capacity,
                                       numbering->side_count + 1, sizeof side);
        numbering->sides[numbering->side_count++] = side;
        return;
    }
    bool may_share =
        rules->stacks || (rules->bump && !bumps_to_start(rules)) || least == 0 || least == end;
    for (uint32_t square = least + !may_share; square < end + (piece > 0); square++) {
        Side longer = side;
        longer.squares[piece] = (uint8_t)square;
        longer.footprint |= numbering->exclusive & UINT64_C(1) << square;
        longer.score += square == end;
        longer.secure += square > numbering->last_risky;
        longer.progress += square;
        longer.rank += numbering->rank_terms[piece][square];
        add_sides(numbering, longer, piece + 1);
    }
}

static int compare_sides(const void *first, const void *second) {
    const Side *one = first, *other = second;
    if (one->score != other->score)
        return one->score < other->score ? -1 : 1;
    if (one->footprint != other->footprint)
        return one->footprint < other->footprint ? -1 : 1;
    return (one->rank > other->rank) - (one->rank < other->rank);
}

static void group_sides(Numbering *numbering, uint64_t ranks) {
    qsort(numbering->sides, numbering->side_count, sizeof(Side), compare_sides);
    numbering->groups = memory_allocate(numbering->side_count, sizeof(SideGroup));
    numbering->by_rank = memory_allocate(ranks, sizeof(SideNumbers));
    for (uint32_t at = 0; at < numbering->side_count; at++) {
        const Side *side = &numbering->sides[at];
        if (at == 0 || side->score != side[-1].score || side->footprint != side[-1].footprint)
            numbering->groups[numbering->group_count++] =
                (SideGroup){at, at, mirrored(numbering->compiled, side->footprint)};
        SideGroup *group = &numbering->groups[numbering->group_count - 1];
        numbering->by_rank[side->rank] =
            (SideNumbers){at, numbering->group_count - 1, at - group->first};
        group->end++;
        numbering->first_group[side->score + 1] = numbering->group_count;
    }
}

void numbering_visit(const Numbering *numbering, const NumberedLayer *layer,
                     NumberingVisitor *visit, void *context) {
    const SideGroup *groups = numbering->groups;
    const uint32_t *first = numbering->first_group;
    for (unsigned half = 0; half <= (layer->scores[0] != layer->scores[1]); half++) {
        uint32_t own = layer->scores[half], other = layer->scores[!half];
        for (uint32_t side = groups[first[own]].first; side < groups[first[own + 1] - 1].end;
             side++)
            for (uint32_t group = first[other]; group < first[other + 1]; group++)
                if (!(numbering->sides[side].footprint & groups[group].mirrored))
                    visit(context, side, &groups[group]);
    }
}

/* Counts a run of states, and gives it its offset once there is room for that. */
static void number_run(void *context, uint32_t side, const SideGroup *group) {
    Numbering *numbering = context;
    if (numbering->offsets)
        numbering
            ->offsets[(size_t)side * numbering->group_count + (size_t)(group - numbering->groups)] =
            (uint32_t)numbering->state_count;
    numbering->state_count += group->end - group->first;
}

static void number_layers(Numbering *numbering) {
    unsigned pieces = numbering->compiled->rules.pieces;
    numbering->state_count = numbering->layer_count = 0;
    for (uint32_t low = pieces; low-- > 0;)
        for (uint32_t high = pieces; high-- > low;) {
            NumberedLayer *layer = &numbering->layers[numbering->layer_count++];
            *layer = (NumberedLayer){{low, high}, numbering->state_count, 0};
            numbering_visit(numbering, layer, number_run, numbering);
            layer->end = numbering->state_count;
        }
}

static bool has_start(const Numbering *numbering) {
    const SeatStart *starts = numbering->compiled->rules.starts;
    const Side *sides[2];
    for (unsigned seat = 0; seat < 2; seat++) {
        sides[seat] = &numbering->sides[numbering_side(numbering, starts[seat].squares)->side];
        for (unsigned piece = 0; piece < numbering->compiled->rules.pieces; piece++)
            if (sides[seat]->squares[piece] != starts[seat].squares[piece])
                return false;
    }
    return !(sides[0]->footprint & mirrored(numbering->compiled, sides[1]->footprint));
}

bool numbering_init(Numbering *numbering, const CompiledBoard *compiled) {
    *numbering = (Numbering){.compiled = compiled};
    if (compiled->rules.pieces == 1 || compiled->end > NUMBERING_LONGEST || compiled->has_voids ||
        compiled->rules.streak || codec_most_debt(compiled->board))
        return false;
    uint64_t ranks = fill_rank_terms(numbering);
    if (ranks > MOST_RANKS)
        return false;
    numbering->exclusive = exclusive_squares(compiled);
    numbering->last_risky = last_risky_square(compiled);
    add_sides(numbering, (Side){0}, 0);
    group_sides(numbering, ranks);
    if ((uint64_t)numbering->side_count * numbering->group_count > MOST_OFFSETS ||
        !has_start(numbering))
        return false;
    number_layers(numbering);
    return true;
}

void numbering_fill_offsets(Numbering *numbering) {
    numbering->offsets =
        memory_allocate(numbering->side_count * numbering->group_count, sizeof(uint32_t));
    number_layers(numbering);
}

void numbering_destroy(Numbering *numbering) {
    free(numbering->sides);
    free(numbering->groups);
    free(numbering->by_rank);
    free(numbering->offsets);
}

void numbering_state(const Numbering *numbering, uint32_t side, uint32_t other, RaceState *state) {
    unsigned pieces = numbering->compiled->rules.pieces;
    for (unsigned piece = 0; piece < pieces; piece++) {
        state->now.squares[piece] = numbering->sides[side].squares[piece];
        state->now.squares[pieces + piece] = numbering->sides[other].squares[piece];
    }
}
