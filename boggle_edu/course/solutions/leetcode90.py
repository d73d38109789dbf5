class Solution:
    # BLANK: A list of lists, in any order.
    def subsetsWithDup(self, nums):
        nums = sorted(nums)  # Equal numbers now stand side by side.
        found, path = [], []

        def extend(start):
            found.append(path.copy())
            for index in range(start, len(nums)):
                if index > start and nums[index] == nums[index - 1]:
                    continue  # This loop has tried that number already.
                path.append(nums[index])
                extend(index + 1)
                path.pop()

        extend(0)
        return found
