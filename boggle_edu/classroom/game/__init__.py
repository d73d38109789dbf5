"""The game: Python deals a round, and the browser plays it."""
