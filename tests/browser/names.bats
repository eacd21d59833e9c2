load ../helpers
load browser

@test "a key carries a name and its record to another browser" {
    scenario carriedIdentity
}

@test "a name that is taken or misleading is refused with the reason" {
    scenario takenName
}

@test "a name full of HTML stays text" {
    scenario markupName
}

@test "registering in two tabs keeps both names" {
    scenario twoDialogs
}

@test "a name stored by 1.0 survives registering on a server with the wrong folder" {
    scenario otherFolder
}

@test "registering again after a lost reply gives the name" {
    scenario registeringTwice
}

@test "a leaked key is replaced, and the old one stops working" {
    scenario leakedKey
}
