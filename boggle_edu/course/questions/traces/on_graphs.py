"""Trace questions on searches whose marks stay: of islands, graphs and trees."""

from collections.abc import Iterable
from itertools import combinations, takewhile
from random import Random

from boggle_edu.board import Board
from boggle_edu.course.questions.question import Question
from boggle_edu.course.questions.traces import listing
from boggle_edu.graph import Graph, Vertex
from boggle_edu.searches import breadth_first_steps, depth_first_steps
from boggle_edu.steps import Enter, Leave, Path, Step
from boggle_edu.tree import TreeNode

NAMES = "abcdefgh"
WATER = "~"
ON_THE_ISLAND = (
    "The letters are land, and ~ is water. A depth-first search starts at {}, "
    "and tries neighbours in the order up, left, right, down."
)
TREE_ORDERS = {
    "preorder": "a node comes before both its subtrees",
    "inorder": "a node comes between its left subtree and its right",
    "postorder": "a node comes after both its subtrees",
}


def order_of_entering(chance: Random) -> Question | None:
    island, graph = _island(chance)
    start = chance.choice(NAMES)
    steps = list(depth_first_steps(graph, start))
    if len(_ends(steps, Enter)) < len(NAMES):
        return None
    descent = takewhile(lambda step: not isinstance(step, Leave), steps)
    return Question(
        f"{ON_THE_ISLAND.format(start.upper())} In what order does it enter the cells?",
        listing(
            _ends(steps, Enter),
            "It finishes all that lies beyond one neighbour before it tries the next.",
        ),
        [
            listing(
                _ends(breadth_first_steps(graph, start), Enter),
                "That takes all of a cell's neighbours before any of theirs. But a "
                "call waits while its first neighbour's whole search runs.",
            ),
            listing(
                _ends(descent, Enter),
                "That is right as far as the first dead end. Then the calls return, "
                "until one of them has a neighbour left to try.",
            ),
            listing(
                _ends(depth_first_steps(_backwards(graph), start), Enter),
                "That is depth first, but it tries the last neighbour first.",
            ),
        ],
        subject=island,
    )


def stack(chance: Random) -> Question | None:
    island, graph = _island(chance)
    start = chance.choice(NAMES)
    paths = _paths(depth_first_steps(graph, start), Enter)
    if len(paths) < len(NAMES) or len(path := paths[6]) != 5:
        return None
    nearest = {p[-1]: p for p in _paths(breadth_first_steps(graph, start), Enter)}
    return Question(
        f"{ON_THE_ISLAND.format(start.upper())} It has just entered "
        f"{str(path[-1]).upper()}. Which cells' calls are on the stack, oldest first?",
        listing(path, "The stack is the route by which the search got there."),
        [
            listing(
                [each[-1] for each in paths[:7]],
                "Those are all the cells entered so far. Some of their calls have "
                "returned: they keep their marks, but are off the stack.",
            ),
            listing(
                nearest[path[-1]],
                "That is the shortest route. The search takes the first way that it "
                "comes to, however long.",
            ),
            listing(
                path[-2:],
                "Those are the running call and its caller. But the caller has a "
                "caller too, and all of them are still waiting.",
            ),
        ],
        subject=island,
    )


def breadth_first(chance: Random) -> Question | None:
    names = NAMES[:7]
    edges = chance.sample(list(combinations(names, 2)), 7)
    graph = _graph(names, [*edges, *(edge[::-1] for edge in edges)])
    start = chance.choice(names)
    paths = _paths(breadth_first_steps(graph, start), Enter)
    if len(paths) < len(names) or len(paths[-1]) != 4:
        return None
    by_distance = sorted(paths, key=lambda path: (len(path), str(path[-1])))
    return Question(
        f"A breadth-first search starts at {start.upper()}, and queues neighbours in "
        "alphabetical order. In what order does it take the vertices off the queue?",
        listing(
            [path[-1] for path in paths],
            "It finishes each distance before the next, in the order of joining.",
        ),
        [
            listing(
                _ends(depth_first_steps(graph, start), Enter),
                "That is depth first. A vertex joins the back of a queue, behind all "
                "that are waiting.",
            ),
            listing(
                [path[-1] for path in by_distance],
                "The distances are right. But a queue does not sort: all of one "
                "vertex's neighbours join before any of the next one's.",
            ),
            listing(
                _ends(breadth_first_steps(_backwards(graph), start), Enter),
                "That takes the newest neighbour first. A queue gives the oldest.",
            ),
        ],
        subject=_in_capitals(graph),
    )


