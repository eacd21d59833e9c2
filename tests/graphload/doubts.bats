load ../helpers
load graphs

# doubts TEXT MESSAGE OPTION...: --strict refuses the text with the message, except with the options.
doubts() {
    refuses "$1" "$2" --strict || return
    count "$1" --strict "${@:3}"
    assert_equal "$status" 0 || fail "in: $1"
}

@test "a cell that holds several neighbours, or one and its weight, is pointed out" {
    doubts '1\t2,3\n2\t3,4\n3\t1\n4\t1,2,3\n' "'2,3' was taken as the name of one vertex" --columns 1,2
    doubts 'source,target\na,b;c\nb,c\nc,a\n' "'b;c'" --columns 1,2
    doubts 'a: b c(4)\nb:\nc:\n' "'c(4)'" --from adjlist
    reads 'source,target\nRoom,Room 1\nRoom,Room 2\n' 'csv 3 2' --strict
}

@test "weights in an adjacency list are not taken for neighbours in silence" {
    reads_with_notice 'a: b 3\nb: a 3\n' 'adjlist 3 3' "'3' has no row; if it is a weight"
    refuses '0: [(1, 3), (2, 4)]\n1: [(0, 3)]\n2: [(0, 4)]\n' "stdin:1: '(1' has a stray bracket"
    reads 'a: b c\nb: d\n' 'adjlist 4 3' --strict
}

@test "a mark for a missing value is pointed out" {
    doubts 'from,to\na,b\nc,NA\n' "'NA' was taken as the name of a vertex, as by --columns 1,2" --columns 1,2
    doubts '0 1\n1 2\n2 0\n-1 -1\n' "'-1' was taken" --columns 1,2
    reads '0 -1\n-1 -2\n-2 0\n' 'edges 3 3' --strict
    doubts '0 5 999 999\n5 0 3 999\n999 3 0 2\n999 999 2 0\n' 'the entry 999 was read as an edge' --weights ignore
    reads_with_notice '0 999 0\n999 0 1\n0 1 0\n' 'matrix 3 2' 'the weight 999' --strict
}

@test "rows that may be counts or an end mark are pointed out" {
    doubts '5 4 1\n1 2 1\n2 3 1\n3 4 1\n3 5 1\n' 'if it gives the counts of vertices and edges, give --skip 1' --skip 1
    doubts '4,3,1\n0,1,1\n0,2,1\n1,2,1\n1,2,1\n' 'if it gives the counts' --skip 1
    doubts 'vertices 3\nedges 2\n1 2\n2 3\n' "'vertices' is in no other edge" --skip 2
    doubts '1 2\n2 3\n3 1\n0 0\n' 'stdin:4: --strict refuses this guess: the last row' --skip 0
}

@test "columns that do not hold the ends are pointed out" {
    doubts '20 7 8\n20 7 9\n40 9 8\n60 8 6\n60 6 7\n' 'give --columns 2,3' --columns 2,3
    doubts 'a-b 3\nb-c 3\nc-a 5\n' "an edge from 'a-b' to '3'" --skip 0
    doubts 'edge(a,b).\nedge(a,c).\nedge(c,b).\n' 'the separator is inside brackets' --skip 0
    doubts 'Bus stop 1 Bus stop 2\nBus stop 2 Bus stop 3\n' 'a name with spaces needs quotes' --columns 1,2
    doubts 'a 9 2 9\nb 2 9 4\nc 9 4 9\n' 'give --from matrix' --from matrix
    refuses 'a - b - c\nb - d - e\n' 'not in any known graph format'
}

@test "a state, a direction or a weight of 0 is not dropped in silence from any column" {
    refuses 'from,to,km,status\na,b,2,destroyed\n' "stdin:2: --strict refuses this guess: 'destroyed' was not read" --strict
    reads_with_notice 'Source,Target,Type\na,b,Directed\n' 'csv 2 1' 'directions, which were dropped'
    reads_with_notice 'a b 1\nb c 0\n' 'edges 3 2' 'stdin:2: the weight 0'
}

