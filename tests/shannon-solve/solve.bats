load ../helpers

TRIANGLE='tunnels three\nhole a\ngarden c\nedge a b\nedge b c\nedge a c\n'

solve_triangle() {
    printf "%b" "$TRIANGLE$1" >graph
    try shannon-judge solve graph "${@:2}"
}

@test "a row names the graph, its size, its terminals and the result" {
    solve_triangle '' -o csv
    assert_done $'graph,vertices,edges,hole,garden,result,turn,winner\nthree,3,3,a,c,first,,first'
}

@test "the turn settles the winner of a game that the first player wins" {
    solve_triangle 'turn gardener\n' -o csv --no-header
    assert_done 'three,3,3,a,c,first,gardener,gardener'
    solve_triangle 'turn short\n' -o json
    assert_contains "$output" '"result":"first","turn":"woodchuck","winner":"woodchuck"'
}

@test "the result is of the position after the moves" {
    solve_triangle 'destroy a c\n' -o csv --no-header
    assert_done 'three,3,3,a,c,gardener,woodchuck,gardener'
    solve_triangle 'reinforce a b\n' -o csv --no-header
    assert_done 'three,3,3,a,c,woodchuck,gardener,woodchuck'
}

@test "an illegal move gets its line and status 1, and the next graph is solved" {
    solve_triangle "destroy a z\n$TRIANGLE" -o csv --no-header
    assert_refused 1 "graph:7: unknown vertex 'z'"
    assert_equal "$output" 'three,3,3,a,c,first,,first'
}

@test "--all-pairs gives each pair the result that it gets alone" {
    graphload gen random 12 17 -s 4 | sed '$s/$/ reinforced/' >graph
    shannon-judge solve --all-pairs -o tsv --no-header graph >pairs
    cut -f 4,5 pairs | while read -r hole garden; do
        shannon-judge solve --hole "$hole" --garden "$garden" -o tsv --no-header graph
    done | diff - pairs
    assert_equal "$(grep -c . pairs) $(cut -f 6 pairs | sort -u | grep -c .)" "66 3"
}

@test "--all-pairs streams a million rows in little memory" {
    needs_plain_build
    graphload gen grid 40 40 >graph
    assert_equal "$(capped 40000 20 shannon-judge solve --all-pairs -j 1 -o tsv graph | wc -l | xargs)" 1279201
}

@test "--select passes graph6 lines on as they came" {
    try_shell "printf '>>graph6<<Bw\r\n\nC~\nBo\n:CcKI\n' | shannon-judge solve --select short"
    assert_done $'C~\n:CcKI'
}

@test "--select passes a record on with its moves, and other formats as themselves" {
    solve_triangle 'destroy a c\n' --select gardener
    assert_done "$(<graph)"
    graphload gen complete 4 | graphload -q --to dimacs >k4
    assert_equal "$(shannon-judge solve -q --select woodchuck k4)" "$(<k4)"
}

@test "--select refuses to run together graphs that could not be read apart" {
    printf 'a b\n' >pair
    try shannon-judge solve -q --select first pair pair
    assert_refused 2 "a graph in edges cannot follow one in edges"
}

@test "--select with --proof writes only the proofs of that result" {
    try_shell 'connected-graphs 4 | shannon-judge solve --select woodchuck --proof | grep ^result'
    assert_done "result woodchuck"
}

@test "--expect checks every winner, and names the first miss" {
    solve_triangle 'turn gardener\n' --expect gardener
    assert_done
    try_shell "printf 'Bw\n\nC~\nBw\n' | shannon-judge solve --count --expect first"
    assert_refused 1 "stdin:3: expected first, but the answer is woodchuck (1 of 3 answers differ)"
}

@test "an empty stream gives nothing, but cannot pass a check" {
    try shannon-judge solve --count /dev/null
    assert_done ""
    try shannon-judge solve --expect first /dev/null
    assert_refused 2 "the input is empty"
}

