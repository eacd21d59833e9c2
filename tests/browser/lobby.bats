load ../helpers
load browser

@test "a private game fills through its link, and only its host changes the bots" {
    scenario privateGame
}

@test "a double click opens one game, and leaving it before it begins cancels it" {
    scenario leaving
}

@test "a bot keeps its name from the menu and has no clock, and bots alone finish at once" {
    scenario bots
}

@test "a player in two games is shown where it is their turn" {
    scenario severalGames
}

@test "a rematch is an offer to the same people, who decline or accept it" {
    scenario rematch
}

@test "rows of the lobby stay under the pointer, and show house rules" {
    scenario steadyRows
}

@test "long lists are counted, and every finished game can be reached" {
    scenario longLists
}

@test "opening a game again after a lost reply leaves one game" {
    scenario openingTwice
}

@test "while replies are late, what the page shows can be used, but only one game is joined" {
    scenario lateReplies
}
