load ../helpers
load swamp

@test "--state creates the file, and is silent but for a death" {
    mkdir folder
    swampd new -s 7 | swampd -n all >over
    try swampd --state folder/state -s 7 -n $(($(value_of turn over) - 1))
    assert_done ""
    try swampd --state folder/state
    assert_done "Hek died on turn $(value_of turn over) of life 1, after $(swampd show over | grep -oE '[0-9]+ kills?')."
    try swampd --state folder/state
    assert_done ""
    cmp over folder/state
    assert_only folder state
}

@test "100 overlapping runs equal 100 turns" {
    mkdir folder
    printf '%s\n' {1..100} | xargs -P 100 -I{} swampd --state folder/state -s 7 --restart --events folder/log >deaths
    assert_equal "$(turns_in folder/state)" 100
    assert_matches_unbroken_run folder/state folder/log
    assert_equal "$(($(wc -l <deaths)))" "$(grep -c died folder/log)"
    assert_only folder log state
}

@test "an option that contradicts the saved swamp is an error, and one that agrees is not" {
    swampd new -s 7 --size 5 | tee copy >state
    for option in "--size 4" "--spawn 1/2" "--lethal 3" "--fight step" "--seed 8" \
        "--species $DATA/swamps/dragons.species"; do
        try swampd --state state "${option/ /=}"
        assert_refused 2 "state: $option contradicts the saved swamp"
    done
    cmp state copy
    try swampd --state state --size 5 --spawn 2/6 --lethal 2 --fight turn -s 7
    assert_done ""
}

@test "a full disk leaves the old state" {
    mkdir folder
    swampd new -s 7 | tee copy >folder/state
    try with_disk_of 0 swampd --state folder/state
    assert_refused 3 "folder/state: cannot save"
    cmp copy folder/state
    assert_only folder state
}

@test "a read-only folder or file leaves the old state" {
    needs_permissions
    mkdir folder
    swampd new -s 7 | tee copy >folder/state
    for locked in folder folder/state; do
        chmod a-w $locked
        try unprivileged swampd --state folder/state --events log
        assert_refused 3 "folder/state: cannot save: Permission denied"
        chmod u+w $locked
    done
    cmp copy folder/state
    assert_only folder state
    [[ ! -s log ]]
}

@test "a symbolic link stays one, and the file keeps its permissions" {
    mkdir folder links
    ln -s ../folder/state links/first && ln -s links/first second
    swampd --state second -s 7
    chmod 640 folder/state
    swampd --state links/first
    [[ -L second && -L links/first && -n $(find folder/state -perm 640) ]] || false
    assert_equal "$(value_of turn folder/state)" 2
}

@test "files with similar names are left alone" {
    echo mine | tee state.new state.lock >state.pending
    swampd --state state --events log
    assert_equal "$(cat state.new state.lock state.pending | xargs)" "mine mine mine"
}

@test "--state needs an ordinary file with exactly one state" {
    mkfifo pipe && ln -s loop loop
    { swampd new && swampd new; } >two
    for path in pipe . - ""; do
        try swampd --state "$path"
        assert_refused 2 "expected an ordinary file"
    done
    try swampd --state two
    assert_refused 2 "two:15: more follows the 'end' line"
    try swampd --state two --events ./two
    assert_refused 2 "both --state and --events"
    try swampd --state loop
    assert_refused 3 "loop: cannot open"
    try swampd --state absent/state
    assert_refused 3 "absent/state: cannot save"
}

@test "the manual's crontab line works in a bare shell, and is silent but for a death" {
    line=$(sed -n 's/^\(\\&\)\{0,1\}0 \* \* \* \* //p' "$ROOT/src/cmd/swampd/swampd.1")
    for _ in {1..400}; do
        env -i HOME="$PWD" /bin/sh -c "${line/\/usr\/local\/bin/$BIN}" </dev/null >>mail 2>&1
        [[ ! -s mail ]] || break
    done
    assert_equal "$(sed 's/,.*//' mail)" "Hek died on turn $(value_of turn hek.swamp) of life 1"
    assert_equal "$(grep -c 'moved.Hek' hek.tsv)" "$(value_of turn hek.swamp)"
}
