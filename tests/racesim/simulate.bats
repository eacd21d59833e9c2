load ../helpers
load helpers

@test "the classic run draws 40 boards in three rows, and ends with the results" {
    try racesim -s 1 <"$CLASSIC"
    assert_done
    assert_equal "$(grep -c '^Game [1-9]\?0\?1, [1-4] player' <<<"$output")" 40
    assert_equal "$(grep -cE '^\|Start >.*9 +\|$|^\| +16 +<.*10 +\|$|^\| +17 +>.*End +\|$' <<<"$output")" 120
    assert_equal "$(awk 'length > 80' <<<"$output")" ""
    assert_equal "$(tail -n 4 <<<"$output" | awk '{ printf "%s:%s:%s ", $1, $2, NF }')" \
        "1:1000:5 2:1000:7 3:1000:9 4:1000:11 "
}

@test "simulation gives every known answer, within sampling error" {
    while IFS='|' read -r name set players seat rate mean _; do
        try racesim -s 3 -g 40k -p "$players" -o tsv ${set:+--set "$set"} "$DATA/boards/$name.board"
        assert_done
        assert_near "$(figure "$players" "$seat" win_rate)" "$rate" 0.009
        [[ -z $mean ]] || assert_near "$(figure "$players" "$seat" mean_moves)" "$mean" \
            "$(figure "$players" "$seat" mean_moves_ci | awk '{ print 2 * $1 }')"
    done < <(tail -n +2 "$HERE/answers.tsv" | tr '\t' '|')
}

# bats test_tags=threads
@test "every engine and thread count prints the same bytes" {
    engines=(list scalar)
    for engine in narrow avx2 vector; do ! has_vector $engine || engines+=("$engine"); done
    for table in wins visits; do
        run_it() { racesim -s 9 -g 700 -p 1-8 -o csv --table $table "$@" "$CLASSIC" "$CHUTES" "$GOOSE"; }
        run_it -j 1 >expected
        for engine in "${engines[@]}"; do run_it --engine "$engine" -j 3 | cmp - expected; done
    done
}

@test "the lanes play rerolls and skips as the list does, in short games and long, with any limit" {
    has_vector || skip "no vector engine here"
    for more in '-p 2' '-p 3' '--max-moves 30' '--set=overshoot bounce' '--set=bump 3' '--set=occupied swap' \
        '--set=dice 2d3' '--set=dice 1d7' '--set=faces 1 1 6'; do
        [[ $more == --set* ]] && options=("$more") || read -ra options <<<"$more"
        run_it() {
            racesim -s 3 -g 400 -p 2 -o csv --table lengths --set 'reroll 6' --set 'skip 50 99' \
                "${options[@]}" --engine "$1" "$CHUTES"
        }
        run_it list >expected
        for engine in narrow vector; do run_it $engine | cmp - expected; done
    done
}

@test "the default engine plays as the list does on both sides of each table's limits" {
    while read -r rules; do
        tr ';' '\n' <<<"$rules" >board
        racesim -s 1 -g 200 -p 3 -o csv --table visits --engine list board >expected
        racesim -s 1 -g 200 -p 3 -o csv --table visits board | cmp - expected
    done <<'END'
end 12;pieces 2;bump 12;start A 3 3
end 51;pieces 3;bump 51;dice 2d6
end 63;pieces 3;bump 63;dice 2d6
end 40;pieces 3;bump 40;dice 1d13
end 30;on 1-9 draw d;card d 3x forward 1;card d nothing
END
}

@test "the vector engine is refused, with the reason, where the board does not fit it" {
    has_vector || skip "no vector engine here"
    while IFS='|' read -r fits too_much reason; do
        tr ';' '\n' <<<"$fits" >board
        racesim -s 1 -g 200 --engine scalar board >expected
        racesim -s 1 -g 200 --engine vector board | cmp - expected
        tr ';' '\n' <<<"$too_much" >board
        try racesim --engine vector board
        assert_refused 2 "the vector engine cannot be used: $reason"
        assert_equal "$output" ""
    done <<'END'
end 254;bump 300|end 255|End is beyond 254
squares 300 90 9;target 255;reroll 6|squares 9;target 256|the target is over 255
end 9;on 2 skip 6 then goto 3;skip 3|end 9;on 2 skip 7|a move can cost more than 6 turns
end 9;draw d;card d 255x forward 1;card d goto 7|end 9;draw d;card d 257x forward 1|there are more than 256 rolls
end 250;dice 2d64;reroll doubles|end 250;dice 2d65;reroll doubles|there are more than 256 rolls
squares 9;target 9;on 1 score 1|squares 9;target 9;on 1 score -1|it does not play a negative score
end 9|end 9;pieces 2|it does not play 'pieces'
END
}

@test "a drawn seed is shown, and repeats the run" {
    try racesim -o tsv -p 2 "$CLASSIC"
    seed=$(figure 2 A seed)
    assert_equal "$(racesim -o tsv -p 2 -s "$seed" "$CLASSIC")" "$output"
    assert_lacks "$(racesim -o tsv -p 2 "$CLASSIC")" "$seed"
}

