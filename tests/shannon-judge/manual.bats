load ../helpers
load strategies
load ../manual

@test "the manual has the options and verbs of --help" {
    assert_manual_matches_help shannon-judge
}

@test "the examples of shannon-judge(1) hold" {
    assert_examples_hold "$ROOT/src/cmd/shannon-judge/shannon-judge.1"
}

@test "the examples of shannon-bot(5) hold" {
    assert_examples_hold "$ROOT/src/cmd/shannon-judge/shannon-bot.5"
}

@test "the manual describes each strategy, and no other" {
    described=$(sed -n '/^\.Ss Strategies/,/^\.El/s/^\.It Cm //p' "$ROOT/src/cmd/shannon-judge/shannon-judge.1")
    assert_contains "$described" perfect
    assert_equal "$(sort <<<"$described")" "$(strategy_names | sort)"
}
