"""Calls a method of the Go program, and raises or warns of what it reports."""

from __future__ import annotations

import json
import warnings
from collections.abc import Sequence
from typing import Any

from ._errors import Error, Fault, Problem, SassWarning, TextError
from ._worker import Part, request

Binary = bytes | bytearray | memoryview
Names = str | Sequence[str] | None


def call(method: bytes, options: bytes, *inputs: Part) -> list[bytes]:
    """Returns the method's outputs."""
    status, *outputs = request((method, options, *inputs))
    if status:
        _report(json.loads(status))
    return outputs


def options(function: Names = None, **others: object) -> bytes:
    names = [function] if isinstance(function, str) else list(function or ())
    return json.dumps({"Functions": names, **others}).encode()


def binary_part(binary: Binary) -> Part:
    if isinstance(binary, str):
        raise TypeError("a binary is given as its bytes, as from pathlib.Path(name).read_bytes()")
    view = memoryview(binary)
    return view.cast("B") if view.c_contiguous and view.nbytes else view.tobytes()


def text_part(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"a text must be a str, not {type(text).__name__}")
    return text.encode(errors="surrogateescape")


def text_of(part: bytes) -> str:
    return part.decode(errors="surrogateescape")


def _report(status: dict[str, Any]) -> None:
    if "Problems" in status:
        raise TextError([_problem(p) for p in status["Problems"]])
    for warning in status.get("Warnings", ()):
        warnings.warn(SassWarning(_problem(warning)), stacklevel=4)  # the user's call
    if "Fault" in status:
        f = status["Fault"]
        raise Fault(status["Error"], f["Function"], f["Addr"], tuple(f["Block"]), tuple(f["Thread"]), f["File"], f["Line"])
    if "Error" in status:
        raise Error(status["Error"])


def _problem(record: dict[str, Any]) -> Problem:
    return Problem(record["Line"], record["Column"], record["Cause"])
