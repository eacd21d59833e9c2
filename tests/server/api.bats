# shellcheck disable=SC2034,SC2154 # the variables are shared with server.bash
load ../helpers
load server
load ../mayhem-ref/mayhem

@test "a player registers, and the token says who they are" {
    serve
    register ann
    ask ann /api/me
    assert_equal "$code $body" '200 {"name":"ann","won":0,"lost":0,"drawn":0,"games":[],"recent":[],"offers":[],"unfinished":0}'
    ask - /api/players name=ANN
    assert_reply 409 '{"error":"that name is taken"}'
    ask - /api/players/nobody
    assert_reply 404 error
}

@test "a game waits, starts when full and lists its legal actions and fights" {
    serve
    start_game
    assert_reply 200 '"status":"playing"' '"seats":{"south":"ann","north":"bob"}' '"turn":"south"'
    act ann V@c1
    act bob W@c10
    assert_reply 200 '"order":["north","south"]' '"c10-c1":"lose"' '"V@c10":"win"' '"W@c10":"both"' '"c10-c2",'
    act bob c10-c1
    assert_reply 200 '"lost":{"south":0,"north":1}' '"board":{"c1":{"seat":"south","kind":"V"}}' \
        '{"seq":5,"seat":"north","do":"c10-c1","kind":"W","fight":"lose","defender":{"seat":"south","kind":"V"},"round":2}]'
}

@test "an illegal action is refused with its rule and changes nothing" {
    serve
    start_game
    act ann V@c2
    assert_reply 422 "own edge"
    act ann dance
    assert_reply 400 "such as V@c1"
    act bob V@c10
    assert_reply 409 "not your turn"
    shows_at /api/games/1 '"seq":2,'
}

@test "nobody can act for another player" {
    serve
    start_game
    register eve
    set_token forged "$(printf %064d 0)"
    set_token bot 'random bot'
    set_token digest "$(awk '$2 == "ann" { print $3 }' state/journal)"
    for who in - forged bot digest; do
        act "$who" resign
        assert_reply 401 error
    done
    ask eve /api/games/1/actions 'do=resign&seat=south&name=ann'
    assert_reply 403 "no seat"
    shows_at /api/games/1 '"seq":2,'
}

@test "the journal holds a token's SHA-256 and never the token" {
    needs_command sha256sum
    serve
    start_game
    assert_contains "$(<state/journal)" "player ann $(token_of ann | sha256sum | cut -c 1-64)"
    assert_lacks "$(cat state/journal errors)" "$(token_of ann)"
}

@test "SHA-256 agrees with sha256sum at the edges of its padding" {
    needs_command sha256sum
    for length in 0 1 55 56 63 64 65 119 120 200; do
        text=$(head -c 200 "$HERE/server.bash" | tr '\n' x)
        text=${text:0:length}
        assert_equal "$(digest "$text")" "$(printf %s "$text" | sha256sum | cut -c 1-64)"
    done
}

@test "a finished game counts, keeps its log and can be replayed" {
    serve
    start_game
    act ann V@c1
    act bob resign
    assert_reply 200 '"status":"over"' '"out":{"north":"resign"},"result":"win","winner":"south"'
    shows_at /api/stats '{"games_played":1,"games_waiting":0,"games_playing":0}'
    shows_at /api/players/ann '"won":1,"lost":0,"drawn":0,"games":[],"recent":[{"id":1,"result":"won"}]'
    shows_at '/api/games/1?at=3' '"turn":"north"'
    ask - '/api/games/1?at=5'
    assert_reply 400 start_seq
    must - /api/games/1/log
    assert_equal "$(mayhem-ref -o tsv <<<"$body" | column_of winner)" south
}

