"""The worked solutions, one a file. `course/sources.py` cuts each starter from them."""

BUG = False  # Code under `if BUG:` is planted in the starter of a bug hunt.
