# The record of swampd 1.0. Later releases read these files and print these bytes.
load ../helpers
load record

OLD=$HERE/1.0/swampd

@test "swampd: a seed gives the same state, and a species file the same kinds" {
    swampd new -s 7 | swampd --restart -n 1000 | cmp - "$OLD/lives.swamp"
    swampd new -s 8 --game 3 --size 300 --spawn 0.9 --lethal 3 --fight step --species "$OLD/dragons.species" |
        swampd -n 30 | cmp - "$OLD/large.swamp"
}

@test "swampd: saved states go on as they would have" {
    swampd -n 25 "$OLD/lives.swamp" "$OLD/large.swamp" | cmp - "$OLD/later.swamp"
    swampd show -o tsv "$OLD/later.swamp" | cmp - "$OLD/later.tsv"
}

@test "swampd: the event log keeps its form" {
    for format in tsv csv json text; do
        swampd new -s 7 --game 2 | swampd -n all --events $format -o $format >/dev/null
        cmp $format "$OLD/events.$format"
    done
}

@test "swampd: rows that a crash left owing are delivered" {
    cp "$OLD/lives.swamp" state && chmod u+w state
    { printf 'pending 1\0%s\0%s' "$(cat "$OLD/pending.mark")" "$PWD/log" && cat "$OLD/pending.rest"; } >.state.pending
    swampd --state state -n 0
    cmp log "$OLD/pending.tsv"
}

@test "swampd: a seed gives the same simulation" {
    swampd sim -s 1 -g 20000 -o tsv | cmp - "$OLD/summary.tsv"
    swampd sim -s 1 -g 200 -o tsv --table survival "$OLD/lives.swamp" | extends "$OLD/survival.tsv"
}

@test "swampd: an old shard merges with a new one" {
    swampd sim -s 1 -g 20000 --shard 1/2 | cmp - "$OLD/shard.tally"
    swampd sim -s 1 -g 20000 --shard 2/2 | swampd merge -o tsv "$OLD/shard.tally" - | cmp - "$OLD/summary.tsv"
}
