# shellcheck disable=SC2034,SC2154 # the variables are shared with server.bash
load ../helpers
load server

@test "a slow request gets 408 while others are served" {
    serve --request-time 1s
    hold < <(printf 'GET / HTTP/1.1\r\nHost: local')
    start_game
    assert_equal "$(code_on "$held")" 408
}

@test "a client that asks and never reads is dropped" {
    serve --request-time 1s
    start_game
    hold < <(repeated 1000 - /api/games/1)
    act ann V@c1
    assert_reply 200
    # Writing fails once the server has closed.
    wait_until eval '! (trap "" PIPE && echo >&"$held") 2>/dev/null'
}

@test "without free descriptors new connections are refused, and the open ones go on" {
    launcher=(limited -n 32)
    serve
    start_game
    hold < <(request - /api/stats)
    player=$held
    for _ in {1..12}; do
        hold < <(request - /api/stats)
        [[ $(code_on "$held") == 200 ]] || break
    done
    ask - /api/stats
    assert_reply 429 "too many connections"
    request ann /api/games/1/actions do=resign >&"$player"
    wait_until grep -q '^finished 1 ' state/journal
}

@test "silent connections are closed to let a new one in" {
    launcher=(limited -n 32)
    serve --request-time 1h
    for _ in {1..8}; do hold </dev/null; done
    wait_until shows_at /api/stats games_played
}

@test "streams cannot take all the descriptors, and one that ends frees its own" {
    launcher=(limited -n 32)
    serve
    for _ in {1..6}; do
        hold < <(request - /api/events)
        assert_equal "$(code_on "$held")" 200
    done
    ask - /api/events
    assert_reply 429 "too many event streams"
    eval "exec $held>&-"
    wait_until shows_at /api/events retry
}

@test "the soft limit on descriptors is raised" {
    launcher=(limited -Sn 32)
    serve
    try crowd "$port" 20 0 0
    assert_done
}

@test "a player has 1,000 unfinished games at most, and the server 10,000, in little memory" {
    needs_plain_build
    launcher=(limited -v 100000)
    serve
    register p{0..10}
    repeated 1001 p0 /api/games players=2 | wire "$port" | tail -n 1 | grep -q "1000 unfinished"
    for name in p{1..9}; do repeated 1000 "$name" /api/games players=2 | wire "$port" >/dev/null; done
    ask p10 /api/games players=2
    assert_reply 429 "10000 unfinished"
    must - /api/games
    assert_equal "$(grep -o '"id"' <<<"$body" | grep -c .)" 1000
}

@test "a flood of events for many streams stays within the limit on unsent output" {
    check-loop events
}

@test "large replies to many clients stay within the limit on unsent output" {
    check-loop replies
}

@test "running out of memory gives status 3" {
    needs_plain_build
    mkdir state && { echo mayhem-journal 1 && head -c 20000000 /dev/zero; } >state/journal
    try capped 16000 20 mayhem-ref serve --listen 127.0.0.1:0 --state state
    assert_refused 3 "out of memory"
}
