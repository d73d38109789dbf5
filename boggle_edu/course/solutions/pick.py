from boggle_edu.course.solutions import BUG


def pick(tiles, size):
    found, chosen = [], []

    def extend(start):
        if len(chosen) == size:
            if BUG:
                found.append(chosen)
            else:
                found.append(list(chosen))
            return
        for i in range(start, len(tiles)):
            chosen.append(tiles[i])
            extend(i + 1)
            chosen.pop()

    extend(0)
    return found
