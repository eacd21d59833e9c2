/* 95% confidence intervals. */
#ifndef SIM_INTERVAL_H
#define SIM_INTERVAL_H

#include <stdint.h>

/* Standard errors in half of a 95% interval. */
#define INTERVAL_Z_95 1.959963984540054

typedef struct {
    double low, high;
    double half_width;
} Interval;

/* Wilson's interval for a share, which has a width even at 0 and 1. Its centre is nearer to a half
 * than the share is, so the bounds are not the share plus and minus `half_width`. All three are NAN
 * without trials. */
Interval interval_of_share(uint64_t successes, uint64_t trials);

#endif
