"""The cases that exercises share, and the oracles that answer them."""
