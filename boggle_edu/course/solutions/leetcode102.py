class Solution:
    # BLANK: A list of values for each level.
    def levelOrder(self, root):
        levels = []

        def visit(node, depth):
            if node is None:
                return
            if depth == len(levels):
                levels.append([])
            levels[depth].append(node.val)
            visit(
                node.left, depth + 1
            )  # Left first, so each level fills from the left.
            visit(node.right, depth + 1)

        visit(root, 0)
        return levels
