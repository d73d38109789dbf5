"""Converting steps and moments to positions."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise

from boggle_edu.display.panels.panel import FOREVER
from boggle_edu.display.playback.facts import Facts


class Clock:
    """`of_step[step]` is the position of a step, and `moments[position]` its moment."""

    def __init__(self, steps: int, facts: Facts | None):
        self.of_step: Sequence[int] = range(steps + 1)  # with one past the last
        self.moments: Sequence[int] = range(steps)
        if facts and facts.moments:
            last = len(facts.moments) - 1
            # Each step has a moment, and none is earlier than that of the step before.
            padded = [*facts.step_moments, *[last] * steps][:steps]
            rising = [min(moment, last) for moment in accumulate([0, *padded], max)]
            self.of_step, self.moments = [0], []
            for moment, following in pairwise([*rising[1:], last + 1]):
                self.moments.extend(range(moment, max(following, moment + 1)))
                self.of_step.append(len(self.moments))

    def __len__(self) -> int:
        return len(self.moments)

    def at(self, moment: int | None) -> int:
        """The first position at or after `moment`. None is a time that never comes."""
        return FOREVER if moment is None else bisect_left(self.moments, moment)

    def after(self, moment: int | None) -> int:
        """The first position that is later than `moment`."""
        return self.at(None if moment is None else moment + 1)

    def spread(self, by_step: Sequence[int]) -> Sequence[int]:
        """A value for each position, from one for each step."""
        if len(by_step) == len(self):
            return by_step
        spans = zip(by_step, pairwise(self.of_step), strict=True)
        return [value for value, span in spans for _ in range(*span)]
