"""The objects of a run, remembered as they stood at each moment.

`tracker.py` records them, in the form that `captured.py` defines. `text.py` writes one
as text, and `nodes.py` reads linked ones as nodes and edges.
"""
