# First rows that could be taken for something else: a vertex, a title or another format.
load ../helpers
load graphs

ROWS='a,b,c,d\nb,a,c,\nc,a,b,\nd,a,,\n'

@test "Excel's line that names the separator is no vertex, in any format" {
    reads "sep=,\n$ROWS" 'adjlist 4 4'
    reads "sep=,,,\r\n$ROWS" 'adjlist 4 4' --from adjlist --strict
    reads 'sep=\t\na\tknows\tb\nb\tknows\tc\n' 'sif 3 2' --from sif
    reads 'sep=;\n0;1;1\n1;0;0\n1;0;0\n' 'matrix 3 2' --strict
    becomes 'sep=a b\nb c\n' 'tunnels; edge sep=a b; edge b c'
}

@test "one word above an adjacency list gets a notice, since it may be a title" {
    reads_with_notice "Friends,,,\n$ROWS" 'adjlist 5 4' "stdin:1: 'Friends' was taken as a vertex without neighbours"
    refuses "Friends,,,\n$ROWS" "if it is a title, give --skip 1" --strict
    reads "Friends,,,\n$ROWS" 'adjlist 4 4' --skip 1
    reads "Friends,,,\n$ROWS" 'adjlist 5 4' --from adjlist
}

@test "a cell that begins with a keyword of DOT does not make a table DOT" {
    reads 'from,to\ngraph theory,"sets {a}"\n' 'csv 2 1'
    reads 'from;to\nstrict diet;a\n{b};a\n' 'csv 3 2'
    for name in '"a,b"' '"a\\",b"' '<a;b>' '/* a, b */'; do
        reads "graph $name { a -- b; b -- c }\n" 'dot 3 2'
    done
}
