"""A chart as the bytes of a file."""

from unawares.report.charts.plan import Result
from unawares.report.charts.png import png
from unawares.report.charts.svg import svg


def chart(result: Result, kind: str) -> bytes:
    return png(result).data if kind == "png" else svg(result).encode()
