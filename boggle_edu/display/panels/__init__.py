"""The panels of the player: each is described once, for stills and the browser."""
