load ../helpers
load graphs

@test "a list of numbers is ordered by number, and a list of names by first mention" {
    becomes '9 5\n5 7\n' 'tunnels; vertex 5; vertex 7; edge 9 5; edge 5 7'
    becomes '4000000000 5\n5 70000\n' 'tunnels; vertex 5; vertex 70000; edge 4000000000 5; edge 5 70000'
    becomes '9 5\n5 a\n' 'tunnels; edge 9 5; edge 5 a'
    reads '7 8\n8 007\n007 7\n' 'edges 3 3'
}

@test "weights, attributes, arrows and comments do not disturb the ends" {
    reads 'a b 0,5\nb c 1,5\n' 'edges 3 2'
    reads "a b {'weight': 2, 'colour': 'red'}\nb c {}\n" 'edges 3 2' --weights ignore
    reads 'a -- b\nb -- c\n' 'edges 3 2'
    reads '% a comment\na b # another\n\n"old well" b\n' 'edges 3 2'
    reads '1 2\t0.5\n2 3\t0.7\n' 'edges 3 2'
    reads 'ann bob\nbob cy,jr\n' 'edges 3 2'
    reads '0,0 0,1\n0,1 1,1\n' 'edges 3 2'
    reads 'a\t\tb\nb\tc\nc d\n' 'csv 4 3'
}

@test "vertices may be named like the keywords of other formats" {
    reads 'hole a\na garden\n' 'edges 3 2'
    reads 'hole garden\n' 'edges 2 1'
    reads 'c d\nd p\np e\n' 'edges 4 3'
    reads 'graph tree\ntree path\n' 'edges 3 2'
    reads 'source target\nsource a\na target\n' 'edges 3 3'
    reads '"Ref: a" b\nb "c - d"\n' 'edges 3 2'
    reads '1 "a - b"\n' 'edges 2 1'
    reads '"Old well" "a:"\n' 'edges 2 1'
    reads '1e+05 a\na 100000\n' 'edges 3 2'
    reads 'node1 node2\nnode2 node3\n' 'edges 3 2'
}

@test "leading counts add the vertices that have no edges" {
    reads '5\n0 1\n1 2\n' 'edges 5 2'
    reads '5\n2\n1 2\n2 5\n' 'edges 5 2'
    reads '5 2\n1 2 0.5\n2 3 0.5\n' 'edges 5 2'
    reads '3 3\n0 1 5\n1 2 3\n0 2 4\n' 'edges 3 3' --weights ignore
    reads '5 5 2\n1 2\n2 3\n' 'edges 5 2'
    reads '3 2\na b\nb c\n' 'edges 3 2'
}

@test "a first pair is counts only if the other rows agree, and then with a notice" {
    reads_with_notice '4 2\n1 2\n2 3\n' 'edges 4 2' 'stdin:1: this row was taken as the counts'
    reads '# no header\n4 2\n1 2\n2 3\n' 'edges 4 3'
    reads '1 2\n2 3\n3 1\n' 'edges 3 3'
    reads_with_notice '5 7\n1 2\n2 3\n4 5\n' 'edges 6 4' 'if it gives the counts, they are wrong'
}

@test "counts that disagree with the body are never silent" {
    refuses '5\n3\n0 1\n1 2\n' 'stdin:1: the header gives 3 edges, but 2 follow'
    refuses '5 4\n1 2 0.5\n2 3 0.5\n' 'the header gives 4 edges, but 2 follow'
    refuses '3\n0 1\n2 7\n' 'the header gives 3 vertices, but the edges name 4'
    reads_with_notice '3\n0 1\n1 2\n2 7\n' 'edges 4 3' 'taken as the count of edges'
    reads_with_notice '# Nodes: 3 Edges: 9\n0 1\n1 2\n' 'edges 3 2' 'stdin:1: the comment gives 9 edges'
    reads_with_notice '% sym unweighted\n% 9 3 3\n1 2\n2 3\n' 'edges 3 2' 'gives 9 edges'
}

