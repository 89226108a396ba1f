"""Gets the one release of Pyodide that the site is tested with.

The worker starts from a snapshot of memory, which is no stable interface of Pyodide's. So run the
site's tests and its benchmark whenever the version here changes.
"""

import shutil
import subprocess
import tarfile
import tempfile
from hashlib import sha256
from pathlib import Path

from unawares.errors import UnawaresError
from unawares.words import printable, quote

VERSION = "314.0.8"
FOLDER = f"pyodide-{VERSION}"  # in the site
CHECKSUMS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_PACKAGE = f"pyodide@{VERSION}"
_OTHERWISE = f"give --pyodide a folder that holds the npm package {_PACKAGE}, unpacked"


def _checked(files: dict[str, bytes], source: str, advice: str) -> dict[str, bytes]:
    for name, checksum in CHECKSUMS.items():
        if sha256(files[name]).hexdigest() != checksum:
            raise UnawaresError(
                f"{name} from {source} does not have the checksum of Pyodide {VERSION}. {advice}"
            )
    return files


def from_folder(folder: Path) -> dict[str, bytes]:
    advice = f"The folder must hold the npm package {_PACKAGE}, unpacked."
    files = {}
    for name in CHECKSUMS:
        try:
            files[name] = (folder / name).read_bytes()
        except OSError as error:
            raise UnawaresError(
                f"{name} cannot be read from {quote(folder)}: {error.strerror}. {advice}"
            ) from None
    return _checked(files, quote(folder), advice)


def from_npm() -> dict[str, bytes]:
    npm = shutil.which("npm")
    if not npm:
        raise UnawaresError(
            "the site needs Pyodide, and npm is not installed to fetch it. Install Node.js, which "
            f"brings npm, or {_OTHERWISE}."
        )
    # Left to itself, npm keeps trying a dead network for minutes.
    flags = ["--prefer-offline", "--ignore-scripts", "--fetch-retries=0", "--no-update-notifier"]
    with tempfile.TemporaryDirectory() as folder:
        ran = subprocess.run(
            [npm, "pack", _PACKAGE, "--loglevel=error", *flags],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
        if ran.returncode:
            said = printable(ran.stderr.strip().partition("\n")[0]) or "it gave no reason"
            raise UnawaresError(
                f"npm could not fetch {_PACKAGE} ({said}). Check that there is a network and that "
                f"npm can reach its registry, or {_OTHERWISE}."
            )
        advice = f"Run `npm cache verify` and try again, or {_OTHERWISE}."
        try:
            with tarfile.open(Path(folder, f"pyodide-{VERSION}.tgz")) as archive:
                files = {
                    name: member.read()
                    if (member := archive.extractfile(f"package/{name}"))
                    else b""
                    for name in CHECKSUMS
                }
        except (OSError, EOFError, KeyError, tarfile.TarError):
            raise UnawaresError(f"what npm fetched is not {_PACKAGE}. {advice}") from None
    return _checked(files, "npm", advice)