@test "every step can be listed with its round, a thousand at a time" {
    serve
    start_game
    pair=$(request ann /api/games/1/actions do=end && request bob /api/games/1/actions do=end)
    TEXT=$pair awk 'BEGIN { for (n = 0; n < 800; n++) printf "%s", ENVIRON["TEXT"] }' | wire "$port" >/dev/null
    must - /api/games/1/steps
    assert_reply 200 '{"steps":[{"seq":3,"seat":"south","do":"end","round":1},' '{"seq":1002,' '"round":500}]}'
    must - '/api/games/1/steps?after=1002'
    assert_reply 200 '{"steps":[{"seq":1003,'
    ask - '/api/games/1/steps?after=9999'
    assert_reply 400 "after must be"
}

@test "a player's finished games can all be listed, with their opponents and times" {
    serve
    register ann bob
    before=$(date +%s)
    repeated 25 ann /api/games players=2 | wire "$port" >/dev/null
    repeated 25 bob /api/games/N/join '' | wire "$port" >/dev/null
    must bob /api/games/25/actions do=resign
    repeated 24 bob /api/games/N/actions do=resign | wire "$port" >/dev/null
    for restart in crash true; do
        must - '/api/history?player=ann'
        assert_reply 200 '"north":"bob"' '"out":{"north":"resign"}' '"next":4}'
        assert_equal "$(listed_ids)" "$(echo {24..5})"
        (($(field ended) >= before && $(field ended) <= $(date +%s)))
        must - '/api/history?player=ann&from=4'
        assert_equal "$(listed_ids) $(field next)" "4 3 2 1 25 null"
        [[ $restart == true ]] || { crash && serve; }
    done
    ask - '/api/history?player=random+bot&from=6'
    assert_reply 400 "this player has finished"
}

@test "the log of a game in mid-turn is judged as open" {
    serve
    start_game
    act ann V@c1
    act bob W@c10
    act bob c10-d10
    must - /api/games/1/log
    assert_contains "$body" "north c10-d10 ..."
    assert_equal "$(mayhem-ref -o tsv <<<"$body" | column_of result)" open
}

@test "a game may have a last round and forced entry" {
    serve
    start_game 'rounds=1&entry=forced'
    act ann end
    assert_reply 422 "must place"
    act ann V@a1
    act bob V@a10
    assert_reply 200 '"round":1,' '"result":"draw"'
    shows_at /api/players/bob '"drawn":1'
    for form in players=1 players=5 players=two rounds=0 rounds=1001 entry=maybe; do
        ask ann /api/games "$form"
        assert_reply 400 "${form%=*} must be"
    done
}

@test "a seat that is left goes to the next to join, and an empty game goes" {
    serve
    start_game players=3
    register eve
    must ann /api/games/1/leave ''
    ask eve /api/games/1/join ''
    assert_reply 200 '"seats":{"south":"eve","north":"bob"}'
    shows_at /api/players/ann '"games":[]'
    must eve /api/games/1/leave ''
    must bob /api/games/1/leave ''
    assert_reply 200 '"result":"cancelled"'
    stop
    serve
    ask - /api/games/1
    assert_reply 404
    shows_at /api/stats '"games_played":0,'
}

@test "the lobby lists waiting games before those being played" {
    serve
    start_game
    must bob /api/games players=4
    must - /api/games
    assert_reply 200 '{"games":[{"id":2,"status":"waiting","players":4,"seats":{"south":"bob"},"bots":[],"rounds":1000,' \
        '},{"id":1,"status":"playing","players":2,"seats":{"south":"ann","north":"bob"},' '],"waiting":1,"playing":1}'
    ask bob /api/games/2/join ''
    assert_reply 409 already
    ask bob /api/games/1/leave ''
    assert_reply 409 resign
}

# bats test_tags=threads
@test "bots fill a game of four and play it out, also across a restart" {
    serve --bot-pause 1m
    register ann
    must ann /api/games 'players=4&rounds=12'
    for bot in random greedy search; do must ann /api/games/1/bots "bot=$bot"; done
    assert_reply 200 '"bots":["north","west","east"]'
    act ann resign
    stop
    serve --bot-pause 0
    wait_until shows_at /api/stats '"games_played":1,'
    try_shell 'mayhem-ref export --state state | mayhem-ref'
    assert_done
}

