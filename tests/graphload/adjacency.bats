load ../helpers
load graphs

# lists FORM: the edge list on standard input as METIS, or with each vertex before its neighbours.
lists() {
    awk -v form="$1" '!/^#/ { list[$1] = list[$1] " " $2; list[$2] = list[$2] " " $1; edges++ }
        END { for (count = 0; (count + 1) in list;) count++
            if (form == "metis") print count, edges
            for (v = 1; v <= count; v++) print (form == "metis" ? "" : v) list[v] }'
}

@test "rows of a vertex and its neighbours list each edge once or from both ends" {
    becomes 'b c a\nc\na\nd\n' 'tunnels; vertex b; vertex c; vertex a; vertex d; edge b c; edge b a'
    reads 'a b c\nb a c\nc a b\n' 'adjlist 3 3'
    reads 'a;b;c;d\nb\nc\nd\n' 'adjlist 4 3'
    reads 'a b b a\nb a a\n' 'adjlist 2 3'
    reads '0 1\n1 2\n2\n' 'adjlist 3 2'
    reads_with_notice 'My map\na,b,c\nb,c\nc\n' 'adjlist 3 3' "'My map' was skipped as a title"
    reads_with_notice '3\n0 1 2\n1 0 2\n2 0 1\n' 'adjlist 3 3' "'3' was skipped as a title"
    reads_with_notice 'a b c d\nb a\nc\nd\n' 'adjlist 4 3' 'only 1 of 3 edges are listed from both their ends'
}

@test "rows whose neighbours have no rows need --from adjlist" {
    refuses 'a b c d\nb c\nc d\n' '--from adjlist'
    reads 'a b c d\nb c\nc d\n' 'adjlist 4 5' --from adjlist
    reads_with_notice '1 2 3\n2 3 4\n3 4 1\n4 1 2\n' 'edges 4 4' 'give --from adjlist'
}

@test "large METIS files and adjacency lists with rows of one length are told from edge lists" {
    for degree in 2 3 9; do
        graphload gen -q regular 3000 $degree --seed 1 --to edges >pairs
        reads "$(lists metis <pairs)" "metis 3000 $((1500 * degree))"
        reads "$(lists adjlist <pairs)" "adjlist 3000 $((1500 * degree))"
        reads "3000 $((1500 * degree))\n$(sed 's/$/ 1/' pairs)\n" "edges 3000 $((1500 * degree))"
    done
}

@test "a colon may follow the vertex, and commas or brackets may hold the neighbours" {
    reads 'a: b c\nb: a\nc: a\nd:\n' 'adjlist 4 2'
    becomes 'Old well: pond, Rose bed\npond: Old well\n' 'tunnels; edge "Old well" pond; edge "Old well" "Rose bed"'
    becomes "a: ['b', 'c']\nb: []\n" 'tunnels; edge a b; edge a c'
    reads '1:2,3\n2:1\n3:1\n' 'adjlist 3 2'
    reads 'n:a x\nm:b x\n' 'edges 3 2'
    reads '10:30 11:00\n11:00 12:15\n' 'edges 3 2'
    reads_with_notice 'ann: x y\nbob: y\n' 'adjlist 4 3' 'as by --from adjlist'
}

@test "showg's lists and pairs may run over lines, and a stream may hold many" {
    reads '\nGraph 1, order 3.\n  0 : 1\n    2;\n  1 : 0;\n  2 : 0;\n\nGraph 2, order 1.\n  0 : ;\n' $'showg 3 2\nshowg 1 0'
    becomes '2\n  1 : 2;\n  2 : 1;\n' 'tunnels; edge 1 2'
    reads 'Graph 1, order 5.\n5 3\n0 1  0 2\n1 2\n' 'showg 5 3'
    reads '5 3\n0 1  0 2  1 2\n2 0\n\n' $'showg 5 3\nshowg 2 0'
    refuses 'Graph 1, order 3.\n  0 : 1;\n  1 : 0;\n' 'is the file truncated?'
    refuses 'Graph 1, order 2.\n  0 : 2;\n  1 : ;\n' "outside this graph's 2 vertices"
    refuses 'Graph 1, order 3.\n3 1\n0 2 1\n' "stdin:3: more follows" --from showg
}

