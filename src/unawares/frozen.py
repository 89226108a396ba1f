"""Frozen dataclasses that are quick to define.

`dataclass` compiles six methods for each class, which was a sixth of the command's start-up. Here
three of them are written once, for classes that are seldom compared or printed.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


def _compared(record: Any) -> tuple[Any, ...]:
    return tuple([getattr(record, each.name) for each in fields(record) if each.compare])


def _equal(record: Any, other: object) -> Any:
    if type(other) is not type(record):
        return NotImplemented
    return record is other or _compared(record) == _compared(other)


def _shown(record: Any) -> str:
    keys = (f"{each.name}={getattr(record, each.name)!r}" for each in fields(record) if each.repr)
    return f"{type(record).__qualname__}({', '.join(keys)})"


@dataclass_transform(frozen_default=True)
def frozen(*, kw_only: bool = False) -> Callable[[type[T]], type[T]]:
    def define(kind: Any) -> Any:
        kind.__eq__, kind.__repr__ = _equal, _shown
        kind.__hash__ = lambda record: hash(_compared(record))
        return dataclass(kind, frozen=True, kw_only=kw_only, eq=False, repr=False)

    return define
