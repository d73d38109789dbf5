from boggle_edu.course.solutions import BUG


def has_cycle(graph):
    state = {}

    def visit(vertex):
        if state.get(vertex) == "entered":
            return True
        if state.get(vertex) == "left":
            return False
        state[vertex] = "entered"
        for neighbour in graph[vertex]:
            if visit(neighbour):
                return True
        if not BUG:
            state[vertex] = "left"
        return False

    for vertex in graph:
        if visit(vertex):
            return True
        if BUG:
            state[vertex] = "left"
    return False