@test "KONECT's two sides do not share their numbers" {
    reads_with_notice '% bip unweighted\n1 1\n2 1\n1 2\n' 'edges 4 3' 'named L1, L2... and R1, R2...'
}

@test "a title is skipped with a notice, and one that could be an edge is pointed out" {
    reads_with_notice 'Roads of the town\n1 2\n2 3\n' 'edges 3 2' "stdin:1: 'Roads of the town' was skipped"
    reads_with_notice 'Edge list of Ely\n1 2\n2 3\n' 'edges 3 2' 'skipped as a title'
    reads_with_notice 'Graphs\na b\nb c\n' 'edges 3 2' 'skipped as a title'
    reads_with_notice 'My map\n1 2\n2 3\n' 'edges 3 2' "'My map' was taken as a header"
    reads_with_notice 'My map\na b\nb c\n' 'edges 5 3' 'stdin:1: this row was taken as an edge'
    reads_with_notice 'Map 1\n1 2\n2 3\n' 'edges 4 3' 'stdin:1: this row was taken as an edge'
}

@test "names with spaces need quotes, and labels are told apart from them" {
    refuses 'Old well pond\npond shed\nshed gate\n' 'stdin:1: this row has 3 columns, where others have 2'
    refuses 'Old well Rose bed\nRose bed Big oak\n' 'quote names with spaces'
    reads_with_notice 'ann bob friend\nbob cy rival\n' 'edges 3 2' 'only the first two words'
}

@test "lines that are not edges are refused" {
    refuses '1 2\n2 3\n4' "stdin:3: '4' is not an edge"
    refuses '1 2 0.5\n2 3 0.5\n3 4' 'stdin:3: the last line has 2 of 3 columns'
    refuses 'a b\nb c;\n' 'stray punctuation'
    refuses '(1 2\n(2 3\n' 'stray punctuation'
    refuses 'a b c d\nb c\nc d\n' '4 columns'
    refuses '1 2 5\n2 3 5\ndestroy 1 2\n' 'stdin:3: a move can follow only a graph in the tunnels format'
    refuses 'this is not a graph\nnor is this one, at all\nit is just some prose\n' 'not in any known graph format'
    refuses 'hello\n' stdin:1:
}

@test "a header finds the ends in any column" {
    becomes 'Weight,Target,Source\n1,b,a\n' 'tunnels; edge a b'
    becomes 'start_time;end_time;From Station;To Station\n1;2;a;b\n' 'tunnels; edge a b'
    becomes 'State,source,target\ndestroyed,a,b\n' 'tunnels; edge a b destroyed'
    becomes 'w,u,v\n0.5,a,b\n' 'tunnels; edge a b'
    becomes ',origin,destination\n0,a,b\n' 'tunnels; edge a b'
    becomes '"from" "to"\n"1" "a" "b"\n"2" "b" "c"\n' 'tunnels; edge a b; edge b c'
    becomes 'id,who,whom\n1,a,b\n2,b,c\n' 'tunnels; edge a b; edge b c'
    becomes 'Source node Target node\n4 5\n' 'tunnels; edge 4 5'
}

@test "a header of unknown words is never taken for an edge in silence" {
    reads_with_notice 'who,whom,times\na,b,1\nb,c,2\n' 'csv 3 2' 'with the ends in columns 1 and 2'
    reads_with_notice 'protein1,protein2\na,b\nb,c\n' 'csv 3 2' 'taken as a header'
    reads_with_notice 'who,whom\na,b\nb,c\n' 'csv 5 3' 'if this is a title or a header'
    reads 'a,b\nb,c\n' 'csv 3 2'
}