@test "a dict maps each vertex to a list, to weighted pairs or to another dict" {
    becomes "{'hole': ['garden'], 'garden': ['hole'], 3: []}" 'tunnels; vertex hole; vertex garden; vertex 3; edge hole garden'
    becomes '{(0, 0): [(0, 1)], (0, 1): [(0, 0)]}' 'tunnels; edge 0,0 0,1'
    becomes "{'a': [('b', 2)], 'b': []}" 'tunnels; edge a b'
    becomes "{'a': {'b': {'state': 'reinforced'}}, 'b': {'a': {}}}" 'tunnels; edge a b reinforced'
    reads "{'a': {'b': {0: {}, 1: {}}}, 'b': {'a': {0: {}, 1: {}}}}" 'dict 2 2'
    reads_with_notice '{"x": [1, 2], "y": [2, 3]}' 'dict 5 4' 'no neighbour is a key'
    reads '{"tags": ["x"],\n"nodes": ["a", "b"],\n"links": [["a", "b"]]}' 'json 2 1'
    reads '{"edges": ["a"], "a": ["edges"]}' 'dict 2 1' --from dict
}

@test "NetworkX's adjacency JSON is halved unless it is directed" {
    lists='"nodes":[{"id":0},{"id":1}],"adjacency":[[{"id":1},{"id":0}],[{"id":0}]]'
    reads "{\"directed\":false,$lists}" 'json 2 2'
    reads_with_notice "{\"directed\":true,$lists}" 'json 2 3' directions --repeats keep
    refuses '{"nodes":[{"id":0}],"adjacency":[[],[]]}' 'one array for each node'
}

@test "adjacency lists are written with each edge once, and dicts from both ends" {
    becomes 'vertex z\nedge a b\nedge b a\nedge b b\n' '# a vertex and its neighbours on each line; z; a b b; b b' --to adjlist
    becomes 'vertex z\nedge a b\nedge b b\n' '{"z":[],"a":["b"],"b":["a","b"]}' --to dict
    refuses 'edge a b\n' "where '{' should be" --from dict
}

@test "pairs may be printed by Python or joined by a dash, and vertices may be tuples" {
    becomes "[('a', \"it's\"), ('a', 'b', {'state': 'destroyed'})]" "tunnels; edge a it's; edge a b destroyed"
    becomes "('Old well', 'b'),\n('b', 'c')\n" 'tunnels; edge "Old well" b; edge b c'
    becomes '[((0, 0), (0, 1))]' 'tunnels; edge 0,0 0,1'
    becomes '((0, 0), (0, 1))\n((0, 1), (1, 1))\n' 'tunnels; edge "(0, 0)" "(0, 1)"; edge "(0, 1)" "(1, 1)"'
    becomes '(0, 0) (0, 1) {}\n(0, 1) ((1, 1), 2) {}\n' 'tunnels; edge "(0, 0)" "(0, 1)"; edge "(0, 1)" "((1, 1), 2)"'
    becomes 'a-b\nb--c\nc–d\n' 'tunnels; edge a b; edge b c; edge c d'
    becomes 'Old well - pond\npond - Rose-bed\n' 'tunnels; edge "Old well" pond; edge pond Rose-bed'
    reads_with_notice 'a->b\nb->c\n' 'edges 3 2' directions
    reads_with_notice '1-2, 2-3, 3-1\n' 'csv 2 1' 'need a line each'
    reads 'a - b 1\nb - c 1\n' 'edges 3 2'
    reads 'a-b c-d\nc-d e-f\n' 'edges 3 2'
    refuses 'a-b\nb-c-d\n' 'not an edge'
}
