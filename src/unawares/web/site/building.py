"""Gathers the files of the static site."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from unawares import limits
from unawares.web.requests import CONTENT_POLICY
from unawares.web.site import packing, pyodide
from unawares.web.site.licences import licences

_HERE = Path(__file__).parent
_CHARSET = '<meta charset="utf-8">'
_MANIFEST = {
    "name": "Unawares",
    "description": "Surprise, distance and initiative for D&D and GURPS",
    "start_url": "./",
    "display": "standalone",
    "background_color": "#ffffff",
    "icons": [
        {"src": "app-icon.png", "sizes": "512x512", "type": "image/png", "purpose": purpose}
        for purpose in ("any", "maskable")
    ],
}


def site_files(runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """By their paths. `runtime` holds Pyodide's."""
    python = packing.python_files()
    # The site's transport.js takes the place of the server's.
    files = dict(packing.files_under(_HERE.parent / "static"))
    files |= packing.files_under(_HERE / "assets")
    files |= {f"{pyodide.FOLDER}/{name}": data for name, data in runtime.items()}
    files["start.json"] = packing.start_of(python)
    files["licences.txt"] = licences(python)
    files["manifest.json"] = json.dumps(_MANIFEST, indent=1).encode()

    # Named for its content, so that no cache can pair the page with another version's Python.
    pack = packing.packed(python)
    name = f"python-{_digest(pack)[:16]}.json"
    files[name] = pack
    most = max(limits.FILE_BYTES, limits.SHEET_BYTES)
    release = json.dumps({"python": name, "pyodide": pyodide.FOLDER, "mostBytes": most})
    files["release.js"] = _put(files["release.js"].decode(), "{ /* release */ }", release).encode()

    # The service worker lists every digest, so any change to the site makes browsers update.
    page = _index(files["index.html"].decode())
    files["index.html"], script = page.encode(), files.pop("offline.js").decode()
    listed = {name: {"digest": _digest(data), "size": len(data)} for name, data in files.items()}
    mark = f'<meta name="release" content="{listed["index.html"]["digest"]}">'
    files["index.html"] = _put(page, "</head>", f"  {mark}\n</head>").encode()
    script = _put(script, "{ /* files */ }", json.dumps(listed, indent=1))
    files["offline.js"] = _put(script, '"/* policy */"', json.dumps(CONTENT_POLICY)).encode()
    return files


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def _put(text: str, mark: str, filling: str) -> str:
    before, after = text.split(mark)
    return before + filling + after


def _index(page: str) -> str:
    # A static host sends no headers of ours. A meta tag can give all of the policy but framing.
    rules = [rule for rule in CONTENT_POLICY.split("; ") if not rule.startswith("frame-ancestors")]
    head = [
        _CHARSET,
        f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(rules)}">',
        '<meta name="referrer" content="no-referrer">',
        '<link rel="manifest" href="manifest.json">',
        '<link rel="apple-touch-icon" href="app-icon.png">',
        '<link rel="stylesheet" href="site.css">',
    ]
    page = _put(page, _CHARSET, "\n  ".join(head))
    foot = ' <a href="licences.txt" target="_blank">Licences</a><br><span id="offline"></span>'
    return _put(page, "</footer>", f"{foot}</footer>")
