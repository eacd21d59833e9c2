# Loaded by the bats files here. Their tests are the scenarios of the .mjs file of the same name.

# scenario NAME: runs it in each of the SETUPS, with a server and browser profiles of its own. With
# SCREENSHOTS set to a folder, the scenarios of looks.mjs leave their pictures there.
scenario() {
    node "$HERE/support/run.mjs" "${BATS_TEST_FILENAME%.bats}.mjs" "$1" 3>&-
}

# A browser on a busy machine can lose a race with the test that drives it, so a scenario that fails
# is run once more. Set BROWSER_RETRIES=0 to hunt for such races.
# shellcheck disable=SC2034 # bats reads it
BATS_TEST_RETRIES=${BROWSER_RETRIES:-1}
