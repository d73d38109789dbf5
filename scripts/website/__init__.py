"""The parts of the site: pages to read, JupyterLite to run them, and try.html."""
