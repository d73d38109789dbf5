"""A recorded search made ready to play: what happens, and is said, at each step.

There are three counts of time:

- A *step* is one of the objects of `steps.py`, such as an `Enter`. The player's slider
  and its `step` count these.
- A *moment* is a point in a watched run at which `watch` looked: a call beginning, a
  line about to run, or a call ending. Each step of such a run is at some moment.
- A *position* is anywhere that the player can stop: each step, and each moment between
  two steps. "By line" goes through these. If nothing was watched, they are the steps.

`recording.py` keeps the steps, with `facts.py` for what `watch` observed. `timeline.py`
works out what each step does, and `narration.py` says it in the words of `wording.py`.
"""
