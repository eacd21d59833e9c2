load ../helpers

YARD=$DATA/graphs/backyard.tunnels

# Judges the backyard after the moves given, each on its own line from line 1 of "moves".
judge_moves() {
    printf '%s\n' "$@" >moves
    try shannon-judge -o csv --no-header --moves moves "$YARD"
}

# judge TEXT OPTION...
judge() {
    printf '%b' "$1" >graph
    try shannon-judge -o csv --no-header graph "${@:2}"
}

@test "a game without moves is open, and nobody's turn" {
    try shannon-judge -o json "$YARD"
    assert_done '{"graph":"backyard","hole":"den","garden":"roses","moves":0,"status":"open","turn":null,"witness":null}'
}

@test "the first move says whose turn it is" {
    judge_moves "reinforce shed den"
    assert_done "backyard,den,roses,1,open,gardener,"
}

@test "the woodchuck's win is shown with the path" {
    judge_moves "reinforce den shed" "destroy den pond" "reinforce roses lawn" "destroy shed pond" \
        "reinforce lawn shed"
    assert_done "backyard,den,roses,5,woodchuck,,den shed lawn roses"
}

@test "the gardener's win is shown with a minimal cut" {
    judge 'edge hole a destroyed\nedge hole b\nedge b "c d" destroyed\nedge "c d" garden\nedge garden hole destroyed\n'
    assert_done '1,hole,garden,0,gardener,,"b ""c d"", hole garden"'
}

@test "terminals that were never connected need no cut" {
    judge 'edge hole a\nedge b garden\n'
    assert_done "1,hole,garden,0,gardener,,"
}

@test "a move takes one of several parallel tunnels, and a loop is a move" {
    judge 'edge hole garden\nedge hole garden\nedge hole hole\ndestroy garden hole\nreinforce hole hole\n'
    assert_done "1,hole,garden,2,open,gardener,"
}

@test "a move with an unknown vertex gets its line and the nearest name" {
    judge_moves "destroy den shed" "reinforce lawn rose"
    assert_refused 1 "moves:2: unknown vertex 'rose'; did you mean 'roses'?"
    assert_equal "$output" ""
}

@test "a tunnel that is missing or taken is refused" {
    judge_moves "destroy den roses"
    assert_refused 1 "moves:1: there is no tunnel between 'den' and 'roses'"
    judge_moves "reinforce den shed" "destroy shed den"
    assert_refused 1 "moves:2: there is no open tunnel between 'shed' and 'den'; it is already reinforced"
    judge 'edge hole a destroyed\nedge hole garden\nreinforce a hole\n'
    assert_refused 1 "graph:3: there is no open tunnel between 'a' and 'hole'; it is already destroyed"
}

@test "a move out of turn is refused" {
    judge_moves "destroy den shed" "destroy den pond"
    assert_refused 1 "moves:2: out of turn: it is the woodchuck's move"
    judge_moves "turn cut" "reinforce den shed"
    assert_refused 1 "moves:2: out of turn: it is the gardener's move"
}

@test "the first move after the end is refused, whatever follows it" {
    judge_moves "destroy den shed" "reinforce lawn roses" "destroy den pond" "reinforce shed lawn" \
        "destroy no where"
    assert_refused 1 "moves:4: a move after the end: the gardener has already won"
    judge 'edge hole garden reinforced\nedge hole a\ndestroy hole a\n'
    assert_refused 1 "graph:3: a move after the end: the woodchuck has already won"
}

@test "whole records end where games played move by move do, with true witnesses" {
    check-records 5000
}

@test "an illegal move skips only its own graph" {
    judge 'tunnels a\nedge hole garden\ndestroy x y\ntunnels b\nedge hole garden\n'
    assert_refused 1 "graph:3: unknown vertex 'x'"
    assert_equal "$output" "b,hole,garden,0,open,,"
}

@test "--moves follows the graph's own moves, and must agree on the turn" {
    echo "reinforce hole a" >moves
    judge 'edge hole a\nedge a garden\nedge hole garden\ndestroy hole garden\n' -m moves
    assert_done "1,hole,garden,2,open,gardener,"
    echo "turn gardener" >moves
    try shannon-judge graph -m moves
    assert_refused 2 "it is the woodchuck's move, but moves gives the turn to the gardener"
}

