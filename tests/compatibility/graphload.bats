# The records of the releases. Their files never change, and later releases must match them.
load ../helpers
load record

RECORD=$HERE/1.0/graphload
ADDED=$HERE/1.1/graphload
FORMATS=(edges csv matrix dot graph6 sparse6 dimacs graphml json)

@test "1.0: a tunnels file is written as it was read" {
    graphload "$RECORD/yard.tunnels" | cmp - "$RECORD/yard.tunnels"
}

@test "1.0: each format is written as it was" {
    for format in "${FORMATS[@]}"; do
        graphload -q --to "$format" "$RECORD/yard.tunnels" | cmp - "$RECORD/yard.$format"
    done
}

@test "1.0: each format is read as it was" {
    for format in "${FORMATS[@]}"; do
        graphload -q "$RECORD/yard.$format"
    done | cmp - "$RECORD/read-back"
}

@test "1.0: each kind of graph, and each seed, gives what it gave" {
    for kind in garden 'grid 3 2' 'bridgit 3' 'complete 4' 'random 12 9' 'random 6 12' 'regular 10 3' 'regular 7 4'; do
        # shellcheck disable=SC2086 # the kind and its sizes are several words
        graphload gen $kind --seed 1
    done | cmp - "$RECORD/made"
}

@test "1.0: stats keeps its columns" {
    graphload stats -o csv "$RECORD/made" | cmp - "$RECORD/stats.csv"
}

@test "1.1: each added format is written and read as it was" {
    for format in adjlist dict gexf; do
        graphload -q --to $format "$RECORD/yard.tunnels" | cmp - "$ADDED/yard.$format"
    done
    graphload -q "$ADDED"/yard.* "$ADDED"/typed/* | cmp - "$ADDED/read-back"
}

@test "1.1: the options that read and change a graph give what they gave" {
    {
        graphload --position --hole roses --garden Café "$RECORD/yard.tunnels"
        printf 'Roads\nkm,here,there\n3,a,b\n1,b,c\n' | graphload -q --strict --skip 1 --columns there,here
        printf 'a b\nb a\na b\nc c\nb c\n' | graphload -q --repeats mutual
    } | cmp - "$ADDED/options"
}
