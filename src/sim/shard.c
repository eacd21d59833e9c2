#include "sim/shard.h"

static uint64_t items_in_first(uint64_t parts, Shard shard, uint64_t items) {
    uint64_t longer = items % shard.count;
    return items / shard.count * parts + (parts < longer ? parts : longer);
}

Range shard_range(Shard shard, Range items) {
    uint64_t count = items.end - items.first;
    if (shard.count == 0)
        return items;
    return (Range){items.first + items_in_first(shard.number - 1, shard, count),
                   items.first + items_in_first(shard.number, shard, count)};
}
