load ../helpers
load browser

@test "seven games in seven tabs share one stream over plain HTTP, after its first tab closes too" {
    scenario sevenTabs
}

@test "without shared workers a hidden tab gives up its stream, and catches up when shown" {
    scenario noSharedWorker
}

@test "behind a proxy, a reload, a dropped connection and a killed server each resume the game" {
    scenario resuming
}

@test "a connection that falls silent is replaced" {
    scenario silence
}

@test "a browser that forbids storage can still play" {
    scenario noStorage
}

@test "no button shows before the page can answer it" {
    scenario slowStart
}
