load ../helpers
load ../manual
load mayhem

@test "the manual lists the verbs and options of --help" {
    assert_manual_matches_help mayhem-ref
}

@test "the manual describes exactly the built-in bots" {
    sed -n '/^The built-in bots are:/,/^\.El/s/^\.It Cm //p' "$ROOT/src/cmd/mayhem-ref/mayhem-ref.1" >documented
    built_in_bots | diff - documented
}

@test "the examples of mayhem-ref(1) hold" {
    assert_examples_hold "$ROOT/src/cmd/mayhem-ref/mayhem-ref.1"
}

@test "the examples of mayhem-log(5) hold" {
    assert_examples_hold "$ROOT/src/cmd/mayhem-ref/mayhem-log.5"
}

@test "the examples of mayhem-bot(5) hold" {
    assert_examples_hold "$ROOT/src/cmd/mayhem-ref/mayhem-bot.5"
}
