load ../helpers
load graphs

# settles TEXT 'FORMAT VERTICES EDGES' OPTION...: --strict refuses the text, except with the options.
settles() {
    refuses "$1" '--strict refuses this guess' --strict || return
    reads "$1" "$2" --strict "${@:3}"
}

@test "a middle column with few values and no vertex is a relation" {
    becomes 'a pp b c\nd\nb pp c\n' 'tunnels; vertex a; vertex b; vertex c; vertex d; edge a b; edge a c; edge b c'
    reads 'Old well\tleads to\tpond\npond\tleads to\tshed\n' 'sif 3 2'
    reads 'a,likes,b\nb,likes,c\n' 'csv 3 2'
    reads_with_notice 'who,how,whom\na,likes,b\nb,likes,c\n' 'csv 3 2' 'ends in columns 1 and 3'
    reads_with_notice 'a pp b\na pp b\na pd b\nb pp c\n' 'sif 3 3' 'stdin:2: this repeats an earlier edge'
    reads 'a pp b\na pp b\nb pp c\n' 'sif 3 3' --repeats keep
    reads 'a,hub,1\nb,hub,1\nc,hub,1\n' 'csv 4 3'
}

@test "where two readings stay plausible, the notice names the option for each" {
    reads_with_notice 'a,likes,b\nb,hates,c\n' 'csv 4 2' 'as by --columns 1,2; if it is rows of source, relation and target, give --columns 1,3'
    reads_with_notice 'e1,a,b\ne2,b,c\n' 'csv 3 2' 'columns 2 and 3, as by --columns 2,3'
    reads_with_notice '1 7 9\n2 9 8\n3 8 7\n4 7 6\n' 'edges 7 4' 'give --columns 2,3'
}

@test "TGF names its vertices by their labels" {
    becomes '1 Old well\n2 pond\n3 shed\n#\n1 2 a path\n' 'tunnels; vertex "Old well"; vertex pond; vertex shed; edge "Old well" pond'
    reads "$(awk 'BEGIN { while (n++ < 900) print n, "v" n }')\n#\n1 900\n" 'tgf 900 1'
    reads_with_notice '1 2\n2 3\n3 1\n#\n1 3\n' 'edges 3 4' 'give --from tgf'
    refuses '1\n#\n1 2\n' "stdin:3: an edge ends at '2'" --from tgf
}

@test "formats that are not read are refused by name" {
    refuses 'flowchart LR\na --> b\n' Mermaid
    refuses 'NAME: x\nTYPE: HCP\nDIMENSION: 3\nEDGE_DATA_SECTION\n1 2\n' TSPLIB
    refuses '#header\nLEDA.GRAPH\nstring\nint\n' LEDA
    refuses '@nodes\nlabel\n0\n@arcs\n' LGF
    refuses 'nodedef>name VARCHAR,label VARCHAR\na,b\n' GDF
    refuses 'DL n=3\nformat = edgelist1\ndata:\n1 2\n' UCINET
    refuses '# a\nb 1.5\n# b\nc 2\n' LGL
    refuses 'a 1\nb {}\nb 0\n' 'multiline adjacency list'
    refuses 'n=3 g\n0 : 1;\n1 : 2.\n' dreadnaut
    reads '# a\na 1\n# b\nb 1\n' 'edges 3 2'
    reads 'graph TD\nTD x\n' 'edges 3 2' --from edges
}

@test "--columns chooses the ends by name or by number" {
    becomes 'when,who,whom\n1,a,b\n' 'tunnels; edge b a' --columns WHOM,who
    becomes 'source,target,via\na,b,c\n' 'tunnels; edge a c' --columns 1,3
    becomes '# n x y\n7 a b\n' 'tunnels; edge a b' --columns x,y
    becomes '0,1\n5,6\n' 'tunnels; edge 5 6' --columns 0,1
    reads '0 1 1\n1 0 0\n1 0 0\n' 'edges 2 3' --columns 1,2 --repeats keep
    refuses 'a,b\n' "no header has the columns 'x' and 'y'" --columns x,y
    refuses 'a,b\n' 'does not have two ends' --columns 1,5
    refuses 'graph { a -- b }' 'the format here is dot' --columns 1,2
    refuses 'a,b\n' 'expected two different columns' --columns 1
}

@test "--skip drops lines before the format is detected, and keeps their numbers" {
    reads 'my map\n{\nBw\n' 'graph6 3 3' --skip 2
    reads 'junk\nfrom,to\na,b\n' 'csv 2 1' --skip 1
    refuses 'junk\na b\nb c\nd' 'stdin:4:' --skip 1
    reads 'a b\n' '' --skip 5
}

@test "--strict refuses each guess, and an option settles it" {
    settles 'who,whom\na,b\nb,c\n' 'csv 3 2' --skip 1
    settles 'who,whom\na,b\nb,c\n' 'csv 5 3' --skip 0
    settles 'gene1,gene2\na,b\n' 'csv 2 1' --columns gene1,gene2
    settles 'Roads of the town\n1 2\n2 3\n' 'edges 3 2' --skip 1
    settles '4 2\n1 2\n2 3\n' 'edges 4 3' --skip 0
    settles 'a b\nb a\nb c\n' 'edges 3 2' --repeats mutual
    settles 'h pd a\nh pd b\n' 'sif 3 2' --from sif
    settles 'h pd a\nh pd b\n' 'edges 3 2' --columns 1,3
    settles '0 1 2\n1 2 3\n2 3 4\n' 'edges 4 3' --from edges --weights ignore
    refuses 'Caf\xe9 b\n' 'not UTF-8' --strict
    refuses 'who,whom\na,b\nb,c\n' 'stdin:1: --strict' --strict --quiet
}

