"""The content: exercises, their right answers and traps, and named mistakes."""
