"""The mistakes that `check` can name, and how each is recognised."""
