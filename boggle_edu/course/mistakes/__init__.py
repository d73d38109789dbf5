"""The mistakes that `check` can name, and how each is recognised.

`names.py` says what each means. The files `from_*.py` hold the kinds of evidence, and
the files `in_*.py` list the mistakes to look for in each kind of search.
"""
