"""`watch`: a learner's own code, played as it ran.

A guess may choose what to show and where. It may never choose what is claimed.

`watching.py` takes a run through three stages:

1. `observing/` runs the code once, and writes a `Log` of its calls, lines, variables,
   subscripts and conditions. Nothing in the log is a guess.
2. `pictures/` guesses which grid, graph or linked objects are worth drawing, and which
   variables point into them. Then it reads their history from the log.
3. `describing/` makes the steps, their sentences and the texts of the variables. The
   result is a `Recording`, which `display/` plays.

`display/playback` defines a step, a moment and a position. `runner/history` remembers
what each object held at each moment.
"""
