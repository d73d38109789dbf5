"""Stage 2: choose the grid, graph or nodes to draw, and read them from the log.

1. `bindings.py` lists the containers by name, and `searches.py` the recursions and the
   frontiers.
2. `grids.py` and `graphs.py` try each search on each container. A `Locator` says which
   variables hold the cell or vertex, and a search with its locator is a `Walk`.
3. `choosing.py` takes the best, and `chosen.py` adds its overlays and pointers.
   `linked.py` does the same for linked objects.
"""
