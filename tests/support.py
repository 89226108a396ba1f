"""What many tests share: the command line, a running server, and the tools that they need."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

from unawares.cli import main

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
DATA = ROOT / "tests" / "data"
COMMAND = [sys.executable, "-m", "unawares"]


def run(*words, stdin=None, env=None):
    return CliRunner().invoke(main, [*map(str, words)], stdin, env, catch_exceptions=False)


def output(*words, **how):
    result = run(*words, **how)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def as_json(*words, **how):
    return json.loads(output(*words, "--format", "json", **how))


def party(*words):
    return as_json("show", *words)["figures"]


def refusal(*words, **how):
    result = run(*words, **how)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


def tool(*names):
    """The first of these programs that is installed. Without one, the test is skipped."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    give_up = pytest.fail if os.environ.get("UNAWARES_NO_SKIPS") else pytest.skip
    return give_up(f"this test needs {names[0]}, which is not on the PATH")


@contextmanager
def serving(port=0, first=None):
    """A server of our own, on loopback, which runs the code `first`. Gives its address."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("UNAWARES_")}
    changed = [sys.executable, "-c", f"{first}; from unawares.__main__ import run; run()"]
    command = [*(changed if first else COMMAND), "serve", "--port", str(port), "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            yield re.search(r"http://\S+/", process.stdout.readline())[0]
        finally:
            process.terminate()
