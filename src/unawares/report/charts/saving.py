"""Writes a chart to a file."""

import os
import shutil
from pathlib import Path

from unawares.errors import UnawaresError
from unawares.report.charts.plan import Result
from unawares.report.charts.png import png
from unawares.report.charts.svg import svg
from unawares.words import quote


def save_chart(result: Result, path: Path) -> list[str]:
    """As PNG or SVG, by the path's ending. Gives any warnings."""
    data, missing = png(result) if path.suffix.lower() == ".png" else (svg(result).encode(), "")
    try:
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise UnawaresError(f"{quote(path)} cannot be written: {error.strerror}.") from None
    if not missing:
        return []
    return [
        f"No installed font has {quote(missing)}, so the chart shows boxes there. Install one, "
        "such as Noto Sans for that script, or ask for an .svg."
    ]


def _replace(path: Path, data: bytes) -> None:
    """Written beside it and then moved, so that a failure leaves any old chart whole."""
    exists = os.path.lexists(path)
    if exists:
        # Opening it fails where it is read-only or a loop of links, as a plain write would.
        with path.open("ab") as old:
            if not path.is_file():
                old.write(data)  # a pipe or a device
                return
    draft = path.with_name(f".unawares-{os.getpid()}.part")
    try:
        with draft.open("wb") as new:
            if exists:
                shutil.copymode(path, draft)
            new.write(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
