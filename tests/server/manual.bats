load ../helpers
load ../manual

@test "the game with curl in mayhem-ref-serve(1) plays as shown" {
    needs_command curl
    no_proxy=127.0.0.1 assert_examples_hold "$ROOT/src/cmd/mayhem-ref/mayhem-ref-serve.1"
}

@test "the example of mayhem-journal(5) holds" {
    assert_examples_hold "$ROOT/src/cmd/mayhem-ref/mayhem-journal.5"
}

@test "the manual lists exactly the routes that the server has" {
    # In the page a path is split by macros, and an argument stands where the table has a star.
    sed -nE 's/ Ns Ar [a-z]+/*/; s/ Ns Li //; s/^\.It Li ((GET|POST) [^ ]*).*/\1/p' \
        "$ROOT/src/cmd/mayhem-ref/mayhem-ref-serve.1" | sort >documented
    list-routes | sort | diff - documented
}