@test "a file of moves that is malformed, missing or the graph's own input is refused" {
    judge_moves "destory den shed"
    assert_refused 2 "moves:1: unknown move 'destory'; did you mean 'destroy'?"
    try shannon-judge -m absent "$YARD"
    assert_refused 3 "absent: cannot open"
    try shannon-judge -m - <"$YARD"
    assert_refused 2 "the graph must be in a file"
}

@test "moves as Windows saves them give the same result" {
    printf '\xef\xbb\xbf# notes\r\n\r\n Destroy\tden  shed \r\nREINFORCE den pond' >moves
    try shannon-judge -o csv --no-header -m moves "$YARD"
    assert_done "backyard,den,roses,2,open,gardener,"
}

@test "options name the terminals before the file does" {
    try shannon-judge -o csv --no-header --garden pond "$YARD"
    assert_done "backyard,den,pond,0,open,,"
}

@test "the first and last vertex are terminals, with one notice for a file" {
    judge 'tunnels\nedge x y\nedge y z\ntunnels\nedge p q\n'
    assert_equal "$output" $'1,x,z,0,open,,\n2,p,q,0,open,,'
    assert_equal "$stderr" "shannon-judge: graph:1: taking 'x' as the hole and 'z' as the garden; --hole and --garden choose others"
    try shannon-judge -q graph
    assert_done
}

@test "graph6 needs no notice" {
    judge 'Bw\n'
    assert_done "1,0,2,0,open,,"
}

@test "an unknown terminal gets the nearest name" {
    try shannon-judge --hole dne "$YARD"
    assert_refused 2 "backyard.tunnels:2: --hole: unknown vertex 'dne'; did you mean 'den'?"
}

@test "a hole that is the garden is refused" {
    judge 'hole a\ngarden a\nedge a b\n'
    assert_refused 2 "graph:2: the hole and the garden are both 'a'"
    judge 'vertex a\n'
    assert_refused 2 "a game needs two vertices"
    judge 'tunnels empty\n'
    assert_refused 2 "graph:1: the graph has no vertices"
}

@test "a list with most edges both ways needs --repeats" {
    judge '1 2\n2 1\n2 3\n3 2\n3 4\n4 3\n4 5\n'
    assert_refused 2 "give --repeats merge"
    try shannon-judge -q --repeats merge graph
    assert_done
}

@test "--expect passes only if every status is the word" {
    judge 'tunnels\nedge hole garden destroyed\n' --expect cut
    assert_done
    try shannon-judge --expect gardener graph "$YARD"
    assert_refused 1 "backyard.tunnels:2: expected gardener, but the answer is open (1 of 2 answers differ)"
    try shannon-judge --expect opne graph
    assert_refused 2 "did you mean 'open'?"
}

@test "an empty stream gives nothing, and fails a check" {
    try shannon-judge </dev/null
    assert_done ""
    try shannon-judge --expect open </dev/null
    assert_refused 2 "the input is empty"
}

@test "malformed input and an unknown option give status 2" {
    judge 'edge a b\nedge c\n'
    assert_refused 2 "graph:2:"
    try shannon-judge --hoel den "$YARD"
    assert_refused 2 "did you mean '--hole'?"
}

@test "a full disk gives status 3" {
    [[ -w /dev/full ]] || skip "this system has no /dev/full"
    try_shell "shannon-judge '$YARD' >/dev/full"
    assert_refused 3 "standard output: cannot write"
}

@test "a record of 100,000 moves along one path is judged in little time and memory" {
    needs_plain_build
    awk 'BEGIN { for (i = 0; i < 100000; i++) print "edge", int(i / 2), int(i / 2) + 1
        for (i = 0; i < 100000; i++) print (i % 2 ? "reinforce" : "destroy"), int(i / 2), int(i / 2) + 1 }' >long
    try capped 100000 5 shannon-judge -q --expect woodchuck long
    assert_done
}

@test "running out of memory is status 3 in every verb" {
    needs_plain_build
    printf 'p edge 50000000 1\ne 1 50000000\n' >huge
    echo "destroy 1 50000000" >moves
    for verb in "" hint review match play; do
        try capped 60000 5 shannon-judge $verb -q -m moves huge </dev/null
        assert_refused 3 "out of memory"
    done
}
