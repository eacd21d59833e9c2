# Selections, and the checks of hints and the spanning game against the game tree.
load ../helpers

graphs_up_to_five() {
    for n in 2 3 4 5; do connected-graphs $n; done
}

# After try: the checker passed, and met each result at least so often.
assert_each_result_met() {
    local count
    assert_done || return
    for count in $output; do ((count >= $1)) || fail "too few of some result: $output" || return; done
}

@test "winning moves, game lengths and spanning games agree with the game tree on small graphs" {
    graphs_up_to_five >graphs
    try check-questions every <graphs
    assert_each_result_met 50
}

@test "they agree with it on multigraphs with loops and taken tunnels" {
    try check-questions small 2000
    assert_each_result_met 150
}

@test "larger spanning games have proofs of their result, and of no other" {
    try check-questions large 400
    assert_each_result_met 50
}

@test "the woodchuck wins the known number of spanning games with 2n - 2 edges" {
    for n in 4 5 6 7; do
        connected-graphs $n | shannon-judge solve --spanning -o tsv |
            awk -F '\t' '$3 == 2 * $2 - 2 && $6 == "woodchuck" { count++ } END { print count }'
    done >counts
    assert_equal "$(xargs <counts)" "1 2 12 92"
}

@test "--minimal agrees with the game tree under each rule" {
    { graphs_up_to_five && connected-graphs 6 | awk 'NR % 3 == 0'; } >graphs
    for rule in ends: any:--any-pair every:--every-pair spanning:--spanning; do
        option=${rule#*:}
        for results in 1:woodchuck 2:first 3:woodchuck,first; do
            check-questions minimal "${results%:*}" "${rule%:*}" <graphs >expected
            [[ -s expected ]]
            shannon-judge solve -q --minimal --select "${results#*:}" ${option:+"$option"} graphs | diff expected -
        done
    done
}

@test "--any-pair and --every-pair agree with the rows of --all-pairs" {
    connected-graphs 6 >graphs
    shannon-judge solve --all-pairs -o csv graphs >rows
    awk -F , 'NR == FNR { met[$1] += $6 == "gardener"; next } met[FNR]' rows graphs >some
    shannon-judge solve --select gardener --any-pair graphs | diff some -
    shannon-judge solve --select short,first --every-pair graphs | diff <(grep -vxFf some graphs) -
    [[ -s some ]]
}

@test "--minimal leaves reinforced tunnels in place, and writes proofs too" {
    printf 'edge hole a reinforced\nedge a garden\nedge a garden\n' >graph
    assert_contains "$(shannon-judge solve --select woodchuck --minimal --proof graph)" "result woodchuck"
    echo "edge a garden" >>graph
    try shannon-judge solve --select woodchuck --minimal --proof graph
    assert_done ""
}

@test "--select keeps chosen terminals where the format holds them" {
    for format in tunnels dot graphml json; do
        graphload -q --to $format "$DATA/graphs/backyard.tunnels" >graph
        try_shell "shannon-judge solve --select first,short,cut --hole shed --garden lawn graph | shannon-judge solve -o csv --no-header"
        assert_done "$(shannon-judge solve --hole shed --garden lawn -o csv --no-header graph)"
    done
}

@test "--select says once that graph6 loses chosen terminals, or the spanning game" {
    try shannon-judge solve --select first --hole 0 --garden 1 <<<$'Bw\nBw'
    assert_equal "$status $output $(wc -l <<<"$stderr" | xargs)" $'0 Bw\nBw 1'
    assert_contains "$stderr" "graph6 cannot hold the terminals; give --hole and --garden"
    try shannon-judge solve --select first --hole 0 --garden 2 <<<Bw
    assert_done Bw
    try shannon-judge solve --select first --spanning <<<$':BcN\nBw'
    assert_equal "$status $output" $'0 :BcN\nBw'
    assert_contains "$stderr" "sparse6 cannot hold the mark of the spanning game; give --spanning"
}

@test "options of --select that contradict each other are refused" {
    for options in "--every-pair" "--hole 0" --spanning --proof "--expect first"; do
        read -ra words <<<"$options"
        try shannon-judge solve --select first --any-pair "${words[@]}" <<<Bw
        assert_refused 2 "do not go together"
    done
    try shannon-judge solve --minimal <<<Bw
    assert_refused 2 "--minimal needs --select"
    try shannon-judge solve --select woodchuck,frist <<<Bw
    assert_refused 2 "did you mean 'first'"
}
