from functools import partial

from course.wrong import around, sides, tiles_of, wrong


def for_all_region_problems(spread):
    """`spread(start, cells)` wrongly gives those of `cells` joined to `start`."""

    def region(grid, cell):
        tiles = tiles_of(grid)
        return spread(cell, {other for other in tiles if tiles[other] == tiles[cell]})

    def regions(grid, *kinds):
        found = []
        for cell, tile in tiles_of(grid).items():
            if tile in (kinds or [tile]) and not any(cell in each for each in found):
                found.append(region(grid, cell))
        return found

    def flood_fill(image, row, column, color):
        for r, c in region(image, (row, column)):
            image[r][c] = color
        return image

    def surround(board):
        tiles = tiles_of(board)
        edge = [c for c in tiles if len(sides(c, tiles)) < 4 and tiles[c] == "O"]
        for r, c in set(tiles).difference(*(region(board, cell) for cell in edge)):
            board[r][c] = "X"

    for name, solve in {
        "region_size": lambda grid, cell: len(region(grid, cell)),
        "connected": lambda grid, start, goal: goal in region(grid, start),
        "count_regions": lambda grid: len(regions(grid)),
        "largest_region": lambda grid: max(map(len, regions(grid))),
        "leetcode200": lambda grid: len(regions(grid, "1")),
        "leetcode695": lambda grid: max(map(len, regions(grid, 1)), default=0),
        "leetcode733": flood_fill,
        "leetcode130": surround,
    }.items():
        solution = partial(solve)
        solution.__name__ = spread.__name__
        wrong(name)(solution)
    return spread


@for_all_region_problems
def sweeps_twice_each_way(start, cells):
    reached = {start}
    for cell in (sorted(cells) + sorted(cells, reverse=True)) * 2:
        if sides(cell, reached):
            reached.add(cell)
    return reached


@for_all_region_problems
def only_moves_away_from_the_start(start, cells):
    reached = level = {start}
    for distance in range(1, len(cells)):
        level = {
            (r, c)
            for cell in level
            for r, c in sides(cell, cells)
            if abs(r - start[0]) + abs(c - start[1]) == distance
        }
        reached = reached | level
    return reached


def spread_marking(start, cells, mark):
    reached, marks = [start], {mark(*start)}
    for cell in reached:
        for other in sides(cell, cells):
            if mark(*other) not in marks:
                marks.add(mark(*other))
                reached.append(other)
    return set(reached)


@for_all_region_problems
def joins_row_and_column_as_text(start, cells):
    return spread_marking(start, cells, lambda row, column: f"{row}{column}")


@for_all_region_problems
def numbers_cells_in_tens(start, cells):
    return spread_marking(start, cells, lambda row, column: 10 * row + column)


@for_all_region_problems
def numbers_cells_by_the_height(start, cells):
    height = 1 + max(row for row, _ in cells)
    return spread_marking(start, cells, lambda row, column: height * row + column)


