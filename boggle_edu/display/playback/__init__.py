"""A recorded search made ready to play: what happens, and is said, at each step."""
