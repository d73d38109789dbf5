"""Which visits found a word, and when."""

from collections import defaultdict

from boggle_edu.tracer.bytecode import CodeLine
from boggle_edu.tracer.visits import Visit, VisitTree


class Finds:
    """A word is found by storing it, by saying yes, or by being in the answer."""

    def __init__(self, search: VisitTree):
        self.search, self.words = search, search.log.words
        self.says_yes = any(visit.result is True for visit in search.visits)
        self.storing: dict[str, set[CodeLine]] = defaultdict(set)  # for each text
        for moment, _, key, is_on, is_initial in search.log.alterations:
            if is_on and not is_initial and type(key) is str and search.owners[moment]:
                self.storing[key.lower()].add(search.log.lines[moment])

    def found_at(self, visit: Visit, text: str) -> int | None:
        """The moment at which the code takes `text`, spelled by `visit`, for a word."""
        if text in self.storing:
            # It may be stored by the next call, or by the caller just before.
            near = filter(None, [visit, *visit.children, visit.parent])
            return next(filter(None, (self.stored_at(v, text) for v in near)), None)
        reports = [child for child in visit.children if child.succeeded]
        is_last = all(self.only_reports(child, text) for child in reports)
        if (reports or visit.succeeded) and is_last and self.words.has_word(text):
            return (reports[0] if reports else visit).ended
        is_in_answer = text in self.words.answered and not self.says_yes
        return visit.ended if is_in_answer else None

    def stored_at(self, visit: Visit, text: str) -> int | None:
        """The moment at which `visit` ran a line that stores `text` as a word."""
        known, ran = self.words.spellings, self.search.ran[visit]
        is_word = text in known if known else len(text) > 1
        lines = self.storing.get(text, ()) if is_word else ()
        return min((ran[line] for line in lines if line in ran), default=None)

    def only_reports(self, visit: Visit, above: str) -> bool:
        """Is this a call past the end of the word `above`, made only to say "found"?"""
        search = self.search
        if visit.children or not (self.words.given and visit.succeeded):
            return False
        if search.reads[visit] or search.reaches_its_loop(visit):
            return False
        if visit.vertex not in search.reads[visit.parent]:
            return True
        board = search.log.board
        tile = board[visit.vertex].lower() if board and visit.vertex in board else ""
        return self.words.has_word(above) and not self.words.has_word(above + tile)