@test "a bot has no clock, and bots that are left alone finish without pauses" {
    serve --bot-pause 1m
    register ann
    must ann /api/games 'players=3&bot=greedy&bot=greedy'
    [[ $(field turn) != south ]] || act ann end
    assert_reply 200 '"status":"playing"' '"clock":null'
    act ann resign
    wait_until shows_at /api/players/ann '"lost":1,'
}

# bats test_tags=threads
@test "an easy bot does not wait behind hundreds of slow ones" {
    serve --bot-pause 0
    register ann
    repeated 600 ann /api/games 'players=3&bot=search&bot=search' | wire "$port" >/dev/null
    repeated 600 ann /api/games/N/actions do=resign | wire "$port" >/dev/null
    # In a single queue, the easy bot's turn would come after one in each of those games.
    { request ann /api/games 'rounds=1&bot=random' && request ann /api/games/601/actions do=end; } | wire "$port" >/dev/null
    wait_until grep -q '^do 601 north' state/journal
    (($(awk '/^game 601/ { on = 1 } /^do 601 north/ { exit } on && /^do/ && !seen[$2]++ { n++ } END { print n + 0 }' state/journal) < 100))
}

# bats test_tags=threads
@test "fast bots choose first, and then slow bots that play a person" {
    check-bot-order
}

@test "every built-in bot can be seated, and keeps its name from people" {
    serve --bot-pause 1m
    register ann
    bots=$(built_in_bots)
    for bot in $bots; do
        must ann /api/games players=2
        ask ann "/api/games/$(field id)/bots" "bot=$bot"
        assert_reply 200 "\"north\":\"$bot bot\""
        ask - /api/players "name=$bot+BOT"
        assert_reply 409 taken
    done
    ask ann /api/games/1/bots bot=gredy
    assert_reply 400 "did you mean 'greedy'?"
}

# bats test_tags=threads
@test "a bot's chosen turn is dropped when its game changes under it" {
    serve --bot-pause 0
    register ann
    for id in {1..8}; do
        request ann /api/games players=3
        request ann "/api/games/$id/bots" bot=random
        request ann "/api/games/$id/bots" bot=random
    done | wire "$port" >/dev/null
    for id in {1..8}; do request ann "/api/games/$id/actions" do=resign; done | wire "$port" >/dev/null
    wait_until shows_at /api/stats '"games_played":8,'
}

@test "the page is served with a strict policy, and other paths and methods are refused" {
    serve
    ask - '/?from=link'
    assert_reply 200 '<html'
    assert_contains "$response" "Content-Security-Policy: default-src 'none'; script-src 'self';"
    for path in /../journal /api /api/games/x /api/games/0 /api/games/18446744073709551615; do
        ask - "$path"
        assert_reply 404 error
    done
    ask - /api/players
    assert_reply 405 error
    assert_contains "$response" 'Allow: POST'
}

@test "wrong options are refused before anything is made" {
    try_to_serve --colour
    assert_refused 2 "unknown option"
    try_to_serve --listen 8080
    assert_refused 2 "expected HOST:PORT"
    try_to_serve --allow-host http://example.org/
    assert_refused 2 "expected a name"
    try_to_serve --turn-time soon
    assert_refused 2 "--turn-time"
    [[ ! -e state ]]
}

@test "the state folder has a default, which export shares" {
    launcher=(env XDG_STATE_HOME="$PWD/home" bash -c 'exec "${@:1:4}" "${@:7}"' -)
    serve
    start_game
    act ann resign
    XDG_STATE_HOME=$PWD/home try mayhem-ref export
    assert_contains "$output" "south resign"
    [[ -s home/mayhem-ref/journal ]]
}
