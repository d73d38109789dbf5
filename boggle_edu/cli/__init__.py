"""The `boggle-edu` command: `main`, and a module for each subcommand."""

from boggle_edu.cli.main import main

__all__ = ["main"]