def order_of_leaving(chance: Random) -> Question | None:
    names = chance.sample(NAMES[:6], 6)
    graph = _graph(names, chance.sample(list(combinations(names, 2)), 7))
    steps = list(depth_first_steps(graph, names[0]))
    entered, left = _ends(steps, Enter), _ends(steps, Leave)
    if len(entered) < len(names):
        return None
    return Question(
        f"A depth-first search starts at {names[0].upper()}, and follows arrows in the "
        "alphabetical order of where they lead. In what order does it leave the "
        "vertices?",
        listing(left, "It leaves a vertex only after all that the vertex leads to."),
        [
            listing(entered, "That is the order of entering. The start is left last."),
            listing(
                entered[::-1],
                "That is the order of entering, reversed. But one branch is entered "
                "and left before the next is begun.",
            ),
            listing(
                left[::-1],
                "That is a topological order, which is the order of leaving reversed.",
            ),
        ],
        subject=_in_capitals(graph),
    )


def tree_order(chance: Random) -> Question | None:
    values: list[int | None] = [*chance.sample(range(1, 10), 6)]
    for _ in range(2):
        values.insert(chance.randrange(3, len(values) + 1), None)
    root = TreeNode.from_list(values)
    assert root is not None
    graph = Graph(dict(_children(root)))
    steps = list(depth_first_steps(graph, root))
    orders = {
        "preorder": _ends(steps, Enter),
        "inorder": _inorder(steps),
        "postorder": _ends(steps, Leave),
    }
    choices = {
        name: listing(_values(nodes), f"That is {name}: {TREE_ORDERS[name]}.")
        for name, nodes in orders.items()
    }
    by_level = listing(
        _values(_ends(breadth_first_steps(graph, root), Enter)),
        "That goes level by level. Depth-first search finishes the whole left "
        "subtree before it begins the right.",
    )
    asked = chance.choice(list(orders))
    right = choices.pop(asked)
    text = f"List the values of this tree in {asked}."
    return Question(text, right, [*choices.values(), by_level], subject=root)


def _children(node: TreeNode) -> Iterable[tuple[TreeNode, list[TreeNode]]]:
    """Each node at or below `node`, with its children."""
    children = [child for child in (node.left, node.right) if child]
    yield node, children
    for child in children:
        yield from _children(child)


def _inorder(steps: Iterable[Step]) -> list[Vertex]:
    """A node's turn comes as its left child is left, or at once if it has none."""
    order: list[Vertex] = []
    for step in steps:
        match step:
            case Enter(path=(*_, TreeNode(left=None) as node)):
                order.append(node)
            case Leave(path=(*_, TreeNode() as parent, child)) if parent.left is child:
                order.append(parent)
    return order


def _values(nodes: Iterable[Vertex]) -> list[int]:
    return [node.val for node in nodes if isinstance(node, TreeNode)]


def _island(chance: Random) -> tuple[Board, Graph]:
    """A 3×4 map with a name on each cell of land, and the graph of those names."""
    tiles = chance.sample(NAMES + WATER * 4, 12)
    board = Board([tiles[:4], tiles[4:8], tiles[8:]], diagonals=False)
    around = {board[cell]: board.spell(board.neighbours(cell)) for cell in board}
    return board, Graph({name: list(around[name].replace(WATER, "")) for name in NAMES})


def _graph(names: Iterable[str], arrows: list[tuple[str, str]]) -> Graph:
    """Each vertex has its neighbours in alphabetical order."""
    return Graph({name: sorted(b for a, b in arrows if a == name) for name in names})


def _backwards(graph: Graph) -> Graph:
    return Graph({vertex: graph.neighbours(vertex)[::-1] for vertex in graph})


def _in_capitals(graph: Graph) -> Graph:
    return Graph(
        {str(a).upper(): [str(b).upper() for b in graph.neighbours(a)] for a in graph}
    )


def _paths(steps: Iterable[Step], kind: type[Enter | Leave]) -> list[Path]:
    return [step.path for step in steps if isinstance(step, kind)]


def _ends(steps: Iterable[Step], kind: type[Enter | Leave]) -> list[Vertex]:
    """The vertices in the order that they are entered, or left."""
    return [path[-1] for path in _paths(steps, kind)]
