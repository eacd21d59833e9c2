load ../helpers
load graphs

@test "a matrix is read bare, after its count, or with labels on either side" {
    reads '0 1 1\n1 0 0\n1 0 0\n' 'matrix 3 2'
    reads '3\n0 2.5 0\n2.5 0 7\n0 7 0\n' 'matrix 3 2' --weights ignore
    reads '3 3\n0 1 1\n1 0 1\n1 1 0\n' 'matrix 3 3'
    becomes ',a,b\nb,1,0\na,0,1\n' 'tunnels; vertex a; edge b a'
    becomes 'a b c\na 0 1 0\nb 1 0 1\nc 0 1 0\n' 'tunnels; edge a b; edge b c'
    becomes 'town;a;b;c\na;;x;\nb;;;0,5\nc;;;\n' 'tunnels; edge a b; edge b c'
    becomes 'a,b,c\n0,1,0\n1,0,1\n0,1,0\n' 'tunnels; edge a b; edge b c'
    becomes 'a 0 1 0\nb 1 0 1\nc 0 1 0\n' 'tunnels; edge a b; edge b c'
    becomes '"","V1","V2","V3"\n"1",0,1,0\n"2",1,0,1\n"3",0,1,0\n' 'tunnels; edge V1 V2; edge V2 V3'
    reads '0,1,2\n0,1,0\n1,0,1\n0,1,0\n' 'matrix 3 2'
}

@test "three weighted edges are not a matrix, and the user is told how to say otherwise" {
    reads_with_notice '0 1 2\n1 2 3\n2 3 4\n' 'edges 4 3' 'if it is a matrix, give --from matrix'
    reads '1 1 2\n1 2 3\n2 3 4\n' 'matrix 3 6' --from matrix --weights ignore
    reads '0 1 1\n' 'edges 2 1' --from edges
}

@test "a symmetric pair counts once, and --weights count reads multiplicities" {
    reads '0 2 0\n2 0 1\n0 1 0\n' 'matrix 3 3' --weights count
    reads '0 1 1\n0 0 1\n0 0 0\n' 'matrix 3 3'
    reads_with_notice '0 1 1\n1 0 0\n0 0 0\n' 'matrix 3 2' 'not symmetric'
    reads_with_notice '0 1 1\n1 0 0\n0 0 0\n' 'matrix 3 3' directions --repeats keep
    refuses '0 .5 0\n.5 0 1\n0 1 0\n' "the entry '.5' is not a count" --weights count
    reads_with_notice '1 2 3\n' 'edges 2 1' '--weights count is for matrices' --weights count
}

@test "a matrix that is truncated or uneven is refused" {
    refuses '0 1 1\n1 0 0\n' 'stdin:2: the matrix ends after 2 of 3 rows'
    refuses '0 5 2 7\n5 0 3 1\n2 3 0 9\n' 'ends after 3 of 4 rows'
    refuses '0 1 1\n1 0\n1 0 0\n' 'stdin:2: the row has 2 entries'
    refuses '4\n0 1 1\n1 0 0\n1 0 0\n' 'the size above it is 4'
    refuses ',a,b\na,0,#REF!\nb,1,0\n' "stdin:2: the matrix has the entry '#REF!'"
    refuses ',a,b,c\nx,0,1,0\ny,1,0,0\nz,1,1,0\n' "row 'x' has no column"
}

@test "Matrix Market is read in both its forms, with a sloppy banner" {
    reads '%MatrixMarket matrix coordinate real symmetric\n4 4 3\n2 1 .5\n3 3 1\n4 1 0\n' 'mtx 4 2'
    becomes '%%MatrixMarket matrix array real symmetric\n3 3\n0\n1\n0\n0\n1\n0\n' 'tunnels; vertex 1; edge 2 1; edge 3 2'
    reads '%%MatrixMarket matrix array real general\n2 2\n0\n1\n1\n0\n' 'mtx 2 1'
    reads_with_notice '%%MatrixMarket matrix coordinate pattern general\n2 3 2\n1 1\n2 3\n' 'mtx 5 2' 'not square'
    refuses '%%MatrixMarket matrix coordinate pattern general\n3 3 2\n1 2\n' 'stdin:2: the header gives 2 entries, but 1 follow'
}
