/* What one shard of a simulation counted, as text that can be added up exactly in any order:
 *
 *     tally 1
 *     program racesim
 *     shard 2 4
 *     run "seed 7"        the lines that describe the whole run; shards of one run share them
 *     series NAME         a histogram, then `count VALUE TIMES` for each value seen
 *     count 9 1412
 *     end CHECKSUM        CRC-32, in decimal, of the lines above as they are written
 */
#ifndef SIM_TALLY_H
#define SIM_TALLY_H

#include "base/names.h"
#include "sim/histogram.h"
#include "sim/shard.h"
#include "text/reader.h"

/* Over all series together, since a histogram's memory follows its largest value. */
enum { TALLY_MOST_SERIES = 4096, TALLY_MOST_VALUES = 1 << 26 };

typedef struct {
    const char *program;
    Shard shard;
    Buffer run; /* lines, each ending in \n, from which the program can rebuild the run */
    Names series_names;
    Histogram *series;
    size_t series_capacity;
} Tally;

void tally_init(Tally *tally, const char *program, Shard shard);
void tally_destroy(Tally *tally);

/* The named series, empty if it is new. Valid until the next call. */
Histogram *tally_series(Tally *tally, Span name);

void tally_write(const Tally *tally, Buffer *out);

/* Reads the stream's next tally into a fresh one of the same program. False at the end or after a
 * fault. */
bool tally_read(Tally *tally, Reader *reader);

#endif
