# Prints a random DOT graph for the variable `seed`: subgraphs that are opened again, chains, lists,
# keys, defaults and states, in a graph that may be strict or directed.
function pick(count) {
    return int(rand() * count)
}

function state() {
    return "state=" states[1 + pick(3)]
}

function end(depth) {
    if (depth > 2 || pick(4))
        return "v" pick(7)
    return (pick(3) ? "subgraph s" pick(2) " " : "") block(depth + 1)
}

function statement(depth,    text, count) {
    if (pick(6) == 0)
        return "edge [" state() "]"
    text = end(depth)
    for (count = pick(3); count > 0; count--)
        text = text sign end(depth)
    return text (pick(3) ? "" : " [" state() "]") (strict || pick(3) ? "" : " [key=k" pick(2) "]")
}

function block(depth,    text, count) {
    for (count = depth ? pick(3) : 8; count > 0; count--)
        text = text statement(depth) "; "
    return "{ " text "}"
}

BEGIN {
    srand(seed)
    split("open reinforced destroyed", states)
    strict = seed % 2
    sign = seed % 3 ? " -- " : " -> "
    print (strict ? "strict " : "") (seed % 3 ? "graph " : "digraph ") block(0)
}
