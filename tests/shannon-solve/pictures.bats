load ../helpers

# Prints "NAME X Y" for each vertex in the SVG on standard input.
vertex_places() {
    awk -F "[<>']" '/^<g/ { inside = $3 == "vertices" } /^<\/g/ { inside = 0 }
        inside && /^<text/ { print $9, $3, $5 }'
}

# How many different values a field has.
count_distinct() {
    awk -v field="$1" '!seen[$field]++ { count++ } END { print count }'
}

@test "no edge passes under another vertex in any graph of up to seven vertices" {
    # A graph that is not connected is the complement of one that is.
    for n in 1 2 3 4 5 6 7; do connected-graphs $n; done >graphs
    for which in input complements; do
        try check-pictures $which <graphs
        assert_done
        assert_equal "${output%% *}" 996
    done
}

@test "nor in larger graphs with loops, parallel edges and long names" {
    local graphs lines curves detours loops
    try check-pictures 400
    assert_done
    read -r graphs lines curves detours loops <<<"$output"
    ((graphs == 400 && lines > 1000 && curves > 1000 && detours > 100 && loops > 100))
}

@test "nor in crowded graphs" {
    { graphload gen complete 30 && graphload gen random 150 600 -s 1; } >graphs
    try check-pictures input <graphs
    assert_done
    assert_equal "${output%% *}" 2
}

@test "the Petersen graph, the garden and boards are drawn with straight lines" {
    try check-pictures input <<<'IheA@GUAo'
    assert_done '1 15 0 0 0'
    { graphload gen garden && graphload gen bridgit 4 && graphload gen grid 3 3; } >graphs
    try check-pictures input <graphs
    assert_done '3 98 0 0 0'
}

@test "a grid is drawn in rows and columns, with or without its names" {
    graphload gen grid 6 4 --to svg | vertex_places >named
    graphload gen grid 6 4 -q --to graph6 | graphload --to svg | vertex_places >numbered
    assert_equal "$(count_distinct 2 <named) $(count_distinct 3 <named)" '6 4'
    assert_equal "$(count_distinct 2 <numbered) $(count_distinct 3 <numbered)" '6 4'
}

@test "every tunnel of Bridg-It is level or upright" {
    graphload gen bridgit 5 --to svg >picture
    assert_equal "$(awk -F "'" '/^<\/g/ { exit } /^<line/ && ($2 == $6 || $4 == $8)' picture | grep -c .)" 41
}

@test "each move's number is on its tunnel" {
    { graphload gen grid 2 2 && printf 'destroy a1 b1\nreinforce a2 a1\n'; } | graphload --to svg >picture
    vertex_places <picture >places
    awk -F "[<>']" '/^<text.*bold/ { print $13, $3, $5 }' picture >>places
    awk '{ x[$1] = $2; y[$1] = $3 }
        END { exit !(NR == 6 && 2 * x[1] == x["a1"] + x["b1"] && y[1] == y["a1"] &&
                     2 * y[2] == y["a1"] + y["a2"] && x[2] == x["a1"]) }' places
}