@test "graphs are numbered through the run, whatever their formats" {
    printf 'Bw\n# none\nBw\n' >lines
    printf 'hole garden\n' >pair
    try shannon-judge solve -o tsv lines pair lines
    assert_equal "$(column_of graph <<<"$output" | xargs)" "1 2 3 4 5"
}

# bats test_tags=threads
@test "threads change no byte of any output" {
    connected-graphs 7 >some
    for _ in {1..30}; do cat some; done >lines
    graphload some >records
    for options in "lines" "--select first lines" "--proof records" "--all-pairs -o csv records"; do
        read -ra words <<<"$options"
        shannon-judge solve -q -j 1 "${words[@]}" >one
        shannon-judge solve -q -j 5 "${words[@]}" | cmp - one
    done
}

# bats test_tags=threads
@test "a malformed line ends its file there, with no later row and no totals" {
    awk 'BEGIN { for (n = 1; n <= 90000; n++) print (n == 50001 ? "Bww" : "Bw") }' >lines
    try shannon-judge solve -j 4 -o tsv --no-header lines
    assert_refused 2 "lines:50001: the graph6 line is too long"
    assert_equal "${#lines[@]} $(tail -n 1 <<<"$output" | cut -f 1)" "50000 50000"
    try shannon-judge solve -j 4 --count lines
    assert_equal "$status $output" "2 "
}

# bats test_tags=threads
@test "it answers each graph before the next is sent" {
    mkfifo graphs rows
    shannon-judge solve -j 3 -o csv --no-header <graphs >rows 3>&- &
    exec 7>graphs 8<rows
    echo Bw >&7 && read -rt 20 row <&8
    assert_equal "$row" "1,3,3,0,2,first,,first"
    echo 'C~' >&7 && read -rt 20 row <&8
    assert_equal "$row" "2,4,6,0,3,woodchuck,,woodchuck"
    exec 7>&-
    wait $!
}

@test "--repeats merge applies to sparse6" {
    printf 'edge a b\nedge a b\n' | graphload -q --to sparse6 >twice
    shannon-judge solve --expect woodchuck twice
    shannon-judge solve -q --repeats merge --expect first twice
}

@test "a graph with one vertex has no game, and no pairs" {
    try_shell 'echo @ | shannon-judge solve --from graph6'
    assert_refused 2 "stdin:1: the hole and the garden are both '0'"
    try_shell "printf '?\n@\n' | shannon-judge solve --from graph6 --all-pairs"
    assert_done ""
}

@test "wrong options are refused" {
    solve_triangle '' --prof
    assert_refused 2 "--proof"
    solve_triangle '' --select frist
    assert_refused 2 "did you mean 'first'"
    solve_triangle '' --proof --count
    assert_refused 2 "--count"
    solve_triangle '' --all-pairs --hole a
    assert_refused 2 "--hole"
}

@test "a full disk gives status 3" {
    [[ -w /dev/full ]] || skip "this system has no /dev/full"
    for option in --count --proof --select=first --all-pairs; do
        try_shell "echo Bw | shannon-judge solve $option >/dev/full"
        assert_refused 3 "cannot write"
    done
}

@test "the largest graph allowed gives status 3 where memory is short" {
    needs_plain_build
    printf 'p edge 100000000 1\ne 1 2\n' >huge
    try capped 200000 20 shannon-judge solve -q huge
    assert_refused 3 "out of memory"
    assert_equal "$output" ""
}

@test "a malformed line ends the run at once, though the pipe stays open" {
    mkfifo graphs
    { shannon-judge solve -o tsv graphs >rows 2>said || echo $? >ended; } 3>&- &
    exec 7>graphs
    printf 'Bw\nB\n' >&7
    wait_until test -s ended
    exec 7>&-
    assert_equal "$(cat ended) $(grep -c . said) $(column_of result <rows)" "2 1 first"
}
