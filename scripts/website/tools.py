"""Running the programs that the build needs."""

import shutil
import subprocess
import sys
from pathlib import Path


def pip(*arguments: str) -> None:
    run(sys.executable, "-m", "pip", *arguments)


def run(program: str, *arguments: str, cwd: Path | None = None) -> None:
    """Run a command, and show what it printed only if it fails."""
    command = [shutil.which(program) or missing(program), *arguments]
    result = subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    if result.returncode != 0:
        sys.exit(f"{result.stdout}{result.stderr}\nFailed: {' '.join(command)}")


def missing(program: str) -> str:
    sys.exit(f"The site needs {program}. Install Node.js and npm.")
