from collections import deque
from string import ascii_lowercase


class Solution:
    # BLANK: A number of words, or 0.
    def ladderLength(self, beginWord, endWord, wordList):
        unused = set(wordList)
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for index in range(len(word)):
                for letter in ascii_lowercase:
                    other = word[:index] + letter + word[index + 1 :]
                    if other in unused:
                        unused.remove(other)  # so that it joins the queue only once
                        queue.append((other, length + 1))
        return 0
