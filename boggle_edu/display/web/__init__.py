"""What runs in the browser: scripts, styles, and the data that is sent to them."""
