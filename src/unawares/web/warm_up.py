"""Importing this loads all that a first request needs, so that a new worker is quick at once."""

import gc
import json

from unawares.web import page
from unawares.web.answers import answer
from unawares.web.requests import Defaults

for _path in ("/api/compare", *(f"/page/{name}" for name in page.ANSWERS)):
    _request = {"encounter": {"sides": ["1 fighter", "1 orc"]}}
    answer(Defaults(), _path, json.dumps(_request).encode())

# What is loaded stays for good, and results are many small objects: spare the collector both.
gc.freeze()
gc.set_threshold(50_000)