@test "--repeats mutual merges an arc with its reverse, and nothing else" {
    becomes 'a b\nb a\na b\nc c\nc c\nb c\nb c\n' 'tunnels; edge a b; edge a b; edge c c; edge c c; edge b c; edge b c' --repeats mutual
    becomes 'digraph { a -> b; b -> a [state=reinforced] }' 'tunnels; edge a b reinforced' --repeats mutual
    reads 'graph { a -- b; b -- a }' 'dot 2 2' --repeats mutual
    becomes '*Vertices 2\n*Edges\n2 1\n*Arcs\n1 2\n2 1\n1 2\n' 'tunnels; vertex 1; edge 2 1; edge 1 2; edge 1 2' --repeats mutual
}

@test "dropped directions get a notice, once for a stream" {
    for text in 'digraph{s->a;t->a;s->a;t->a}' 'a -> b\n' 'p sp 2 1\na 1 2 1\n' '*Vertices 2\n*Arcs\n1 2\n' \
        '{"directed":true,"links":[[1,2]]}' 'graph [ directed 1 edge [ source 1 target 2 ] ]' '0 1 0\n0 0 1\n1 0 0\n'; do
        count "$text" --strict
        assert_refused 0 'directions, which were dropped' || fail "in: $text"
    done
    count 'digraph{a->b} digraph{a->b}'
    assert_equal "$(grep -c directions <<<"$stderr")" 1
    reads 'digraph { a }' 'dot 1 0'
}

@test "dropped weights get a notice, unless they are 1 or --weights ignore is given" {
    for text in 'graph{a--b[weight=3]}' 'from,to,weight\na,b,3\n' 'a b 3\n' "a b {'weight': 3}\n" '0 3 0\n3 0 0\n0 0 0\n' \
        '{"links":[{"source":1,"target":2,"weight":3}]}' 'graph [ edge [ source 1 target 2 weight 3 ] ]' \
        '<graphml><graph><edge source="a" target="b"><data key="weight">3</data></edge></graph></graphml>'; do
        count "$text"
        assert_refused 0 'the weight 3 and any others were dropped' || fail "in: $text"
        count "$text" --weights ignore
        assert_done
    done
    reads 'graph{a--b[weight=1.0]}' 'dot 2 1'
}

@test "a state or a turn that is not understood gets a notice" {
    reads_with_notice 'from,to,state\na,b,destoyed\n' 'csv 2 1' "stdin:2: the unknown state 'destoyed' was read as open; did you mean 'destroyed'?"
    refuses 'graph { a -- b [state=destoyed] }' "'destoyed'" --strict
    reads_with_notice 'from,to,state\na,b,Texas\n' 'csv 2 1' "'Texas' was read as open" --strict
    reads_with_notice 'a,b,open\nb,c,destroyed\n' 'csv 3 2' "stdin:2: 'destroyed' was not read as a state"
    reads_with_notice 'graph { turn=gardner; a -- b }' 'dot 2 1' "the turn 'gardner' was dropped"
    reads 'graph { a [state=Texas]; a -- b }' 'dot 2 1'
    becomes "a b {'state': 'destroyed'}\n" 'tunnels; edge a b destroyed'
}

@test "names that differ only in case or in how an accent is encoded are pointed out" {
    reads_with_notice 'Ash b\nb aSH\n' 'edges 3 2' "'Ash' and 'aSH' were taken as two vertices; they differ only in case"
    reads_with_notice 'graph { Łódź -- b -- łÓDŹ }' 'dot 3 2' 'only in case'
    reads_with_notice 'Café b\nb Cafe\xcc\x81\n' 'edges 3 2' 'how an accent is encoded'
    reads_with_notice '한 b\nb \xe1\x84\x92\xe1\x85\xa1\xe1\x86\xab\n' 'edges 3 2' 'how an accent is encoded'
    reads 'Café b\nb Cafe\nb Cafè\n' 'edges 4 3'
}

@test "an edge's state is read from braces with either kind of quote, and blanks after them" {
    graphload --to tunnels <<<"a b {'state': 'reinforced'}" >expected
    grep -q reinforced expected
    for braces in '{"state": "reinforced"}' '{"state":"reinforced"}  ' \
        "{'note': \"Bob's\", 'state': 'reinforced'}" '{"note": "state", "state" : "reinforced"}'; do
        graphload --strict --to tunnels <<<"a b $braces" | diff - expected
    done
}

@test "after --skip, the advice on a first row keeps the skipped line out" {
    try graphload stats --skip 1 <<<$'junk\nparent child\na b\nb c'
    assert_contains "$stderr" "if it is an edge, put the line '# no header' above it"
    try graphload --to edges --strict --skip 1 <<<$'junk\n# no header\nparent child\na b\nb c'
    assert_contains "$output" "parent child"
}
