# The records of swampd 1.0 and 1.1. Later releases read these files and print these bytes.
load ../helpers
load record

OLD=$HERE/1.0/swampd
TRAITS=$HERE/1.1/swampd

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
    swampd sim -s 1 -g 20000 -o tsv | extends "$OLD/summary.tsv"
    swampd sim -s 1 -g 200 -o tsv --table survival "$OLD/lives.swamp" | extends "$OLD/survival.tsv"
}

@test "swampd: an old shard merges with a new one" {
    swampd sim -s 1 -g 20000 --shard 1/2 | cmp - "$OLD/shard.tally"
    swampd sim -s 1 -g 20000 --shard 2/2 | swampd merge -o tsv "$OLD/shard.tally" - | extends "$OLD/summary.tsv"
}

@test "swampd: kinds with strength and steps give the same states and log" {
    swampd new -s 7 --size 5 --lethal 3 --species "$TRAITS/traits.species" | swampd --restart -n 500 |
        cmp - "$TRAITS/traits.swamp"
    swampd --restart -n 12 --events log "$TRAITS/traits.swamp" | cmp - "$TRAITS/later.swamp"
    extends "$TRAITS/events.tsv" <log
}

@test "swampd: a study gives the same rows, and its old shard merges with a new one" {
    swampd sim -s 1 --precision 1 -n 20 --vary 'lethal 2..3' -o tsv "$TRAITS/traits.swamp" | extends "$TRAITS/sweep.tsv"
    swampd sim -s 1 -g 2000 --shard 2/2 --species "$TRAITS/traits.species" |
        swampd merge -o tsv --table survival -n 10 "$TRAITS/shard.tally" - | extends "$TRAITS/survival.tsv"
}

@test "swampd: set gives the same state, and a what-if shard from a state merges with a new one" {
    swampd set -q --size 6 --spawn 0.5 --species "$TRAITS/traits.species" "$OLD/lives.swamp" | cmp - "$TRAITS/set.swamp"
    swampd sim -s 2 -g 400 --lethal 2 --shard 2/2 "$TRAITS/traits.swamp" |
        swampd merge -o tsv -n 5 "$TRAITS/what-if.tally" - | extends "$TRAITS/what-if.tsv"
    swampd sim -s 3 -g 200 --vary 'kind imp i 1 strength {0,2} steps 0..2..2' -o tsv | extends "$TRAITS/kinds.tsv"
}
