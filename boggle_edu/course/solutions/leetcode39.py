class Solution:
    # BLANK: A list of lists, in any order.
    def combinationSum(self, candidates, target):
        found, path = [], []

        def extend(start, left):
            if left == 0:
                found.append(path.copy())
                return
            for index in range(start, len(candidates)):
                number = candidates[index]
                if number <= left:
                    path.append(number)
                    extend(index, left - number)  # This one again, but no earlier.
                    path.pop()

        extend(0, target)
        return found
