"""The exercises. Each file in this folder lists its own in `EXERCISES`."""

import pkgutil
from importlib import import_module

from boggle_edu.checker.exercise import Exercise


def catalogue() -> dict[str, Exercise]:
    """Every exercise by its name, in the order of the course."""
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    modules = [import_module(f"{__name__}.{name}") for name in names]
    return {each.name: each for module in modules for each in module.EXERCISES}
