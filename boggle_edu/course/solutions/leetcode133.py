from boggle_edu.runner.judge import Node


class Solution:
    # BLANK: The copy of `node`. Node(val) makes a node with no neighbors.
    def cloneGraph(self, node):
        copies = {}

        def copy_of(original):
            if original not in copies:
                copy = Node(original.val)
                copies[original] = copy  # Stored first, since a neighbour leads back.
                for neighbour in original.neighbors:
                    copy.neighbors.append(copy_of(neighbour))
            return copies[original]

        return copy_of(node) if node else None
