#include "base/hash.h"

#include <unistd.h>

uint64_t hash_key = RANDOM_GOLDEN_STEP;

/* Where the system gives no random bytes, the process number and an address still vary. */
void hash_choose_key(void) {
    uint64_t key = 0;
    if (!random_from_system(&key, sizeof key))
        key = random_derive((uint64_t)getpid(), (uintptr_t)&key);
    hash_key = key | 1;
}
