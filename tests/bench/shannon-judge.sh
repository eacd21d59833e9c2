#!/usr/bin/env bash
# The solver against the textbook pebble game, its growth, its proofs, and a census.
# shellcheck source=tests/bench/helpers.bash
source "$(dirname "$0")/helpers.bash"

needs nauty nauty-countg -help
build_peer shannon_plain
build_peer shannon_families

FAMILIES=(grid bridgit trees regular sparse)

# Edges are taken as listed, as the peer takes them.
SOLVE=(shannon-judge solve -j 1 --hole 0 --garden 1 --repeats keep)

choose_graph() {
    INPUT=$(made "$1-$2.edges" shannon_families "$1" "$2")
}

# Leaves the times in $ours and $theirs, and our peak in $megabytes.
time_both() {
    local result
    choose_graph "$1" 1000000
    RUNS=1 measure shannon_plain 600000 0 1
    theirs=$wall result=$(<"$WORK/output")
    measure "${SOLVE[@]}" -o tsv --no-header
    agree results "$(cut -f 6 "$WORK/output")" "$result"
    ours=$wall
}

heading "shannon-judge solve against shannon_plain.c: 1,000,000 edges, one thread, reading included"
our_total=0 their_total=0 peak=0
for family in "${FAMILIES[@]}"; do
    time_both "$family"
    report "$family: $(calculate "$ours" %.3f) s against $(calculate "$theirs" %.2f) s" \
        "$theirs / $ours" times '>= 2'
    our_total+=+$ours their_total+=+$theirs
    peak=$(calculate "$megabytes > $peak ? $megabytes : $peak")
done
report "these five in total" "($their_total) / ($our_total)" times '>= 5'
report "the same, against the long-term goal" "($their_total) / ($our_total)" times '>= 20'
report "most memory" "$peak" MB '< 200'
time_both lattice
report "lattice: $(calculate "$ours" %.3f) s against $(calculate "$theirs" %.2f) s" \
    "$theirs / $ours" times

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

heading "proofs at 1,000,000 edges"
for family in "${FAMILIES[@]}"; do
    choose_graph "$family" 1000000
    RUNS=2 measure "${SOLVE[@]}" --proof
    report "$family: solve --proof, in $(calculate "$megabytes" %.0f) MB" "$wall" s
    mv "$WORK/output" "$WORK/proof"
    INPUT=$WORK/proof RUNS=2 measure shannon-judge verify
    report "$family: verify" "$wall" s
done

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

heading "solve --all-pairs --count, one thread"
INPUT=$(made connected-9.g6 nauty-geng -cq 9)
measure shannon-judge solve --all-pairs --count -j 1
report "the 9,398,880 pairs of nauty-geng -c 9" "$wall" s
INPUT=$(made bridgit-70.tunnels graphload gen bridgit 70)
measure shannon-judge solve --all-pairs --count -j 1
report "the 11,671,696 pairs of Bridg-It 70" "$wall" s