@test "a spreadsheet is read with any separator, quotes, titles and margins" {
    reads 'source\ttarget\nOld well\tCafé\n' 'csv 2 1'
    reads 'sep=;\nfrom;to;km\na;b;1,5\n;;\nb;c;2,5\n' 'csv 3 2'
    reads '| from | to |\n|---|---|\n| a | b |\n' 'csv 2 1'
    reads_with_notice 'from,to\n1,2\nTotal,2\n' 'csv 3 2' "stdin:3: 'Total' was taken as a vertex"
    reads 'from|to\na|b\n' 'csv 2 1'
    reads 'source,target,note\n"Hay, J.", "say ""hi""" ,"two\nlines"\n' 'csv 2 1'
    reads_with_notice 'Roads, 2026,,\n,,,\n,from,to,\n,a,b,\n,b,c,\n' 'csv 3 2' 'skipped as a title'
    reads_with_notice 'from,to\na,b\nfrom,to\nb,c\n' 'csv 3 2' 'stdin:3: the header is repeated'
    reads_with_notice 'from,to\n#tag,b\n# note\nb,c\n' 'csv 3 2' "'#tag,b' was taken as an edge"
    reads_with_notice 'from,to\n1,2.0\n2,3.0\n' 'csv 4 2' "'2.0' and '2' were taken as two"
}

@test "a spreadsheet's broken rows are refused" {
    refuses 'source,target\na,b\nHay, J.,c\n' 'stdin:3: this row has 3 columns, where others have 2'
    refuses 'source,target\na,b\nc,\n' "stdin:3: 'c,' is not an edge"
    refuses 'source,target\na,b\n"c,d\ne,f\n' 'stdin:3: a quote is opened and never closed'
}

@test "UTF-16 and old line ends give the same graph" {
    needs_command iconv
    printf 'From\tTo\rOld well\tCafé\r' | iconv -f UTF-8 -t UTF-16 >roads.tsv
    try graphload roads.tsv
    assert_done $'tunnels\nedge "Old well" Café'
}

@test "edges listed both ways are halved only if all of them are" {
    reads_with_notice 'a b\nb a\nb c\nc b\nc c\n' 'edges 3 3' 'every edge is listed in both directions'
    reads_with_notice 'a b\nb a\na b\nb a\n' 'edges 2 2' 'taken once'
    reads_with_notice 'a b\nb a\nb c\n' 'edges 3 3' '1 of 2 edges are listed in both directions'
    reads 'a b\na b\nc b\n' 'edges 3 3'
    reads 'edge a b\nedge b a\n' 'tunnels 2 2'
}

@test "--repeats keeps or merges" {
    reads 'a b\nb a\n' 'edges 2 2' --repeats keep
    reads 'a b\nb a\na a\na b\nb c\n' 'edges 3 2' --repeats merge
    becomes 'edge a b destroyed\nedge b c\nedge b a reinforced\nedge a b\n' \
        'tunnels; edge a b reinforced; edge b c' --repeats merge
}

@test "repeats are found exactly among many edges" {
    graphload gen -q random 3000 9000 -s 1 -t edges >once
    { cat once && awk 'NR % 9 == 0 { print $2, $1 }' once; } >some
    try graphload stats -o csv --no-header some
    assert_refused 0 '1000 of 9000 edges'
    assert_equal "$(cut -d , -f 4,7 <<<"$output")" 10000,1000
}

@test "a file truncated to its header is not silently taken for one edge" {
    for heading in 'digraph G' 'p edge' '34 78 0\n' 'Creator "igraph"\n'; do
        reads_with_notice "$heading" 'edges 2 1' 'the file is truncated'
    done
    reads 'p q\n' 'edges 2 1'
    reads '# no header\n34 78\n' 'edges 2 1'
}

@test "a Markdown fence and a matrix without spaces are refused by name" {
    refuses '```\na b\nb c\n```\n' 'lines of the Markdown fence'
    refuses '```\na pp b\nb pp c\n```\n' 'lines of the Markdown fence'
    refuses '0110\n1001\n1001\n0110\n' 'put spaces between its entries'
}

@test "a quoted first cell may run over lines" {
    reads_with_notice 'from,to\n"Old\nwell",Shed\nShed,Pond\n' 'csv 3 2' 'runs over several lines'
}

@test "names that differ only in a no-break space are pointed out" {
    reads_with_notice 'from,to\nOld\xc2\xa0well,Shed\nShed,Old well\n' 'csv 3 2' 'no-break space'
}
