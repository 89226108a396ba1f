"""The rulesets: their parts, the files that put those together, and the registry."""

# The parts declare the words of a figure, so they are loaded before any figure is read.
from unawares.rulesets import parts

__all__ = ["parts"]
