def count_records(root):
    # BLANK: Count the records from `node` down. `best` is the largest value above.
    def visit(node, best):
        if node is None:
            return 0
        count = 1 if node.val > best else 0
        best = max(best, node.val)
        return count + visit(node.left, best) + visit(node.right, best)

    return visit(root, float("-inf"))
