"""Where on the site a notebook is read, and where it is run."""

# With no Python these have nothing to show, so they have no page.
ONLY_TO_RUN = ["progress", "review", "worksheets"]


def address_to_run(name: str) -> str:
    return f"lite/notebooks/index.html?path={name}.ipynb"


def address_to_read(name: str) -> str:
    return address_to_run(name) if name in ONLY_TO_RUN else f"{name}.html"
