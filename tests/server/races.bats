# shellcheck disable=SC2034,SC2154 # the variables are shared with server.bash
load ../helpers
load server

@test "of several joins for the last seat, one wins" {
    serve
    register ann bob cat dan
    must ann /api/games players=2
    for name in bob cat dan; do request $name /api/games/1/join '' >$name.joins; done
    at_once bob.joins cat.joins dan.joins
    assert_equal "$codes" "200 409 409"
}

@test "a double click with seq acts once" {
    serve
    start_game
    act ann end
    request bob /api/games/1/actions 'do=end&seq=3' >click
    at_once click click
    assert_equal "$codes" "200 409"
    shows_at /api/games/1 '"turn":"north"'
}

@test "when both players resign at once, the game counts once" {
    serve
    start_game
    for name in ann bob; do request $name /api/games/1/actions do=resign >$name.resigns; done
    at_once {ann,bob,ann,bob}.resigns
    assert_equal "$codes" "200 409 409 409"
    crash
    serve
    shows_at /api/stats '"games_played":1,'
}

@test "a timeout against a last move has one winner" {
    serve --turn-time 2ms
    register ann bob
    for id in {1..12}; do
        exchange < <(request ann /api/games '' && request bob "/api/games/$id/join" '' &&
            sleep "0.00$((id % 5))" && request ann "/api/games/$id/actions" do=resign)
        expected=$([[ ${response##*HTTP/1.1 } == 200* ]] && echo resign || echo timeout)
        shows_at "/api/games/$id" ":\"$expected\"},\"result\":\"win\""
        assert_equal "$(grep -c "^do $id " state/journal) $(grep -c "^finished $id " state/journal)" "1 1"
    done
    shows_at /api/stats '"games_played":12,'
}

@test "the turn clock ends an abandoned game, and a wait that runs out ends an empty one" {
    serve --turn-time 50ms
    start_game
    wait_until shows_at /api/games/1/log 'south resign timeout'
    must ann /api/games players=2
    stop
    serve --wait-time 50ms
    wait_until shows_at /api/stats '{"games_played":1,"games_waiting":0,"games_playing":0}'
}

@test "actions do not reset the clock, and a restart gives a whole turn" {
    serve --turn-time 1h
    start_game
    act ann V@a1
    act bob V@a10
    assert_reply 200 '"clock":3600,'
    sleep 0.01
    act bob a10-b10
    assert_reply 200 '"clock":35'
    crash
    serve --turn-time 2h
    must - /api/games/1
    assert_near "$(field clock)" 7200 60
}
