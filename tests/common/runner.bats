# bats file_tags=threads
load ../helpers

@test "the runner delivers every item of every shard once, in order" {
    check-runner shards
}

@test "a stopped run delivers nothing more, and has not run far ahead" {
    check-runner stop
}

@test "a run to a precision counts each item once, and stops soon after reaching it" {
    check-runner precision
}