@test "an arrow may follow the vertex of an adjacency list" {
    becomes '0 -> 1 2\n1 -> 0 2\n2 -> 0 1\n' 'tunnels; edge 0 1; edge 0 2; edge 1 2'
    reads_with_notice 'a -> b, c\nb -> c, d\n' 'adjlist 4 4' 'taken as an adjacency list'
    reads_with_notice 'a -> b 3\nb -> c 4\nc -> a 5\n' 'edges 3 3' 'the weight 3' --strict
}

@test "a dash between numbered ends is not an empty entry of a matrix" {
    reads '0 - 1 8\n2 - 1 5\n' 'edges 3 2' --weights ignore
    reads '2 - 3\n1 - 2\n3 - 1\n' 'edges 3 3' --strict
    reads '- - 1\n- - -\n1 - -\n' 'matrix 3 1' --strict
}

@test "lists of neighbours that do not name their vertices are refused, unless they are METIS" {
    refuses '4\n1 2 3\n0 2 3\n0 1 3\n0 1 2\n' 'rows do not name their vertices'
    refuses '4 5\n1 2 3\n0 2\n0 1 3\n0 2\n' 'rows do not name their vertices'
    reads '4 5\n2 3 4\n1 3\n1 2 4\n1 3\n' 'metis 4 5' --strict
    reads '2 4 3\n1 4 3\n4 1 2\n3 1 2\n' 'adjlist 4 4' --strict
    reads '4 2 1 3\n1 4\n3 4\n2 4\n' 'adjlist 4 3' --strict
    reads '0 0 0\n1 1 1\n0 0 0\n' 'matrix 3 3' --quiet
}

@test "rows of two that may be each vertex's neighbours are pointed out" {
    ring='1 4\n0 2\n1 3\n2 4\n3 0\n'
    doubts "$ring" 'neighbours of each vertex in turn' --columns 1,2
    doubts "5\n$ring" 'neighbours of each vertex in turn' --columns 1,2
    doubts '2,5\n1,3\n2,4\n3,5\n4,1\n' 'neighbours of each vertex in turn' --columns 1,2
    reads "$ring" 'edges 5 5' --strict --from edges
    reads "# no header\n$ring" 'edges 5 5' --strict
    reads '1 4\n0 2\n1 3\n2 4\n3 4\n' 'edges 5 5' --strict
    reads '1 2\n0 2\n0 1\n' 'edges 3 3' --strict
    printf '2 6\n1 3\n2 4\n3 5\n4 6\n5 1\n' | graphload -q --to edges | graphload stats --strict
}

@test "JSON and Python are read as people copy them, and their lists are not taken for pairs" {
    reads "# roads\ngraph = {\n 'a': ['b'],\n 'b': ['a']\n}\n" 'dict 2 1' --strict
    refuses "# roads\nedges = [\n (1, 2),\n 3]\n" 'stdin:4:'
    becomes '{"edges": [{"from": "a", "to": "b", "source": "wiki"}]}' 'tunnels; edge a b'
    doubts '[(0, [1, 2]), (1, [0])]' 'lists of neighbours need a dict' --from json
    doubts '{"edges": [[1, 2, 3, 4]]}' 'lists of neighbours need a dict' --from json
    reads_with_notice '[["a", "b"], ["A", "c"]]' 'json 4 2' 'differ only in case'
}

@test "GML has escaped quotes, and other text in brackets is not an empty graph" {
    becomes 'graph [ node [ id 1 label "a \\"b\\"" ] node [ id 2 label "c\\" ] edge [ source 1 target 2 ] ]' \
        'tunnels; edge "a \"b\"" c'\\
    reads 'graph [ directed false edge [ source 1 target 2 ] edge [ source 2 target 1 ] ]' 'gml 2 2' --strict
    refuses 'Graph[{1 <-> 2, 2 <-> 3}]' "where a key or ']' should be"
}

@test "a vertex number that would wrap round is refused" {
    refuses '2 1\n4294967298\n1\n' "the vertex is '4294967298'" --from metis
    refuses 'p edge 2 1\ne 1 2x\n' "the vertex is '2x'"
}
