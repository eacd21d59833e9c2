# The records of the releases. Their files never change, and later releases must match them.
load ../helpers
load record

RECORD=$HERE/1.0/shannon-judge
ADDED=$HERE/1.1/shannon-judge

moves_of() {
    shannon-judge play "$@" | grep -vE '^(edge|vertex)'
}

@test "1.0: records get their verdicts, hints and reviews" {
    shannon-judge -o tsv "$RECORD/typed.tunnels" | cmp - "$RECORD/judged.tsv"
    shannon-judge hint -o json "$RECORD"/{typed,gardens}.tunnels | cmp - "$RECORD/hints.json"
    shannon-judge review -o csv "$RECORD/typed.tunnels" | cmp - "$RECORD/review.csv"
}

@test "1.0: a seed gives its games" {
    {
        moves_of -s 1 --gardener random --woodchuck greedy "$RECORD/gardens.tunnels"
        moves_of -s 2 --gardener greedy --woodchuck resistance --game 7 "$RECORD/gardens.tunnels"
        moves_of -s 3 --gardener resistance --woodchuck perfect "$RECORD"/{gardens,large}.tunnels
        moves_of -s 4 --gardener perfect --woodchuck perfect "$RECORD"/{gardens,large}.tunnels
    } | cmp - "$RECORD/games.txt"
}

@test "1.0: a seed gives its matches" {
    shannon-judge match -s 1 -g 20 -o csv "$RECORD/gardens.tunnels" | extends "$RECORD/matches.csv"
}

@test "1.0: what a person types gives its record" {
    printf '%s\n' "west a1" hint "b2-c2" undo "destroy B1 c1" list matrix show quit |
        moves_of -s 5 --first gardener "$RECORD/large.tunnels" 2>/dev/null | cmp - "$RECORD/sitting.txt"
}

@test "1.1: positions give all their winning moves, and their quickest" {
    shannon-judge hint --all -o csv "$RECORD/gardens.tunnels" | extends "$ADDED/all.csv"
    for options in --fastest '--fastest --all' '--fastest --spanning'; do
        # shellcheck disable=SC2086 # the options are several words
        shannon-judge hint $options -o csv "$HERE/1.0/shannon-solve/five.g6"
    done | extends "$ADDED/fastest.csv"
}
