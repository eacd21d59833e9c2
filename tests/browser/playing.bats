load ../helpers
load browser

@test "two profiles click through a whole game while a third sees the total rise" {
    scenario wholeGame
}

@test "four players each have their own edge at the bottom, and their own shape" {
    scenario fourPlayers
}

@test "legal squares and the outcome of each fight are shown before a move" {
    scenario fights
}

@test "an attack on one's own monster needs a second click" {
    scenario ownMonster
}

@test "a refused move shows the server's reason, and the rules are at hand" {
    scenario refusals
}

@test "a turn is played by keyboard, and told to a screen reader" {
    scenario keyboard
}

@test "a watcher sees a game lost on time" {
    scenario timeout
}

@test "a player who is out is told at once, and the result says why and can be closed" {
    scenario eliminated
}

@test "a resigned game is replayed, and its log downloaded and judged" {
    scenario replay
}
