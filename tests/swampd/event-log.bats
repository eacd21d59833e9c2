load ../helpers
load swamp

step() {
    swampd --state folder/state -s 7 --restart --events folder/log "$@" >/dev/null
}

# Plays on until the log is cut in mid-row by a full disk, with the state saved.
cut_log_mid_row() {
    mkdir folder
    while with_disk_of 1 swampd --state folder/state -s 7 --restart --events folder/log -n 2 "$@" 2>errors; do :; done
    assert_contains "$(cat errors)" "folder/log: cannot write"
    [[ -n $(tail -c 1 folder/log) ]]
}

@test "the log has one header, and the same rows however the turns are split" {
    for format in tsv csv json text; do
        rm -rf folder && mkdir folder
        for turns in 1 1 7 30 1; do step -n $turns -o $format; done
        assert_matches_unbroken_run folder/state folder/log -o $format
    done
    assert_equal "$(grep -c event folder/log)" 1
}

@test "the columns are life, turn, event, who, row and column" {
    swampd new -s 7 | swampd -n all --events log >over
    assert_equal "$(head -n 1 log)" $'life\tturn\tevent\twho\trow\tcolumn'
    assert_equal "$(tail -n 1 log | xargs) dead" "1 $(value_of turn over) died Hek $(value_of hek over)"
    assert_equal "$(grep -c killed log)" "$(value_of kills over)"
}

@test "--timestamps adds the time in UTC, and --no-header drops the header" {
    before=$(date -u +%Y-%m-%dT%H:%M:%SZ)
    TZ=EAST-9 swampd --state state --events log --timestamps
    time=$(column_of time <log | head -n 1)
    [[ ! $time < $before && ! $time > $(date -u +%Y-%m-%dT%H:%M:%SZ) ]] || false
    try swampd --state state --events - --no-header
    assert_equal "${lines[0]:0:13}" $'1\t2\tmoved\tHek'
}

@test "a long run is logged in batches, in little memory" {
    needs_memory_cap
    mkdir folder
    capped 20000 10 swampd --state folder/state -s 7 --restart --events folder/log -n 150000 >/dev/null
    assert_matches_unbroken_run folder/state folder/log
}

@test "a row cut by a full disk is completed by the next run, in every format" {
    for format in tsv csv json text; do
        rm -rf folder
        cut_log_mid_row -o $format
        step -o $format
        assert_matches_unbroken_run folder/state folder/log -o $format
        assert_only folder log state
    done
}

@test "no turn is played until the pending rows are in the log" {
    cut_log_mid_row
    cp folder/state copy
    try with_disk_of 1 swampd --state folder/state --events folder/log
    assert_refused 3 "this file holds rows that could not be written to the log"
    cmp copy folder/state
}

@test "pending rows reach their log from any folder, with or without --events" {
    cut_log_mid_row
    (cd folder && swampd --state state -n 0)
    assert_matches_unbroken_run folder/state folder/log
}

@test "lines that others add are kept" {
    cut_log_mid_row
    printf '\nmine\nand mine' >>folder/log
    cp folder/log before
    step
    dd if=folder/log bs=1 count=$(($(wc -c <before))) 2>/dev/null | cmp - before
    grep -qx 'and mine' folder/log
    sed "$(($(wc -l <before) - 1)),$(($(wc -l <before) + 1))d" folder/log >ours
    assert_matches_unbroken_run folder/state ours
}

@test "a log rotated while rows are pending gets no row twice" {
    for rotate in "mv log old" "cp log log.1 && : >log && ln -s log.1 old"; do
        rm -rf folder
        cut_log_mid_row
        (cd folder && eval "$rotate")
        step
        { sed '$d' folder/old && sed 1d folder/log; } >joined
        assert_matches_unbroken_run folder/state joined
    done
}

@test "a log that cannot be written stops the turn" {
    needs_dev_full
    swampd new -s 7 | tee copy >state
    try swampd --state state --events /dev/full
    assert_refused 3 "/dev/full: cannot write"
    try swampd --state state --events absent/log
    assert_refused 3 "absent/log: cannot open"
    try swampd state --events /dev/full
    assert_refused 3 "/dev/full: cannot write"
    cmp state copy
}

@test "a damaged file of pending rows is refused by name" {
    cut_log_mid_row
    echo nonsense >folder/.state.pending
    try swampd --state folder/state
    assert_refused 2 "folder/.state.pending: this file of unwritten log rows is damaged"
}

@test "swamps can share a log" {
    printf '%s\n' {1..20} | xargs -P 20 -I{} swampd --state state{} --size 50 -n 3 --events log
    assert_equal "$(grep -c ^life log) $(grep -c moved.Hek log)" "1 60"
}

@test "kill -9 at any moment loses and repeats nothing" {
    mkdir folder
    step
    for round in {1..25}; do
        start swampd run --state folder/state --restart --events folder/log --every 1ms >/dev/null
        sleep "0.0$((round + 10))"
        { kill -9 "$started" && finish; } 2>/dev/null
        swampd show folder/state >/dev/null
        (($(find folder -type f | wc -l) <= 6)) || false
    done
    step
    assert_matches_unbroken_run folder/state folder/log
    assert_only folder log state
}

@test "a log takes rows of its own shape only, and a refusal plays nothing" {
    shapes=(-otsv "-otsv --timestamps" -ojson "-ojson --timestamps" -ocsv "-otext --timestamps")
    species '"a, 1 2" a 1' >kinds
    # shellcheck disable=SC2086 # several options
    for first in "${shapes[@]}"; do
        rm -f state log
        swampd --state state --size 9 --spawn 1 --lethal 9 --species kinds --events log --no-header $first
        echo 'a line of another program' >>log
        cat state log >before
        for second in "${shapes[@]}"; do
            [[ $first != "$second" ]] || continue
            swampd --state state --events log $second 2>errors || echo "status $?" >>errors
            assert_contains "$(xargs <errors)" "this log was written with -o ${first:2:3}"
            assert_equal "$(tail -n 1 errors)" "status 2"
        done
        cat state log | cmp - before
        swampd --state state --events log $first
    done
}

@test "every verb checks the log's shape first, even against a header alone" {
    printf 'life,turn,event,who,row,column\r\n' >log
    for verb in "play --state state" "run --state state" "$DATA/swamps/cornered.swamp"; do
        # shellcheck disable=SC2086 # several words
        try swampd $verb --events log </dev/null
        assert_refused 2 "written with -o csv and no --timestamps, and this run has -o tsv and no --timestamps"
        [[ -z $output && ! -e state ]] || false
    done
}

@test "a daemon stops when its log is replaced by one of another shape" {
    start swampd run --state state --restart --events log --every 5ms >/dev/null 2>errors
    wait_until test -s log
    swampd --state other --events rotated -o json
    cp rotated expected && mv rotated log
    finish
    assert_equal "$status" 2
    cmp log expected
}

@test "a log that is the new state under another name, or its working file, is refused" {
    mkdir folder && ln -s folder alias && ln -s folder/state link
    for log in ./folder/state alias/state link folder/../folder/state folder/.state.{lock,new,pending}; do
        try swampd --state folder/state --events "$log"
        assert_refused 2 "--state and --events; each needs a file of its own"
        assert_only folder
    done
}

@test "a log that is an input or the species file is refused" {
    swampd new | tee copy >state
    try swampd --events ./state state
    assert_refused 2 "both an input and --events"
    try_shell 'swampd --events state <state'
    assert_refused 2 "both an input and --events"
    cmp state copy
    species 'toad t 1' >kinds
    try swampd --state other --species kinds --events kinds
    assert_refused 2 "both --species and --events"
}
