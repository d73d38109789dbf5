"""Checking the board and words that a search is given, and making them ready."""
