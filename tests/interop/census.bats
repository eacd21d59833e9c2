# The solver on the streams of nauty's geng.
load ../helpers

@test "the census of every pair in geng's connected graphs is as known" {
    needs_command nauty-geng
    local census=("6 20 10" "46 103 61" "545 703 432" "8415 6002 3496" "200825 74215 36236")
    for n in 4 5 6 7 8; do
        nauty-geng -cq $n | shannon-judge solve --all-pairs --count -o tsv >totals
        assert_equal "$(column_of count <totals | xargs)" "${census[n - 4]}"
    done
}

@test "every graph on nine vertices has a valid proof of the result that --count finds" {
    needs_command nauty-geng
    nauty-geng -q 9 >graphs
    shannon-judge solve --proof graphs | shannon-judge verify -o tsv >verified
    column_of result <verified | sort | uniq -c | awk '{ print $2 "," $1 }' >proved
    shannon-judge solve --count -o csv --no-header graphs | sort | diff - proved
}

@test "nauty reads what --select passes on, in graph6 and in sparse6" {
    needs_command nauty-geng
    nauty-geng -cq 7 | shannon-judge solve --select gardener | nauty-copyg -sq >converted
    nauty-geng -cqs 7 | shannon-judge solve --select gardener | cmp - converted
    [[ -s converted ]]
}

@test "the census of spanning games with 2n - 2 edges is as known, and has valid proofs" {
    needs_command nauty-geng
    local wins=(1 2 12 92 1010)
    for n in 4 5 6 7 8; do
        nauty-geng -cq $n $((2 * n - 2)):$((2 * n - 2)) >graphs
        shannon-judge solve --spanning --count -o tsv graphs >totals
        assert_equal "$(column_of count <totals | head -n 1)" "${wins[n - 4]}"
        shannon-judge solve --spanning --proof graphs | shannon-judge verify -o tsv >verified
        assert_equal "$(column_of result <verified | grep -c woodchuck)" "${wins[n - 4]}"
    done
}

# Two spanning trees with no edge in common have 2n - 2 edges, and need no others.
@test "those are just the minimal graphs of all that the woodchuck wins" {
    needs_command nauty-geng
    nauty-geng -cq 8 | shannon-judge solve -q --spanning --select woodchuck --minimal >minimal
    nauty-geng -cq 8 14:14 | shannon-judge solve -q --spanning --select woodchuck | sort | diff - <(sort minimal)
    assert_equal "$(wc -l <minimal | xargs)" 1010
}
