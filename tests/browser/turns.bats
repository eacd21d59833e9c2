load ../helpers
load browser

@test "all that happened since the player's turn is shown, and can be stepped through" {
    scenario sinceMyTurn
}

@test "a second turn running is announced, and is not passed by a late click" {
    scenario twoTurnsRunning
}

@test "two quick presses of E do not pass a turn" {
    scenario secondE
}

@test "two fights on one square each have a mark of their own" {
    scenario twoFights
}

@test "two moves and the end of the turn all arrive, however slow the replies" {
    scenario slowReplies
}

@test "an End turn that waits behind the last move does not pass the next turn" {
    scenario lateEnd
}

@test "a move whose reply is lost is made once, and a refused one stops the rest" {
    scenario lostReply
}

@test "a turn in another game shows in the title and at the top of a phone's screen" {
    scenario missedTurn
}

@test "the clock warns in words, and no toast covers it" {
    scenario clock
}
