# shellcheck disable=SC2034,SC2154 # the variables are shared with server.bash
load ../helpers
load server

@test "a name full of markup stays text in replies, the journal and logs" {
    serve
    must - /api/players 'name=+%23%3Cb%3E+%22a%5Cn%22%2F%C3%A9%C2%A0'
    set_token odd "$(field token)"
    must odd /api/games players=2
    stop
    serve
    ask - '/api/players/%23%3Cb%3E%20%22a%5Cn%22%2F%C3%A9'
    assert_reply 200 '"name":"#<b> \"a\\n\"/é"'
    ask - /api/games/1/log
    assert_reply 200 'seat south "#<b> \"a\\n\"/é"'
}

@test "names that are empty, long, unprintable or not UTF-8 are refused" {
    serve
    for name in '' +++ .. "$(printf %041d 0)" a%0Ab a%00 %FF a%E2%80%AEb; do
        ask - /api/players "name=$name"
        assert_reply 400 'a name'
    done
    must - /api/players "name=$(printf '%%C3%%A9%.0s' {1..40})"
}

@test "names that would mislead are refused, in words for players" {
    serve
    for name in You FREE+seat %EF%BC%B9ou ann++lee ann%C2%A0+lee %E3%85%A4 %E2%80%8D %E2%A0%80 %CC%81 \
        ann+%EF%B8%8F expert+bot Expert%C2%A0B%E2%80%8DOT 'Medium+bot+(west)' ''; do
        ask - /api/players "name=$name"
        assert_reply 400 '"a name '
        assert_lacks "$body" =
    done
    # A robot, an abbot, a Japanese name with its wide space, and a family emoji with its joiners.
    for name in robot the+abbot %E5%B1%B1%E3%80%80%E5%A4%AA %F0%9F%91%A9%E2%80%8D%F0%9F%91%A7; do
        must - /api/players "name=$name"
    done
}

@test "a second spelling of a name is taken, also after a restart" {
    serve
    for name in %C3%89mile %E1%BB%87 %ED%95%9C %D0%98%D0%B2%D0%B0 Emile; do must - /api/players "name=$name"; done
    crash
    serve
    # The accent apart, lower case, a joiner, accents in another order, Korean letters apart, Cyrillic case.
    for name in E%CC%81mile %C3%A9MILE %C3%89mi%E2%80%8Dle e%CC%82%CC%A3 %E1%84%92%E1%85%A1%E1%86%AB %D0%B8%D0%B2%D0%B0; do
        ask - /api/players "name=$name"
        assert_reply 409 taken
    done
}

@test "names from 1.0 that are refused now still open and play" {
    mkdir state
    printf 'player You %s\nplayer "expert  bot" %064d\nplayer \303\211 %064d\nplayer E\314\201 %064d\n\n' "$(digest secret)" 1 2 3 |
        seal >state/journal
    serve
    set_token you secret
    ask you /api/games players=2
    assert_reply 200 '"south":"You"'
    shows_at /api/players/%C3%89 "$(printf '"name":"\303\211"')"
    shows_at /api/players/E%CC%81 "$(printf '"name":"E\314\201"')"
}

@test "registering with one's own token is safe to repeat" {
    serve
    token=$(digest chosen)
    for _ in 1 2; do
        ask - /api/players "name=ann&token=$token"
        assert_reply 200 "{\"name\":\"ann\",\"token\":\"$token\""
    done
    ask - /api/players "name=ann&token=$(digest other)"
    assert_reply 409 taken
    ask - /api/players "name=bob&token=$token"
    assert_reply 409 "choose another"
    ask - /api/players 'name=bob&token=short'
    assert_reply 400 "64 hexadecimal"
    assert_equal "$(grep -c '^player' state/journal)" 1
}

@test "a replaced token stops working, also after a restart" {
    serve
    start_game
    ask ann /api/me/token "token=$(token_of bob)"
    assert_reply 409
    must ann /api/me/token ''
    set_token new "$(field token)"
    ask ann /api/me
    assert_reply 401
    crash
    serve
    ask ann /api/me
    assert_reply 401
    act new V@c1
    assert_reply 200
}
