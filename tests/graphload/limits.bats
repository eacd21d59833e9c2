load ../helpers
load graphs

setup() {
    needs_plain_build
    [[ $(uname) != Darwin ]] || skip "macOS does not enforce ulimit -v"
    cd "$BATS_TEST_TMPDIR" || return
}

# refuses_cheaply TEXT MESSAGE
refuses_cheaply() {
    printf '%b' "$1" >input
    try capped 30000 5 graphload stats input
    assert_refused 2 "$2"
}

@test "absurd counts are refused without the memory that they ask for" {
    refuses_cheaply 'p edge 99999999999 1\n' limit
    refuses_cheaply 'p edge 99999999 499999999\ne 1 2\n' 'but 1 follow'
    refuses_cheaply '*Vertices 4000000000\n' limit
    refuses_cheaply '%%MatrixMarket matrix array real general\n99999999 99999999\n1\n' 'but 1 follow'
    refuses_cheaply '99999999999\n1 2\n' limit
    refuses_cheaply '99999999 5\n2 3 4 5\n1\n1\n' 'ends after 3'
    refuses_cheaply ':~~~~~~~~\n' limit
    refuses_cheaply '~~??~~~~\n' 'too short'
}

@test "deep nesting is refused" {
    for pair in 'graph{ {' '{"a": [' '<graphml> <a>' 'graph[ a['; do
        refuses_cheaply "${pair% *}$(awk -v part="${pair#* }" 'BEGIN { while (n++ < 5000) printf part }')" 'over the limit of 200 levels'
    done
}

@test "a small file that stands for too many edges is refused" {
    vertices=$(awk 'BEGIN { while (n++ < 30000) print n }')
    refuses_cheaply "graph { subgraph s { $vertices } -- subgraph s {} }" 'limit of 500000000 edges'
    echo '0 9e9 0 0 0 0 0 0 0' >input
    try capped 30000 5 graphload --weights count input
    assert_refused 2 limit
}

@test "a graph too large for a dense format is refused" {
    for format in matrix graph6 svg; do
        try capped 30000 5 graphload --to $format <<<'p edge 50001 0'
        assert_refused 2 'over the limit'
    done
    try capped 30000 5 graphload gen grid 1M 1M
    assert_refused 2 'from 1 to 100'
}

@test "huge vertex numbers and long streams take little memory" {
    try capped 30000 5 graphload --to edges <<<'1 4294967294'
    assert_done '1 4294967294'
    awk 'BEGIN { while (n++ < 400000) print "I~~~~~~~w" }' >stream
    capped 12000 20 graphload --to graph6 stream | cmp - stream
}

@test "running out of memory is status 3" {
    try capped 30000 5 graphload stats <<<'p edge 99999999 0'
    assert_refused 3 'out of memory'
}
