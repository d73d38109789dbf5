"""Stage 2: choose the grid, graph or nodes to draw, and read them from the log."""
