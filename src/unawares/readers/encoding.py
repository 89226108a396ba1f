"""Bytes to text, the way that editors and spreadsheets save them."""

import math

from unawares.errors import Problem, UnawaresError


def decode(data: bytes, name: str) -> str:
    """Text with plain line ends."""
    from charset_normalizer import from_bytes

    # A roster is no prose, and judging it as prose garbles `Björn;;;€5`. So next to none of it is
    # sampled, and nothing is too odd. The whole must still be valid in the encoding chosen.
    match = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in (text := str(match)):
        message = (
            "this is not text in UTF-8, UTF-16 or Windows-1252, or it holds a NUL character. Save "
            "it again as UTF-8."
        )
        raise UnawaresError(Problem(message, where=name))
    return text.replace("\r\n", "\n").replace("\r", "\n")
