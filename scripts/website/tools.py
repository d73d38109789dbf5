"""Running the programs that the build needs, and naming what they download."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path


def pip(*arguments: str) -> None:
    run(sys.executable, "-m", "pip", *arguments)


def run(
    program: str,
    *arguments: str,
    cwd: Path | None = None,
    environment: dict[str, str] | None = None,
) -> str:
    """Run a command, and give its output. If it fails, show that and stop."""
    command = [shutil.which(program) or missing(program), *arguments]
    result = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | (environment or {}),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode != 0:
        sys.exit(f"{result.stdout}{result.stderr}\nFailed: {' '.join(command)}")
    return result.stdout


def missing(program: str) -> str:
    sys.exit(f"The site needs {program}. Install Node.js and npm.")


def digest(*texts: str) -> str:
    return hashlib.sha256(" ".join(texts).encode()).hexdigest()[:12]
