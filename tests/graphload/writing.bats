load ../helpers
load graphs

yard() {
    printf 'tunnels yard\nhole a\ngarden c\nvertex well\nedge a b\nedge a b reinforced\nedge b c\nedge c c\nturn gardener\n'
}

@test "seeded graphs with awkward names are detected and read back from every format" {
    try check-round-trips 3000
    assert_done "$(listed 'formats for --to' | grep -vx svg)"
}

@test "DOT, GraphML and JSON keep the whole position in silence" {
    for format in dot graphml json; do
        yard >given
        try_shell "graphload --to $format given | graphload"
        assert_done "$(yard)"
    done
}

@test "what a format cannot hold is reported, once for a stream" {
    { yard && yard; } >yards
    try graphload --to graph6 yards
    assert_equal "$status $output" $'0 CH\nCH'
    assert_equal "$stderr" "graphload: yards:1: graph6 cannot hold the parallel edges, the loops, the states of the tunnels, the terminals, the turn, the names of the vertices (now numbered from 0) or the graph's name, 'yard'"
    try graphload --to edges <(yard)
    assert_refused 0 'the vertices without edges'
}

@test "every format either keeps two graphs apart or refuses the second" {
    formats=$(listed 'formats for --to')
    for format in $formats; do
        try graphload -q --to "$format" <<<$'Bw\nBw'
        if ((status == 0)); then
            reads "$output\n" "$format 3 3"$'\n'"$format 3 3"
        else
            assert_refused 2 "$format holds only one"
        fi
    done
}

@test "a format that holds one graph refuses a second, and names those that hold many" {
    try graphload --to csv <<<$'Bw\nBw'
    assert_refused 2 'stdin:2: this is a second graph, but csv holds only one; these formats hold many: tunnels,'
}

@test "a name that a format cannot spell is refused, not changed" {
    try graphload --to dot <<<'edge a\ b'
    assert_refused 2 backslash
    try graphload --to graphml <<<'edge "\x01" b'
    assert_refused 2 'control character'
}

@test "no format writes a control character from a name raw" {
    try check-controls
    assert_done ""
    becomes 'edge "a\\x9b" b\n' '"a\x9b" b' --to edges
    for format in csv matrix dot; do
        try graphload --to $format <<<'edge "a\x9b" b'
        assert_refused 2 'control character'
    done
}

@test "CSV and a matrix keep a tab in a name, and DOT a line end too" {
    for pair in 'csv \t' 'matrix \t' 'dot \t' 'dot \n'; do
        printf 'edge "a%sb" c\n' "${pair#* }" >given
        try_shell "graphload --to ${pair% *} given | graphload"
        assert_done "tunnels"$'\n'"$(cat given)"
    done
}

@test "an edge list is bare unless it could be taken for something else" {
    becomes 'edge a b\nedge c b\n' 'a b; b c' --to edges
    becomes 'edge source target\nedge a b\n' '# no header; source target; a b' --to edges
}

@test "CSV holds no formula" {
    becomes 'edge =1+1 b\n' "source,target; \"'=1+1\",b" --to csv
}

@test "the SVG view shows the position after the moves, with its names escaped" {
    try graphload --to svg <<<$'edge "<a>" b\nedge b c\nedge b c\nreinforce b c'
    assert_done
    assert_contains "$output" '>&lt;a&gt;</text>'
    assert_equal "$(grep -c "^<path.*stroke-width='5'" <<<"$output") $(grep -c '^<path' <<<"$output")" '1 2'
    assert_lacks "$output" nan
    try graphload --to svg <<<$'edge a b\ndestroy a c'
    assert_refused 2 'names no open tunnel'
}

@test "a grid is drawn level, with its hole at the top left" {
    graphload gen grid 4 3 --to svg | awk -F "[<>']" '/^<text.*>[a-d][1-3]</ { x[$9] = $3; y[$9] = $5 }
        END { exit !(x["a1"] + 150 < x["d1"] && y["a1"] + 100 < y["a3"] && (y["a1"] - y["d1"]) ^ 2 < 9) }'
}
