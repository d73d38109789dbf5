"""Build ./site: the lessons as pages, JupyterLite to run them, and try.html.

Usage: python scripts/build_site.py     (downloads are kept in ./build)
"""

import shutil
from pathlib import Path

from website.lite import build_lite
from website.pages import run_lesson, write_pages
from website.try_page import write_try_page

from boggle_edu.classroom.slides.folder import write_decks

PROJECT = Path(__file__).resolve().parent.parent


def main() -> None:
    cache, site = PROJECT / "build", PROJECT / "site"
    # Built to one side, so that a build that fails leaves the last site whole.
    draft = cache / "site"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    print("JupyterLite", flush=True)
    build_lite(PROJECT, cache, draft / "lite")
    notebooks = sorted(PROJECT.glob("notebooks/*.ipynb"))
    write_pages(list(map(run_lesson, notebooks)), draft)
    write_try_page(cache, draft)
    write_decks(draft / "slides")
    (draft / ".nojekyll").touch()  # or GitHub Pages would leave some files out
    shutil.rmtree(site, ignore_errors=True)
    draft.rename(site)
    print("Done. To look at it: python -m http.server --directory site")


if __name__ == "__main__":
    main()
