# Starts the browsers once for all the tests. SETUPS lists the ways in which each test is run:
# chromium or firefox, with +nginx for the manual's recipe in a sub-folder.

# Installed under .tools, since only these tests need it.
install_playwright() {
    local tools=$1/../../.tools/browser
    export NODE_PATH=$tools/node_modules
    cmp -s "$1/package.json" "$tools/installed.json" && return
    mkdir -p "$tools" && cp "$1/package.json" "$tools/" &&
        npm install --silent --no-package-lock --prefix "$tools" &&
        cp "$1/package.json" "$tools/installed.json"
}

setup_suite() {
    local here=${BASH_SOURCE[0]%/*}
    command -v npm >/dev/null || { echo "the browser tests need Node.js and npm" >&2 && return 1; }
    install_playwright "$here"
    export SETUPS=${SETUPS:-chromium+nginx firefox} ENDPOINTS
    mkfifo "$BATS_SUITE_TMPDIR/endpoints"
    node "$here/support/browsers.mjs" >"$BATS_SUITE_TMPDIR/endpoints" 3>&- 4>&- &
    browsers=$!
    read -r ENDPOINTS <"$BATS_SUITE_TMPDIR/endpoints"
}

teardown_suite() {
    [[ -z ${ENDPOINTS:-} ]] || { kill "$browsers" && wait "$browsers"; }
}
