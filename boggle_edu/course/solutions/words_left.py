from boggle_edu import Trie
from boggle_edu.course.solutions import BUG


def words_left(words, unwanted):
    trie = Trie(words)

    def remove(node, rest):  # returns True if the node is of no more use
        if rest == "":
            node.is_word = False
        elif rest[0] in node.children and remove(node.children[rest[0]], rest[1:]):
            del node.children[rest[0]]
        if BUG:
            return len(node.children) == 0
        else:
            return len(node.children) == 0 and not node.is_word

    remove(trie.root, unwanted)
    return sorted(trie)
