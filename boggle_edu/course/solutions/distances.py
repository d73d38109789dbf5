from collections import deque


def distances(graph, start):
    moves = {start: 0}
    queue = deque([start])
    while queue:
        vertex = queue.popleft()
        for neighbour in graph[vertex]:
            if neighbour not in moves:
                # BLANK: Note how far away this neighbour is.
                moves[neighbour] = moves[vertex] + 1
                # BLANK: See that it gets its turn.
                queue.append(neighbour)
    return moves
