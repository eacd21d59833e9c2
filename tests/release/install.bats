# What a stranger gets: a tarball or a clone, built, installed and then deleted.

load ../helpers
load ../jobs

# Without optimisation, which these tests do not need, the build takes half as long.
install_and_delete() {
    make -s -j2 -C "$1" install PREFIX="$PWD/prefix" BIN=bin CFLAGS=-O0
    rm -rf "$1"
}

# With only the installed programs in reach, each main job prints what this checkout's does.
assert_installed_programs_work() {
    write_inputs
    for program in "${PROGRAMS[@]}"; do
        try env PATH="$PWD/prefix/bin" "$BASH" -c "main_job $program $program.input"
        assert_done "$(main_job "$program" "$program.input")"
    done
    try env -u BIN PATH="$PWD/prefix/bin:/usr/bin:/bin" prefix/share/parlour/data/demo.sh
    assert_done
    assert_installed_server_has_its_page
}

assert_installed_server_has_its_page() {
    prefix/bin/mayhem-ref serve --listen 127.0.0.1:0 --state state >address 3>&- &
    server=$!
    wait_until grep -q listening address
    assert_contains "$(curl -sS --noproxy '*' "$(sed -n '1s/listening on //p' address)")" "Monster Mayhem"
}

teardown() {
    [[ -z ${server:-} ]] || kill "$server"
}

@test "the tarball installs programs that work with the source deleted" {
    make -s -C "$ROOT" dist
    tar -xzf "$ROOT/bin/parlour-$(racesim --version | cut -d ' ' -f 3).tar.gz"
    install_and_delete parlour-*
    assert_installed_programs_work
}

# bats test_tags=slow
@test "a clone installs programs that work with the source deleted" {
    [[ -e $ROOT/.git ]] || skip "this is not a git checkout"
    git clone -q "$ROOT" clone
    install_and_delete clone
    assert_installed_programs_work
}

@test "DESTDIR stages programs, pages, data and completion, and uninstall leaves no file" {
    make -s -C "$ROOT" install DESTDIR="$PWD/stage area" PREFIX=/opt/games
    (cd "stage area/opt/games" && ls bin/swampd share/man/man1/swampd.1 share/man/man7/parlour.7 \
        share/parlour/data/boards/classic.board share/bash-completion/completions/swampd)
    make -s -C "$ROOT" uninstall DESTDIR="$PWD/stage area" PREFIX=/opt/games
    assert_equal "$(find "stage area" -type f -o -name parlour)" ""
}

@test "the programs link the C library alone" {
    for program in "${PROGRAMS[@]}"; do
        needed=$(readelf -d "$BIN/$program" | grep NEEDED)
        assert_equal "$(grep -vE '\[lib(c|m|pthread)\.so' <<<"$needed")" ""
    done
}
