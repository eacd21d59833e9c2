#include "sim/interval.h"

#include <math.h>

Interval interval_of_share(uint64_t successes, uint64_t trials) {
    if (trials == 0)
        return (Interval){NAN, NAN, NAN};
    double count = (double)trials, share = (double)successes / count;
    double z_squared = INTERVAL_Z_95 * INTERVAL_Z_95;
    double centre = ((double)successes + z_squared / 2) / (count + z_squared);
    double half_width =
        INTERVAL_Z_95 * sqrt(count * share * (1 - share) + z_squared / 4) / (count + z_squared);
    return (Interval){fmax(centre - half_width, 0), fmin(centre + half_width, 1), half_width};
}
