"""The exercises. Each file in this folder lists its own in `EXERCISES`."""
