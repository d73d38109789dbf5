KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    # BLANK: A list of strings, in any order.
    def letterCombinations(self, digits):
        found = []

        def extend(text):
            if len(text) == len(digits):
                found.append(text)
                return
            for letter in KEYS[int(digits[len(text)])]:
                extend(text + letter)

        extend("")
        return found
