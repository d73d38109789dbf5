"""`watch`: record the facts of a run, find its picture, and make the steps."""
