"""Right solutions in other styles than the worked ones, the slow but accepted too.

`STYLES` maps "EXERCISE style" to the source of a `Solution`.
"""

import inspect
from collections import deque
from functools import cache
from itertools import combinations, permutations, product

from boggle_edu.leetcode import Node, TreeNode

IMPORTS = """from collections import deque
from functools import cache
from itertools import combinations, permutations, product
from boggle_edu.leetcode import Node, TreeNode


"""
STYLES = {}


def style(name):
    def register(kind):
        _, _, *body = inspect.getsource(kind).splitlines(keepends=True)
        STYLES[name] = f"{IMPORTS}class Solution:\n{''.join(body)}"
        return kind

    return register


@style("leetcode79 marks")
class LengthFirst:
    def exist(self, grid, word):
        height, width = len(grid), len(grid[0])
        used = [[False] * width for _ in grid]

        def visit(row, column, index):
            if index == len(word):
                return True
            if not (0 <= row < height and 0 <= column < width):
                return False
            if used[row][column] or grid[row][column] != word[index]:
                return False
            used[row][column] = True
            found = False
            for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                found = found or visit(row + down, column + right, index + 1)
            used[row][column] = False
            return found

        return any(visit(r, c, 0) for r in range(height) for c in range(width))


@style("leetcode200 queue")
class IslandsByQueue:
    def numIslands(self, grid):
        height, width, count = len(grid), len(grid[0]), 0
        seen = [[False] * width for _ in grid]
        for row in range(height):
            for column in range(width):
                if grid[row][column] == "1" and not seen[row][column]:
                    count += 1
                    seen[row][column] = True
                    queue = deque([(row, column)])
                    while queue:
                        y, x = queue.popleft()
                        for r, c in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                            is_inside = 0 <= r < height and 0 <= c < width
                            if is_inside and grid[r][c] == "1" and not seen[r][c]:
                                seen[r][c] = True
                                queue.append((r, c))
        return count


@style("leetcode695 union")
class AreasByUnion:
    def maxAreaOfIsland(self, grid):
        boss = {}

        def top(cell):
            while boss[cell] != cell:
                cell = boss[cell]
            return cell

        for r, row in enumerate(grid):
            for c in [c for c, tile in enumerate(row) if tile]:
                boss[r, c] = r, c
                for other in {(r - 1, c), (r, c - 1)} & boss.keys():
                    boss[top(other)] = r, c
        tops = [top(cell) for cell in boss]
        return max(map(tops.count, tops), default=0)


@style("leetcode733 copy")
class PaintsACopy:
    def floodFill(self, image, sr, sc, color):
        painted, seen, stack = [row[:] for row in image], set(), [(sr, sc)]
        while stack:
            r, c = stack.pop()
            is_inside = 0 <= r < len(image) and 0 <= c < len(image[0])
            if is_inside and (r, c) not in seen and image[r][c] == image[sr][sc]:
                seen.add((r, c))
                painted[r][c] = color
                stack += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        return painted


@style("leetcode130 new rows")
class ReplacesTheRows:
    def solve(self, board):
        height, width = len(board), len(board[0])
        stack = [(r, c) for r in range(height) for c in (0, width - 1)]
        stack += [(r, c) for c in range(width) for r in (0, height - 1)]
        while stack:
            r, c = stack.pop()
            if 0 <= r < height and 0 <= c < width and board[r][c] == "O":
                board[r][c] = "S"
                stack += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        board[:] = [["XO"[tile == "S"] for tile in row] for row in board]


@style("leetcode417 from each cell")
class FollowsTheRain:
    def pacificAtlantic(self, heights):
        height, width = len(heights), len(heights[0])

        def flow(r, c, level, seen, oceans):
            if r < 0 or c < 0:
                oceans.add("Pacific")
                return
            if r == height or c == width:
                oceans.add("Atlantic")
                return
            if (r, c) in seen or heights[r][c] > level:
                return
            seen.add((r, c))
            for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
                row = r + down
                column = c + right
                flow(row, column, heights[r][c], seen, oceans)

        found = set()
        for r in range(height):
            for c in range(width):
                flow(r, c, heights[r][c], set(), oceans := set())
                if len(oceans) == 2:
                    found.add((r, c))
        return list(found)


