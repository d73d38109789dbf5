"""The site's JavaScript, each entry joined with what it imports into one file."""

import shutil
from pathlib import Path

from boggle_edu.display.web.assets import player_module
from website.tools import digest, run

BROWSER = Path(__file__).parent / "browser"


def installed_packages(cache: Path) -> Path:
    """The node_modules of browser/package.json, downloaded only the first time."""
    files = [BROWSER / "package.json", BROWSER / "package-lock.json"]
    folder = cache / f"npm-{digest(*(file.read_text('utf-8') for file in files))}"
    modules = folder / "node_modules"
    if not (modules / ".package-lock.json").exists():  # which npm writes last
        folder.mkdir(parents=True, exist_ok=True)
        for file in files:
            shutil.copy(file, folder)
        run("npm", "ci", "--ignore-scripts", cwd=folder)
    return modules


def bundle(entry: str, cache: Path) -> str:
    """The module `entry` of browser/. It can import "boggle-edu-player" too."""
    modules = installed_packages(cache)
    (modules / "boggle-edu-player.js").write_text(player_module(), encoding="utf-8")
    return run(
        *("node", str(modules / "esbuild" / "bin" / "esbuild"), str(BROWSER / entry)),
        *("--bundle", "--format=esm", "--minify"),
        environment={"NODE_PATH": str(modules)},
    )


def licences(cache: Path) -> str:
    """The licences of the packages that are bundled, which ask to be passed on."""
    files = sorted(installed_packages(cache).rglob("LICENSE"))
    return "\n\n".join(f"{f.parent.name}\n\n{f.read_text('utf-8')}" for f in files)
