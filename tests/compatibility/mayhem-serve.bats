# The records of the releases. Their files never change, and later releases must match them.
# shellcheck disable=SC2034,SC2154 # the variables are shared with server.bash
load ../helpers
load ../server/server

RECORD=$HERE/1.0/mayhem-serve

# assert_replies FOLDER: the server gives the recorded replies, with any new keys after the old ones.
assert_replies() {
    sed -n 's,^\(/api/[^ ]*\) .*,\1,p' "$1/replies.txt" | while read -r path; do
        ask - "$path"
        printf '%s\n' "$path $code" "$body"
    done | LC_ALL=C awk -f "$HERE/added-keys.awk" "$1/replies.txt" - | diff - "$1/replies.txt"
}

@test "1.0: a state folder gives its replies, and its tokens hold" {
    cp -R "$RECORD/state" .
    serve --bot-pause 1m
    assert_replies "$RECORD"
    set_token ann sample
    must ann /api/games/6/actions do=resign
}

@test "1.0: its bots play on as their seed has it, and its games are exported" {
    cp -R "$RECORD/state" .
    serve --bot-pause 0
    wait_until shows_at /api/stats '"games_played":4,'
    mayhem-ref export --state state | diff - "$RECORD/export.log"
}

@test "1.0: export leaves its journal alone, and serve changes only the version in it" {
    cp -R "$RECORD/state" .
    mayhem-ref export --state state >/dev/null
    cmp "$RECORD/state/journal" state/journal
    serve --bot-pause 1m
    sed '1s/1$/2/' "$RECORD/state/journal" | cmp - state/journal
    set_token ann sample
    must ann /api/games/1/rematch ''
    crash
    serve --bot-pause 1m
    shows_at /api/players/bob '"offers":[{"id":8,'
    must - '/api/history?player=ann'
    assert_equal "$(listed_ids) $(field ended)" "2 1 null"
}

@test "1.1: a state folder gives its replies and games, and its tokens and invitation hold" {
    cp -R "$HERE/1.1/mayhem-serve/state" .
    serve --bot-pause 1m
    assert_replies "$HERE/1.1/mayhem-serve"
    mayhem-ref export --state state | diff - "$HERE/1.1/mayhem-serve/export.log"
    set_token old "$(printf %064d 1)" && set_token ann "$(printf %064d 3)" && set_token bob "$(printf %064d 2)"
    ask old /api/me
    assert_reply 401
    ask ann /api/games request=first
    assert_reply 200 '{"id":3,'
    must bob /api/games/3/join "invitation=$(sed -n 's/^game 3 .* invitation \([^ ]*\).*/\1/p' state/journal)"
}
