load ../helpers

# Prints the style of each edge in the SVG on standard input, in the words of a proof.
edge_marks() {
    awk '/^<\/g/ { exit } inside {
            print /#d7301f/ ? "red" : /#0072b2/ ? "blue" : /#009e73/ ? "first" : "-"
        } /^<g/ { inside = 1 }' | xargs
}

# proof_marks SIDE: prints that side's mark on each edge of the proof on standard input.
proof_marks() {
    awk -v side="$1" '$1 == "edge" {
            mark = "-"
            for (at = 4; at <= NF; at++) if (split($at, word, "=") && word[1] == side) mark = word[2]
            print mark
        }' | xargs
}

# shows_proof_of SIDE: the picture of the file "position" has that side's marks.
shows_proof_of() {
    shannon-judge draw --proof position >picture
    assert_equal "$(edge_marks <picture)" "$(shannon-judge solve --proof position | proof_marks "$1")"
    assert_contains "$(edge_marks <picture)" blue
    assert_contains "$(<picture)" "$1"
}

@test "draw gives graphload's picture of an unfinished record" {
    { graphload gen garden && printf 'destroy lawn rock\nreinforce hole ash\n'; } >record
    try shannon-judge draw record
    assert_done "$(graphload --to svg record)"
}

@test "draw --proof colours the winner's proof" {
    echo 'C~' >position
    shows_proof_of woodchuck
    echo 'IheA@GUAo' >position
    shows_proof_of gardener
    { graphload gen bridgit 4 && echo 'reinforce a2 b2'; } >position
    shows_proof_of woodchuck
}

@test "if whoever starts wins, the proof is that of the side to move" {
    graphload gen bridgit 4 >position
    shows_proof_of woodchuck
    echo 'turn gardener' >>position
    shows_proof_of gardener
    assert_contains "$(edge_marks <picture)" first
}

@test "a finished game is drawn with its winner and no proof" {
    try shannon-judge draw --proof <<<$'edge hole garden\ndestroy hole garden'
    assert_done
    assert_contains "$output" 'The gardener has won.'
    assert_lacks "$output" unmarked
}

@test "draw refuses an illegal record and a graph over the limit" {
    try shannon-judge draw <<<$'edge hole a\nedge a garden\ndestroy hole garden'
    assert_refused 1 'no tunnel'
    try_shell 'graphload gen grid 40 40 | shannon-judge draw'
    assert_refused 2 'limit of 1000 vertices'
}
