# shellcheck disable=SC2034,SC2154 # the variables are shared with server.bash
load ../helpers
load server

@test "a stream opens with the whole state of all that it watches" {
    serve
    start_game
    must ann /api/games players=2
    act ann resign
    listen events '?game=1&game=2&game=9&player=ann&player=bob&player=nobody'
    wait_until grep -q '^data: {"id":9}' events
    assert_equal "$(sed -n 's/^event: //p' events | head -n 7 | xargs)" "stats lobby player player game game gone"
    assert_contains "$(<events)" $'Content-Type: text/event-stream\r'
    assert_contains "$(<events)" '{"id":1,"status":"over"'
}

@test "watchers see each step, and everybody sees the total rise" {
    serve
    start_game
    listen bystander
    listen watcher '?game=1&game=1&player=ann'
    act ann V@c1
    act bob resign
    wait_until grep -q '"games_played":1' bystander
    wait_until grep -q '"name":"ann","won":1' watcher
    assert_equal "$(sed -n 's/^data: {"id":1,.*"seq":\([0-9]*\),"start_seq.*/\1/p' watcher | xargs)" "2 2 3 4"
    assert_lacks "$(<bystander)" "event: game"
}

@test "a cancelled game is gone for its watchers" {
    serve
    register ann
    must ann /api/games players=2
    listen events '?game=1'
    must ann /api/games/1/leave ''
    wait_until grep -q '^event: gone' events
}

@test "a stream watches 64 games and 16 players at most" {
    serve
    listen events "?$(printf 'game=%d&' {1..64})$(printf 'player=%d&' {1..16})"
    ask - "/api/events?$(printf 'game=%d&' {1..65})"
    assert_reply 400 "64 games"
    ask - "/api/events?$(printf 'player=%d&' {1..17})"
    assert_reply 400 "16 players"
    ask - '/api/events?game=1,2'
    assert_reply 400 "one id"
}

@test "a stream that is not read is dropped while its game goes on" {
    serve --request-time 1h
    start_game
    must ann /api/games players=4
    hold < <(request - '/api/events?game=1&game=2')
    change_seats 2 8000
    act ann V@c1
    assert_reply 200
    # The reading can end only because the server has closed the stream.
    { cat <&"$held" >/dev/null && touch closed; } 3>&- &
    wait_until test -e closed
}

@test "games that expire together cost their player's watchers one event" {
    serve
    register ann
    repeated 1000 ann /api/games players=2 | wire "$port" >/dev/null
    stop
    serve --wait-time 500ms
    listen events '?player=ann'
    wait_until grep -q '"unfinished":0' events
    (($(grep -c '^event: player' events) <= 2))
}

@test "under load, every stream shows every step in order" {
    serve
    try crowd "$port" 150 0.3 0
    assert_done
    assert_contains "$output" "done"
}
