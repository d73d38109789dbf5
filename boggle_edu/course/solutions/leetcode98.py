class Solution:
    # BLANK: True or False.
    def isValidBST(self, root):
        def lies_between(node, low, high):
            if node is None:
                return True
            return (
                low < node.val < high
                and lies_between(node.left, low, node.val)
                and lies_between(node.right, node.val, high)
            )

        return lies_between(root, float("-inf"), float("inf"))
