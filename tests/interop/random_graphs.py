"""`random_graphs.py PEER COUNT` has networkx or igraph write so many seeded random graphs, with
awkward names and attributes, in each of its formats. Beside each FILE it saves FILE.expected, with a
vertex or an edge on each line. A file's name ends in .keep if its edges are arcs, which are to be
read with --repeats keep.
"""
import json
import random
import sys
import warnings

import networkx as nx

NAMES = ["Café", "a & b", "<x>", "it's", "庭", "semi;colon", "1,5", "#tag", "node", "Köln 2"]
KEYS = ["ID", "Id", "Source", "Target", "Label", "Name", "colour", "State2"]
VALUES = ["0", "1", "x]", "a -- b", "&amp;", "München", "#"]


def draw(seed, names=None, kind=nx.MultiGraph):
    """Names are words unless `names` is given. A multigraph has loops and parallel edges."""
    draws = random.Random(seed)
    count = draws.choice([5, 12, 40, 260])
    vertices = [f"{draws.choice(names or ['v'])}{at}" for at in range(count)]
    graph = kind()
    for vertex in vertices:
        graph.add_node(vertex, **{key: draws.choice(VALUES) for key in draws.sample(KEYS, 3)})
    for _ in range(2 * count):
        ends = draws.choices(vertices, k=2) if graph.is_multigraph() else draws.sample(vertices, 2)
        graph.add_edge(*ends, **{key: draws.choice(VALUES) for key in draws.sample(KEYS, 2)})
    return graph


def save(path, text):
    with open(path, "w", encoding="utf-8") as file:
        file.write(text + "\n")


def expect(path, graph, has_isolated=True):
    lines = [str(vertex) for vertex in graph if has_isolated or graph.degree(vertex)]
    lines += ["\t".join(sorted(map(str, edge))) for edge in graph.edges()]
    save(path + ".expected", "\n".join(sorted(lines)))


def write_networkx(seed):
    named, plain = draw(seed, NAMES), draw(seed)
    simple, arcs = draw(seed, NAMES, nx.Graph), draw(seed, NAMES, nx.MultiDiGraph)
    grid = nx.grid_2d_graph(2 + seed, 3)
    writers = {
        "graphml": (named, nx.write_graphml),
        "gml": (named, nx.write_gml),
        "gexf": (named, nx.write_gexf),
        "gexf.keep": (arcs, nx.write_gexf),
        "graphml.keep": (arcs, nx.write_graphml),
        "adjlist": (plain, nx.write_adjlist),
        "edges.keep": (plain, nx.write_edgelist),
        "tuples.keep": (grid, nx.write_edgelist),
    }
    texts = {
        "json": (named, json.dumps(nx.node_link_data(named), indent=1)),
        "adjacency": (named, json.dumps(nx.adjacency_data(named))),
        "dict": (simple, repr(nx.to_dict_of_lists(simple))),
        "dicts": (simple, repr(nx.to_dict_of_dicts(simple))),
        "multi-dicts": (named, repr({end: {other: dict(keys) for other, keys in others.items()}
                                     for end, others in named.adjacency()})),
        "json-dict": (simple, json.dumps(nx.to_dict_of_lists(simple), indent=1)),
        "pairs.keep": (named, repr(list(named.edges(data=True)))),
    }
    for kind, (graph, writer) in {**writers, **texts}.items():
        path = f"{seed}.{kind}"
        if kind in texts:
            save(path, writer)
        else:
            writer(graph, path)
        expect(path, graph, kind.split(".")[0] not in ("edges", "pairs"))


def write_igraph(seed):
    import igraph  # pylint: disable=import-outside-toplevel

    warnings.simplefilter("ignore")
    for kind in ["graphml", "gml", "pajek", "dot", "ncol.keep"]:
        graph = draw(seed, None if kind == "ncol.keep" else NAMES + ['say "hi" ', "back\\slash"])
        if kind == "dot":
            graph = nx.convert_node_labels_to_integers(graph)
        copy = igraph.Graph.from_networkx(graph, "id" if kind == "pajek" else "name")
        copy.write(f"{seed}.{kind}", kind.split(".")[0])
        expect(f"{seed}.{kind}", graph, kind != "ncol.keep")


if __name__ == "__main__":
    for number in range(int(sys.argv[2])):
        {"networkx": write_networkx, "igraph": write_igraph}[sys.argv[1]](number)
