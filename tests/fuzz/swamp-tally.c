/* The `run` lines of a swampd tally, which the tally's checksum would keep the fuzzer from. */
#include "fuzz.h"

#include "swamp/view/report_tables.h"

static void discard(Span rows) {
    (void)rows;
}

static void print_table(const SwampTotals *totals, size_t choice) {
    ReportTable report = {.style = {.format = (TableFormat)(choice % 4), .write = discard},
                          .survival = choice & 4,
                          .is_sweep = choice & 8,
                          .turns = choice % 7};
    report_table_add(&report, totals);
    report_table_finish(&report);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Tally tally;
    SwampTotals totals;
    tally_init(&tally, "swampd", (Shard){1, 1});
    buffer_add(&tally.run, (Span){(const char *)data, size});
    histogram_add(tally_series(&tally, span_of("turns")), 4, 3);
    histogram_add(tally_series(&tally, span_of("kills")), 1, 3);
    if (!totals_read(&totals, &tally))
        print_table(&totals, size);
    tally_destroy(&tally);
    return 0;
}
