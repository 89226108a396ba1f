"""What the browser's Python runs. Importing it loads all that the page will need."""

from importlib import import_module
from typing import Any

from unawares.errors import Problem, UnawaresError
from unawares.web.answers import answer, encoded
from unawares.web.requests import Defaults, refusal

_WORKBOOK = (
    "a workbook cannot be read in the browser. Save its sheet as CSV, and open that; or use "
    "`unawares serve`, which reads workbooks."
)

for _module in ("yaml", "unawares.report.charts.svg", "unawares.web.warm_up"):
    import_module(_module)


def reply(path: str, body: Any, name: str) -> str:
    """JSON of a status and an answer. `body` is a JavaScript array of bytes."""
    try:
        status, data = answer(Defaults(), path, body.to_bytes(), {"name": name})
    except ModuleNotFoundError as error:
        if error.name != "python_calamine":
            raise
        status, data = 422, encoded(refusal(UnawaresError(Problem(_WORKBOOK, where=name))))
    return f"[{status}, {data.decode()}]"
