load ../helpers
load ../manual
load graphs

@test "the manual has the options and verbs of --help" {
    assert_manual_matches_help graphload
}

@test "every format has a heading in graph-formats(5) and a row in graphload(1)" {
    formats=$(listed 'formats for --from' && listed 'formats for --to')
    for format in $formats; do
        grep '^\.Ss' "$ROOT/src/cmd/graphload/graph-formats.5" | grep -qw "$format" || fail "no heading for $format"
        grep -q "^\.It $format Ta" "$ROOT/src/cmd/graphload/graphload.1" || fail "no row for $format"
    done
}

@test "every kind of graph is in graphload(1)" {
    kinds=$(listed kinds gen)
    for kind in $kinds; do
        grep -qE "^\.It Cm $kind( |\$)" "$ROOT/src/cmd/graphload/graphload.1" || fail "no entry for $kind"
    done
}

@test "the examples of graphload(1) hold" {
    assert_examples_hold "$ROOT/src/cmd/graphload/graphload.1"
}

@test "the examples of tunnels(5) hold" {
    assert_examples_hold "$ROOT/src/cmd/graphload/tunnels.5"
}

@test "the examples of graph-formats(5) hold" {
    assert_examples_hold "$ROOT/src/cmd/graphload/graph-formats.5"
}
