# Each rule alone, on every engine. The keywords come from --help, so a new one needs an example.
load ../helpers
load helpers

examples() {
    grep -v '^#' "$HERE/rule-examples.txt"
}

# games_with 'LINE; LINE' OPTION...: the landings and wins of seeded games, without the overrides.
games_with() {
    local lines
    IFS=';' read -ra lines <<<"name test;${1//; /;}"
    for table in wins visits; do
        racesim -s 1 -g 300 -j 1 -p 1,3 -o tsv --table $table "${lines[@]/#/--set=}" "${@:2}" my.board >$table.tsv || return
    done
    cut -f 3- wins.tsv visits.tsv
}

@test "every keyword has an example and a place in the manual" {
    keywords=$(racesim --help | sed -n '/^lines of a board/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p')
    assert_contains "$keywords" overshoot
    for keyword in $keywords; do
        grep -q "^\.It Ic $keyword" "$ROOT/src/cmd/racesim/racesim-board.5" || fail "$keyword is not in the manual"
        [[ $keyword =~ ^(name|label|width)$ ]] || examples | grep -qE "(^|; )$keyword( [^;]*)?$" || fail "$keyword has no example"
    done
}

@test "each rule changes the game, and each engine plays it the same or refuses it" {
    board "squares 1 0 2 0 1 3 0 1 0 2 1"
    while read -r example; do
        expected=$(games_with "$example" --engine list)
        without=$(games_with "${example%"${example##*;}"}" --engine list)
        [[ $expected != "$without" ]] || fail "'$example' changes nothing"
        for engine in scalar narrow vector; do
            if got=$(games_with "$example" --engine $engine 2>errors); then
                [[ $got == "$expected" ]] || fail "the $engine engine plays '$example' differently"
            else
                grep -q "the vector engine cannot be used" errors
            fi
        done
    done < <(examples)
}
