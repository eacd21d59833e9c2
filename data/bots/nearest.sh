#!/bin/sh
# A whole strategy on the protocol of shannon-bot(5), for either side. It takes an open tunnel at
# the hole if there is one, and otherwise the first that is open.
while read -r key u v; do
    case $key in
    shannon) echo ready ;;
    turn) hole='' move='' ;;
    hole) hole=$u ;;
    open) if [ -z "$move" ] || [ "$u" = "$hole" ] || [ "$v" = "$hole" ]; then move="$u $v"; fi ;;
    go) echo "$move" ;;
    esac
done
