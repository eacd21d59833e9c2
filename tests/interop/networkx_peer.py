"""`networkx_peer.py read FORMAT FILE` prints the graph that NetworkX finds, a vertex or an edge to a
line. `networkx_peer.py write FORMAT FILE` saves a seeded graph in the file, and prints it likewise.
"""
import csv
import json
import sys

import networkx as nx
import numpy
import scipy.io

NUMBERED_FROM = {"graph6": 0, "sparse6": 0, "matrix": 0, "mtx": 1}


def read(kind, path):
    if kind == "json":
        with open(path, encoding="utf-8") as file:
            return nx.node_link_graph(json.load(file))
    if kind == "dict":
        with open(path, encoding="utf-8") as file:
            return nx.from_dict_of_lists(json.load(file))
    if kind == "csv":
        with open(path, encoding="utf-8", newline="") as file:
            return nx.MultiGraph([(row["source"], row["target"]) for row in csv.DictReader(file)])
    if kind == "matrix":
        return nx.from_numpy_array(numpy.loadtxt(path))
    if kind == "edges":
        return nx.read_edgelist(path, create_using=nx.MultiGraph)
    return getattr(nx, f"read_{kind}")(path)


def make(kind):
    graph = nx.connected_watts_strogatz_graph(70, 4, 0.5, seed=1)
    nx.set_edge_attributes(graph, 1.5, "weight")
    nx.set_edge_attributes(graph, "red, or so", "colour")
    if kind in NUMBERED_FROM:
        return nx.relabel_nodes(graph, lambda vertex: vertex + NUMBERED_FROM[kind])
    space = "_" if kind == "edges" else " & "
    graph = nx.relabel_nodes(nx.MultiGraph(graph), lambda vertex: f"Café{space}{vertex}")
    graph.add_edges_from([next(iter(graph.edges())), (f"Café{space}3",) * 2], weight=2.0)
    return graph


def write(kind, graph, path):
    if kind == "json":
        with open(path, "w", encoding="utf-8") as file:
            json.dump(nx.node_link_data(graph), file, indent=1)
    elif kind == "matrix":
        numpy.savetxt(path, nx.to_numpy_array(graph))
    elif kind == "mtx":
        with open(path, "wb") as file:
            scipy.io.mmwrite(file, nx.to_scipy_sparse_array(graph))
    elif kind == "dot":
        nx.nx_pydot.write_dot(graph, path)
    else:
        getattr(nx, "write_edgelist" if kind == "edges" else f"write_{kind}")(graph, path)


def show(graph):
    lines = [str(vertex) for vertex in graph]
    lines += ["\t".join(sorted(map(str, edge))) for edge in graph.edges()]
    print("\n".join(sorted(lines)))


def main(verb, kind, path):
    if verb == "write":
        write(kind, make(kind), path)
    show(make(kind) if verb == "write" else read(kind, path))


if __name__ == "__main__":
    main(*sys.argv[1:])
