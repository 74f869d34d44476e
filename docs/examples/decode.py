#!/usr/bin/env python3
"""Disassembles raw words with nothing but the output of `sassatlas spec export`.

usage: decode.py EXPORT.json WORDS.bin
"""
import json
import math
import sys
from pathlib import Path
from typing import Any

Record = dict[str, Any]

OMITTED = 1


def gather(bits: list[list[int]], word: int) -> tuple[int, int]:
    """Returns a value and its width."""
    value = size = 0
    for start, width in bits:
        value |= (word >> start & (1 << width) - 1) << size
        size += width
    return value, size


def entry(lookup: Record | None, word: int) -> Any:
    """Returns a text, or the number of a status."""
    if lookup is None:
        return ""
    index, size = gather(lookup["bits"], word)
    for n, test in enumerate(lookup.get("tests", [])):
        value, _ = gather(test["bits"], word)
        index |= any(int(low, 0) <= value <= int(high, 0) for low, high in test["intervals"]) << size + n
    return spec["tables"][lookup["table"]][index]


def holds(form: Record, word: int) -> bool:
    if word & int(form["mask"], 0) != int(form["value"], 0):
        return False
    parts = form["modifiers"] + form["operands"] + [s for o in form["operands"] for s in o["slots"]]
    lookups = [form.get("guard")] + form["rules"] + [p.get(key) for p in parts for key in ("lookup", "omit")]
    return all(entry(lookup, word) not in (2, 3, 4) for lookup in lookups)


def float_text(raw: int, size: int, exponent_bits: int, quiet: bool) -> str:
    fraction_bits, top = size - 1 - exponent_bits, (1 << exponent_bits) - 1
    negative, exponent, fraction = raw >> size - 1, raw >> fraction_bits & top, raw & (1 << fraction_bits) - 1
    if exponent == top:
        return "+-"[negative] + ("INF" if fraction == 0 else "QNAN" if quiet or fraction >> fraction_bits - 1 else "SNAN")
    if negative and exponent == fraction == 0:
        return "-0.0"
    value = math.ldexp(fraction | (exponent > 0) << fraction_bits, max(exponent, 1) - top // 2 - fraction_bits)
    return "-" * negative + ("%.20e" if value >= 1e9 else "%.20g") % value


def slot_text(slot: Record, word: int, addr: int) -> str:
    if slot["kind"] == "text":
        return str(slot["text"])
    if slot["kind"] == "choice":
        return str(entry(slot["lookup"], word))
    value, size = gather(slot["bits"], word)
    if slot["kind"] == "float":
        return float_text(value, size, slot["exponent"], slot.get("quiet", False))
    value ^= int(slot.get("invert", "0"), 0)
    if slot.get("signed") and value >> size - 1:
        value -= 1 << size
    value = (value << slot.get("shift", 0)) + slot.get("bias", 0) + (addr if slot.get("relative") else 0)
    if slot["kind"] == "integer":
        return hex(value)
    if slot.get("zero") and value >= (1 << size) - 1:
        return str(slot["file"]) + ("T" if slot["file"].endswith("P") else "Z")
    return str(slot["file"]) + str(value)


def operand_text(operand: Record, word: int, addr: int) -> str:
    text, space = "", ""
    for slot in operand["slots"]:
        piece = slot_text(slot, word, addr)
        if piece and entry(slot.get("omit"), word) != OMITTED:
            text += space + ("+" if slot.get("addend") and not text.endswith("[") else "") + piece
            space = " " if slot["kind"] == "float" and piece[1:] in ("INF", "QNAN", "SNAN", "0.0") else ""
    return "" if entry(operand.get("omit"), word) == OMITTED else text


def decode(word: int, addr: int) -> str:
    for form in by_opcode.get(word & 0xFFF | (word >> 91 & 1) << 12, []):
        if holds(form, word):
            text: str = (entry(form.get("guard"), word) + " " + form["mnemonic"]).lstrip()
            text += "".join(slot_text(slot, word, addr) for slot in form["modifiers"])
            first = True
            for operand in form["operands"]:
                if piece := operand_text(operand, word, addr):
                    text += (" " if first or operand.get("spaced") else ", ") + piece
                    first = False
            return text
    return f".inst 0x{word:032x}"


spec: Record = json.loads(Path(sys.argv[1]).read_bytes())
by_opcode: dict[int, list[Record]] = {}
for each in spec["forms"]:
    by_opcode.setdefault(each["opcode"], []).append(each)
code = Path(sys.argv[2]).read_bytes()
for offset in range(0, len(code) - 15, 16):
    print(decode(int.from_bytes(code[offset : offset + 16], "little"), offset))
