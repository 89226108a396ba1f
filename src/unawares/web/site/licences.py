"""The licences of all that a site holds, as one text."""

import re
import sysconfig
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from pathlib import Path

from unawares.web.site import pyodide
from unawares.web.site.packing import LIBRARIES

_NOTICE = re.compile("licen[cs]e|notice|copying", re.IGNORECASE)
_PYODIDE = f"""\
The folder {pyodide.FOLDER} holds files of the npm package pyodide, unchanged.
They are under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/. Their source is at
https://github.com/pyodide/pyodide, under the tag {pyodide.VERSION}.

Built into them are these, each under its makers' own copyright and terms:

- CPython, under the Python Software Foundation License. That licence and those of the code that
  CPython takes in (Expat, HACL*, libffi, libmpdec, zlib and more) are at
  https://docs.python.org/3/license.html
- Emscripten and musl, under the MIT licence: https://github.com/emscripten-core/emscripten
- bzip2 and Zstandard, under BSD licences; XZ Utils; and SQLite, which is in the public domain
"""
# Pyodide's package brings no licence texts, so they come from this machine's own copies.
_SYSTEM_COPIES = {
    "Pyodide: Mozilla Public License 2.0": Path("/usr/share/common-licenses/MPL-2.0"),
    "CPython": Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
}


def _texts(python: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    for name in ("unawares", *LIBRARIES):
        found = distribution(name)
        for file in found.files or ():
            if file.parts[0].endswith(".dist-info") and _NOTICE.search(file.as_posix()):
                yield f"{name} {found.version}: {file.name}", file.read_text(encoding="utf-8")
    for name, data in python.items():
        if _NOTICE.search(name) and not name.endswith(".py"):
            yield name, data.decode()
    yield f"Pyodide {pyodide.VERSION}", _PYODIDE
    for title, path in _SYSTEM_COPIES.items():
        if path.is_file():
            yield title, path.read_text(encoding="utf-8")


def licences(python: Mapping[str, bytes]) -> bytes:
    """`python` is the site's Python, among whose data files are the bestiary's notices."""
    titles = {text.strip(): title for title, text in _texts(python)}  # each text once
    parts = [f"{title}\n{'=' * len(title)}\n\n{text}\n" for text, title in titles.items()]
    # Hosts seldom name a text file's encoding, and the mark tells a browser.
    return "\n\n".join(parts).encode("utf-8-sig")
