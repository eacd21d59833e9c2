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

# repeat COUNT TEXT, where each %d in the text is the number of the repeat.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (n++ < count) printf text "\n", n }'
}

@test "reopening a subgraph costs no more than its text" {
    echo "graph { $(repeat 150000 'subgraph s{a}--b;') }" >input
    try capped 100000 5 graphload stats -o csv --no-header input
    assert_done 1,dot,2,150000,1,0,149999
    echo "strict graph { subgraph s { $(repeat 500 %d) } $(repeat 5000 'subgraph s{}--subgraph s{};') }" >input
    try capped 100000 5 graphload stats -o csv --no-header input
    assert_done 1,dot,500,125250,1,500,0
}

@test "many statements that add up to too many edges are refused before any is made" {
    refuses_cheaply "graph { subgraph s { $(repeat 1500 %d) } $(repeat 270 'subgraph s{}--subgraph s{};') }" 'limit of 500000000 edges'
    refuses_cheaply "strict graph { subgraph s { $(repeat 100 %d) } $(repeat 2000 'subgraph s{}--subgraph s{} [state=open]') }" 'described again'
}

@test "gen refuses a graph that its format cannot hold before making it" {
    for kind in 'complete 30000' 'grid 9000 9000' 'bridgit 9000' 'random 1M 400M' 'regular 1M 900'; do
        # shellcheck disable=SC2086 # the kind and its sizes are separate words
        try capped 30000 5 graphload gen $kind --to svg
        assert_refused 2 'over the limit'
    done
}

@test "a quoted cell may have any number of lines" {
    printf 'from,to,note\na,b,"%s"\nb,c,\n' "$(repeat 100000 'say ""%d""')" >input
    try capped 60000 5 graphload stats -o csv --no-header input
    assert_done 1,csv,3,2,1,0,0
}
