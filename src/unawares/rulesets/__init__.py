"""The rulesets, and the registry that finds them."""

from unawares.rulesets import words

__all__ = ["words"]
