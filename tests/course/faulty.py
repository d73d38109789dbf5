"""Wrong solutions to the exercises, each with the mistake that it should be given.

Most are a worked solution, or another usual style, with a small fault put in. `FAULTY` holds
the exercise, the mistake or None, and the source. A fault with no name of its own must
not borrow one.
"""

# ruff: noqa: E501 (the table holds one faulty solution a line)

from boggle_edu.course.sources import worked

from course.accepted import STYLES

MOVES = "[(-1, 0), (0, -1), (0, 1), (1, 0)]"
CORNERS = "[(-1, 0), (0, -1), (0, 1), (1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]"
BOUNDS = "not (0 <= row < height and 0 <= column < width)"
NO_LOWER_BOUNDS = "row >= height or column >= width"
NEW_ROWS = "[[False] * width for _ in grid]"
ONE_ROW = "[[False] * width] * height"
GROW = """            if letter not in node.children:
                node.children[letter] = Trie()
            node = node.children[letter]
        node.is_word = True"""

# The exercise or the accepted style, the mistake, and each old text with its new one.
EDITS = [
    ("legal_path", None, "    for row, column in path:", "    for row, column in path[-2:]:"),
    ("legal_path", None, "            if not (-1 <= row", "            if len(used) == len(path) - 1 and not (-1 <= row"),
    ("legal_path", None, "    used = []", "    used, touches = [], True", "if not (-1 <= row - last_row <= 1 and -1 <= column - last_column <= 1):\n                return False", "touches = abs(row - last_row) <= 1 and abs(column - last_column) <= 1", "return True", "return touches"),
    ("leetcode79", "marks-with-a-letter", '= ""', "= chr(ord(word[index]) ^ 1)"),
    ("leetcode79", "marks-with-a-letter", '= ""', '= "Z"'),
    ("leetcode79", "marks-with-a-letter", '= ""', "= chr(ord(word[index]) + 1)"),
    ("leetcode212", "marks-with-a-letter", 'board[row][column] = ""', "board[row][column] = chr(ord(tile) ^ 1)"),
    ("leetcode212", None, "for letter in word:", "for letter in min(word, word[::-1]):"),
    ("find_words", None, "Trie(words)", "Trie(min(word, word[::-1]) for word in words)"),
    ("leetcode79 marks", "shared-rows", NEW_ROWS, ONE_ROW),
    ("leetcode79 marks", "missing-directions", MOVES, "[(0, -1), (0, 1), (1, 0)]"),
    ("leetcode79 marks", None, "used[row][column] = True", "for each in used: each[column] = True", "used[row][column] = False", "for each in used: each[column] = False"),
    ("leetcode79 marks", "never-goes-deeper", "found = found or visit", "visit"),
    ("leetcode208", "only-leaves-are-words", GROW, "            if letter not in node.children:\n                node.children[letter] = Trie()\n                node.children[letter].is_word = at == len(word)\n            node = node.children[letter]", "for letter in word:", "for at, letter in enumerate(word, 1):"),
    ("leetcode208", "only-leaves-are-words", "        node.is_word = True", "            node.is_word = False\n        node.is_word = True"),
    ("leetcode208", "only-leaves-are-words", "and node.is_word", "and node.is_word and not node.children"),
    ("leetcode208", "prefix-as-word", " and node.is_word", ""),
    ("leetcode211", "gives-up-early", "in self.children.values()", "in [*self.children.values()][:1]"),
    ("leetcode200", "text-or-number", '"1"', "1"),
    ("leetcode200", "extra-directions", MOVES, CORNERS),
    ("leetcode200", "missing-directions", MOVES, "[(0, 1), (1, 0)]"),
    ("leetcode200", "missing-directions", MOVES, "[(0, -1), (0, 1), (1, 0)]"),
    ("leetcode200", "wraps-around", BOUNDS, NO_LOWER_BOUNDS),
    ("leetcode200", "misses-an-edge", "0 <= row", "0 < row"),
    ("leetcode200", "goes-in-circles", '= "0"', '== "0"'),
    ("leetcode200", "counts-every-cell", "1\n                    sink(row, column)", "1"),
    ("leetcode200", "missing-starts", "range(width)", "range(width - 1)"),
    ("leetcode200", None, "islands = 0", "islands = 1"),
    ("leetcode200 queue", "shared-rows", NEW_ROWS, ONE_ROW),
    ("leetcode200 queue", "too-slow", "seen[r][c] = True", "pass", "popleft()", "popleft(); seen[y][x] = True"),
    ("leetcode695", "text-or-number", "== 0", '== "0"', "] = 0", '] = "0"'),
    ("leetcode695", "never-goes-deeper", "area += sink", "sink"),
    ("leetcode695", "adds-up-the-regions", "max(largest, sink(row, column))", "largest + sink(row, column)"),
    ("leetcode695", "keeps-the-last", "max(largest, sink(row, column))", "sink(row, column) or largest"),
    ("leetcode695", "counts-a-cell-twice", "            return area", "            grid[row][column] = 1\n            return area"),
    ("leetcode695", "wraps-around", BOUNDS, NO_LOWER_BOUNDS),
    ("leetcode695", None, "area += sink(row + down, column + right)", "area = max(area, 1 + sink(row + down, column + right))"),
    ("leetcode733", "same-colour", "color != old_color:  #", "True:  #"),
    ("leetcode733", "never-goes-deeper", "] != old_color", "] != image[sr][sc] or (row, column) != (sr, sc)"),
    ("leetcode733", "extra-directions", MOVES, CORNERS),
    ("leetcode733", "wraps-around", BOUNDS, NO_LOWER_BOUNDS),
    ("leetcode733", "ignores-the-region", "            paint(sr, sc)", "            [paint(r, c) for r in range(height) for c in range(width)]"),
    ("leetcode733", "returns-nothing", "return image", "pass"),
    ("leetcode733", None, "] != old_color", "] == color"),
    ("leetcode130", "changes-nothing", "safe = set()", "safe, board = set(), [row[:] for row in board]"),
    ("leetcode130", "leaves-its-marks", "safe.add((row, column))", 'safe.add((row, column)); board[row][column] = "#"'),
    ("leetcode130", "captures-everything", "safe.add((row, column))", "return"),
    ("leetcode130", "missing-shores", "save(height - 1, column)", "pass"),
    ("leetcode130", "never-goes-deeper", "save(row + down, column + right)", "pass"),
    ("leetcode130", "extra-directions", MOVES, CORNERS),
    ("leetcode130", "goes-in-circles", " or (row, column) in safe", ""),
    ("leetcode417", "level-steps", ">= heights", "> heights"),
    ("leetcode417", "wrong-way", ">= heights", "<= heights"),
    ("leetcode417", "either-for-both", "pacific & atlantic", "pacific | atlantic"),
    ("leetcode417", "missing-shores", "climb(0, column, pacific)", "pass"),
    ("leetcode417", "missing-directions", MOVES, "[(-1, 0), (0, 1), (1, 0)]"),
    ("leetcode417", "goes-in-circles", "if (row, column) in reached", "if False"),
    ("leetcode417", "either-for-both", "set(), set()", "[set()] * 2"),
    ("leetcode329", "level-steps", "> matrix", ">= matrix"),
    ("leetcode329", "too-slow", "(row, column) not in known", "True"),
    ("leetcode329", "off-by-one", "in range(width))", "in range(width)) - 1"),
    ("leetcode329", "missing-starts", "max(longest_from(r, c) for r in range(height) for c in range(width))", "longest_from(0, 0)"),
    ("leetcode329", "extra-directions", MOVES, CORNERS),
    ("leetcode329", None, "max(rest, longest_from(r, c))", "rest + longest_from(r, c)"),
    ("leetcode1091", "not-the-shortest", "popleft", "pop"),
    ("leetcode1091", "unchecked-end", "grid[0][0] == 1", "False"),
    ("leetcode1091", "off-by-one", "(0, 0, 1)", "(0, 0, 0)"),
    ("leetcode1091", "missing-directions", "and grid[r][c] == 0", "and grid[r][c] == 0 and (r == row or c == column)"),
    ("leetcode1091", "missing-directions", "[row - 1, row, row + 1]", "[row, row + 1]"),
    ("leetcode1091", "no-route-answer", "return -1", "return 0"),
    ("leetcode1091", "start-is-the-goal", "column == size - 1:", "column == size - 1 and length > 1:"),
    ("leetcode1091", "goes-in-circles", "grid[r][c] = 1", "pass"),
    ("leetcode1091", "too-slow", "grid[r][c] = 1", "pass", "popleft()", "popleft(); grid[row][column] = 1"),
    ("leetcode127", "not-the-shortest", "popleft", "pop"),
    ("leetcode127", "unchecked-end", "set(wordList)", "{*wordList, endWord}"),
    ("leetcode127", "off-by-one", "(beginWord, 1)", "(beginWord, 0)"),
    ("leetcode127", "no-route-answer", "return 0", "return -1"),
    ("leetcode127", "missing-changes", "in ascii_lowercase", 'in map(chr, range(ord("a"), ord("z")))'),
    ("leetcode127", "missing-changes", "range(len(word))", "range(len(word) - 1)"),
    ("leetcode127", "goes-in-circles", "unused.remove(other)", "pass"),
    ("leetcode46", "keeps-one-list", "path.copy()", "path"),
    ("leetcode46", "stops-at-one", "path.pop()", "pass"),
    ("leetcode46", "reuses-an-item", "number not in path", "True"),
    ("leetcode46", "duplicates", "        extend()\n        return", "        for _ in nums: extend()\n        return"),
    ("leetcode78", "keeps-one-list", "path.copy()", "path"),
    ("leetcode78", "every-order", "range(start, len(nums))", "[i for i in range(len(nums)) if nums[i] not in path]"),
    ("leetcode78", "missing-sizes", "found.append", "if path: found.append"),
    ("leetcode78", "never-skips", "range(start, len(nums))", "range(start, len(nums))[: 1 if path else None]"),
    ("leetcode78", None, "extend(index + 1)", "extend(start + 1)"),
    ("leetcode78", None, "path.pop()", "pass"),
    ("leetcode39", "keeps-one-list", "path.copy()", "path"),
    ("leetcode39", "every-order", "extend(index, left", "extend(0, left"),
    ("leetcode39", "never-repeats", "extend(index, left", "extend(index + 1, left"),
    ("leetcode39", "assumes-sorted", "path.pop()", "path.pop()\n                else: break"),
    ("leetcode39", None, "if left == 0:", "if left == 0 and len(set(path)) < 4:"),
    ("leetcode51", "overlooks-an-attack", "abs(c - column)", "c - column"),
    ("leetcode51", "overlooks-an-attack", "c == column or ", ""),
    ("leetcode51", "overlooks-an-attack", "== row - r", "== row - r == 1"),
    ("leetcode51", "stops-at-one", "return found", "return found[:1]"),
    ("leetcode51", "keeps-one-list", "found.append([", "found.append(queens); (["),
    ("leetcode207", "seen-is-a-cycle", "on_path.remove(course)\n            done.add(course)", "pass", "all(can_take(course)", "all(on_path.clear() or can_take(course)"),
    ("leetcode207", "seen-is-a-cycle", "on_path.remove(course)\n            done.add(course)", "pass", "all(can_take(course)", "all(course in on_path or can_take(course)"),
    ("leetcode207", None, "on_path.remove(course)\n            done.add(course)", "pass"),
    ("leetcode207", "too-slow", "done.add(course)", "pass"),
    ("leetcode207", "missing-starts", "all(can_take(course) for course in needs)", "can_take(0)"),
    ("leetcode207", "goes-in-circles", "if course in on_path", "if False"),
    ("leetcode207", "misses-a-cycle", "on_path.add(course)", "on_path.add(course); done.add(course)"),
    ("leetcode207", "misses-a-cycle", "needs[course].append(earlier)", "needs[course] = [earlier]"),
    ("leetcode207 queue", "ignores-direction", "opens[earlier].append(course)", "opens[earlier].append(course); opens[course].append(earlier); waits[earlier] += 1", "waits[course] == 0]", "waits[course] <= 1]", "waits[later] == 0", "waits[later] == 1"),
    ("leetcode210", "wrong-way", "return order", "return order[::-1]"),
    ("leetcode210", "drops-free-courses", "return order", "return [c for c in order if any(c in p for p in prerequisites)]"),
    ("leetcode210", "misses-a-cycle", "return []", "pass"),
    ("leetcode210", "duplicates", "in done:", "in done:\n                order.append(course)"),
    ("leetcode210", None, "order.append(course)", "pass", "on_path.add(course)", "on_path.add(course); order.append(course)"),
    ("leetcode104", "takes-the-shorter-side", "max(self.maxDepth(root.left), self.maxDepth(root.right))", "min([self.maxDepth(n) for n in (root.left, root.right) if n] or [0])"),
    ("leetcode104 attribute", "off-by-one", "root, 1", "root, 0"),
    ("leetcode226", "overwrites-a-child", "left = self", "root.left = self", "(root.left)\n        right = self.invertTree(root.right)", "(root.right)\n        root.right = self.invertTree(root.left)", "root.left, root.right = right, left", "pass"),
    ("leetcode226", "swaps-only-at-the-root", "self.invertTree(", "("),
    ("leetcode226", "returns-nothing", "return root", "pass", "= right, left", "= root.right, root.left"),
    ("leetcode543", "off-by-one", "longest, left + right", "longest, left + right + 1"),
    ("leetcode543", "only-through-the-root", "max(longest, left + right)", "left + right"),
    ("leetcode98", "checks-only-the-parent", "left, low,", "left, -2**40,", "node.val, high", "node.val, 2**40"),
    ("leetcode98", "allows-equal-values", "low < node.val < high", "low <= node.val <= high"),
    ("leetcode98 in order", None, "previous is not None", "previous"),
    ("leetcode102 dict", "wrong-way", "stack += [(node.right, depth + 1), (node.left, depth + 1)]", "stack += [(node.left, depth + 1), (node.right, depth + 1)]"),
    ("leetcode102", "empty-level", "levels = []", "levels = [[]]", "depth == len(levels)", "depth + 1 == len(levels)"),
    ("leetcode236 parents", "skips-the-node-itself", "        above = set()", "        above, p, q = set(), p.parent or p, q.parent or q"),
    ("leetcode236 values", None, "        return root", "        return root.val"),
    ("leetcode22", "closes-too-soon", "closed < opened", "closed < n", "closed == n", "closed == opened == n"),
    ("leetcode131", "keeps-one-list", "pieces.copy()", "pieces"),
    ("leetcode131", "wrong-palindrome-test", "piece == piece[::-1]", "piece[0] == piece[-1]"),
    ("leetcode90", "duplicates", "sorted(nums)", "nums"),
    ("leetcode90", "never-repeats", "index > start", "index > 0"),
    ("leetcode17", "three-letters-a-key", '"pqrs", "tuv", "wxyz"', '"pqr", "stu", "vwx"'),
    ("leetcode133", "keeps-original-nodes", "append(copy_of(neighbour))", "append(neighbour)"),
    ("leetcode133", "goes-in-circles", "copies[original] = copy  #", "#", "            return copies[original]", "                copies[original] = copy\n            return copies[original]"),
    ("leetcode133", "copies-a-node-twice", "return copies[original]", "    return copies.pop(original)\n            return copies[original]"),
    ("leetcode994", "nothing-to-do", "minute = 0", "minute = -1"),
    ("leetcode994", "off-by-one", "(r, c, 0)", "(r, c, 1)"),
    ("leetcode994", "no-route-answer", "-1 if fresh else minute", "minute"),
    ("leetcode994", "missing-starts", "        minute = 0", "        minute, queue = 0, deque([*queue][:1])"),
    ("leetcode994", "extra-directions", MOVES, CORNERS),
    ("count_records", "checks-only-the-parent", "left, best", "left, node.val", "right, best", "right, node.val"),
    ("count_records", "allows-equal-values", "> best", ">= best"),
    ("word_starts", "never-unmarks", "marked.remove(cell)", "found or marked.remove(cell)"),
    ("side_search", "wraps-around", "not (0 <= row < height and 0 <= column < width)", "not (-height <= row < height and -width <= column < width)"),
    ("stored_words", "prefix-as-word", "return node.is_word", "return True"),
    ("words_along", "prefix-as-word", "if node.is_word", "if node"),
    ("words_from", "stops-at-a-word", "found.add(", "return found.add("),
    ("words_from", "reuses-a-cell", " or cell in path", ""),
    ("boggle", "no-pruning", "prefix not in hopeful", "False"),
    ("boggle", "stops-at-a-word", "found.add(prefix)", "return found.add(prefix)"),
    ("boggle", "reuses-a-cell", " or (row, column) in path", ""),
    ("boggle", "missing-starts", "row in range(4)", "row in range(3)"),
    ("boggle", "missing-directions", "[row - 1, row, row + 1]", "[row, row + 1]"),
    ("boggle", None, "        prefix += grid", "        while True: pass\n        prefix += grid"),
    ("boggle", None, "        prefix += grid", "        while True: prefix += grid"),
]  # fmt: skip


def with_edits(style, *edits):
    source = STYLES.get(style) or worked(style)
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source, (style, old)
        source = source.replace(old, new)
    return source


FAULTY = [
    (style.split()[0], mistake, with_edits(style, *edits))
    for style, mistake, *edits in EDITS
]
