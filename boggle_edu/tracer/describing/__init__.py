"""Stage 3: turn the log and its pictures into steps, sentences and variables.

Start at `recording.py`, which calls the others.
"""
