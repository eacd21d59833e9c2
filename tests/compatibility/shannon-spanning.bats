# The record of release 1.1. The files under 1.1/ never change, and later releases must match them.
load ../helpers
load record

RECORD=$HERE/1.1/shannon-spanning

@test "1.1: stored proofs of version 2 verify" {
    shannon-judge verify -o csv "$RECORD/each-result.proof" | extends "$RECORD/verified.csv"
}

@test "1.1: a stored record of the spanning game is judged as one, and its seed repeats it" {
    shannon-judge -o csv "$RECORD/game.tunnels" | extends "$RECORD/judged.csv"
    grep -vE '^(destroy|reinforce|turn) ' "$RECORD/game.tunnels" |
        shannon-judge play -s 1 --gardener greedy --woodchuck perfect | cmp - "$RECORD/game.tunnels"
}

@test "1.1: the spanning game gives its results, reviews and seeded matches" {
    shannon-judge solve --spanning -o csv "$HERE/1.0/shannon-solve/five.g6" | extends "$RECORD/solved.csv"
    shannon-judge review -o csv "$RECORD/game.tunnels" | extends "$RECORD/review.csv"
    graphload gen regular 8 4 -s 1 | shannon-judge match --spanning -s 1 -g 10 -o csv | extends "$RECORD/matches.csv"
}
