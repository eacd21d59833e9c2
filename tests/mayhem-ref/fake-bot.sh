#!/bin/sh
# fake-bot.sh FAULT: a bot with that fault, for Monster Mayhem or the switching game. It adds its
# own number and its children's to ./pids.
echo $$ >>pids
answer=pass illegal=e5-e6

leave_child() {
    sleep 600 &
    echo $! >>pids
}

case $1 in
exit) exit 1 ;;
mute) leave_child && wait ;;
slow-start) sleep 1.1 ;;
greet-wrongly) echo hello && exec sleep 600 ;;
never-read) echo ready && while sleep 0.3; do echo pass; done ;;
esac

while read -r key value; do
    [ "$key" = mayhem ] && echo ready
    [ "$key" = shannon ] && echo ready && illegal='0 99'
    [ "$key" = open ] && answer=$value
    [ "$key" = game ] && game=$value
    [ "$key" = go ] || continue
    case $1 in
    crash) exit 1 ;;
    crash-in-game-2) [ "$game" = 2 ] && exit 1 ;;
    hang) leave_child && wait ;;
    hang-in-game-3) [ "$game" = 3 ] && leave_child && : >hanging && wait ;;
    flood) exec yes pass ;;
    flood-one-line) exec cat /dev/zero ;;
    flood-comments) exec yes '# thinking' ;;
    half-line) printf 'V@' && exec sleep 600 ;;
    half-line-exit) printf 'pass' && exit ;;
    garble) printf 'V@c1 \033[2J\377\n' && continue ;;
    cheat) echo "$illegal" && continue ;;
    exit-leaving-child) leave_child && exit ;;
    start-children) leave_child ;;
    chat) printf '# thinking\n\n' && printf 'PASS\r\n' && continue ;;
    overrun) turns=$((${turns:-0} + 1)) && echo "south V@a1 $([ $turns = 10 ] && echo e5-e6)" && continue ;;
    give-up) echo resign && continue ;;
    wait-for-go-ahead) : >waiting && until [ -e go-ahead ]; do sleep 0.02; done ;;
    think-aloud) echo "# game $game" && echo "thinking in $game" >&2 ;;
    flood-errors) yes noise >&2 ;;
    esac
    echo "$answer"
done
echo "$1" >>saw-end-of-input
