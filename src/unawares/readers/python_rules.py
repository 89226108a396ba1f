"""Runs a ruleset's Python file. Only the referee's own `--rules` or `rules=` comes here."""

import runpy
import traceback

from unawares.errors import Problem, UnawaresError
from unawares.model.rules import Coded
from unawares.readers.files import Files
from unawares.rulesets import registry
from unawares.rulesets.base import Ruleset
from unawares.words import series


def read_python_rules(typed: str, files: Files) -> Coded:
    path = files.path(typed)
    files.read(path)  # so that a missing file is explained as any other is
    try:
        defined = runpy.run_path(str(path), run_name=f"unawares_rules_{path.stem}")
    except Exception as error:
        lines = [
            f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)
        ]
        line = getattr(error, "lineno", None) or (lines[-1] if lines else None)
        where = f"{path}, line {line}" if line else str(path)
        raise UnawaresError(Problem(f"{type(error).__name__}: {error}", where=where)) from error
    classes = [c for c in defined.values() if isinstance(c, type) and issubclass(c, Ruleset)]
    own = [c for c in classes if c.__module__ == defined["__name__"] and "name" in vars(c)]
    last = [c for c in own if not any(c is not other and issubclass(other, c) for other in own)]
    if len(last) != 1:
        found = series([each.name for each in last]) or "none"
        message = f"this must define just one Ruleset with a `name`, but it has {found}."
        raise UnawaresError(Problem(message, where=str(path)))
    return registry.adopt(last[0])
