class Solution:
    # BLANK: A list of lists, in any order.
    def subsets(self, nums):
        found, path = [], []

        def extend(start):
            found.append(path.copy())
            for index in range(start, len(nums)):
                path.append(nums[index])
                extend(index + 1)  # Only later numbers, so no subset comes twice.
                path.pop()

        extend(0)
        return found
