load ../helpers
load graphs

@test "a tunnels file keeps everything, and a move declares no vertex" {
    becomes 'TUNNELS back yard\nhole den\ngarden "a b"\nvertex well\nedge den "a b" Reinforced\nturn cut\ndestroy x y\n' \
        'tunnels "back yard"; hole den; garden "a b"; vertex well; edge den "a b" reinforced; turn gardener; destroy x y'
    reads 'tunnels\nedge a b\ntunnels\ntunnels\nvertex a\n' $'tunnels 2 1\ntunnels 0 0\ntunnels 1 0'
}

@test "a mistake in a tunnels file gets its line and a suggestion" {
    refuses 'edge a b\negde b c\n' "stdin:2: unknown keyword 'egde'; did you mean 'edge'?"
    refuses 'hole dem\nedge den b\n' "stdin:1: unknown vertex 'dem'; did you mean 'den'?"
    refuses 'edge old well b\n' 'a name with spaces needs quotes'
    refuses 'edge a b\ndestroy a b\nedge b c\n' "stdin:3: 'edge' comes after a move"
    refuses 'hole a\nedge a b\nhole b\n' 'stdin:3: this graph already has a different hole'
}

@test "graph6 and sparse6 are read as in their description, whatever the padding" {
    becomes 'DQc\n' 'tunnels; vertex 0; vertex 1; edge 0 2; edge 1 3; edge 0 4; edge 3 4'
    becomes ':Fa@x^\n' ':Fa@x^' --to sparse6
    reads '>>graph6<<B~\n\n:Fa@x^\n' $'graph6 3 3\nsparse6 7 4'
}

@test "a bad graph6 line is refused, and the related formats are named" {
    refuses 'DQ\n' 'too short'
    refuses '&DI?AO?\n' nauty-underlyingg
    count 'Bw\nB w\n'
    assert_refused 2 'stdin:2: graph6 and sparse6 have only'
}

@test "DOT's chains, lists, subgraphs, ports and strings" {
    reads '/* c */ graph { a -- b -- c [x=1, y="]"]; d, e -- f // g -- h\n }' 'dot 6 4'
    reads '// c\ngraph\n{ {a b a} -- subgraph s { c -- d } }' 'dot 4 5'
    reads 'graph { subgraph s {a} x -- subgraph s {b} }' 'dot 3 2'
    becomes 'graph g { node [label=<a<b>c</b>>] "a" + "b":p:n -- -1.5; <x> -- "say \\"hi\\"" }' \
        'tunnels g; edge ab -1.5; edge x "say \"hi\""'
    reads 'strict graph { a -- b; b -- a; a -- a } graph { a -- b; b -- a }' $'dot 2 2\ndot 2 2'
    reads_with_notice 'digraph { a -> b -> a }' 'dot 2 1' 'both directions'
    becomes 'graph { hole=b; { edge [state=destroyed] a -- b } b -- c }' 'tunnels; hole b; edge a b destroyed; edge b c'
}

@test "broken DOT is refused" {
    refuses 'graph {\n a -- b\n' 'stdin:2: the file ends'
    refuses 'graph {\n a -- ;\n}' "stdin:2: found ';'"
    refuses 'graph { bed-2 -- a }' 'a name with a hyphen needs quotes'
    refuses 'graph { a -- "b }\n\n' 'stdin:1: a quote is opened'
}

@test "DIMACS gives its source and sink, and is checked against its header" {
    becomes 'c flow\np max 3 2\nn 2 s\nn 3 t\na 1 2 9\na 2 3 9\n' 'tunnels; hole 2; garden 3; edge 1 2; edge 2 3'
    reads 'p tw 4 1\n1 2\np edge 2 0\n' $'dimacs 4 1\ndimacs 2 0'
    reads_with_notice 'e 1 2\ne 2 3\n' 'dimacs 3 2' "it has no 'p' line"
    reads_with_notice 'p edge 3 4\ne 1 2\ne 2 3\n' 'dimacs 3 2' 'the header gives 4 edges, but 2 follow'
    refuses 'p edge 3 3\ne 1 2\ne 2 3\n' 'stdin:1: the header gives 3 edges, but 2 follow'
    refuses 'p edge 3 1\ne 1 4\n' "stdin:2: the vertex is '4'"
}

