"""Single instructions, and runs of raw words."""

from __future__ import annotations

import json
import operator
from collections.abc import Iterable
from functools import lru_cache

from ._call import Binary, binary_part, call, options, text_part
from ._errors import Error, Problem, TextError
from ._model import Instruction

WORD_SIZE = 16


def decode(arch: str, word: int, addr: int = 0) -> Instruction:
    """Returns the instruction in 128 bits. `addr` matters only to a relative branch. Raises Error if they are none."""
    text, record = call(b"decode", _place(arch, addr), _word_bytes(word))
    return Instruction(record, text.decode())


def encode(arch: str, text: str, addr: int = 0) -> int:
    """Returns the 128 bits of one instruction. A text with no scheduling prefix waits for nothing."""
    return int.from_bytes(call(b"encode", _place(arch, addr), text_part(text))[0], "little")


def decode_all(arch: str, words: Binary | Iterable[int]) -> list[Instruction]:
    """Decodes raw bytes or a series of words, the first at address 0. A word that is no instruction has an `error`."""
    code = binary_part(words) if isinstance(words, Binary) else b"".join(map(_word_bytes, words))
    return [Instruction(line) for line in call(b"decode_all", _place(arch, 0), code)[0].splitlines()]


def encode_all(arch: str, texts: Iterable[str], addr: int = 0) -> list[int]:
    """Encodes one instruction from each text, the first at `addr`. In an error, the line is the number of the text."""
    if isinstance(texts, str):
        raise TypeError("encode_all takes a text for each instruction; assemble takes a whole source")
    parts = [text_part(text) for text in texts]
    for n, part in enumerate(parts):
        if 0 in part:
            raise TextError([Problem(n + 1, part.index(0) + 1, "a zero byte has no place in an instruction")])
    code = call(b"encode_all", _place(arch, addr), b"\0".join([*parts, b""]))[0]
    return [int.from_bytes(code[at : at + WORD_SIZE], "little") for at in range(0, len(code), WORD_SIZE)]


def assemble(arch: str, text: str, *, schedule: bool = False) -> bytes:
    """Returns the raw words of code with labels, as `sassatlas asm` does."""
    return call(b"assemble", options(Arch=arch, Schedule=schedule), text_part(text))[0]


@lru_cache(maxsize=256)
def _place(arch: str, addr: int) -> bytes:
    if not 0 <= addr < 1 << 64:
        raise Error(f"the address {addr:#x} does not fit in 64 bits")
    return json.dumps({"Arch": str(arch), "Addr": operator.index(addr)}).encode()


def _word_bytes(word: int) -> bytes:
    try:
        return operator.index(word).to_bytes(WORD_SIZE, "little")
    except OverflowError:
        raise Error(f"{word:#x} is no word: it must lie from 0 up to 2**128") from None
