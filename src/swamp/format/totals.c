#include "swamp/format/totals.h"

#include "base/checksum.h"
#include "base/number.h"
#include "swamp/format/rule_table.h"
#include "swamp/format/species.h"
#include "swamp/format/state.h"

#include <inttypes.h>

void totals_describe_start(const Swamp *saved, Buffer *out) {
    Buffer state = {0};
    swamp_state_write(saved, &state);
    buffer_format(out, "turn %" PRIu64 " of state %08" PRIx32, saved->life.turns,
                  checksum_add(0, buffer_span(&state)));
    buffer_destroy(&state);
}

/* The `kinds` line is for the report. The `species` line is a checksum of all the kinds, because
 * their order also decides which games a seed gives. */
static void describe_kinds(const Bestiary *bestiary, Buffer *out) {
    Buffer lines = {0};
    const char *before = "kinds ";
    for (const EnemyKind *kind = bestiary->kinds; kind < bestiary->kinds + bestiary->count; kind++)
        if (enemy_kind_has_traits(kind)) {
            buffer_format(out, "%s%s %" PRIu32 "/%" PRIu32, before, kind->name, kind->frequency,
                          bestiary->total_frequency);
            species_write_traits(kind, out);
            before = ", ";
        }
    species_write_kinds(bestiary, &lines);
    buffer_format(out, "\nspecies %08" PRIx32 "\n", checksum_add(0, buffer_span(&lines)));
    buffer_destroy(&lines);
}

void totals_describe_run(Tally *tally, const SwampSimulation *simulation, uint64_t games,
                         Span start) {
    const SwampRules *rules = &simulation->start->rules;
    buffer_format(&tally->run, "seed %" PRIu64 "\ngames %" PRIu64 "\n", simulation->seed, games);
    swamp_rule_write_all(rules, &tally->run);
    if (rules->bestiary->has_traits)
        describe_kinds(rules->bestiary, &tally->run);
    if (start.length)
        buffer_format(&tally->run, "from %.*s\n", (int)start.length, start.text);
}

void totals_add(Tally *tally, const SwampWorker *worker) {
    histogram_merge(tally_series(tally, span_of("turns")), &worker->turns);
    histogram_merge(tally_series(tally, span_of("kills")), &worker->kills);
}

const Histogram *totals_turns(Tally *tally) {
    return tally_series(tally, span_of("turns"));
}

static bool read_rule(SwampRules *rules, Span name, Span value) {
    Buffer advice = {0};
    bool read = false;
    for (const SwampRule *rule = swamp_rule_table; rule < swamp_rule_table + swamp_rule_count;
         rule++)
        if (span_is(name, rule->keyword.choice.name))
            read = swamp_rule_read(rule, value, rules, &advice);
    buffer_destroy(&advice);
    return read;
}

static bool read_run_line(SwampTotals *totals, Span value) {
    Span name;
    span_cut(&value, ' ', &name);
    if (span_is(name, "seed"))
        return number_read_unsigned(value, &totals->seed);
    if (span_is(name, "games"))
        return number_read_unsigned(value, &totals->games);
    if (span_is(name, "kinds"))
        totals->kinds = value;
    else if (span_is(name, "from"))
        totals->start = value;
    else
        return span_is(name, "species") || read_rule(&totals->rules, name, value);
    return true;
}

const char *totals_read(SwampTotals *totals, Tally *tally) {
    *totals = (SwampTotals){.rules = swamp_rule_defaults(), .turns = *totals_turns(tally)};
    totals->kills = *tally_series(tally, span_of("kills"));
    for (Span rest = buffer_span(&tally->run), line; span_cut(&rest, '\n', &line);)
        if (!read_run_line(totals, line))
            return "these tallies have a 'run' line that this release does not know; merge them "
                   "with the release that wrote them";
    if (totals->games == 0 || histogram_total(&totals->turns) != totals->games ||
        histogram_total(&totals->kills) != totals->games)
        return "the counts in these tallies do not add up to the number of games; run the shards "
               "again";
    return NULL;
}
