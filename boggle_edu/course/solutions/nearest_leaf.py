from boggle_edu.course.solutions import BUG


def nearest_leaf(root):
    if root is None:
        return 0
    left = nearest_leaf(root.left)
    right = nearest_leaf(root.right)
    if not BUG:
        if root.left is None or root.right is None:
            return 1 + max(left, right)  # A side with no child has no leaf.
    return 1 + min(left, right)
