"""The command as a process: its streams, its signals, and what it loads."""

import io
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from support import COMMAND, tool

from unawares import api
from unawares.cli import main, progress

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these need a POSIX shell and signals")
ROLL = ["roll", "elf", "6 orcs"]


def redirected(words, how):
    script = f'"$@" {how}'
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [tool("sh"), "-c", script, "sh", *COMMAND, *words]
    return subprocess.run(command, capture_output=True, text=True, env=env)


@pytest.mark.parametrize("words", [ROLL, [*ROLL, "--format", "json"], ["show", "elf"]])
def test_a_closed_standard_output_is_one_line_of_error(words):
    ran = redirected(words, ">&-")
    assert ran.returncode == 1
    assert ran.stderr == "Error: the result cannot be written: standard output is closed.\n"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this needs /dev/full")
@pytest.mark.parametrize("words", [["--help"], ["--version"], ROLL])
def test_a_full_disk_is_one_line_of_error(words):
    ran = redirected(words, ">/dev/full")
    assert ran.returncode == 1
    assert ran.stderr == "Error: the result cannot be written: No space left on device.\n"


def test_a_closed_standard_error_costs_no_result():
    ran = redirected(["show", "blorp"], "2>&-")
    assert (ran.returncode, "Blorp" in ran.stdout) == (0, True)


@pytest.mark.parametrize("module", ["click", "unawares.api", "unawares.analysis.play"])
def test_ctrl_c_during_start_up_is_quiet(module):
    script = f"""
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Keyboard:
    def find_spec(name, *_):
        if name == {module!r}:
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Keyboard)
runpy.run_module("unawares", run_name="__main__")
"""
    ran = subprocess.run([sys.executable, "-c", script, *ROLL], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.strip()) == (130, "")


@pytest.mark.parametrize("command", ["roll", "odds"])
def test_a_result_in_text_loads_no_other_view_or_command(command):
    ran = subprocess.run(
        [sys.executable, "-v", *COMMAND[1:], command, *ROLL[1:]], capture_output=True, text=True
    )
    spare = ["rich", "unawares.cli.lookup", "unawares.report.data"]
    assert "import 'unawares.report.terminal'" in ran.stderr
    assert [name for name in spare if f"import '{name}'" in ran.stderr] == []


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.written_to = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        if text:
            self.written_to.set()
        return super().write(text)


@pytest.mark.parametrize(("command", "work"), [("odds", "odds"), ("show", "understand")])
def test_slow_work_shows_a_clock_that_is_wiped_before_the_result(monkeypatch, command, work):
    terminal, quick = Terminal(), getattr(api, work)

    def slow(*args, **how):
        terminal.written_to.wait(30)
        return quick(*args, **how)

    monkeypatch.setattr(progress, "PATIENCE", 0)
    monkeypatch.setattr(api, work, slow)
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr(sys, "stdout", terminal)
    main([command, "elf", "orc"], standalone_mode=False)
    *_, clock, wipe, result = terminal.getvalue().split("\r")
    assert clock.startswith("Working...")
    assert wipe == " " * len(clock)
    assert "Elf" in result


def test_a_pipe_gets_no_clock(monkeypatch, capsys):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    main(["compare", "elf", "orc"], standalone_mode=False)
    assert capsys.readouterr().err == ""
