# nauty, Graphviz and NetworkX read what we write, and we read what they write, to the same graph.
load ../helpers

export LC_ALL=C.UTF-8

peer() {
    /usr/bin/python3 "$HERE/networkx_peer.py" "$@"
}

# Prints the tunnels on standard input as the peer prints a graph. No name holds a quote.
canonical() {
    awk 'function take(  name) {
            match($0, /^"[^"]*"|^[^ ]+/); name = substr($0, 1, RLENGTH); $0 = substr($0, RLENGTH + 2)
            gsub(/"/, "", name); return name ""
        }
        function meet(name) { if (!met[name]++) print name; return name }
        { keyword = take() }
        keyword == "vertex" { meet(take()) }
        keyword == "edge" { one = meet(take()); other = meet(take()); print (one < other ? one "\t" other : other "\t" one) }' | sort
}

numbered() {
    graphload gen -q regular 70 5 --seed 1 --to graph6 | graphload
}

named() {
    graphload gen garden | sed 's/oak/"Café \& <bar>"/'
    printf 'edge ash birch reinforced\nedge ash ash\n'
}

@test "NetworkX reads what we write" {
    needs_command /usr/bin/python3
    for pair in numbered:{edges,matrix,graph6,sparse6} named:{csv,graphml,json}; do
        "${pair%:*}" >ours
        graphload -q --to "${pair#*:}" ours >written
        diff <(peer read "${pair#*:}" written) <(canonical <ours) || fail "$pair"
    done
}

@test "we read what NetworkX, NumPy and SciPy write" {
    needs_command /usr/bin/python3
    for format in edges matrix graph6 sparse6 graphml json gml pajek mtx dot; do
        peer write $format theirs >expected
        try graphload theirs
        assert_done || fail $format
        canonical <<<"$output" | diff - expected || fail $format
    done
}

@test "graph6 and sparse6 are nauty's, byte for byte" {
    needs_command nauty-geng
    { for size in 1 2 3 4 5 6 7 8; do nauty-geng -q $size; done &&
        for size in 16 32 62 63 64 300; do nauty-genrang -q -g -S1 -P1/9 $size 50; done; } >dense
    nauty-copyg -q -s dense >sparse
    graphload --to sparse6 dense | cmp - sparse
    graphload --to graph6 sparse | cmp - dense
}

@test "nauty's loops, parallel edges and large counts come through sparse6" {
    needs_command nauty-geng
    nauty-genrang -q -S1 -r4 -l2 -m3 8 200 >multi
    assert_equal "$(graphload stats -o tsv multi | column_of edges | sort -u)" 16
    nauty-genrang -q -S1 -r3 300000 1 >large
    graphload --to sparse6 large | nauty-copyg -q -s | graphload --to sparse6 | cmp - <(graphload --to sparse6 large)
    assert_contains "$(graphload stats -o csv large)" ,300000,450000,
}

@test "nauty reads our DIMACS, and we read its matrices and edge lists" {
    needs_command nauty-geng
    numbered | graphload --to graph6 >graph
    graphload -q --to dimacs graph >written
    nauty-dimacs2g written | nauty-copyg -q -g | cmp - graph
    nauty-listg -q -A graph | graphload --to graph6 | cmp - graph
    nauty-listg -q -e -l1 graph | graphload -q --to graph6 | cmp - graph
}

@test "Graphviz reads our DOT, and we read it again after its layout" {
    needs_command gc
    named >ours
    graphload --to dot ours >written
    assert_equal "$(gc -n -e written | awk '{ print $1, $2 }')" '32 63'
    for form in canon dot xdot; do
        neato -T$form written | graphload >again
        diff <(canonical <ours) <(canonical <again)
        assert_equal "$(grep -cE '^hole hole|^garden garden|reinforced$' again)" 3
    done
}

@test "we read what Graphviz makes and converts" {
    needs_command gc
    for shape in -g4,5 -h4 -S3 -b3,4; do
        gvgen $shape >made
        assert_contains "$(graphload stats -o csv made)" "dot,$(gc -n -e made | awk '{ print $1 "," $2 }'),"
    done
    gvgen -ncell -g4,5 >made
    diff <(gv2gml made | graphload | canonical) <(graphload made | canonical)
}

@test "the SVG view is well-formed" {
    needs_command /usr/bin/python3
    named | graphload --to svg | /usr/bin/python3 -c 'import sys, xml.dom.minidom as dom; dom.parse(sys.stdin)'
}