@style("leetcode329 cache")
class FallsWithACache:
    def longestIncreasingPath(self, matrix):
        at = {(r, c): n for r, row in enumerate(matrix) for c, n in enumerate(row)}

        @cache
        def fall(r, c):
            near = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
            lower = [cell for cell in near if cell in at and at[cell] < at[r, c]]
            return 1 + max((fall(*cell) for cell in lower), default=0)

        return max(fall(*cell) for cell in at)


@style("leetcode1091 marks late")
class SkipsWhatItHasSeen:
    def shortestPathBinaryMatrix(self, grid):
        queue, seen, last = [(0, 0, 1)], set(), len(grid) - 1
        while queue:
            r, c, length = queue.pop(0)
            if min(r, c) < 0 or max(r, c) > last or grid[r][c] or (r, c) in seen:
                continue
            if r == c == last:
                return length
            seen.add((r, c))
            for down in (-1, 0, 1):
                for right in (-1, 0, 1):
                    queue.append((r + down, c + right, length + 1))
        return -1


@style("leetcode46 tuples")
class BorrowsPermutations:
    def permute(self, nums):
        return permutations(nums)


@style("leetcode46 swaps")
class Swaps:
    def permute(self, nums, at=0):
        if at == len(nums):
            return [nums[:]]
        found = []
        for other in range(at, len(nums)):
            nums[at], nums[other] = nums[other], nums[at]
            found += self.permute(nums, at + 1)
            nums[at], nums[other] = nums[other], nums[at]
        return found


@style("leetcode78 sorted")
class SortsFirst:
    def subsets(self, nums):
        nums.sort(reverse=True)
        return [each for n in range(len(nums) + 1) for each in combinations(nums, n)]


@style("leetcode39 every order")
class DropsRepeatsAtTheEnd:
    def combinationSum(self, candidates, target):
        found = set()

        def extend(path):
            if sum(path) > target:
                return
            if sum(path) == target:
                found.add(tuple(sorted(path)))
                return
            for number in candidates:
                extend([*path, number])

        extend([])
        return [list(each) for each in found]


@style("leetcode51 permutations")
class TestsWholeBoards:
    def solveNQueens(self, n):
        found = []
        for columns in permutations(range(n)):
            is_safe = True
            for one in range(n):
                for other in range(one):
                    if abs(columns[one] - columns[other]) == one - other:
                        is_safe = False
            if is_safe:
                found.append(["." * c + "Q" + "." * (n - c - 1) for c in columns])
        return found


@style("leetcode207 queue")
class TakesWhatIsOpen:
    def canFinish(self, count, prerequisites):
        opens, waits = [[] for _ in range(count)], [0] * count
        for course, earlier in prerequisites:
            opens[earlier].append(course)
            waits[course] += 1
        taken = [course for course in range(count) if waits[course] == 0]
        for course in taken:
            for later in opens[course]:
                waits[later] -= 1
                if waits[later] == 0:
                    taken.append(later)
        return len(taken) == count


@style("leetcode210 rounds")
class TakesTheLastThatIsOpen:
    def findOrder(self, count, prerequisites):
        needs = [{b for a, b in prerequisites if a == c} for c in range(count)]
        order = []
        while free := [
            c for c in range(count) if c not in order and needs[c] <= set(order)
        ]:
            order.append(free[-1])
        return order if len(order) == count else []


@style("leetcode127 pairs")
class ComparesEveryPair:
    def ladderLength(self, begin, end, words):
        def are_next(one, other):
            changes = 0
            for at in range(len(one)):
                if one[at] != other[at]:
                    changes += 1
            return changes == 1

        edges = {one: [w for w in words if are_next(one, w)] for one in [begin, *words]}
        lengths, queue = {begin: 1}, deque([begin])
        while queue:
            word = queue.popleft()
            for other in edges[word]:
                if other not in lengths:
                    lengths[other] = lengths[word] + 1
                    queue.append(other)
        return lengths.get(end, 0)


