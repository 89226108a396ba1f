"""The rulesets: their parts, the files that put those together, and the registry."""
