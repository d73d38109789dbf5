"""Where the nodes of a tree and the vertices of a graph go.

Stored pictures are compared byte for byte, so nothing here is random, and the only
arithmetic is the kind that every Python rounds alike.
"""

from collections.abc import Sequence
from itertools import combinations

from boggle_edu.display.shapes import Point, bent, direction, distance
from boggle_edu.graph import Graph

ROUNDS = 60
BENDS = (0, 70, -70, 120, -120, 180, -180)


def tidy_tree(parents: Sequence[int], widths: Sequence[int]) -> tuple[list[int], int]:
    """The x of each node, centred over its children, and the width of the tree.

    Node 0 is the root, and a parent comes before its children.
    """
    below, spans = [0] * len(parents), list(widths)
    for node in reversed(range(len(parents))):
        spans[node] = max(widths[node], below[node])
        if node:
            below[parents[node]] += spans[node]
    xs, free = [], [0] * len(parents)  # where each node's next child may begin
    for node, parent in enumerate(parents):
        left = free[parent] if node else 0
        if node:
            free[parent] += spans[node]
        free[node] = left + (spans[node] - below[node]) // 2
        xs.append(left + spans[node] // 2)
    return xs, spans[0]


def depths_of(parents: Sequence[int]) -> list[int]:
    depths = [0]
    for parent in parents[1:]:
        depths.append(depths[parent] + 1)
    return depths


def graph_points(graph: Graph) -> list[Point]:
    """A point for each vertex, about 1 from its neighbours. Cells keep their grid."""
    if all(type(each) is tuple and [*map(type, each)] == [int, int] for each in graph):
        rows, columns = (sorted({cell[axis] for cell in graph}) for axis in (0, 1))
        return [(columns.index(column), rows.index(row)) for row, column in graph]
    hops = _hops(graph)
    # Relaxing can end in a tangle, so try it from a few starts.
    roots = range(0, len(graph), len(graph) // 3 + 1)
    tries = [_relaxed(_in_layers(hops[root]), hops) for root in roots]
    points = _level(min(tries, key=lambda points: round(_stress(points, hops), 1)))
    closest = min((distance(*pair) for pair in combinations(points, 2)), default=1)
    scale = min(max(1, 0.75 / closest), 2.5)
    return [(x * scale, y * scale) for x, y in points]


def clearest_bend(start: Point, end: Point, others: Sequence[Point], room: int) -> int:
    """The least bend that keeps an edge clear of `others`, or else the best one."""

    def clearance(bend: int) -> float:
        control = bent(start, end, bend)
        curve = [_along(start, control, end, part / 16) for part in range(2, 15)]
        gaps = (distance(point, other) for point in curve for other in others)
        return min(room, min(gaps, default=room))

    return 0 if clearance(0) == room else max(BENDS, key=clearance)


def _along(start: Point, control: Point, end: Point, part: float) -> Point:
    rest = 1 - part
    x, y = (
        rest * rest * start[axis] + part * (2 * rest * control[axis] + part * end[axis])
        for axis in (0, 1)
    )
    return x, y


def _hops(graph: Graph) -> list[list[float]]:
    """The fewest edges, either way, between each pair. Islands are set a little off."""
    vertices, far = list(graph), float(len(graph))
    hops = [[0 if one is other else far for other in vertices] for one in vertices]
    for one, vertex in enumerate(vertices):
        for other in {*map(vertices.index, graph.neighbours(vertex))} - {one}:
            hops[one][other] = hops[other][one] = 1
    for through in range(len(vertices)):
        for row in hops:
            longer = (row[through] + hop for hop in hops[through])
            row[:] = map(min, row, longer)
    apart = 1 + max((hop for row in hops for hop in row if hop < far), default=0) / 2
    return [[hop if hop < far else apart for hop in row] for row in hops]


def _in_layers(hops: list[float]) -> list[Point]:
    """A column for each distance from one vertex, nudged so that none lines up."""
    return [
        (hop + n % 3 / 50, hops[:n].count(hop) - hops.count(hop) / 2 + n * n % 7 / 50)
        for n, hop in enumerate(hops)
    ]


def _relaxed(points: list[Point], hops: list[list[float]]) -> list[Point]:
    """Move each point in turn to where its distances best match its hops."""
    for _ in range(ROUNDS if len(points) > 1 else 0):
        for one, row in enumerate(hops):
            x = y = total = 0.0
            for other, hop in zip(points, row, strict=True):
                if hop:
                    along, down = direction(other, points[one])
                    x += (other[0] + along * hop) / (hop * hop)
                    y += (other[1] + down * hop) / (hop * hop)
                    total += 1 / (hop * hop)
            points[one] = x / total, y / total
    return points


def _stress(points: list[Point], hops: list[list[float]]) -> float:
    pairs = combinations(range(len(points)), 2)
    return sum((distance(points[a], points[b]) / hops[a][b] - 1) ** 2 for a, b in pairs)


def _level(points: list[Point]) -> list[Point]:
    """Turned to fill a wide box best, with the first vertex towards the top left."""

    def turned(along: float, down: float) -> list[Point]:
        xs = [x * along + y * down for x, y in points]
        ys = [y * along - x * down for x, y in points]
        across, up = (1 if 2 * v[0] <= min(v) + max(v) else -1 for v in (xs, ys))
        return [(x * across, y * up) for x, y in zip(xs, ys, strict=True)]

    def bulk(points: list[Point]) -> list[float]:
        width, height = (max(axis) - min(axis) for axis in zip(*points, strict=True))
        drop = points[:2][-1][1] - points[0][1]  # settles ties in reading order
        return [round(max(width / 1.5, height), 2), round(abs(drop), 2)]

    turns = (direction((0, 0), (x, 40 - abs(x))) for x in range(-40, 40))
    return min((turned(*turn) for turn in turns), key=bulk)
