#!/usr/bin/env bash
# Stands in for mayhem-ref in the manual's examples. A server there takes port 8080 and runs until
# Ctrl-C, which a test cannot allow. So it gets a free port on loopback and is stopped once it
# listens, and its line is printed with the address that the example asked for.
[[ $1 == serve && $* != *127.0.0.1:0* ]] || exec "$REAL_PROGRAM" "$@"

asked=127.0.0.1:8080
[[ $2 != --listen ]] || asked=$3
mkfifo listening
"$REAL_PROGRAM" "$@" --listen 127.0.0.1:0 >listening &
read -r line <listening
rm listening
kill $!
wait $! || exit
echo "${line/127.0.0.1:*\//$asked/}"
