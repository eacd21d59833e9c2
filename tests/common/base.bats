load ../helpers

@test "the generator matches its reference and rejects biased draws" {
    check-base random
}

@test "counts, times and checksums match known answers" {
    check-base numbers
}

@test "means, quantiles and intervals match their formulas" {
    check-base statistics
}

@test "the bounds of a share cover the true rate near 1 as well as near a half" {
    check-base intervals
}

@test "any text survives quoting and splitting" {
    check-base quoting
}

@test "decoding a byte at a time gives the whole text" {
    check-base decoder
}

@test "names that collide under one key of the hash do not under the next" {
    check-base hash
}
