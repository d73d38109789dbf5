"""Passing over a long loop that has nothing to do with the board."""

from types import FrameType
from typing import Any

from boggle_edu.display.playback.facts import Place
from boggle_edu.tracer.recorder import Recorder

PATIENCE = 3_000  # lines in a row that read no tile, before their loop is passed over
SHORT_PATIENCE = 200  # when there are many words
GRACE = 100  # lines that are recorded after that, once a new one is reached


class Skimmer:
    """Hands each event on to a recorder, except in a long loop that reads no tile.

    Building a dictionary's trie takes a million lines that nobody will read.
    """

    def __init__(self, recorder: Recorder):
        self.recorder, self.log = recorder, recorder.log
        self.dull: set[Place] = set()  # the lines run since a tile was last read
        self.count = 0  # how many times they have run
        self.is_skimming = False
        self.is_spinning = False  # Python 3.11 has no lines for `while True: pass`.
        self.unrecorded: list[FrameType] = []  # calls begun meanwhile, and not ended

    def observe(self, frame: FrameType, event: str, value: Any) -> None:
        if self.is_skimming:
            is_dull = (frame.f_code.co_filename, frame.f_lineno) in self.dull
            if is_dull and (event == "line" or self.passes_over(frame, event)):
                return
            self.catch_up()
        reads, self.is_spinning = len(self.log.reads), event == "opcode"
        self.recorder.observe(frame, event, value)
        if len(self.log.reads) > reads:
            self.count = 0
            self.dull.clear()
        elif event == "line" and self.log.board and self.log.board.rows[0][0].isalpha():
            self.add_dull_line(frame)

    def add_dull_line(self, frame: FrameType) -> None:
        file, first_line = frame.f_code.co_filename, frame.f_code.co_firstlineno
        self.dull |= {(file, frame.f_lineno), (file, first_line)}
        self.count += 1
        if self.count > (SHORT_PATIENCE if self.log.has_many_words else PATIENCE):
            self.is_skimming = self.log.has_gaps = True

    def passes_over(self, frame: FrameType, event: str) -> bool:
        """All but the end of a call whose beginning was recorded."""
        if event == "call":
            self.unrecorded.append(frame)
        elif event == "return":
            return bool(self.unrecorded and self.unrecorded.pop())
        return True

    def catch_up(self) -> None:
        """The loop has reached something new."""
        self.is_skimming = False
        self.count -= GRACE + 1
        self.recorder.variables.may_have_changed = True
        while self.unrecorded:
            self.recorder.on_call(self.unrecorded.pop(0))
