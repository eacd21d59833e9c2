# The records of the releases. Their files never change, and later releases must match them.
load ../helpers
load record

RECORD=$HERE/1.0/shannon-solve
ADDED=$HERE/1.1/shannon-judge

@test "1.0: solve gives its rows, pairs, totals and selections" {
    shannon-judge solve -o tsv "$RECORD"/{positions.tunnels,five.g6} | cmp - "$RECORD/solved.tsv"
    shannon-judge solve --all-pairs -o json "$RECORD/positions.tunnels" | cmp - "$RECORD/pairs.json"
    shannon-judge solve --all-pairs --count "$RECORD/five.g6" | cmp - "$RECORD/totals.txt"
    shannon-judge solve --select woodchuck "$RECORD/five.g6" | cmp - "$RECORD/selected.g6"
}

@test "1.0: stored proofs verify" {
    shannon-judge verify -o csv "$RECORD/positions.proof" | cmp - "$RECORD/verified.csv"
}

@test "1.0: new proofs differ from the stored ones only in their marks" {
    local unmark='s/ (woodchuck|gardener)=[a-z]+//g'
    shannon-judge solve --proof "$RECORD/positions.tunnels" | sed -E "$unmark" >new
    sed -E "$unmark" "$RECORD/positions.proof" | cmp - new
}

@test "1.1: solve gives its selections over pairs, and its minimal graphs" {
    for options in 'gardener --any-pair' 'woodchuck,first --every-pair' 'first --minimal' 'first --spanning'; do
        # shellcheck disable=SC2086 # the options are several words
        shannon-judge solve -q --select $options "$RECORD/five.g6" | paste -s -
    done | cmp - "$ADDED/selected.txt"
}
