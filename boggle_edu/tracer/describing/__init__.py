"""Stage 3: turn the log and its pictures into steps, sentences and variables."""
