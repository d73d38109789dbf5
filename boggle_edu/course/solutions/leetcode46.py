class Solution:
    # BLANK: A list of lists, in any order.
    def permute(self, nums):
        found, path = [], []

        def extend():
            if len(path) == len(nums):
                found.append(path.copy())
                return
            for number in nums:
                if number not in path:
                    path.append(number)
                    extend()
                    path.pop()

        extend()
        return found
