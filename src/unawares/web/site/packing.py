"""The Python that goes into the site: this package, and the libraries that the page needs."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from unawares.errors import UnawaresError

# By the name under which each is installed. Their compiled parts are optional, and are left out.
LIBRARIES = {"PyYAML": "yaml", "charset-normalizer": "charset_normalizer"}
_COMPILED = (".pyc", ".so", ".pyd")
_START = """
import sys
sys.path.insert(0, sys.argv[1])
from unawares.web import page
from unawares.web.site.answering import Defaults, encoded
sys.stdout.buffer.write(encoded(page.start(Defaults())))
"""


def files_under(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and path.suffix not in _COMPILED and "/." not in f"/{name}":
            yield name, path.read_bytes()


def python_files() -> dict[str, bytes]:
    """By their paths under site-packages."""
    files: dict[str, bytes] = {}
    for package in ("unawares", *LIBRARIES.values()):
        spec = find_spec(package)
        if not spec or not spec.origin:
            raise UnawaresError(f"the site needs {package}. Install Unawares again, to bring it.")
        files |= {f"{package}/{n}": data for n, data in files_under(Path(spec.origin).parent)}
    served = ("unawares/web/static/", "unawares/web/site/assets/")
    return {name: data for name, data in files.items() if not name.startswith(served)}


def packed(files: dict[str, bytes]) -> bytes:
    """As JSON, which hosts compress, and which a worker lays out far faster than it unzips."""

    def content(data: bytes) -> str | list[int]:
        try:
            return data.decode()
        except UnicodeDecodeError:
            return list(data)

    return json.dumps({name: content(data) for name, data in files.items()}).encode()


def start_of(files: dict[str, bytes]) -> bytes:
    """What the page draws its forms from, so that it need not wait for Python.

    It is asked of these files alone, so it offers no plug-in that the browser will lack.
    """
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        command = [sys.executable, "-I", "-S", "-B", "-c", _START, folder]
        ran = subprocess.run(command, capture_output=True)
    if ran.returncode:
        why = ran.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise UnawaresError(f"the site's Python would not start ({why}). Install Unawares again.")
    return ran.stdout
