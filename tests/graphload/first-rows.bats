# What a spreadsheet may put above the rows of an adjacency list or of any other table.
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
