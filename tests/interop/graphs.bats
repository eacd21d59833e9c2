# nauty, Graphviz, igraph and NetworkX read what we write, and we read what they write, to the same graph.
load ../helpers

export LC_ALL=C.UTF-8

peer() {
    /usr/bin/python3 "$HERE/networkx_peer.py" "$@"
}

# Prints the tunnels on standard input as the peer prints a graph.
canonical() {
    awk 'function take(  name) {
            match($0, /^"([^"\\]|\\.)*"|^[^ ]+/); name = substr($0, 1, RLENGTH); $0 = substr($0, RLENGTH + 2)
            if (name !~ /^"/) return name ""
            name = substr(name, 2, length(name) - 2); gsub(/\\"/, "\"", name); gsub(/\\\\/, "\\", name); return name ""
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
    for pair in numbered:{edges,matrix,graph6,sparse6,adjlist,dict} named:{csv,graphml,gexf,json}; do
        "${pair%:*}" >ours
        graphload -q --to "${pair#*:}" ours >written
        diff <(peer read "${pair#*:}" written) <(canonical <ours) || fail "$pair"
    done
}

@test "we read what NetworkX, NumPy and SciPy write" {
    needs_command /usr/bin/python3
    for format in edges matrix graph6 sparse6 graphml json gml pajek mtx dot; do
        peer write $format theirs >expected
        try graphload --weights ignore theirs
        assert_done || fail $format
        canonical <<<"$output" | diff - expected || fail $format
    done
}

# comes_back PEER: every random graph that the peer writes is read edge for edge, with no guess.
comes_back() {
    local expected file repeats
    /usr/bin/python3 "$HERE/random_graphs.py" "$1" 8
    for expected in *.expected; do
        file=${expected%.*} repeats=auto
        [[ $file != *.keep ]] || repeats=keep
        graphload -q --strict --repeats $repeats "$file" >ours || fail "$file" || return
        canonical <ours | diff - "$expected" || fail "$file" || return
    done
}

@test "NetworkX's random graphs with awkward attributes come back edge for edge" {
    needs_command /usr/bin/python3
    comes_back networkx
}

@test "igraph's random graphs with awkward attributes come back edge for edge" {
    /usr/bin/python3 -c 'import igraph' 2>/dev/null || skip "python3-igraph is not installed"
    comes_back igraph
}

@test "Graphviz finds the same edges and states in random DOT" {
    needs_command gvpr
    sorted_edges() {
        awk '{ print ($2 < $3 ? $2 " " $3 : $3 " " $2), ($4 == "" ? "open" : $4) }' | sort
    }
    for ((seed = 1; seed <= 150; seed++)); do
        awk -v seed=$seed -f "$HERE/random_dot.awk" >made
        gvpr 'E { printf("edge %s %s %s\n", $.tail.name, $.head.name, aget($, "state")) }' made 2>/dev/null | sorted_edges >theirs
        graphload -q --repeats keep made | grep '^edge' | sorted_edges | diff - theirs || fail "$(cat made)"
    done
}

@test "nauty's random graphs come back from each form of listg" {
    needs_command nauty-geng
    for size in 9 2 70; do nauty-genrang -q -g -S1 -P1/3 $size 20; done >graphs
    for options in '' -q -e '-q -e' '-o1 -l20' '-e -l1'; do
        # shellcheck disable=SC2086 # the options are separate words
        nauty-listg $options graphs | graphload -q --strict --to graph6 | cmp - graphs || fail "listg $options"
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
    # nauty-copyg would need 11 GB for this graph, so only the bytes of the count are compared.
    graphload --to sparse6 large >ours
    assert_equal "$(cut -c 1-9 ours)" "$(cut -c 1-9 large)"
    diff <(graphload --to edges ours | sort) <(graphload --to edges large | sort)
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
