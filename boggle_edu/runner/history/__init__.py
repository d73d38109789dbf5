"""The objects of a run, remembered as they stood at each moment."""