@wrong("leetcode200")
def counts_cells_less_joins_plus_squares(grid):
    land = {cell for cell, tile in tiles_of(grid).items() if tile == "1"}
    joins = sum(len(sides(cell, land)) for cell in land) // 2
    squares = sum({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= land for r, c in land)
    return len(land) - joins + squares


@wrong("leetcode130")
def captures_what_has_an_x_in_each_line_of_sight(board):
    old = [row[:] for row in board]
    for r, c in tiles_of(board):
        column = [row[c] for row in old]
        lines = [old[r][:c], old[r][c:], column[:r], column[r:]]
        if all("X" in line for line in lines):
            board[r][c] = "X"


@wrong("leetcode130")
def stops_exploring_a_region_at_the_edge(board):
    tiles, seen = tiles_of(board), set()

    def is_enclosed(cell, region):
        if tiles[cell] == "X" or cell in region:
            return True
        if len(sides(cell, tiles)) < 4:
            return False
        region.add(cell)
        onward = [c for c in sides(cell, tiles) if c not in seen]
        return all(is_enclosed(other, region) for other in onward)

    for cell in tiles:
        if cell not in seen:
            if is_enclosed(cell, region := set()):
                for r, c in region:
                    board[r][c] = "X"
            seen |= region


def oceans_at(cell, tiles):
    bottom, right = max(tiles)
    touches = {"P": 0 in cell, "A": cell[0] == bottom or cell[1] == right}
    return {ocean for ocean in touches if touches[ocean]}


@wrong("leetcode417")
def remembers_unfinished_answers_on_the_level(heights):
    tiles, known = tiles_of(heights), {}

    def oceans(cell):
        if cell not in known:
            known[cell] = oceans_at(cell, tiles)
            for other in sides(cell, tiles):
                if tiles[other] <= tiles[cell]:
                    known[cell] = known[cell] | oceans(other)
        return known[cell]

    return [list(cell) for cell in tiles if len(oceans(cell)) == 2]


@wrong("leetcode417")
def sweeps_the_island_twice_each_way(heights):
    tiles = tiles_of(heights)
    oceans = {cell: oceans_at(cell, tiles) for cell in tiles}
    for cell in [*tiles, *reversed(tiles)] * 2:
        for other in sides(cell, tiles):
            if tiles[other] <= tiles[cell]:
                oceans[cell] |= oceans[other]
    return [list(cell) for cell in tiles if len(oceans[cell]) == 2]


def longest_from(cell, tiles, choose=list):
    larger = [other for other in sides(cell, tiles) if tiles[other] > tiles[cell]]
    onward = choose(sorted(larger, key=tiles.get))
    return 1 + max((longest_from(c, tiles, choose) for c in onward), default=0)


@wrong("leetcode329")
def climbs_by_the_smallest_step(matrix):
    tiles = tiles_of(matrix)
    return max(longest_from(cell, tiles, lambda cells: cells[:1]) for cell in tiles)


@wrong("leetcode329")
def starts_at_the_lowest_or_ends_at_the_highest(matrix):
    tiles = tiles_of(matrix)
    return max(
        longest_from(cell, heights)
        for heights in (tiles, {cell: -tiles[cell] for cell in tiles})
        for cell in heights
        if heights[cell] == min(heights.values())
    )


@wrong("leetcode329")
def takes_zero_for_a_mark(matrix):
    tiles = {cell: height for cell, height in tiles_of(matrix).items() if height}
    return max((longest_from(cell, tiles) for cell in tiles), default=1)


def clear_cells(grid):
    return [cell for cell, tile in tiles_of(grid).items() if tile == 0]


@wrong("leetcode1091")
def sweeps_the_grid_twice_each_way(grid):
    clear = clear_cells(grid)
    lengths = {(0, 0): 1} if (0, 0) in clear else {}
    for cell in (clear + clear[::-1]) * 2:
        if known := [lengths[other] + 1 for other in around(cell, lengths)]:
            lengths[cell] = min(*known, lengths.get(cell, 999))
    return lengths.get((len(grid) - 1,) * 2, -1)


def best_first(grid, priority):
    clear, last = set(clear_cells(grid)), len(grid) - 1
    lengths = {(0, 0): 1} if (0, 0) in clear else {}
    waiting = list(lengths)
    while waiting:
        waiting.sort(key=lambda c: priority(lengths[c], last - c[0], last - c[1]))
        for other in around(cell := waiting.pop(0), clear - set(lengths)):
            lengths[other] = lengths[cell] + 1
            waiting.append(other)
    return lengths.get((last, last), -1)


@wrong("leetcode1091")
def is_guided_by_manhattan_distance(grid):
    return best_first(grid, lambda length, down, right: length + down + right)


@wrong("leetcode1091")
def is_guided_well_but_marks_too_soon(grid):
    return best_first(grid, lambda length, down, right: length + max(down, right))


def rot_by(grid, spread):
    tiles = tiles_of(grid)
    minutes = {cell: 0 for cell in tiles if tiles[cell] == 2}
    fresh = {cell for cell in tiles if tiles[cell] == 1}
    spread(minutes, fresh)
    return -1 if fresh else max(minutes.values(), default=0)


@wrong("leetcode994")
def spreads_from_one_orange_after_another(grid):
    def spread(minutes, fresh):
        for queue in [[cell] for cell in minutes]:
            for cell in queue:
                for other in sides(cell, fresh):
                    fresh.remove(other)
                    minutes[other] = minutes[cell] + 1
                    queue.append(other)

    return rot_by(grid, spread)


@wrong("leetcode994")
def lets_the_rot_run_on_within_a_minute(grid):
    def spread(minutes, fresh):
        for minute in range(1, len(fresh) + 1):
            for cell in sorted(fresh):
                if sides(cell, minutes):
                    fresh.remove(cell)
                    minutes[cell] = minute

    return rot_by(grid, spread)
