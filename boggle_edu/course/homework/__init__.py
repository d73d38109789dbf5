"""The homework tasks, and the text that goes with them."""
