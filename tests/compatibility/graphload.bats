# The record of release 1.0. The files under 1.0/ never change, and later releases must match them.
load ../helpers

RECORD=$HERE/1.0/graphload
FORMATS=(edges csv matrix dot graph6 sparse6 dimacs graphml json)

@test "a tunnels file is written as it was read" {
    graphload "$RECORD/yard.tunnels" | cmp - "$RECORD/yard.tunnels"
}

@test "each format is written as it was" {
    for format in "${FORMATS[@]}"; do
        graphload -q --to "$format" "$RECORD/yard.tunnels" | cmp - "$RECORD/yard.$format"
    done
}

@test "each format is read as it was" {
    for format in "${FORMATS[@]}"; do
        graphload -q "$RECORD/yard.$format"
    done | cmp - "$RECORD/read-back"
}

@test "each kind of graph, and each seed, gives what it gave" {
    for kind in garden 'grid 3 2' 'bridgit 3' 'complete 4' 'random 12 9' 'random 6 12' 'regular 10 3' 'regular 7 4'; do
        # shellcheck disable=SC2086 # the kind and its sizes are several words
        graphload gen $kind --seed 1
    done | cmp - "$RECORD/made"
}

@test "stats keeps its columns" {
    graphload stats -o csv "$RECORD/made" | cmp - "$RECORD/stats.csv"
}
