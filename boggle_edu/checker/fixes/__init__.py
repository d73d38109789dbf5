"""Finding the line at fault: small edits are listed, and tried until one passes."""
