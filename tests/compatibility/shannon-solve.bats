# The record of release 1.0. The files under 1.0/ never change, and later releases must match them.
load ../helpers

RECORD=$HERE/1.0/shannon-solve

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
