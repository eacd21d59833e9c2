# The limits of exact on the cards of one move.
load ../helpers
load helpers

# draws COUNT: the effects of drawing so many cards.
draws() {
    printf 'draw pile then %.0s' $(seq "$1")
    echo nothing
}

@test "exact solves a move of 32 cards, and names the limit at 33" {
    board 'end 50' 'card pile forward 1' 'on 1-32 draw pile'
    try racesim exact -p 1 my.board
    assert_done
    try racesim exact -p 1 --set 'on 33 draw pile' my.board
    assert_refused 2 "my.board: one move can draw more than 32 cards"
}

@test "exact solves 16384 ways to draw, and names the limit past it, for best play too" {
    board 'end 5' 'card pile nothing' 'card pile stop' "on 3 $(draws 14)"
    try racesim exact -p 1 my.board
    assert_done
    for choices in 'dice 1d6' 'bust 1'; do
        try racesim exact -p 1 --set "on 3 $(draws 15)" --set "$choices" my.board
        assert_refused 2 "or draw them in more than 16384 ways"
    done
}
