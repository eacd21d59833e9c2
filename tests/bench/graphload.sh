#!/usr/bin/env bash
# graphload beside igraph and NetworKit on 5 million edges, its growth with the input, and its memory
# on a stream.
# shellcheck source=tests/bench/helpers.bash disable=SC2154 # measure sets wall and megabytes
source "$(dirname "$0")/helpers.bash"

needs python3-igraph /usr/bin/python3 -c 'import igraph'
needs nauty nauty-geng -q 1

NETWORKIT=$ROOT/.tools/networkit
if ! "$NETWORKIT/bin/python" -c 'import networkit' 2>/dev/null; then
    command -v micromamba >/dev/null || {
        echo "bench: micromamba is needed to install NetworKit from conda-forge" >&2
        exit 3
    }
    micromamba create -q -y -p "$NETWORKIT" --override-channels -c conda-forge networkit
fi

# make_lists EDGES: a random graph with five edges to a vertex, in random order and direction, with
# its vertices as numbers from 0 and as names.
make_lists() {
    [[ -s $WORK/named-$1 ]] && return
    graphload gen -q random $(($1 / 5)) "$1" --seed 1 --to edges |
        awk '!/^#/ { if (NR % 2) print $1 - 1, $2 - 1; else print $2 - 1, $1 - 1 }' >"$WORK/numbered-$1"
    sed 's/^/vertex_/; s/ / vertex_/' "$WORK/numbered-$1" >"$WORK/draft"
    mv "$WORK/draft" "$WORK/named-$1"
}

# The peer times the call alone, without the start of Python. It makes a vertex of every number up
# to the largest, so only the vertices that have edges are compared.
PEER='import igraph, sys, time
started = time.perf_counter()
graph = getattr(igraph.Graph, sys.argv[1])(sys.argv[2], directed=False)
seconds = time.perf_counter() - started
print(seconds, "%d,%d" % (graph.vcount() - graph.degree().count(0), graph.ecount()))'

# compare KIND READER TARGET [MEMORY_TARGET]
compare() {
    local peer_seconds peer_counts peer_megabytes small_wall small_megabytes
    heading "graphload stats: 5,000,000 $1 edges, beside igraph's $2"
    RUNS=1 measure /usr/bin/python3 -c "$PEER" "$2" "$WORK/$1-5000000"
    read -r peer_seconds peer_counts <"$WORK/output"
    peer_megabytes=$megabytes
    measure graphload stats -o csv --no-header "$WORK/$1-500000"
    small_wall=$wall small_megabytes=$megabytes
    measure graphload stats -o csv --no-header "$WORK/$1-5000000"
    agree "counts of vertices and edges" "$(cut -d , -f 3,4 "$WORK/output")" "$peer_counts"
    report igraph "$peer_seconds" s
    report graphload "$wall" s
    report "speed" "$peer_seconds / $wall" times "$3"
    report "igraph's memory" "$peer_megabytes" MB
    report "graphload's memory" "$megabytes" MB
    report "share of igraph's memory" "$megabytes / $peer_megabytes" '' "${@:4}"
    report "time, against a tenth of the input" "$wall / $small_wall" times '<= 15'
    report "memory, against a tenth of the input" "$megabytes / $small_megabytes" times '<= 12'
}

# METIS is measured too, since it is the format that NetworKit's own collections use.
NETWORKIT_PEER='import networkit, sys, time
kind, path = sys.argv[1:]
io = networkit.graphio
reader = io.METISGraphReader() if kind == "metis" else io.EdgeListReader(" ", 0, continuous=kind == "numbered")
started = time.perf_counter()
graph = reader.read(path)
print(time.perf_counter() - started, graph.numberOfEdges())'

as_metis() {
    awk '{ list[$1] = list[$1] " " $2 + 1; list[$2] = list[$2] " " $1 + 1 }
        END { print NR / 5, NR; for (vertex = 0; vertex < NR / 5; vertex++) print substr(list[vertex], 2) }' "$1"
}

# compare_networkit KIND
compare_networkit() {
    local peer_seconds peer_edges peer_megabytes
    heading "graphload stats: 5,000,000 edges, $1, beside NetworKit"
    RUNS=1 measure "$NETWORKIT/bin/python" -c "$NETWORKIT_PEER" "$1" "$WORK/$1-5000000"
    read -r peer_seconds peer_edges <"$WORK/output"
    peer_megabytes=$megabytes
    measure graphload stats -o csv --no-header "$WORK/$1-5000000"
    agree "counts of edges" "$(cut -d , -f 4 "$WORK/output")" "$peer_edges"
    report NetworKit "$peer_seconds" s
    report graphload "$wall" s
    report speed "$peer_seconds / $wall" times
    report "NetworKit's memory" "$peer_megabytes" MB
    report "graphload's memory" "$megabytes" MB
}

make_lists 500000
make_lists 5000000
compare numbered Read_Edgelist '>= 4' '<= 0.5'
compare named Read_Ncol '>= 8'
made metis-5000000 as_metis "$WORK/numbered-5000000" >/dev/null
for kind in numbered named metis; do
    compare_networkit $kind
done

heading "graphload --to graph6: the connected graphs on 8 and on 10 vertices"
for size in 8 10; do
    graphs=$(made connected-$size.g6 nauty-geng -cq $size)
    RUNS=1 measure graphload --to graph6 "$graphs"
    cmp "$WORK/output" "$graphs"
    report "memory for $(wc -l <"$WORK/output") graphs" "$megabytes" MB '< 4'
done
report "graphs read and written" "$(wc -l <"$WORK/output") / $wall / 1e6" 'million/s'
