"""Where the nodes of a tree and the vertices of a graph go.

Stored pictures are compared byte for byte, so nothing here is random, and the only
arithmetic is the kind that every Python rounds alike.
"""

from collections.abc import Sequence
from itertools import combinations, product

from boggle_edu.display.panels.svg import bent, length, unit
from boggle_edu.graph import Graph

Hops = list[list[float]]  # the fewest edges, either way, between each two vertices

RELAXATIONS = 60
BENDS = (0, 70, -70, 120, -120, 180, -180)


def tidy_tree(parents: Sequence[int], widths: Sequence[int]) -> tuple[list[int], int]:
    """The x of each node, centred over its children, and the width of the tree.

    Node 0 is the root, and a parent comes before its children.
    """
    below = [0] * len(parents)  # the width of each node's children together
    for node in reversed(range(1, len(parents))):
        below[parents[node]] += max(widths[node], below[node])
    width = max(widths[0], below[0])
    xs, free = [width // 2], [(width - below[0]) // 2]  # where a next child may begin
    for node in range(1, len(parents)):
        left, room = free[parents[node]], max(widths[node], below[node])
        free[parents[node]] += room
        free.append(left + (room - below[node]) // 2)
        xs.append(left + room // 2)
    return xs, width


def graph_points(graph: Graph) -> list[complex]:
    """A point for each vertex, about 1 from its neighbours. Cells keep their grid."""
    if all(type(each) is tuple and [*map(type, each)] == [int, int] for each in graph):
        rows, columns = (sorted(set(axis)) for axis in zip(*graph, strict=True))
        return [complex(columns.index(c), rows.index(r)) for r, c in graph]
    hops = _hops(graph)
    # Relaxing can end in a tangle, so try it from three starts.
    starts = map(_in_columns, hops[:: len(graph) // 3 + 1])
    attempts = (_relaxed(points, hops) for points in starts)
    points = min(attempts, key=lambda each: _stress(each, hops))
    closest = min((length(a - b) for a, b in combinations(points, 2)), default=1)
    spread = min(max(1, 0.75 / closest), 2.5)  # so that no two vertices touch
    xs, ys = [point.real for point in points], [point.imag for point in points]
    if max(ys) - min(ys) > max(xs) - min(xs):  # A wide picture suits a screen.
        xs, ys = ys, xs
    corner = complex(min(xs), min(ys))
    return [(point - corner) * spread for point in map(complex, xs, ys)]


def clearest_bend(tail: complex, others: Sequence[complex], room: int) -> int:
    """The least bend that keeps an edge to 0 clear of `others`, or else the best."""

    def clearance(bend: int) -> float:
        control, parts = bent(tail, bend), [part / 16 for part in range(2, 15)]
        curve = [2 * part * (1 - part) * control + part * part * tail for part in parts]
        return min([room, *(length(a - b) for a, b in product(curve, others))])

    return 0 if clearance(0) == room else max(BENDS, key=clearance)


def _hops(graph: Graph) -> Hops:
    """By Floyd and Warshall's algorithm. Islands are set a little apart."""
    vertices, far = list(graph), float(len(graph))
    hops = [[0 if one is other else far for other in vertices] for one in vertices]
    for one, vertex in enumerate(vertices):
        for other in {*map(vertices.index, graph.neighbours(vertex))} - {one}:
            hops[one][other] = hops[other][one] = 1
    for via, one, other in product(range(len(vertices)), repeat=3):
        hops[one][other] = min(hops[one][other], hops[one][via] + hops[via][other])
    apart = 1 + max(hop for row in hops for hop in row if hop < far) / 2
    return [[hop if hop < far else apart for hop in row] for row in hops]


def _in_columns(distances: list[float]) -> list[complex]:
    """A column for each distance from one vertex, nudged so that none lines up."""
    points = []
    for vertex, column in enumerate(distances):
        row = distances[:vertex].count(column) - distances.count(column) / 2
        nudge = complex(vertex % 3, vertex * vertex % 7) / 50
        points.append(complex(column, row) + nudge)
    return points


def _relaxed(points: list[complex], hops: Hops) -> list[complex]:
    """Move each point in turn to where its distances best match its hops."""
    for _, one in product(range(RELAXATIONS), range(len(points))):
        pull, weight = 0j, 0.0
        for other, hop in zip(points, hops[one], strict=True):
            if hop:
                pull += (other + unit(points[one] - other) * hop) / (hop * hop)
                weight += 1 / (hop * hop)
        points[one] = pull / weight if weight else 0
    return points


def _stress(points: list[complex], hops: Hops) -> float:
    pairs = combinations(range(len(points)), 2)
    strains = (length(points[a] - points[b]) / hops[a][b] - 1 for a, b in pairs)
    return round(sum(strain * strain for strain in strains), 1)
