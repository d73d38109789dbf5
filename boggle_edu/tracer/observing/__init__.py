"""Stage 1: run the code once, and write down what it does in a `Log`."""
