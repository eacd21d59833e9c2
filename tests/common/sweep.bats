load ../helpers

@test "several --vary make a grid in which the first changes slowest" {
    try layers sweep --vary 'bump -1..0' --vary 'overshoot {stay, bounce}'
    assert_done $'bump -1;overshoot stay\nbump -1;overshoot bounce\nbump 0;overshoot stay\nbump 0;overshoot bounce'
}

@test "a range may have a step, with decimals, and a line several patterns" {
    try layers sweep --vary 'spawn 0.1..0.35..0.1'
    assert_done $'spawn 0.10\nspawn 0.20\nspawn 0.30'
    try layers sweep --vary 'dice {1..2}d{4,6}'
    assert_done $'dice 1d4\ndice 1d6\ndice 2d4\ndice 2d6'
}

@test "a malformed pattern or a vast grid is refused" {
    for line in 'bump 3' 'bump 3..' 'bump 3...5' 'bump 5..3' 'bump 1..2..0' 'bump 1..2..' 'bump a..b' 'x 0.1..0.5' 'x {a' 'x {}'; do
        try layers sweep --vary "$line"
        assert_refused 2 "--vary is '$line'; "
    done
    try layers sweep --vary 'a 1..1000' --vary 'b 1..1000'
    assert_refused 2 "a grid of over 100000 points"
}
