#include "race/best/side_moves.h"

#include "base/memory.h"

/* The first side has all its pieces on Start, where they block no move. */
enum { SIDE_ON_START = 0 };

static RaceChoices choices_after(const CompiledBoard *compiled, const RaceState *state,
                                 size_t roll) {
    RaceChoices choices;
    step_list_choices(&(Stepper){.compiled = compiled}, state, compiled->chances.items[roll].throw,
                      &choices);
    return choices;
}

uint32_t side_moves_count_by_step(const Numbering *numbering, uint32_t side) {
    RaceState state = {0};
    uint32_t count = 0;
    numbering_state(numbering, side, SIDE_ON_START, &state);
    for (size_t roll = 0; roll < numbering->compiled->chances.count; roll++)
        count += choices_after(numbering->compiled, &state, roll).count;
    return count;
}

static SideMove move_of(const Numbering *numbering, RaceState state, const RaceChoices *choices,
                        unsigned chosen) {
    StepResult step =
        step_apply(&(Stepper){.compiled = numbering->compiled}, &state, choices, chosen);
    return (SideMove){*numbering_side(numbering, state.now.squares),
                      step.visited == MOVE_NO_SQUARE ? 0 : (uint8_t)step.visited, state.mover,
                      step.ending != ENDING_NONE};
}

static void list_moves(SideMoves *table, const Numbering *numbering) {
    size_t capacity = 0;
    uint32_t count = 0, *end = table->first_moves + 1;
    RaceState state = {0};
    for (uint32_t side = 0; side < numbering->side_count; side++) {
        numbering_state(numbering, side, SIDE_ON_START, &state);
        for (size_t roll = 0; roll < table->rolls; roll++, *end++ = count) {
            RaceChoices choices = choices_after(numbering->compiled, &state, roll);
            table->moves =
                memory_grow(table->moves, &capacity, count + choices.count, sizeof(SideMove));
            for (unsigned chosen = 0; chosen < choices.count; chosen++)
                table->moves[count++] = move_of(numbering, state, &choices, chosen);
        }
    }
}

/* The step is given a move straight from Start, whether or not a roll could make it. */
static SideNumbers land_on(const Numbering *numbering, uint32_t side, uint32_t square) {
    const CompiledBoard *compiled = numbering->compiled;
    RaceChoices choices = {.count = 1, .items = {{.move = {.square = square}}}};
    RaceState state = {0};
    numbering_state(numbering, SIDE_ON_START, side, &state);
    if (step_apply(&(Stepper){.compiled = compiled}, &state, &choices, 0).visited != square)
        return (SideNumbers){.side = SIDE_BLOCKS};
    return *numbering_side(numbering, state.now.squares + compiled->rules.pieces);
}

void side_moves_init(SideMoves *table, const Numbering *numbering) {
    size_t rolls = numbering->compiled->chances.count, squares = numbering->compiled->end + 1;
    *table = (SideMoves){rolls, squares, NULL,
                         memory_allocate(numbering->side_count * rolls + 1, sizeof(uint32_t)),
                         memory_allocate(numbering->side_count * squares, sizeof(SideNumbers))};
    list_moves(table, numbering);
    for (uint32_t side = 0; side < numbering->side_count; side++)
        for (uint32_t square = 0; square < squares; square++)
            table->landed_on[side * squares + square] = land_on(numbering, side, square);
}

void side_moves_destroy(SideMoves *table) {
    free(table->moves);
    free(table->first_moves);
    free(table->landed_on);
}
