"""The inputs that exercises make their cases from: grids, words, graphs and trees."""
