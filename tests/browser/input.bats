load ../helpers
load browser

@test "a finger taps and drags monsters, and the page does not scroll" {
    scenario touch
}

@test "a mouse drags monsters, and a click that slips counts on the square that was pressed" {
    scenario mouse
}

@test "the arrows work from anywhere, and no button takes the focus away with it" {
    scenario focus
}
