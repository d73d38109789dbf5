from boggle_edu import Trie


def near_words(words, typed, budget):
    found = set()

    def visit(node, prefix, rest, budget):
        if rest == "" and node.is_word:
            found.add(prefix)
        if rest != "" and rest[0] in node.children:  # right
            visit(node.children[rest[0]], prefix + rest[0], rest[1:], budget)
        if budget == 0:
            return
        if rest != "":  # extra
            visit(node, prefix, rest[1:], budget - 1)
        for letter, child in node.children.items():
            if rest != "" and letter != rest[0]:  # wrong
                visit(child, prefix + letter, rest[1:], budget - 1)
            visit(child, prefix + letter, rest, budget - 1)  # missing
        if len(rest) >= 2:
            # BLANK: The next two letters were swapped.
            visit(node, prefix, rest[1] + rest[0] + rest[2:], budget - 1)

    visit(Trie(words).root, "", typed, budget)
    return sorted(found)
