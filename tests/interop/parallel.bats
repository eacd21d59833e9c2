# The GNU parallel recipe of racesim(1).
load ../helpers

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    export PARALLEL_HOME=$PWD/.parallel
    cp "$DATA/boards/goose.board" my.board
    racesim -s 7 -g 20k my.board >whole
}

# spread PROGRAM
spread() {
    parallel --will-cite --joblog shards.log --resume-failed --results 'parts/{}.tally' \
        "$1" -s 7 -g 20k -j 1 --shard '{}/6' my.board ::: {1..6} >/dev/null
}

@test "shards that GNU parallel ran merge into the whole run" {
    spread racesim
    racesim merge parts/*.tally | cmp - whole
}

@test "a killed shard is missed by merge, and is the only one that --resume-failed runs again" {
    # While there is a file `trouble`, shard 4 is given far too much to do, and is killed at work.
    cat >flaky <<'END'
#!/bin/sh
echo "$8" >>started
[ "$8" = 4/6 ] && [ -e trouble ] && exec timeout -s KILL 0.3 racesim "$@" -g 1e12
exec racesim "$@"
END
    chmod +x flaky && touch trouble
    run -1 spread ./flaky
    try racesim merge parts/*.tally
    assert_refused 2 "1 of 6 shards missing: 4/6"
    rm trouble started
    spread ./flaky
    assert_equal "$(<started)" 4/6
    racesim merge parts/*.tally | cmp - whole
}

# The stand-in for ssh runs the command on this machine, in a folder of its own. Like sshd it sets
# SHELL, which parallel needs on the far side.
@test "the overview's recipe keeps its parts on this side under --sshlogin" {
    mkdir examples remote && ln -s "$DATA" data && ln -s "$DATA" remote/data
    cat >fake-ssh <<'END'
#!/bin/sh
while [ "$1" != -- ]; do shift; done
shift
cd remote && touch used && SHELL=/bin/sh exec sh -c "$*"
END
    chmod +x fake-ssh
    awk -v folder=examples -f "$ROOT/tests/examples.awk" "$ROOT/src/cmd/parlour.7"
    PARALLEL="--ssh $PWD/fake-ssh --sshlogin 2/elsewhere" bash "$(grep -l 'parallel ' examples/*.sh)"
    assert_equal "$(echo remote/*)" "remote/data remote/used"
    racesim merge parts/*.tally | cmp - <(racesim -s 7 -g 200k data/boards/goose.board)
}
