#!/usr/bin/env bash
# The solver against the textbook pebble game, its growth, its proofs, and a census.
# PARTS names the sections to run, as in PARTS='tidy tiles'.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

build_peer shannon_plain
build_peer shannon_families
build_peer shannon_tiles

FAMILIES=(grid bridgit trees regular sparse)

# Edges are taken as listed, as the peer takes them.
SOLVE=(shannon-judge solve -j 1 --hole 0 --garden 1 --repeats keep)

# Runs the peer for at most the seconds that follow. If it is stopped, the output is empty.
# shellcheck disable=SC2016 # the inner shell expands $1
PEER=(sh -c 'timeout "$1" shannon_plain 600000 0 1 || [ $? = 124 ]' sh)

# choose_graph FAMILY EDGES [tidy]
choose_graph() {
    INPUT=$(made "$1-$2${3:+-$3}.edges" shannon_families "$@")
}

# choose_tiles SEED EDGES. Each terminal gets a loop, since the thinning may leave it with no edge.
choose_tiles() {
    INPUT=$WORK/tiles.edges
    { shannon_tiles "$@" && printf '0 0\n1 1\n'; } >"$INPUT"
}

# time_both NAME SECONDS [TARGET]: leaves the times on $INPUT in $ours and $theirs, and our peak in
# $megabytes. If the peer is stopped after SECONDS, our result is checked by its proof instead.
time_both() {
    local result over=
    RUNS=1 measure "${PEER[@]}" "$2"
    (($(calculate "$wall > 1"))) || measure "${PEER[@]}" "$2"
    theirs=$wall result=$(<"$WORK/output")
    if [[ -z $result ]]; then
        over='over '
        result=$("${SOLVE[@]}" --proof <"$INPUT" | shannon-judge verify -o tsv --no-header | cut -f 6)
    fi
    measure "${SOLVE[@]}" -o tsv --no-header
    agree results "$(cut -f 6 "$WORK/output")" "$result"
    ours=$wall
    report "$1: $(calculate "$ours" %.3f) s against $over$(calculate "$theirs" %.2f) s" \
        "$theirs / $ours" times "${@:3}"
}

part_shuffled() {
    local our_total=0 their_total=0 peak=0
    heading "shannon-judge solve against shannon_plain.c: 1,000,000 shuffled edges, one thread, reading included"
    for family in "${FAMILIES[@]}"; do
        choose_graph "$family" 1000000
        time_both "$family" 600 '>= 2'
        our_total+=+$ours their_total+=+$theirs
        peak=$(calculate "$megabytes > $peak ? $megabytes : $peak")
    done
    report "these five in total" "($their_total) / ($our_total)" times '>= 5'
    report "the same, against the long-term goal" "($their_total) / ($our_total)" times '>= 20'
    report "most memory" "$peak" MB '< 200'
    choose_graph lattice 1000000
    time_both lattice 600
}

part_tidy() {
    heading "against shannon_plain.c: 1,000,000 sorted edges"
    for family in "${FAMILIES[@]}" lattice; do
        choose_graph "$family" 1000000 tidy
        time_both "$family" 3 '>= 1'
    done
}

part_tiles() {
    local least=1e9 logs=0 seeds=({1..29} 42)
    heading "against shannon_plain.c: 1,000,000 edges from shannon_tiles.c"
    for seed in "${seeds[@]}"; do
        choose_tiles "$seed" 1000000
        time_both "seed $seed" 3 '>= 1'
        least=$(calculate "$theirs / $ours < $least ? $theirs / $ours : $least")
        logs=$(calculate "$logs + log($theirs / $ours)")
    done
    report "the least of them" "$least" times '>= 1'
    report "their geometric mean" "exp($logs / ${#seeds[@]})" times
    choose_tiles 42 10000000
    RUNS=1 measure "${SOLVE[@]}"
    report "seed 42 at 10,000,000 edges, in $(calculate "$megabytes" %.0f) MB" "$wall" s
}

part_growth() {
    heading "growth: seconds at 100,000, 1,000,000 and 10,000,000 edges, and the exponent over all"
    for family in "${FAMILIES[@]}" lattice; do
        seconds=()
        for edges in 100000 1000000 10000000; do
            choose_graph "$family" $edges
            RUNS=$((edges < 10000000 ? 3 : 1)) measure "${SOLVE[@]}"
            seconds+=("$(calculate "$wall" %.3g)")
        done
        report "$family: ${seconds[*]}, in $(calculate "$megabytes" %.0f) MB" \
            "log(${seconds[2]} / ${seconds[0]}) / log(100)" ""
    done
}

part_proofs() {
    heading "proofs at 1,000,000 edges"
    for family in "${FAMILIES[@]}"; do
        choose_graph "$family" 1000000
        RUNS=2 measure "${SOLVE[@]}" --proof
        report "$family: solve --proof, in $(calculate "$megabytes" %.0f) MB" "$wall" s
        mv "$WORK/output" "$WORK/proof"
        INPUT=$WORK/proof RUNS=2 measure shannon-judge verify
        report "$family: verify" "$wall" s
    done
}

part_census() {
    needs nauty nauty-countg -help
    heading "the 11,716,571 graphs of nauty-geng -c 10, from a file"
    INPUT=$(made connected-10.g6 nauty-geng -cq 10)
    measure nauty-countg --e -q
    theirs=$wall counted=$(awk '/altogether/ { print $1 }' "$WORK/output")
    measure shannon-judge solve --count -j 1 -o tsv --no-header
    ours=$wall totals=$(<"$WORK/output")
    agree "counts of graphs" "$(awk '{ sum += $2 } END { print sum }' <<<"$totals")" "$counted"
    report "solve --count: $(calculate "$ours" %.2f) s against $(calculate "$theirs" %.2f) s for nauty-countg --e" \
        "$theirs / $ours" times '>= 1'
    measure shannon-judge solve --count -j 2 -o tsv --no-header
    agree totals "$(<"$WORK/output")" "$totals"
    report "two threads against one" "$ours / $wall" times
}

part_pairs() {
    needs nauty nauty-geng -help
    heading "solve --all-pairs --count, one thread"
    INPUT=$(made connected-9.g6 nauty-geng -cq 9)
    measure shannon-judge solve --all-pairs --count -j 1
    report "the 9,398,880 pairs of nauty-geng -c 9" "$wall" s
    INPUT=$(made bridgit-70.tunnels graphload gen bridgit 70)
    measure shannon-judge solve --all-pairs --count -j 1
    report "the 11,671,696 pairs of Bridg-It 70" "$wall" s
}

for part in ${PARTS:-shuffled tidy tiles growth proofs census pairs}; do
    "part_$part"
done
