# shellcheck disable=SC2034,SC2154 # the variables are shared with server.bash
load ../helpers
load server
load ../mayhem-ref/mayhem

# Stops a server whose game has two steps.
leave_game() {
    serve
    start_game
    act ann V@c1
    act bob W@c10
    "${1:-crash}"
}

# A journal of 3,000 long games, past the size at which a snapshot is due, and one unfinished.
write_long_journal() {
    mkdir state
    awk 'BEGIN {
        printf "player ann %064d\nplayer bob %064d\n\n", 1, 2
        for (pad = 0; pad < 100; pad++) blanks = blanks "               "
        for (id = 1; id <= 3000; id++)
            printf "game %d 2 9 7 2 free ann bob%s\ndo %d north resign\nfinished %d 2 9 7 2 free ann bob north resign\n\n", id, blanks, id, id
        print "game 3001 2 9 7 1 free bob \"\"\n"
    }' | seal >state/journal
}

assert_long_journal_served() {
    shows_at /api/stats '{"games_played":3000,"games_waiting":1,'
    shows_at /api/players/ann '"won":3000,"lost":0,"drawn":0,"games":[],"recent":[{"id":3000,"result":"won"},{"id":2999,'
    shows_at /api/games/1500/log 'north resign'
}

@test "kill -9 under load loses no acknowledged action" {
    survive_kills 4
}

@test "a game, its seq and its tokens outlive a crash" {
    leave_game
    serve
    ask bob /api/games/1/actions 'do=c10-c1&seq=4'
    assert_reply 200 '"lost":{"south":0,"north":1}'
    assert_equal "$(<errors)" ""
}

@test "every cut and every changed byte is rightly classed as a torn tail or as damage" {
    check-journal 2>/dev/null
}

@test "a torn or garbage tail is cut off, kept and mentioned" {
    leave_game
    cp state/journal sound
    for tail in 'do 1 nor' '\0\0\0\0\xff\n\ncommit 9 9 9\n' "$(tail -n 4 sound)\n"; do
        cp sound state/journal
        printf '%b' "$tail" | tee tail >>state/journal
        serve
        assert_contains "$(<errors)" "state/journal:14: cut off a torn tail"
        cmp tail state/journal.torn
        assert_equal "$(find state -type f ! -perm 600)" ""
        chmod 644 state/journal.torn
        cmp sound state/journal
        act bob resign
        crash
    done
    serve
    shows_at /api/stats '"games_played":1,'
}

@test "damage in the middle is refused with its place, and nothing is changed" {
    leave_game
    sed 's/V@c1/V@d1/' state/journal >damaged
    cp damaged state/journal
    try_to_serve
    assert_refused 2 "state/journal:10: the group that starts here, after byte $(head -n 9 damaged | wc -c | xargs), is damaged"
    try mayhem-ref export --state state
    assert_refused 2 "state/journal:10: "
    cmp damaged state/journal
}

@test "after a clean stop, damage to the last action is no torn tail" {
    leave_game stop
    sed 's/W@c10/W@d10/' state/journal >damaged
    cp damaged state/journal
    try_to_serve
    assert_refused 2 "state/journal:12: "
}

@test "a journal with other line ends, or of a later version, is refused" {
    leave_game
    cp state/journal sound
    for edit in $'s/$/\r/' '1s/2/3/'; do
        sed "$edit" sound >state/journal
        try_to_serve
        assert_refused 2 "state/journal:1: expected 'mayhem-journal 2'"
    done
}

@test "a sound record that breaks the rules is refused" {
    mkdir state
    printf 'player ann %064d\n\ngame 1 2 9 7 2 free ann "random bot"\ndo 1 west end\n\n' 1 | seal >state/journal
    try_to_serve
    assert_refused 2 "state/journal:5: cannot replay 'do 1 west end'"
}

@test "a person who took a bot's name before that bot existed keeps the name and their games" {
    mkdir state
    printf 'player "Search bot" %s\n\ngame 1 2 9 7 1 free "Search bot" ""\n\n' "$(digest secret)" | seal >state/journal
    serve
    set_token person secret
    ask person /api/me
    assert_reply 200 '"name":"Search bot"' '"games":[{"id":1,'
    ask person /api/games/1/bots bot=search
    assert_reply 409 "a person has its name"
    ask person /api/games/1/bots bot=greedy
    assert_reply 200 '"bots":["north"]'
}

