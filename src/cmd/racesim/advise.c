/* racesim advise: what each choice is worth in one position. */
#include "cli/options.h"
#include "cmd/racesim/options/load.h"
#include "cmd/racesim/options/solver.h"
#include "cmd/racesim/output/listing.h"
#include "cmd/racesim/verbs.h"
#include "race/format/rolls.h"

#include <math.h>

enum { PLACES = 8 };
static const double LAST_PLACE = 1e-8, PRECISION = 1e-9;

static const Option option_rolls = {0, "rolls", "LIST",
                                    "the throw to advise on; under 'bust', all throws of the turn"};
static const Option option_mover = {0, "mover", "SEAT", "who is to move (default: A)"};

typedef struct {
    Listing listing;
    SolverOptions solver;
    unsigned players, mover;
    const char *rolls;
} Job;

/* Leaves the state before the last throw, and the choices after it. */
static Status play_rolls(const Job *job, const CompiledBoard *compiled, RaceState *state,
                         RaceChoices *choices) {
    RollList rolls;
    Stepper stepper = {.compiled = compiled, .chance = &rolls.source};
    rolls_init(&rolls, compiled->board, job->rolls);
    for (Throw throw; rolls_take(&rolls, state, &throw);) {
        step_list_choices(&stepper, state, throw, choices);
        if (rolls.fault || !rolls_are_left(&rolls))
            return load_check_rolls(&rolls);
        if (compiled->rules.pieces > 1)
            rolls.fault = "a piece must be chosen before the next throw; give one throw";
        else if (step_apply(&stepper, state, choices, choices->count - 1).ending != ENDING_NONE ||
                 state->mover != job->mover || state->rounds)
            rolls.fault = "the turn ends there; give the throws of one turn";
    }
    return rolls.fault
               ? load_check_rolls(&rolls)
               : message_error(STATUS_INVALID, NOWHERE, "advise needs the throw, as in --rolls 3");
}

static void write_choice(Job *job, const BestPlay *best, const RaceState *state,
                         const RaceChoices *choices, unsigned chosen) {
    const RaceChoice *choice = &choices->items[chosen];
    Bounds value = best_evaluate(best, state, choices, chosen);
    RaceState after = *state;
    Buffer text = {0};
    Table *table = listing_begin_row(&job->listing, job->players);
    table_text(table, (Span){&(char){board_seat_letter(job->mover)}, 1});
    rolls_write(best->compiled.board, choices->throw, &text);
    table_text(table, buffer_span(&text));
    text.length = 0;
    StepResult step =
        step_apply(&(Stepper){.compiled = &best->compiled, .log = &(MoveLog){.events = &text}},
                   &after, choices, chosen);
    table_string(table, best->compiled.rules.pieces > 1
                            ? (choice->move.square == MOVE_NO_SQUARE ? "pass" : "move")
                        : choice->rolls_on ? "roll"
                                           : "stop");
    table_count(table, step.from);
    table_count(table, step.to);
    table_decimal(table, job->players == 2 ? bounds_middle(value) : NAN, PLACES);
    table_decimal(table, job->players == 1 ? bounds_middle(value) + 1 : NAN, PLACES);
    table_decimal(table, ceil((value.high - value.low) / 2 / LAST_PLACE + 0.5) * LAST_PLACE,
                  PLACES);
    table_string(table, chosen == best_choose(best, state, choices) ? "best" : "");
    table_text(table, buffer_span(&text));
    buffer_destroy(&text);
}

static void write_choices(Job *job, const RaceRun *run, const BestPlay *best,
                          const RaceState *state, const RaceChoices *choices) {
    static const Column columns[] = {
        LISTING_COLUMNS,
        {"seat", COLUMN_WORDS, 0},
        {"throw", COLUMN_NUMBERS, 0},
        {"choice", COLUMN_WORDS, 0},
        {"from", COLUMN_NUMBERS, 0},
        {"to", COLUMN_NUMBERS, 0},
        {"win_rate", COLUMN_NUMBERS, 0},
        {"mean_turns", COLUMN_NUMBERS, 0},
        {"error_bound", COLUMN_NUMBERS, 0},
        {"advice", COLUMN_WORDS, 0},
        {"events", COLUMN_WORDS, 0},
    };
    listing_begin(&job->listing, run, false);
    listing_open_table(&job->listing, columns, COUNT_OF(columns));
    for (unsigned chosen = 0; chosen < choices->count; chosen++)
        write_choice(job, best, state, choices, chosen);
    listing_close_table(&job->listing);
}

static Status advise(RaceRun *run, const BoardSource *source, void *context) {
    Job *job = context;
    BestPlay best;
    RaceChoices choices = {0};
    if (!rules_have_choices(&run->board.rules))
        return message_error(STATUS_INVALID, (Place){source->file, 0},
                             "this game has no choices, which come with 'pieces' or 'bust'");
    best_init(&best, &run->board, job->players);
    best.start.mover = job->mover;
    RaceState state = best.start;
    Status status = play_rolls(job, &best.compiled, &state, &choices);
    if (status == STATUS_DONE)
        status = solver_get_best(&job->solver, &best, source->file);
    if (status == STATUS_DONE)
        write_choices(job, run, &best, &state, &choices);
    best_destroy(&best);
    return status;
}

static Status run_verb(const Arguments *arguments) {
    Job job = {.listing = listing_from_arguments(arguments),
               .solver = solver_options(arguments, PRECISION)};
    job.players = load_one_set(arguments, "advice is on one game");
    job.mover = (unsigned)arguments_choice(
        arguments, &option_mover, (const char *[]){"a", job.players > 1 ? "b" : NULL, NULL}, 0);
    job.rolls = arguments_text(arguments, &option_rolls, "");
    return load_runs(arguments, (LoadRequest){.sets = 1U << job.players,
                                              .handle = advise,
                                              .context = &job,
                                              .strategy = STRATEGY_BEST});
}

static const Option *const options[] = {
    &option_rolls,  &option_mover, &option_players, &option_set,       &option_unset, &option_load,
    &option_memory, &option_jobs,  &option_output,  &option_no_header, NULL};

const Verb verb_advise = {
    .name = "advise",
    .operands = "[BOARD...]",
    .summary = "Say what each choice is worth after a throw, in the position that the board's "
               "'start' lines give.",
    .example = "racesim advise --rolls 3 --set 'pieces 3' --set 'start A 0,0,7' ur.board",
    .options = options,
    .run = run_verb,
};