@style("leetcode104 levels")
class CountsLevels:
    def maxDepth(self, root):
        depth, level = 0, [root] if root else []
        while level:
            depth += 1
            level = [child for n in level for child in (n.left, n.right) if child]
        return depth


@style("leetcode104 attribute")
class KeepsTheDeepest:
    def maxDepth(self, root):
        self.deepest = 0
        self.visit(root, 1)
        return self.deepest

    def visit(self, node, depth):
        if node:
            self.deepest = max(self.deepest, depth)
            self.visit(node.left, depth + 1)
            self.visit(node.right, depth + 1)


@style("leetcode226 new tree")
class BuildsAMirror:
    def invertTree(self, root):
        mirror = self.invertTree
        return root and TreeNode(root.val, mirror(root.right), mirror(root.left))


@style("leetcode226 stack")
class SwapsFromAStack:
    def invertTree(self, root):
        stack = [root]
        while stack:
            if node := stack.pop():
                node.left, node.right = node.right, node.left
                stack += [node.left, node.right]
        return root


@style("leetcode543 heights again")
class MeasuresAtEveryNode:
    def diameterOfBinaryTree(self, root):
        if not root:
            return 0
        below = map(self.diameterOfBinaryTree, [root.left, root.right])
        return max(self.height(root.left) + self.height(root.right), *below)

    def height(self, node):
        return 1 + max(self.height(node.left), self.height(node.right)) if node else 0


@style("leetcode543 pairs")
class ReturnsTwoThings:
    def diameterOfBinaryTree(self, root):
        def measure(node):
            if not node:
                return 0, 0
            (left, one), (right, other) = measure(node.left), measure(node.right)
            return 1 + max(left, right), max(one, other, left + right)

        return measure(root)[1]


@style("leetcode98 in order")
class WalksInOrder:
    def isValidBST(self, root):
        stack, previous = [], None
        while stack or root:
            while root:
                stack.append(root)
                root = root.left
            root = stack.pop()
            if previous is not None and root.val <= previous:
                return False
            previous, root = root.val, root.right
        return True


@style("leetcode98 defaults")
class HasLimitsAsDefaults:
    def isValidBST(self, root, low=-(2**31), high=2**31 - 1):
        return not root or (
            low <= root.val <= high
            and self.isValidBST(root.left, low, root.val - 1)
            and self.isValidBST(root.right, root.val + 1, high)
        )


@style("leetcode102 queue")
class TakesALevelAtATime:
    def levelOrder(self, root):
        levels, queue = [], deque([root] if root else [])
        while queue:
            levels.append([])
            for _ in range(len(queue)):
                node = queue.popleft()
                levels[-1].append(node.val)
                queue.extend(filter(None, [node.left, node.right]))
        return levels


@style("leetcode102 dict")
class KeepsLevelsInADict:
    def levelOrder(self, root):
        levels, stack = {}, [(root, 0)]
        while stack:
            node, depth = stack.pop()
            if node:
                levels.setdefault(depth, []).append(node.val)
                stack += [(node.right, depth + 1), (node.left, depth + 1)]
        return levels.values()


@style("leetcode236 parents")
class WritesParentsOnTheNodes:
    def lowestCommonAncestor(self, root, p, q):
        root.parent, nodes = None, [root]
        for node in nodes:
            for child in filter(None, [node.left, node.right]):
                child.parent = node
                nodes.append(child)
        above = set()
        while p:
            above.add(p)
            p = p.parent
        while q not in above:
            q = q.parent
        return q


@style("leetcode236 values")
class LooksForValues:
    def lowestCommonAncestor(self, root, p, q):
        def has(node, val):
            return node and (
                node.val == val or has(node.left, val) or has(node.right, val)
            )

        for child in (root.left, root.right):
            if has(child, p.val) and has(child, q.val):
                return self.lowestCommonAncestor(child, p, q)
        return root


@style("leetcode22 every string")
class TestsEachString:
    def generateParenthesis(self, n):
        def is_balanced(text):
            depth = 0
            for bracket in text:
                if bracket == "(":
                    depth += 1
                else:
                    depth -= 1
                if depth < 0:
                    return False
            return depth == 0

        def texts(text):
            if len(text) == 2 * n:
                return [text] if is_balanced(text) else []
            return texts(text + "(") + texts(text + ")")

        return texts("")


