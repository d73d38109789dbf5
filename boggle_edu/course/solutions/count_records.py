def count_records(root):
    # BLANK: Count the records from `node` down. `best` is the largest value above.
    def visit(node, best):
        if node is None:
            return 0
        count = 0
        if node.val > best:
            count, best = 1, node.val
        return count + visit(node.left, best) + visit(node.right, best)

    return visit(root, float("-inf"))
