"""`from boggle_edu.leetcode import *` gives a notebook what LeetCode gives a solution.

That is `TreeNode`, `ListNode` and `Node`, and names such as `List` and `deque`.
"""

from boggle_edu.runner.judge import judges_globals as _judges_globals

globals().update(_judges_globals())