@test "GraphML's prefixes, entities, labels and inner graphs" {
    becomes "<g:graphml><g:graph><!-- <node id='x'/> --><g:edge source='a&amp;b' target='Caf&#xE9;'/></g:graph></g:graphml>" \
        'tunnels; edge a&b Café'
    becomes '<graphml><key id="k" attr.name="name"/><graph><node id="n0"><data key="k"><![CDATA[<den>]]></data></node></graph></graphml>' \
        'tunnels; vertex <den>'
    reads '<graphml><graph><node id="a"><graph><node id="b"/></graph></node></graph><graph/></graphml>' $'graphml 2 0\ngraphml 0 0'
    reads_with_notice '<graphml><graph><node id="a"/><edge source="a" target="b"/></graph></graphml>' 'graphml 2 1' "no node has the id 'b'"
}

@test "broken XML is refused, and no entity is fetched" {
    echo secret >file
    refuses '<!DOCTYPE g [<!ENTITY e SYSTEM "file">]>\n<graphml><graph><node id="&e;"/></graph></graphml>' "stdin:2: the entity '&e;'"
    refuses '<graphml><graph>\n<node id="a"/>' 'stdin:2: the file ends inside <graph>'
    refuses '<graphml><graph><node id="a"></graph>' 'where </node> should be'
    refuses '<graphml><graph><hyperedge/></graph></graphml>' hyperedge
    refuses '<?xml version="1.0"?><gxl><graph/></gxl>' 'this XML is <gxl>'
}

@test "JSON links by id, by name or by index" {
    becomes '{"links":[{"source":1,"target":0}],"nodes":[{"name":"a"},{"name":"\\ud83e\\udd55"}]}' 'tunnels; vertex a; edge 🥕 a'
    becomes '{"nodes":[{"name":"1"},{"name":"0"},{"name":"c"}],"links":[{"source":"1","target":"0"}]}' 'tunnels; vertex 1; vertex 0; vertex c; edge 1 0'
    becomes '{"nodes":[{"id":[0,0]},{"id":[0,1]}],"edges":[{"source":[0,0],"target":[0,1]}]}' 'tunnels; edge 0,0 0,1'
    reads '{"elements":{"nodes":[{"data":{"id":"a"}},{"data":{"id":"b"}}],"edges":[{"data":{"id":"e","source":"a","target":"b"}}]}}' 'json 2 1'
    reads '// saved\n[[1,2],[2,3]] [{"from":"a","to":"b"}]' $'json 3 2\njson 2 1'
    reads_with_notice '{"nodes":[{"id":"a"},{"id":"b"}],"links":[{"source":0,"target":1}]}' 'json 2 1' 'read as indexes into the nodes'
}

@test "broken JSON is refused" {
    refuses '{"nodes":[{"id":"a"}],\n"links":[{"source":"a","target":"z"}]}' "stdin:2: an edge ends at 'z'"
    refuses '{"nodes":[{"id":"a"},{"id":"a"}],"links":[]}' 'a second node'
    refuses '{"nodes":[],"links":[{"source":1,' 'is it truncated?'
    refuses '{"nodes":[{"id":0}]}' 'expected the node-link form'
    refuses '[[0,1,1],[1,0,0],[1,0,0]]' 'if this is a matrix'
}

@test "GML takes its labels if each node has its own" {
    becomes 'Creator "me"\ngraph\n[ node [ id 1 label "a &amp; b" graphics [ id 9 ] ] node [ id 2 label "c" ] edge [ source 1 target 2 ] ]' 'tunnels; edge "a & b" c'
    becomes 'graph [ node [ id 1 label "a" ] node [ id 2 label "a" ] ]' 'tunnels; vertex 1; vertex 2'
    refuses 'graph [ node [ id 1 ]\nedge [ source 1 target 2 ] ]' "stdin:2: an edge ends at '2'"
    refuses 'graph [ node [ id 1 ]' 'is it truncated?'
}

