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
