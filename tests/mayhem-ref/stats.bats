load ../helpers
load mayhem

# games COUNT WINNER LOSER
games() {
    yes "game"$'\n'"seat south $2"$'\n'"seat north $3"$'\n'"north resign" | head -n $(($1 * 4))
}

# Prints the named columns of a table of the log on standard input, a row to a line.
stats() {
    local name
    mayhem-ref stats -o tsv "${@:2}" >table
    for name in $1; do column_of "$name" <table >"column.$name"; done
    # shellcheck disable=SC2046,SC2086 # a file for each name
    paste -d ' ' $(printf 'column.%s ' $1)
}

@test "stats counts the same wins, losses and draws as the other referee" {
    for seat in south north west east; do
        assert_equal "$(stats "name won" <"$HERE/cases/legal.log" | sed -n "s/^$seat //p")" \
            "$(grep -c $'win\t'$seat "$HERE/cases/legal.tsv")"
    done
    assert_equal "$(stats "games_played won drawn open" --table totals <"$HERE/cases/legal.log")" \
        "$(awk '{ n[$2]++ } END { print n["win"] + n["draw"], n["win"], n["draw"], n["open"] }' "$HERE/cases/legal.tsv")"
}

@test "a player eliminated before a draw has lost, and each seat is counted" {
    log 'players 3' 'rounds 1' 'west resign' 'south pass' 'north pass'
    assert_equal "$(stats "players seat won lost drawn resigned" --table seats <game.log)" \
        $'3 south 0 0 1 0\n3 north 0 0 1 0\n3 west 0 1 0 1'
}

@test "win_share_low and win_share_high are Wilson's bounds, for players and for seats" {
    # The roots p of (share - p)^2 = 1.96^2 p (1 - p) / 100, for shares of 0.98 and 0.02.
    { games 98 ann bob && games 2 bob ann; } >game.log
    assert_equal "$(stats "name win_share_low win_share_high" <game.log)" $'ann 0.9300 0.9945\nbob 0.0055 0.0700'
    # With 100 wins in 100, the lower bound is 100 / (100 + 1.96^2).
    assert_equal "$(stats "seat win_share_low win_share_high" --table seats <game.log)" \
        $'south 0.9630 1.0000\nnorth 0.0000 0.0370'
}

@test "text shows the bounds beside the share, and the other formats add them after the old columns" {
    games 2 ann bob >game.log
    assert_equal "$(mayhem-ref stats --table players game.log | head -n 1 | xargs)" \
        "name games won lost drawn resigned win_share win_share_low win_share_high elo elo_ci"
    assert_equal "$(mayhem-ref stats -o csv game.log | head -n 1)" \
        name,games,won,lost,drawn,resigned,win_share,win_share_ci,elo,elo_ci,win_share_low,win_share_high
}

@test "a player named =1+1 is no spreadsheet formula in TSV or CSV, and is unchanged in JSON" {
    games 1 =1+1 bob >game.log
    assert_equal "$(stats name <game.log)" $'\'=1+1\nbob'
    assert_contains "$(mayhem-ref stats -o csv game.log)" $'\n"\'=1+1",1,1,'
    assert_contains "$(mayhem-ref stats -o json game.log)" '{"name":"=1+1",'
}

@test "three wins in four are 191 points, within the binomial interval" {
    # 400 log10(3) = 190.8, and 1.96 * 400 / ln 10 / sqrt(4000 * 3/4 * 1/4) = 12.4.
    assert_equal "$({ games 3000 ann bob && games 1000 bob ann; } | stats "name elo elo_ci" --anchor bob)" \
        $'ann 191 12\nbob 0 0'
}

@test "ratings pass through common opponents, and their mean is zero" {
    { games 3000 ann bob && games 1000 bob ann && games 3000 bob cy && games 1000 cy bob; } >game.log
    assert_equal "$(stats "name elo" <game.log)" $'ann 191\nbob 0\ncy -191'
}

@test "a perfect score has a finite rating that grows with the evidence, and a wide interval" {
    # With the added draw: 400 log10(10.5 / 0.5) = 529, and 1.96 * 400 / ln 10 / sqrt(10.5 * 0.5 / 11) = 493.
    games 10 ann bob | stats "elo elo_ci" --anchor bob >ratings
    read -r elo interval <ratings
    assert_near "$elo" 529 3
    assert_near "$interval" 493 3
    assert_near "$(games 1000 ann bob | stats elo --anchor bob | head -n 1)" 1320 5
}

@test "a name that holds several seats has one game, an outcome for each, and no rating against itself" {
    assert_equal "$(games 5 ann ann | stats "name games won lost elo")" "ann 5 5 5 "
}

@test "95% intervals hold the true gap 95% of the time, for 2 to 4 players and shared seats" {
    for field in "a=100 b=0" "a=0 c=0 b=0" "a=150 c=50 d=-100 b=0" "a=80 a=80 b=0 b=0" "a=0 b=0 b=0 b=0"; do
        # shellcheck disable=SC2086 # a word for each seat
        assert_near "$(check-ratings 100 $field)" 95 2
    done
}

