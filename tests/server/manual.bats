load ../helpers
load ../manual

# The pages' reader has played some games, and stops each server with Ctrl-C.
setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p wrapper work/.local/state
    cp -R "$ROOT/tests/compatibility/1.1/mayhem-serve/state" work/.local/state/mayhem-ref
    ln -s "$HERE/serve-briefly.sh" wrapper/mayhem-ref
    export REAL_PROGRAM=$BIN/mayhem-ref
    PATH=$PWD/wrapper:$PATH
}

@test "the examples of mayhem-ref-serve(1) hold" {
    needs_command curl
    no_proxy=127.0.0.1 assert_examples_hold "$ROOT/src/cmd/mayhem-ref/mayhem-ref-serve.1"
}

@test "the examples of mayhem-journal(5) hold" {
    assert_examples_hold "$ROOT/src/cmd/mayhem-ref/mayhem-journal.5"
}

@test "the manual lists exactly the routes that the server has" {
    # In the page a path is split by macros, and an argument stands where the table has a star.
    sed -nE 's/ Ns Ar [a-z]+/*/; s/ Ns Li //; s/^\.It Li ((GET|POST) [^ ]*).*/\1/p' \
        "$ROOT/src/cmd/mayhem-ref/mayhem-ref-serve.1" | sort >documented
    list-routes | sort | diff - documented
}
