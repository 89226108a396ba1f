"""The server as a process: what it prints, and that it and its work stop when they should."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import httpx
import psutil
import pytest
from support import COMMAND

from unawares.web import server

HOST = {"figures": [{"name": f"M{n}", "ac": n % 9} for n in range(3000)]}
SLOW = {"encounter": {"sides": ["fighter", HOST]}, "rules": ["add1e", "add2e"] * 500}
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and process groups")


@contextmanager
def started(folder):
    with subprocess.Popen(
        [COMMAND[0], "-P", *COMMAND[1:], "serve", "--port", "0", "--no-open"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        cwd=folder,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process, int(re.search(r":(\d+)/", process.stdout.readline())[1])
        finally:
            process.kill()


def until(condition):
    deadline = time.monotonic() + 4  # sooner than the limit on work would step in
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def set_to_work(process, port):
    """Sends a slow request. Gives its connection, and the process that is working on it."""
    family = psutil.Process(process.pid).children(recursive=True)
    before = {each: each.cpu_times().user for each in family if each.ppid() != process.pid}
    client, body = socket.create_connection(("127.0.0.1", port)), json.dumps(SLOW)
    head = f"POST /api/compare HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
    client.sendall(f"{head}\r\n\r\n{body}".encode())
    (worker,) = until(lambda: [p for p, t in before.items() if p.cpu_times().user > t + 0.15])
    return client, worker


@posix
def test_hanging_up_stops_the_work_and_ctrl_c_stops_everything(tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit('a file of the user was run')")
    with started(tmp_path) as (process, port):
        client, worker = set_to_work(process, port)
        client.close()
        until(lambda: gone(worker))
        simple = {"encounter": {"sides": ["fighter", "orc"]}}
        url = f"http://127.0.0.1:{port}/api/odds"
        assert httpx.post(url, json=simple, trust_env=False).status_code == 200

        client, worker = set_to_work(process, port)
        with client, socket.create_connection(("127.0.0.1", port)) as stalled:
            stalled.sendall(b"POST /api/odds HTTP/1.1\r\nHost: localhost\r\n")
            stalled.sendall(b"Content-Length: 9\r\n\r\n{")
            family = psutil.Process(process.pid).children(recursive=True)
            os.killpg(process.pid, signal.SIGINT)
            assert process.communicate(timeout=4) == ("", "")
        assert process.returncode == 0
        until(lambda: all(map(gone, family)))


@posix
def test_a_server_that_is_killed_leaves_no_worker_behind(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("t")  # short, since it holds a socket, which is left behind
    monkeypatch.setenv("TMPDIR", str(folder))
    with started(folder) as (process, port):
        client, worker = set_to_work(process, port)
        family = psutil.Process(process.pid).children(recursive=True)
        process.kill()
        with client:
            assert worker in family
            until(lambda: all(map(gone, family)))


@pytest.mark.parametrize(
    ("address", "urls"),
    [
        ("::", ["http://[::1]:80/", "http://[2001:db8::7]:80/"]),
        ("0.0.0.0", ["http://127.0.0.1:80/", "http://192.0.2.7:80/"]),
        ("::1", ["http://[::1]:80/"]),
    ],
)
def test_only_addresses_that_are_listened_on_are_printed(monkeypatch, capsys, address, urls):
    ips = ["127.0.0.1", "192.0.2.7", ("::1", 0, 0), ("fe80::7", 0, 2), ("2001:db8::7", 0, 0)]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])
    monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: [adapter])
    server._announce(address, 80, browse=False)
    assert re.findall(r"http://\S+", capsys.readouterr().out) == urls
