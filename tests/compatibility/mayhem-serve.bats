# The record of release 1.0. The files under 1.0/ never change, and later releases must match them.
# shellcheck disable=SC2034,SC2154 # the variables are shared with server.bash
load ../helpers
load ../server/server

RECORD=$HERE/1.0/mayhem-serve

@test "1.0: a state folder gives its replies, and its tokens hold" {
    cp -R "$RECORD/state" .
    serve --bot-pause 1m
    sed -n 's,^\(/api/[^ ]*\) .*,\1,p' "$RECORD/replies.txt" | while read -r path; do
        ask - "$path"
        printf '%s\n' "$path $code" "$body"
    done | diff - "$RECORD/replies.txt"
    set_token ann sample
    must ann /api/games/6/actions do=resign
}

@test "1.0: its bots play on as their seed has it, and its games are exported" {
    cp -R "$RECORD/state" .
    serve --bot-pause 0
    wait_until shows_at /api/stats '"games_played":4,'
    mayhem-ref export --state state | diff - "$RECORD/export.log"
}
