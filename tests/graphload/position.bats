load ../helpers

YARD=$DATA/graphs/backyard.tunnels

@test "--hole and --garden replace the terminals, for the judge to use" {
    try_shell "graphload --hole shed --garden lawn --to dot '$YARD' | shannon-judge -o csv --no-header"
    assert_done "backyard,shed,lawn,0,open,,"
    try_shell "echo 'DU{' | graphload --garden 1 | shannon-judge -q -o csv --no-header"
    assert_done "1,0,1,0,open,,"
}

@test "a format that cannot hold the chosen terminals says so" {
    try graphload --hole 1 --to graph6 <<<Bw
    assert_equal "$status $output" "0 Bw"
    assert_contains "$stderr" "graph6 cannot hold the terminals"
}

@test "terminals must be two vertices, of a game that has terminals" {
    try graphload --hole shad "$YARD"
    assert_refused 2 "--hole: unknown vertex 'shad'; did you mean 'shed'?"
    try graphload --hole roses "$YARD"
    assert_refused 2 "the same vertex"
    try graphload --hole a <<<$'spanning\nedge a b'
    assert_refused 2 "spanning game"
}

@test "--position writes the states and the turn that the moves reach" {
    try graphload --position <<<$'edge a b\nedge a b\nedge b c\ndestroy b a\nreinforce b c'
    assert_done $'tunnels\nedge a b destroyed\nedge a b\nedge b c reinforced\nturn gardener'
}

@test "the judge solves a position as it does its record" {
    shannon-judge play -s 1 --gardener random --woodchuck random "$DATA/graphs/orchard.tunnels" | sed '$d' | sed '$d' >record
    try_shell "graphload --position --to graphml record | shannon-judge solve"
    assert_done "$(shannon-judge solve record)"
}

@test "--position reports an illegal move with its line, and goes on to the next graph" {
    try graphload --position <<<$'edge a b\nedge a b\nreinforce a b\ndestroy a b\ntunnels next\nedge c d'
    assert_refused 1 "stdin:4: a move after the end"
    assert_equal "$output" $'tunnels next\nedge c d'
    try graphload --position <<<$'tunnels\nspanning\ndestroy a b'
    assert_refused 1 "unknown vertex 'a'"
}
