"""Stage 1: run the code once, and write down what it does in a `Log`.

`recorder.py` hears of each call, line and return from `sys.settrace`. To see inside a
line, `rewriting.py` gives the learner's functions a copy of their code that calls
`hooks.py`.
"""
