class Solution:
    # BLANK: A number of edges.
    def diameterOfBinaryTree(self, root):
        longest = 0

        def height(node):
            nonlocal longest
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            longest = max(longest, left + right)  # the path that bends at this node
            return 1 + max(left, right)

        height(root)
        return longest
