load ../helpers

# After try: the checker passed, and its first counts are each at least the number given.
assert_counts_reach() {
    local counts at
    assert_done && read -ra counts <<<"$output" || return
    for ((at = 1; at <= $#; at++)); do
        ((counts[at - 1] >= ${!at})) || fail "too few cases of some kind: $output" || return
    done
}

@test "the solver agrees with the game tree on every pair in every connected graph to six vertices" {
    try_shell 'for n in 2 3 4 5; do connected-graphs $n; done | check-solver every'
    assert_done "52 129 72"
    try_shell 'connected-graphs 6 | check-solver every'
    assert_done "545 703 432"
}

@test "the solver agrees with the game tree on multigraphs with loops and taken tunnels" {
    try check-solver small 4000
    assert_counts_reach 400 400 400
}

@test "results, pairs, forests and proofs agree on graphs too large to search" {
    try check-solver large 1500
    assert_counts_reach 150 150 150
}

@test "they agree whether the pebble game finishes, stalls or is not tried" {
    try check-solver routes 40
    assert_counts_reach 10 1 5
}

@test "no forged proof of a false result passes" {
    try check-solver forged 4000
    assert_counts_reach 2000 2000
}

@test "the census of connected graphs is as known" {
    local census=("6 20 10" "46 103 61" "545 703 432" "8415 6002 3496" "200825 74215 36236")
    for n in 4 5 6 7 8; do
        connected-graphs $n | shannon-judge solve --all-pairs --count -o tsv >totals
        assert_equal "$(column_of count <totals | xargs)" "${census[n - 4]}"
    done
}

@test "Bridg-It of any size goes to whoever starts, with a proof" {
    for size in 1 2 3 8 9 40; do graphload gen bridgit $size; done >boards
    try shannon-judge solve --expect first --count -o csv boards
    assert_done $'result,count\nwoodchuck,0\nfirst,6\ngardener,0'
    assert_equal "$(shannon-judge solve --proof boards | shannon-judge verify | grep -c 'first .* valid')" 6
}

@test "nothing recurses on the size of the graph" {
    needs_plain_build
    awk 'BEGIN { for (v = 0; v < 100000; v++) print v, v + 1 "\n" v, v + 2; print 0, 3 }' >ribbon
    try_shell 'ulimit -s 256; shannon-judge solve -q --proof ribbon | shannon-judge verify -o csv --no-header'
    assert_done "1,100002,200001,0,100001,first,valid"
}
