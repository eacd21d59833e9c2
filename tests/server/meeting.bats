# shellcheck disable=SC2034,SC2154 # the variables are shared with server.bash
load ../helpers
load server

@test "opening a game with a request code is safe to repeat, also across a crash" {
    serve
    register ann bob
    must ann /api/games 'request=x1&bot=greedy'
    crash
    serve
    ask ann /api/games 'request=x1&bot=greedy'
    assert_reply 200 '{"id":1,' '"north":"greedy bot"'
    ask bob /api/games request=x1
    assert_reply 200 '{"id":2,'
    for form in request=a+b "request=$(printf %033d 0)" private=yes 'bot=random&bot=random' bot=nobody; do
        ask ann /api/games "$form"
        assert_reply 400
    done
}

@test "a private game is unlisted, and needs its invitation" {
    serve
    register ann bob
    must ann /api/games private=true
    public=$body
    must ann /api/games/1/invitation
    invitation=$(field invitation)
    assert_lacks "$public" "$invitation"
    crash
    serve
    shows_at /api/games '{"games":[],"waiting":0,'
    ask bob /api/games/1/invitation
    assert_reply 403
    for form in '' invitation= "invitation=${invitation}0"; do
        ask bob /api/games/1/join "$form"
        assert_reply 403 invited
    done
    must bob /api/games/1/join "invitation=$invitation"
}

@test "in a private game only the host adds and removes bots, and leaving cancels it" {
    serve
    register ann bob
    must ann /api/games 'players=4&private=true&bot=random'
    must ann /api/games/1/invitation
    must bob /api/games/1/join "invitation=$(field invitation)"
    for route in bots bots/remove; do
        ask bob "/api/games/1/$route" 'bot=random&seat=north'
        assert_reply 403 "only the host"
    done
    ask ann /api/games/1/bots/remove seat=west
    assert_reply 409 "no bot"
    must ann /api/games/1/bots/remove seat=north
    must ann /api/games/1/bots 'bot=greedy&seq=4'
    ask ann /api/games/1/bots 'bot=greedy&seq=4'
    assert_reply 409 "moved on"
    ask ann /api/games/1/leave ''
    assert_reply 200 '"result":"cancelled"'
}

@test "a rematch keeps the seats, bots and rules, and nobody else can take it" {
    serve --bot-pause 1m
    register ann bob eve
    must ann /api/games 'players=3&rounds=9&entry=forced&bot=greedy'
    must bob /api/games/1/join ''
    ask bob /api/games/1/rematch ''
    assert_reply 409 "not over"
    act ann resign
    act bob resign
    must bob /api/games/1/rematch ''
    crash
    serve --bot-pause 1m
    shows_at /api/players/ann '"offers":[{"id":2,'
    for route in 2/join 1/rematch; do
        ask eve "/api/games/$route" ''
        assert_reply 403
    done
    ask bob /api/games/2/bots bot=random
    assert_reply 403
    ask ann /api/games/1/rematch ''
    assert_reply 200 '{"id":2,"status":"playing"' '{"south":"ann","north":"greedy bot","west":"bob"}' \
        '"rounds":9,"entry":"forced"' '"rematch_of":1,'
    shows_at /api/players/ann '"offers":[]'
}

@test "not even the host can give a bot the seat that a rematch keeps" {
    serve
    start_game
    act ann resign
    must ann /api/games/1/rematch ''
    ask ann /api/games/2/bots bot=random
    assert_reply 403 "a rematch keeps the players"
}

@test "two players who ask for a rematch at once meet in one game" {
    serve
    start_game
    act ann resign
    for name in ann bob; do request $name /api/games/1/rematch '' >$name.asks; done
    at_once {ann,bob,ann,bob}.asks
    assert_equal "$codes" "200 200 200 200"
    shows_at /api/stats '"games_waiting":0,"games_playing":1}'
}

@test "declining a rematch cancels it" {
    serve
    start_game
    act ann resign
    must ann /api/games/1/rematch ''
    ask bob /api/games/2/leave ''
    assert_reply 200 '"result":"cancelled"'
    shows_at /api/players/bob '"offers":[],"unfinished":0'
}