@test "Pajek's lists, matrices, two modes and projects" {
    becomes '*Vertices 3\n1 "a b"\n2 c 0.1 0.2\n3 "d"\n*Edgeslist\n1 2 3\n' 'tunnels; edge "a b" c; edge "a b" d'
    reads '*Vertices 3 1\n*Matrix\n1 1\n' 'pajek 3 2'
    reads '*Network a\n*Vertices 2\n*Edges\n1 2\n*Partition p\n*Vertices 2\n7\n7\n*Network b\n*Vertices 1\n*Arcs\n' $'pajek 2 1\npajek 1 0'
    refuses '*Vertices 3\n1 a\n' 'stdin:2: the network ends before all its vertices are listed'
    refuses '*Vertices 2\n*Edges\n1 3\n' "stdin:3: the vertex is '3'"
    refuses '*Vertices 2\n*Matrix\n0 1\n' 'the matrix has 2 entries; expected 4'
}

@test "in METIS a blank line is a vertex, and every edge comes twice" {
    reads '% c\n4 2\n3\n\n1 4\n3\n' 'metis 4 2'
    reads '4 4\n2 4\n1 3\n2 4\n1 3\n' 'metis 4 4'
    reads '2 1 11 2\n5 5 2 9\n5 5 1 9\n' 'metis 2 1' --from metis --weights ignore
    refuses '3 2\n2\n1 3\n1\n' 'from one end only'
    refuses '9 9\n2 3 4 5\n1\n1\n' 'ends after 3 of 9 vertices'
}

@test "a file truncated after its first line never silently gives a smaller graph" {
    for format in dot graphml gexf dimacs matrix; do
        graphload gen -q grid 3 2 --to $format >cut.$format
    done
    graphload gen -q grid 3 2 --to json | awk '{ sub(/,/, ",\n"); print }' >cut.json
    graphload gen -q grid 3 2 --to graph6 | graphload --to matrix >cut.bare
    printf '5\n3\n0 1\n1 2\n2 3\n' >cut.counted
    printf '%%%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 1\n3 2 1\n' >cut.mtx
    try check-cuts cut.* "$HERE/typed/parallel.gml"
    assert_done ""
    printf 'a b\nb c\n' >bare-list
    assert_contains "$(check-cuts bare-list)" bare-list
}

# expect_counts FOLDER OPTION...
expect_counts() {
    local file vertices edges components from
    while IFS=$'\t' read -r file vertices edges components _; do
        [[ $components == [0-9]* ]] || components='*'
        from=$(graphload stats -q -o csv --no-header "${@:2}" <"$1/$file")
        # shellcheck disable=SC2053 # the components may be any
        [[ ${from%%$'\n'*} == *,$vertices,$edges,$components,*,* ]] || fail "$file: $from" || return
    done < <(tail -n +2 "$1/expected.tsv")
}

@test "files of the kinds that other readers misread give their counts" {
    expect_counts "$HERE/typed"
}

@test "files that release 1.0 misread are read right, or refused for the true cause" {
    expect_counts "$HERE/misread"
    try graphload "$HERE/misread/header-words.csv"
    assert_refused 0 'if this is a title or a header, give --skip 1'
    for pair in flow.mmd:Mermaid tree.stp:SteinLib plantri.txt:plantri 'mm-cut.mtx:lacks its value'; do
        try graphload "$HERE/misread/${pair%:*}"
        assert_refused 2 "${pair#*:}"
    done
}

@test "the graph and the notices do not depend on how the bytes arrive" {
    try check-arrival "$HERE"/misread/* "$HERE"/typed/* "$ROOT"/tests/fuzz/seeds/graphs/*
    assert_done ""
}

@test "every readable format is detected, in our own output or in a seed of the fuzzer" {
    readable=$(listed 'formats for --from')
    for format in $(listed 'formats for --to'); do
        graphload gen -q grid 3 2 --to "$format" >"written.$format"
    done
    try graphload stats -q -o tsv written.* "$ROOT"/tests/fuzz/seeds/graphs/*
    assert_equal "$(column_of format <<<"$output" | sort -u)" "$(sort <<<"$readable")"
}

@test "published files give their counts" {
    needs_shared
    expect_counts "$SHARED/cases/graphs/public" --repeats keep
}
