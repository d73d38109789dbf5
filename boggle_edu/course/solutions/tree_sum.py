def tree_sum(root):
    if root is None:
        return 0
    # BLANK: Return this node's value, plus the sums of the two trees below it.
    return root.val + tree_sum(root.left) + tree_sum(root.right)
