load ../helpers
load graphs

sample() {
    cat "$HERE/misread/$1"
}

@test "a JSON or GML key in another case counts only where the exact one is absent" {
    becomes "$(sample nx-ID.gml)" 'tunnels; edge 0 1; edge 1 2'
    becomes "$(sample nx-case.json)" 'tunnels; edge a b'
    becomes '{"Nodes":[{"ID":"a"},{"ID":"b"}],"Links":[{"Source":"a","Target":"b"}]}' 'tunnels; edge a b'
    becomes '{"links":[{"Source":"survey","from":"a","to":"b"}]}' 'tunnels; edge a b'
}

@test "names come from one key for all nodes" {
    becomes "$(sample nx-label-name.graphml)" 'tunnels; edge ann bob; edge bob cy'
    becomes '{"nodes":[{"id":1,"name":"x","label":"a"},{"id":2,"label":"b"}],"links":[[1,2]]}' 'tunnels; edge a b'
    becomes 'graph [ node [ id 1 label "x" name "a" ] node [ id 2 label "x" name "b" ] ]' 'tunnels; vertex a; vertex b'
}

@test "GraphML's defaults apply to what their key is for" {
    becomes "$(sample key-default.graphml)" 'tunnels; edge a b reinforced'
    keys='<key id="state" for="node"><default>destroyed</default></key><key id="hole" for="graph"><default>b</default></key>'
    becomes "<graphml>$keys<graph><edge source='a' target='b'/></graph></graphml>" 'tunnels; hole b; edge a b'
}

@test "an edge has its own direction, or that of the nearest graph" {
    reads "$(sample mixed.graphml)" 'graphml 2 2'
    reads "$(sample pj-emptyarcs.net)" 'pajek 3 4'
    pair='<edge source="a" target="b"/><edge source="b" target="a"/>'
    reads "<graphml><graph edgedefault='directed'><node id='a'><graph edgedefault='undirected'><node id='b'/>$pair</graph></node></graph></graphml>" 'graphml 2 2'
    reads_with_notice "<gexf><graph defaultedgetype='directed'>$pair</graph></gexf>" 'gexf 2 1' 'both directions'
    reads "<gexf><graph>$pair</graph></gexf>" 'gexf 2 2'
}

@test "a declared encoding is read without a guess, or refused by name" {
    body='<graphml><graph><node id="Caf\xe9"/></graph></graphml>'
    reads "<?xml version='1.0' encoding='ISO-8859-1'?>\n$body" 'graphml 1 0' --strict
    refuses "<?xml version='1.0' encoding='windows-1251'?>\n$body" 'iconv -f windows-1251'
    reads 'graph { charset=latin1; Caf\xe9 }' 'dot 1 0' --strict
}

@test "GEXF has labels, inner nodes, and states with a default" {
    states='<attributes class="edge"><attribute id="0" title="state"><default>reinforced</default></attribute></attributes>'
    nodes='<nodes><node id="0" label="a"><nodes><node id="1" label="b"/></nodes></node></nodes>'
    edges='<edge source="0" target="1"/><edge source="1" target="1"><attvalues><attvalue for="0" value="open"/></attvalues></edge>'
    becomes "<?xml version='1.0'?>\n<!-- a\nb -->\n<gexf><graph>$states$nodes<edges>$edges</edges></graph></gexf>" 'tunnels; edge a b reinforced; edge b b'
    reads_with_notice '<gexf><graph mode="dynamic"/></gexf>' 'gexf 0 0' 'its times were dropped'
    refuses '<gexf><graph><nodes>' 'is it truncated?'
    refuses '<gexf><graph/>\n<graph/></gexf>' 'stdin:2: a GEXF document may have only one <graph>'
}

@test "Pajek's escapes and GML's entities are decoded" {
    becomes "*Vertices 3\n1 \"B \\\\\"S\\\\\"\"\n2 \"C:\\\\\" 0.5\n3 \"&#233;&amp;\"\n*Edges\n" 'tunnels; vertex "B \"S\""; vertex C:\; vertex é&amp;'
    becomes 'graph [ node [ id 1 label "&Uuml;&uuml;&yuml;&foo;" ] ]' 'tunnels; vertex Üüÿ&foo;'
}

@test "in DOT a key or a strict graph makes a later statement change the same edge" {
    becomes 'graph { a -- b [key=k]; b -- a [key=k, state=destroyed]; a -- b [key=j]; a -- b }' 'tunnels; edge a b destroyed; edge a b; edge a b'
    becomes "$(sample strict-open.dot)" 'tunnels; edge a b'
    becomes 'strict graph { a -- b; edge [state=destroyed]; a -- b -- c }' 'tunnels; edge a b; edge b c destroyed'
}

@test "a DOT subgraph that is opened again keeps its defaults and its members" {
    becomes 'graph { subgraph s { edge [state=reinforced] } a -- b; subgraph s { b -- c } }' 'tunnels; edge a b; edge b c reinforced'
    becomes 'graph { subgraph s {} edge [state=destroyed]; subgraph s { a -- b } }' 'tunnels; edge a b destroyed'
    reads 'graph { subgraph s {a} -- subgraph s {b} }' 'dot 2 4'
    reads 'graph\nG\n{ {1 2 3 4 5} -- {a b c d} x -- y }' 'dot 11 21'
}

@test "in Matrix Market a stored inf is an edge, and an entry needs its value" {
    banner='%%MatrixMarket matrix coordinate real symmetric\n'
    reads "${banner}3 3 3\n2 1 inf\n3 1 -Inf\n3 2 0\n" 'mtx 3 2'
    refuses "${banner}3 3 2\n2 1 1\n3 1\n" "stdin:4: the entry '3 1' lacks its value"
    reads "${banner}3 3 2\n2 1\n3 1\n" 'mtx 3 2'
}
