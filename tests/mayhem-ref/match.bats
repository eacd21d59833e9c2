load ../helpers
load mayhem

# wins_of NAME <LOG
wins_of() {
    mayhem-ref stats -o tsv | awk -F '\t' -v name="$1" '$1 == name { print $3 }'
}

@test "every log that match writes is judged legal and finished" {
    for bots in "random random" "greedy random greedy" "random greedy random greedy"; do
        for entry in free forced; do
            try_shell "mayhem-ref match -s 1 -g 500 --entry $entry $bots | mayhem-ref -o tsv"
            assert_done
            assert_equal "$(column_of result <<<"$output" | grep -cE '^(win|draw)$')" 500
        done
    done
}

@test "every built-in bot plays legal games from every seat, and the same through the protocol" {
    bots=$(built_in_bots)
    for bot in $bots; do
        match=(mayhem-ref match -s 1 -g 4 --rounds 4 --entry forced --turn-time 60s --name "$bot")
        "${match[@]}" "$bot" random greedy random >game.log
        assert_equal "$(mayhem-ref -o tsv game.log | column_of result | grep -cE '^(win|draw)$')" 4
        "${match[@]}" "mayhem-ref bot $bot" random greedy random | cmp - game.log
    done
}

@test "greedy wins at least 70% of its games against random" {
    assert_near "$(mayhem-ref match -s 1 -g 1000 greedy random | wins_of greedy)" 1000 300
}

@test "search wins at least 70% of its games against greedy" {
    assert_near "$(mayhem-ref match -s 1 -g 7 search greedy | wins_of search)" 7 2
}

# bats test_tags=threads
@test "the logs are the same, and in order, whatever -j" {
    mayhem-ref match -s 7 -g 3000 -j 1 greedy random random >one
    mayhem-ref match -s 7 -g 3000 -j 5 greedy random random | cmp - one
    assert_equal "$(grep ^game one | cut -c 6-)" "$(seq 3000)"
}

# bats test_tags=threads
@test "a built-in bot plays the same through the protocol as inside the referee" {
    mayhem-ref match -s 3 -g 3 --rounds 3 --entry forced search greedy random >inside
    mayhem-ref match -s 3 -g 3 --rounds 3 --entry forced -j 3 --turn-time 60s --name search --name greedy \
        --name random 'mayhem-ref bot '{search,greedy,random} | cmp - inside
    mayhem-ref match -s 3 -g 30 greedy random greedy random >inside
    mayhem-ref match -s 3 -g 30 --turn-time 60s --name greedy --name random \
        'mayhem-ref bot '{greedy,random} greedy random | cmp - inside
}

@test "cat of the shards in order is the whole match, even with more shards than games" {
    for games in 301 3; do
        for shard in 1 2 3 4; do mayhem-ref match -s 5 -g $games --shard $shard/4 greedy random random; done >joined
        mayhem-ref match -s 5 -g $games greedy random random | cmp - joined
    done
}

@test "a drawn seed is recorded, and repeats the match or any one game of it" {
    mayhem-ref match -g 3 random greedy >drawn
    seed=$(sed -n 's/^# seed //p' drawn | uniq)
    mayhem-ref match -s "$seed" -g 3 random greedy | cmp - drawn
    assert_equal "$(mayhem-ref match -s "$seed" --game 3 random greedy)" "$(sed -n '/^game 3/,$p' drawn)"
}

@test "seats rotate: each bot has each seat in turn, and 24 games have every seating" {
    mayhem-ref match -s 1 -g 24 --name={a,b,c,d} random random random random |
        awk '$1 == "seat" { printf "%s%s", $3, ($2 == "east" ? "\n" : "") }' >seatings
    assert_equal "$(head -n 4 seatings | xargs)" "abcd bcda cdab dabc"
    assert_equal "$(sort -u seatings | grep -c .)" 24
}

@test "tied orders are drawn evenly" {
    firsts=$(mayhem-ref match -s 1 -g 3000 --rounds 1 random random random | grep -A 1 '^# seed')
    for seat in south north west; do assert_near "$(grep -c "^$seat" <<<"$firsts")" 1000 100; done
}

@test "bots that never place draw after 200 rounds" {
    try_shell "mayhem-ref match -g 1 --turn-time 15s \"'$HERE/fake-bot.sh' none\"{,} | mayhem-ref -o csv --no-header"
    assert_done '1,2,draw,-,200,"0,0","0,0",,,,'
}

@test "the shell bot has 20 lines, plays legally from every seat, and beats random" {
    assert_equal "$(grep -c '' "$DATA/bots/gatekeeper.sh")" 20
    try mayhem-ref match -s 1 -g 8 --turn-time 15s --entry forced "'$DATA/bots/gatekeeper.sh'" random random random
    assert_done
    mayhem-ref match -s 1 -g 20 --turn-time 15s --name shell "'$DATA/bots/gatekeeper.sh'" random >game.log
    assert_near "$(wins_of shell <game.log)" 20 4
}

@test "wrong usage of match is refused before any game" {
    while IFS='|' read -r words message; do
        try_shell "mayhem-ref match $words"
        assert_refused 2 "$message"
    done <<'END'
random|a match needs 2 to 4 bots, not 1
a b c d e|a match needs 2 to 4 bots, not 5
'' random|a bot is empty
--name a --name b --name c random random|expected at most one name for each bot
--rounds 100001 random random|--rounds is '100001'
--turn-time 0 random random|--turn-time is '0'
--game 2 random random|--game needs -s
--shard 1/2 random random|--shard needs -s and -g
END
}

@test "progress shows on a terminal" {
    script -qec true /dev/null </dev/null >/dev/null 2>&1 || skip "the script command of util-linux is not installed"
    try script -qec "mayhem-ref match -g 2 -j 1 --rounds 1 'sleep 0.6; mayhem-ref bot random' random >game.log" /dev/null
    assert_contains "$output" "1 of 2 games"
}

@test "a match says when many games reach the round limit" {
    try mayhem-ref match -s 1 -g 10 --rounds 2 greedy random
    assert_refused 0 "10 of 10 games were drawn at the round limit"
    assert_contains "$stderr" "--entry forced"
}
