"""Trace questions on building a trie and deleting from one."""

from random import Random

from boggle_edu.course.questions.question import Choice, Question
from boggle_edu.course.questions.traces import listed
from boggle_edu.searches import trie_steps
from boggle_edu.steps import TrieAction, TrieStep

WORDS = """
ban band bank bar bare barn bat bath be bear beat bed bee been beet bend bent
can cane car card care cart cast cat coat cod code cold colt cord core corn cot
pan pane par park part past pat path pea peak pear peat pen pet pin pine pint
tan tank tar tart tea team tear ten tend tent tin tiny to toe ton tone torn
""".split()  # noqa: SIM905


def nodes(chance: Random) -> Question | None:
    # The answer is drawn first, or most questions would have the same one.
    grown, words = chance.randint(10, 15), chance.sample(WORDS, 5)
    while _nodes_grown(words) != grown:
        words = chance.sample(WORDS, 5)
    if (letters := len("".join(words))) < 17:
        return None
    letters_by_place = {pair for word in words for pair in enumerate(word)}
    return Question(
        f"We add {listed(words)} to an empty trie. "
        "How many nodes has it then, counting the root?",
        Choice(f"{grown + 1}", f"The words have {grown} different prefixes."),
        [
            Choice(
                f"{letters + 1}",
                "That gives every letter of every word a node. Words that begin "
                "alike share the nodes for their beginning.",
            ),
            Choice(
                f"{len(letters_by_place) + 1}",
                "That shares a node whenever two words have a letter in the same "
                "place. They share it only if all the letters before it match too. "
                "And the root counts.",
            ),
            Choice(
                f"{len(set(''.join(words))) + 1}",
                "That gives each different letter one node. A node stands for a "
                "whole prefix, so one letter can lead to many.",
            ),
        ],
    )


def nodes_deleted(chance: Random) -> Question | None:
    unwanted, *others = words = chance.sample(WORDS, 5)
    gone = _nodes_grown(words) - _nodes_grown(others)
    if len(unwanted) != 4 or not 1 <= gone <= 3:
        return None
    prefixes = _prefixes(unwanted)
    kept = prefixes[-gone - 1].upper()

    def losing(count: int) -> Choice:
        if count > gone:
            reply = f"Another word needs the node for {kept}, and would be lost too."
        elif count < gone:
            reply = (
                f"That leaves {prefixes[-count - 1].upper()} with no ring and no "
                "children. The tidying goes on as the calls return."
            )
        else:
            reply = f"Another word needs {kept}, so the tidying stops there."
        return Choice(listed(prefixes[-count:]), reply)

    return Question(
        f"A trie holds {listed(sorted(words))}. We delete {unwanted.upper()}, and "
        "every node that then leads to no word. Which prefixes lose their nodes?",
        losing(gone),
        [losing(count) for count in range(1, 5) if count != gone],
    )


def _nodes_grown(words: list[str]) -> int:
    steps = (step for step in trie_steps(words) if isinstance(step, TrieStep))
    return sum(step.action is TrieAction.GROW for step in steps)


def _prefixes(word: str) -> list[str]:
    return [word[: end + 1] for end in range(len(word))]
