load ../helpers
load graphs

row_of() {
    graphload gen "$@" | graphload stats -o csv --no-header | cut -d , -f 3-
}

@test "stats counts components, loops and parallel edges, and numbers nameless graphs" {
    try graphload stats -o csv <<<$'tunnels yard\nvertex x\nedge a b\nedge b a\nedge a a\ntunnels'
    assert_done $'graph,format,vertices,edges,components,loops,parallel\nyard,tunnels,3,3,2,1,1\n2,tunnels,0,0,0,0,0'
}

@test "each kind of graph has its size" {
    assert_equal "$(row_of grid 30 2) $(row_of bridgit 5) $(row_of bridgit 1)" '60,88,1,0,0 22,41,1,0,0 2,1,1,0,0'
    assert_equal "$(row_of complete 6) $(row_of garden)" '6,15,1,0,0 32,61,1,0,0'
    assert_equal "$(row_of random 9 35) $(row_of random 1 0)" '9,35,1,0,0 1,0,1,0,0'
}

@test "a regular graph is simple and has its degree, sparse or dense" {
    for size in '50 3' '12 6' '11 8' '7 6'; do
        read -r count degree <<<"$size"
        graphload gen -q regular "$count" "$degree" -s 3 --to edges >pairs
        assert_equal "$(tr ' ' '\n' <pairs | sort | uniq -c | awk '{ print $1 }' | uniq -c | xargs)" "$size"
        assert_equal "$(awk '$1 != $2' pairs | sort -u | grep -c .)" $((count * degree / 2))
    done
}

@test "a seed that is drawn is recorded, and gives the graph again" {
    graphload gen random 20 30 >first
    graphload gen random 20 30 --seed "$(sed -n 's/^tunnels.*seed \([0-9]*\)"/\1/p' first)" | cmp - first
    try graphload gen random 5 4 --to graph6
    assert_refused 0 "'random 5 4 seed "
}

@test "wrong usage is status 2, with the right way" {
    try graphload gen gird 3 3
    assert_refused 2 "did you mean 'grid'?"
    try graphload gen
    assert_refused 2 'gen needs a kind of graph; expected grid, bridgit'
    try graphload gen grid 3
    assert_refused 2 "expected 'gen grid W H'"
    try graphload gen random 4 7
    assert_refused 2 'from 0 to 6'
    try graphload gen regular 5 3
    assert_refused 2 'must be even'
    try graphload --form dot
    assert_refused 2 --from
    try graphload --to gml
    assert_refused 2 "'gml'"
    try graphload --from grapml
    assert_refused 2 "did you mean 'graphml'?"
}

@test "an empty stream gives an empty result in every format" {
    formats=$(listed 'formats for --from')
    for format in $formats; do
        try graphload --from "$format" </dev/null
        assert_done ""
    done
    reads '\n# nothing\n' ''
}

@test "a bad file does not stop the others, and the highest status wins" {
    echo 'edge a' >bad && echo 'a b' >good
    try graphload bad absent good
    assert_refused 3 'absent: cannot open'
    assert_equal "$output" $'tunnels\nedge a b'
}

@test "a full disk is status 3" {
    [[ -w /dev/full ]] || skip "this system has no /dev/full"
    try_shell 'graphload gen garden >/dev/full'
    assert_refused 3 'No space left'
}

@test "compressed input is named, with the command to unpack it" {
    needs_command gzip
    try_shell 'echo a b | gzip | graphload'
    assert_refused 2 'gzip -dc'
}

@test "a graph6 line or a JSON graph is answered before the next is sent" {
    for line in Bw '{"links":[]}' 'graph{}'; do
        rm -f in out && mkfifo in
        graphload --to graph6 -q <in >out 3>&- &
        exec 5>in
        echo "$line" >&5
        wait_until test -s out
        exec 5>&-
        wait $!
    done
}