@test "a number of players gets the same games whatever else is asked for" {
    racesim -s 5 -p 1-4 -o tsv --no-header "$CLASSIC" | awk -F '\t' '$3 == 2 || $3 == 4' >expected
    racesim -s 5 -p 4,2 -o tsv --no-header "$CLASSIC" | cmp - expected
}

@test "several boards make one table, with one header" {
    try racesim -s 1 -p 1 -o csv "$CLASSIC" "$CHUTES"
    assert_done
    assert_equal "${lines[0]}" board,set,players,seat,games,wins,win_rate,win_rate_ci,mean_moves,mean_moves_ci,seed,win_rate_low,win_rate_high
    assert_equal "$(cut -d , -f 1,4 <<<"$output" | xargs)" \
        "board,seat Classic,A Classic,all Chutes and Ladders,A Chutes and Ladders,all"
}

@test "a bad board does not stop the next" {
    board "end 0"
    try racesim -s 1 -p 1 -o tsv my.board "$CLASSIC"
    assert_refused 2 "my.board:1: "
    assert_equal "$(figure 1 A wins)" 1000
}

@test "draws and unfinished games are counted, and every game is somewhere" {
    try racesim -s 1 -p 2 --max-moves 20 -o tsv "$GOOSE"
    assert_done
    (($(figure 2 draw wins) > 100 && $(figure 2 unfinished wins) > 100))
    assert_equal $(($(figure 2 all wins) + $(figure 2 draw wins) + $(figure 2 unfinished wins))) 1000
    assert_contains "$(racesim -s 1 -p 2 --max-moves 20 "$GOOSE" | tail -n 2)" "draw  unfinished"
}

@test "a win on the last move allowed counts" {
    board "end 3" "faces 1"
    assert_contains "$(racesim -p 1 -o csv --max-moves 3 my.board)" ",all,1000,1000,"
    assert_contains "$(racesim -p 1 -o csv --max-moves 2 my.board)" ",unfinished,1000,1000,"
}

# bats test_tags=threads
@test "--precision plays just enough games, the same on any number of threads" {
    try racesim -s 2 -p 2 --precision 0.005 -o tsv -j 1 "$CLASSIC"
    assert_done
    assert_near "$(figure 2 A win_rate_ci)" 0.0049 0.0001
    assert_equal "$(racesim -s 2 -p 2 --precision 0.005 -o tsv -j 3 "$CLASSIC")" "$output"
    assert_equal "$(racesim -s 2 -p 2 -g "$(figure 2 A games)" -o tsv "$CLASSIC")" "$output"
}

@test "--show-every chooses the boards" {
    assert_equal "$(racesim -s 1 -p 2 -g 7 --show-every 3 "$CLASSIC" | grep -o '^Game [0-9]*' | xargs)" \
        "Game 1 Game 4 Game 7"
    assert_lacks "$(racesim -s 1 --show-every 0 "$CLASSIC")" "Game"
}

@test "eight players on one square, and the largest numbers, are drawn within 80 columns" {
    board "squares 1000000 1000000 1000000" "faces 1"
    try racesim trace -p 8 --rolls "1 1 1 1 1 1 1 1" my.board
    assert_contains "$output" "|ABCDEF|"
    assert_contains "$output" "|  GH  |"
    assert_equal "$(awk 'length > 80' <<<"$output")" ""
}

@test "the table of lengths has the shares and quantiles of a known game" {
    board "end 2" "faces 1 1 1 2"
    try racesim -s 1 -p 1 -g 20k --table lengths -o tsv my.board
    assert_done
    assert_near "$(column_of share <<<"$output" | head -n 1)" 0.25 0.01
    assert_equal "$(column_of cumulative <<<"$output" | tail -n 1)" 1.00000000
    assert_contains "$(column_of quantiles <<<"$output" | tail -n 1)" "p50 p75 p95 p99"
}

@test "the table of visits counts where moves end" {
    board "end 5" "faces 1" "jump 2 4"
    try racesim -s 1 -p 2 -g 10 --table visits -o tsv my.board
    assert_done
    assert_equal "$(column_of visits <<<"$output" | xargs)" "0 20 0 0 20 10"
}

@test "a name stays text in every output" {
    board $'name =1+1, <b>\033[1m' "end 3"
    assert_contains "$(racesim -g 1 -o csv my.board)" "\"'=1+1, <b>"
    assert_contains "$(racesim -g 1 my.board)" '<b>\x1'
    assert_contains "$(racesim plot -g 1 my.board)" "&lt;b&gt;"
}

@test "the plot has the board, the lengths and the win rates" {
    try racesim plot -s 1 -g 1000 -p 2 "$GOOSE"
    assert_done
    rate=$(racesim -s 1 -g 1000 -p 2 -o tsv "$GOOSE" | column_of wins | head -n 1)
    assert_contains "$output" ">${rate%?}.${rate: -1}</text>"
    assert_equal "$(grep -c "<rect.*rgb(" <<<"$output") $(grep -c '<polyline' <<<"$output")" "64 1"
}

@test "a plot of games that nobody won has no missing number" {
    try racesim plot -s 1 -g 10 --max-moves 1 "$CLASSIC"
    assert_done
    assert_equal "$(grep -ciE 'nan|inf\b' <<<"$output")" 0
}
