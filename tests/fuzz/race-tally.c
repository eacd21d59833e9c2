/* The `run` lines of a racesim tally, which the tally's checksum would keep the fuzzer from. */
#include "fuzz.h"
#include "race/view/svg.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Tally tally;
    RaceRun run;
    Buffer out = {0};
    tally_init(&tally, "racesim", (Shard){1, 1});
    buffer_add(&tally.run, (Span){(const char *)data, size});
    histogram_add(tally_series(&tally, span_of("1.A")), 4, 3);
    histogram_add(tally_series(&tally, span_of("2.B")), 5, 2);
    histogram_add(tally_series(&tally, span_of("2.draw")), 0, 1);
    histogram_add(tally_series(&tally, span_of("2.visits")), 7, 1);
    if (!run_from_tally(&run, &tally))
        race_view_svg(&run, &out);
    buffer_destroy(&out);
    run_destroy(&run);
    tally_destroy(&tally);
    return 0;
}