@test "intervals from few or one-sided games err on the wide side" {
    assert_near "$(check-ratings 5 a=200 b=0)" 97.5 2.5
    assert_near "$(check-ratings 30 a=600 c=300 b=0)" 97 3
}

@test "a long ladder is not squeezed out of its interval" {
    for rung in {1..12}; do games 36 "v$rung" "v$((rung - 1))" && games 4 "v$((rung - 1))" "v$rung"; done >game.log
    stats "elo elo_ci" --anchor v0 <game.log >ratings
    read -r elo interval <ratings
    # Twelve times 400 log10(9).
    assert_near "$elo" 4580 "$((interval / 2))"
}

@test "groups that never met are not told apart" {
    { games 300 ann bob && games 300 bob ann && games 300 cy di && games 300 di cy; } >game.log
    assert_equal "$(stats "name elo_ci" --anchor ann <game.log | awk '{ print $1, ($2 > 5000 ? "wide" : $2) }' | xargs)" \
        "ann 0 bob 28 cy wide di wide"
}

@test "an illegal game is named and left out" {
    { games 2 ann bob && echo 'south pass'; } >game.log
    try mayhem-ref stats --table totals -o csv --no-header game.log
    assert_refused 1 "game.log:9: game is over"
    assert_equal "$output" 1,1,0,0,1
}

@test "malformed input gives no table, and an unknown anchor is refused" {
    try mayhem-ref stats <<<"$(games 2 ann bob && echo oops)"
    assert_refused 2 "stdin:9: unknown keyword"
    assert_equal "$output" ""
    try mayhem-ref stats --anchor cy <<<"$(games 2 ann bob)"
    assert_refused 2 "--anchor is 'cy'"
}

@test "past 2000 names, ratings come without intervals" {
    needs_plain_build
    seq 20000 | awk '{ print "game\nseat south p" $1 "\nseat north p" ($1 * 7 % 20000) "\nnorth resign" }' >game.log
    try capped 60000 20 mayhem-ref stats -o csv game.log
    assert_refused 0 "over 2000 names, so elo_ci is left out"
    assert_equal "${#lines[@]}" 20002
}

@test "pairs gives each name against each opponent, with the lead and the likelihood of superiority" {
    { games 60 ann bob && games 40 bob ann && games 10 bob cy; } >game.log
    for _ in {1..100}; do printf '%s\n' game 'rounds 1' 'seat south ann' 'seat north bob' 'south pass' 'north pass'; done >>game.log
    # A score of 0.55 is 400 log10(0.55 / 0.45) = 34.9. Its standard error is sqrt(0.1225 / 200) = 0.02475, so
    # the interval is 1.96 * 0.02475 * 400 / ln 10 / (0.55 * 0.45) = 34.0, and Phi(0.05 / 0.02475) = 0.9783.
    stats "name opponent games won lost drawn elo elo_ci los" --table pairs <game.log >rows
    assert_equal "$(head -n 2 rows)" $'ann bob 200 60 40 100 34.9 34.0 0.9783\nbob ann 200 40 60 100 -34.9 34.0 0.0217'
    assert_contains "$(tail -n 2 rows)" "bob cy 10 10 0 0 528.9 "
    assert_equal "$(mayhem-ref stats --table pairs game.log | head -n 4 | xargs)" \
        "won-lost-drawn ann bob cy ann - 60-40-100 - bob 40-60-100 - 10-0-0 cy - 0-10-0 -"
}

@test "a game of several gives each pair of names one result" {
    log 'players 4' 'seat south a' 'seat north b' 'seat west b' 'seat east c' 'east resign' 'north resign' 'west resign'
    assert_equal "$(stats "name opponent games won" --table pairs <game.log | grep ' 1$' | xargs)" "a b 1 1 a c 1 1 b c 1 1"
}

@test "a log given six times counts once, with a notice, unless repeats are kept" {
    mayhem-ref match -s 1 -g 20 --name a --name b greedy greedy >game.log
    try mayhem-ref stats game.log{,,,,,}
    assert_refused 0 "game.log:1: this game is a duplicate of an earlier one; 100 repeated games"
    assert_equal "$output" "$(mayhem-ref stats game.log)"
    assert_equal "$(cat game.log{,} | stats games_played --table totals --keep-repeats)" 40
}

@test "games that go alike under another name or seed are no repeats" {
    log 'game 1' 'south resign' 'game 2' 'south resign' 'game 1' '# seed 2' 'south resign' 'game 1' 'north resign'
    try mayhem-ref stats --table totals -o csv --no-header game.log
    assert_done 4,4,0,0,0
}

@test "the sparse solver agrees with a dense inverse on chains, bands, trees and random graphs" {
    check-sparse
}