@style("leetcode22 by parts")
class SplitsAtTheFirstPair:
    def generateParenthesis(self, n):
        if n == 0:
            return [""]
        return [
            f"({inside}){after}"
            for k in range(n)
            for inside in self.generateParenthesis(k)
            for after in self.generateParenthesis(n - 1 - k)
        ]


@style("leetcode131 returns lists")
class JoinsTheRest:
    def partition(self, s):
        starts = [s[:end] for end in range(1, len(s) + 1)]
        firsts = [piece for piece in starts if piece == piece[::-1]]
        ways = [[a, *rest] for a in firsts for rest in self.partition(s[len(a) :])]
        return ways or [[]]


@style("leetcode131 table")
class FillsATable:
    def partition(self, s):
        ways = [[[]]]
        for end in range(1, len(s) + 1):
            starts = [at for at in range(end) if s[at:end] == s[at:end][::-1]]
            ways.append([[*way, s[at:end]] for at in starts for way in ways[at]])
        return ways[-1]


@style("leetcode90 set")
class DropsRepeatedSubsets:
    def subsetsWithDup(self, nums):
        found = []
        for bits in range(2 ** len(nums)):
            subset = sorted(n for at, n in enumerate(nums) if bits >> at & 1)
            if subset not in found:
                found.append(subset)
        return found


@style("leetcode90 counts")
class ChoosesHowMany:
    def subsetsWithDup(self, nums):
        found = [[]]
        for n in dict.fromkeys(nums):
            found = [old + [n] * k for old in found for k in range(nums.count(n) + 1)]
        return found


@style("leetcode17 product")
class BorrowsProduct:
    def letterCombinations(self, digits):
        keys = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]
        return ["".join(text) for text in product(*(keys[int(d) - 2] for d in digits))]


@style("leetcode17 from the end")
class StartsAtTheLastKey:
    def letterCombinations(self, digits):
        keys = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]
        starts = self.letterCombinations(digits[:-1]) if digits[1:] else [""]
        return [text + a for a in keys[int(digits[-1]) - 2] for text in starts]


@style("leetcode133 queue")
class CopiesByValue:
    def cloneGraph(self, node):
        if not node:
            return None
        copies, queue = {node.val: Node(node.val, [])}, deque([node])
        while queue:
            here = queue.popleft()
            for other in reversed(here.neighbors):
                if other.val not in copies:
                    copies[other.val] = Node(other.val, [])
                    queue.append(other)
                copies[here.val].neighbors.append(copies[other.val])
        return copies[node.val]


@style("leetcode133 attribute")
class KeepsCopiesOnItself:
    def __init__(self):
        self.copies = {}

    def cloneGraph(self, node):
        if node and node not in self.copies:
            self.copies[node] = Node(node.val)
            self.copies[node].neighbors = list(map(self.cloneGraph, node.neighbors))
        return self.copies.get(node)


@style("leetcode994 every minute")
class LooksAtTheWholeGrid:
    def orangesRotting(self, grid):
        height, width, minutes = len(grid), len(grid[0]), 0
        while any(1 in row for row in grid):
            old = [row[:] for row in grid]
            for r, c in product(range(height), range(width)):
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= y < height and 0 <= x < width and old[y][x] == 2:
                        grid[r][c] = 2 if old[r][c] else 0
            if grid == old:
                return -1
            minutes += 1
        return minutes


@style("leetcode994 depth first")
class LowersTheTimes:
    def orangesRotting(self, grid):
        tiles = {(r, c): t for r, row in enumerate(grid) for c, t in enumerate(row)}
        times = {cell: 999 for cell in tiles if tiles[cell]}

        def visit(r, c, time):
            if times.get((r, c), -1) > time:
                times[r, c] = time
                for down, right in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
                    visit(r + down, c + right, time + 1)

        for cell in tiles:
            if tiles[cell] == 2:
                visit(*cell, 0)
        latest = max(times.values(), default=0)
        return -1 if latest == 999 else latest
