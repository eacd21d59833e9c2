load ../helpers
load browser

@test "every screen fits a desktop and names its controls" {
    scenario desktop
}

@test "every screen fits a phone and names its controls" {
    scenario upright
}

@test "a phone shows all that a turn needs at once, upright and sideways" {
    scenario smallScreens
}