@test "a full disk acknowledges and shows nothing, and stops the server" {
    launcher=(limited -f 1)
    serve
    start_game
    listen events '?game=1'
    exchange < <(repeated 40 ann /api/games players=2 && request ann /api/games/1/actions do=resign)
    await_exit
    assert_equal "$status" 3
    assert_contains "$(<errors)" "state/journal: cannot write"
    assert_lacks "$response$(<events)" '"over"'
    acknowledged=$(grep -c '200 OK' <<<"$response" || true) launcher=()
    serve
    shows_at /api/stats "{\"games_played\":0,\"games_waiting\":$acknowledged,"
}

@test "a second server on the same folder or port is refused" {
    serve
    try_to_serve
    assert_refused 3 "in use by another server"
    try_to_serve --listen "127.0.0.1:$port" --state other
    assert_refused 3 "cannot listen"
    start_game
}

@test "stats on the exported logs gives the server's totals" {
    serve --bot-pause 0
    start_game rounds=1
    act ann end
    act bob end
    must bob /api/games players=3
    must bob /api/games/2/bots bot=random
    must ann /api/games/2/join ''
    must ann /api/games/2/actions do=resign
    must bob /api/games/2/actions do=resign
    crowd "$port" 2 0.2 0
    mayhem-ref export --state state | mayhem-ref stats -o tsv >table
    while IFS=$'\t' read -r name won lost drawn; do
        shows_at "/api/players/${name// /%20}" "\"won\":$won,\"lost\":$lost,\"drawn\":$drawn,"
    done < <(paste <(column_of name <table) <(column_of won <table) <(column_of lost <table) <(column_of drawn <table))
    assert_contains "$(<table)" $'ann\t2\t0\t1\t1'
}

@test "export reports a missing folder" {
    try mayhem-ref export --state state
    assert_refused 3 "state/journal: cannot open"
}

@test "export reports a full disk" {
    needs_dev_full
    serve
    start_game
    act ann resign
    try_shell 'mayhem-ref export --state state >/dev/full'
    assert_refused 3 "No space"
}

@test "a start reads nothing from before the snapshot, while export checks it all" {
    write_long_journal
    serve
    wait_until test -s state/snapshot
    register eve
    must eve /api/games/3001/join ''
    must eve /api/games/3001/actions do=resign
    crash
    sed '/^finished 7 /s/north/south/' state/journal >damaged
    cp damaged state/journal
    serve
    shows_at /api/stats '"games_played":3001,'
    shows_at /api/players/bob '"won":1,"lost":3000,'
    shows_at /api/games/8/log 'north resign'
    ask - /api/games/7/log
    assert_reply 500 damaged
    try mayhem-ref export --state state
    assert_refused 2 "state/journal:29: "
}

@test "a snapshot or index that is spoiled or missing is made again" {
    write_long_journal
    for spoil in true true 'rm state/index' 'cp /dev/null state/snapshot'; do
        $spoil
        serve
        assert_long_journal_served
        wait_until test -s state/snapshot
        [[ $spoil == true ]] || assert_contains "$(<errors)" "replaying the whole journal"
        stop
    done
    head -n 8 state/journal >older
    cp older state/journal
    serve
    shows_at /api/stats '"games_played":1,'
}

@test "an index that is overwritten is rebuilt, and every file is private" {
    write_long_journal
    chmod 600 state/journal
    serve
    wait_until test -s state/snapshot
    must - /api/stats
    for spoil in '\0' x; do
        size=$(wc -c <state/index)
        head -c $((size)) /dev/zero | tr '\0' "$spoil" >state/index
        assert_long_journal_served
    done
    assert_equal "$(grep -c 'state/index: it is damaged; rebuilding' errors)" 2
    assert_equal "$(find state -type f ! -perm 600)" ""
}

@test "a finished game is read without the rest of its group, and a cancelled one rebuilds nothing" {
    serve
    register ann
    { repeated 2 ann /api/games bot=random && request ann /api/games players=2; } | wire "$port" >/dev/null
    for id in 1 2; do request ann "/api/games/$id/actions" do=resign; done >endings
    request ann /api/games/3/leave '' >>endings
    at_once endings
    sed '/^finished 1 /s/ann/eve/' state/journal >damaged
    cat damaged >state/journal
    shows_at /api/games/2/log 'south resign'
    ask - /api/games/3
    assert_reply 404
    assert_equal "$(<errors)" ""
}
