"""A chart as PNG, painted by matplotlib with none of the user's settings for it."""

import io
import logging
import os
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

from unawares.errors import UnawaresError
from unawares.report.charts.canvas import LIGHT, Area, Box, Line, Shape, Text
from unawares.report.charts.layout import POSTED_WIDTH, lay_out
from unawares.report.charts.plan import Result, plan
from unawares.report.charts.svg import estimated_width

_OWN_FONT = "DejaVu Sans"  # it comes with matplotlib
_SCALE = 2
_TALLEST = 30_000  # pixels


class Painted(NamedTuple):
    """`missing` holds the letters that no installed font has."""

    data: bytes
    missing: str


@contextmanager
def _stock_settings() -> Iterator[None]:
    """Matplotlib reads the user's settings as it is imported, and complains of them."""
    backend, log = os.environ.pop("MPLBACKEND", None), logging.getLogger("matplotlib")
    level = log.level
    log.setLevel(logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore"):
            try:
                import matplotlib
            except UnicodeDecodeError:
                raise UnawaresError(
                    "matplotlib cannot start, as your matplotlibrc is not in UTF-8. Save it so, "
                    "or ask for an .svg chart."
                ) from None
            with matplotlib.rc_context():
                matplotlib.rcdefaults()
                yield
    finally:
        log.setLevel(level)
        if backend is not None:
            os.environ["MPLBACKEND"] = backend


def _fonts_for(text: str) -> tuple[list[str], str]:
    """Families that between them have the letters of some text, and the letters that none has."""
    from matplotlib import font_manager
    from matplotlib.ft2font import FT2Font

    def lacking(font: Any, letters: list[str]) -> list[str]:
        return [letter for letter in letters if not font.get_char_index(ord(letter))]

    seen = [each for each in dict.fromkeys(text) if unicodedata.category(each) not in ("Cf", "Zs")]
    families = [_OWN_FONT]
    missing = lacking(font_manager.get_font(font_manager.findfont(_OWN_FONT)), seen)
    # Matplotlib's own list would lack any font that was installed after its first run.
    paths = font_manager.findSystemFonts() if missing else []
    for path in sorted(paths, key=lambda p: ("Sans" not in p, "Regular" not in p, p)):
        try:
            font = FT2Font(path)
            if font.scalable and (rest := lacking(font, missing)) != missing:
                font_manager.fontManager.addfont(path)
                families.append(font.family_name)
                missing = rest
        except (OSError, RuntimeError):
            continue  # a font that it cannot draw with, such as one of coloured pictures
        if not missing:
            break
    return families, "".join(missing)


def _renderer(width: int, height: int, scale: float) -> Any:
    from matplotlib.backends.backend_agg import RendererAgg

    return RendererAgg(int(width * scale), int(height * scale), 72 * scale)  # type: ignore[no-untyped-call]


class _Painter:
    def __init__(self, families: list[str]) -> None:
        self._families, self._ruler = families, _renderer(1, 1, 1)
        self.measure = cache(self._measure)

    def _font(self, size: float, bold: bool) -> Any:
        from matplotlib.font_manager import FontProperties

        return FontProperties(self._families, weight="bold" if bold else "normal", size=size)

    def _measure(self, text: str, bold: bool) -> float:
        size = 48
        width, _, _ = self._ruler.get_text_width_height_descent(text, self._font(size, bold), False)
        return float(width) / size

    def paint(self, renderer: Any, shape: Shape, scale: float) -> None:
        from matplotlib.colors import to_rgba
        from matplotlib.path import Path
        from matplotlib.transforms import Affine2D

        pen = renderer.new_gc()
        pen.set_foreground(shape.colour)
        if isinstance(shape, Text):
            font = self._font(shape.size, shape.bold)
            width = renderer.get_text_width_height_descent(shape.text, font, False)[0]
            x = shape.x * scale - width * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
            renderer.draw_text(pen, x, shape.y * scale, shape.text, font, 90 if shape.turned else 0)
            return
        if isinstance(shape, Box):
            x, y, width, height, colour = shape
            corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
            shape = Area(corners, colour)
        to_pixels = Affine2D().scale(scale, -scale).translate(0, renderer.height)
        if isinstance(shape, Line):
            pen.set_linewidth(shape.width)
            pen.set_dashes(0, shape.dashes or None)
            renderer.draw_path(pen, Path(shape.points), to_pixels)
        else:
            pen.set_linewidth(0)
            renderer.draw_path(pen, Path(shape.points), to_pixels, to_rgba(shape.colour))


def png(result: Result) -> Painted:
    chart = plan(result)
    rough = lay_out(chart, POSTED_WIDTH, LIGHT, estimated_width)
    with _stock_settings():
        from matplotlib.image import imsave

        families, missing = _fonts_for("".join(s.text for s in rough.shapes if isinstance(s, Text)))
        painter = _Painter(families)
        width, height, shapes = lay_out(chart, POSTED_WIDTH, LIGHT, painter.measure)
        scale = min(_SCALE, _TALLEST / height)
        renderer = _renderer(width, height, scale)
        for shape in (Box(0, 0, width, height, LIGHT.paper), *shapes):
            painter.paint(renderer, shape, scale)
        data = io.BytesIO()
        imsave(data, renderer.buffer_rgba(), format="png")
    return Painted(data.getvalue(), missing)
