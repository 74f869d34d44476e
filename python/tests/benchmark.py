"""Prints how many calls a second the installed package answers, beside starting the command for each."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import sassatlas

TEXTS = [f"IMAD R{n % 200}, R1, {n + 3:#x}, R2" for n in range(20_000)]


def rate(count: int, work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return count / (time.perf_counter() - start)


def assemble_by_command(text: str) -> None:
    command = [str(Path(sys.executable).with_name("sassatlas")), "asm", "--arch", "sm_90", "-", "-o", "-"]
    subprocess.run(command, input=text.encode(), capture_output=True, check=True)


def main() -> None:
    words = sassatlas.encode_all("sm_90", TEXTS)
    peer = rate(20, lambda: list(map(assemble_by_command, TEXTS[:20])))
    jobs: dict[str, Callable[[], object]] = {
        "encode": lambda: [sassatlas.encode("sm_90", text) for text in TEXTS],
        "decode": lambda: [sassatlas.decode("sm_90", word).text for word in words],
        "encode_all": lambda: sassatlas.encode_all("sm_90", TEXTS),
        "decode_all": lambda: [i.text for i in sassatlas.decode_all("sm_90", words)],
    }
    print(f"{'a process':<12}{peer:>10,.0f} instructions a second")
    for name, work in jobs.items():
        ours = rate(len(TEXTS), work)
        print(f"{name:<12}{ours:>10,.0f} instructions a second, {ours / peer:,.0f} times as many")


if __name__ == "__main__":
    main()
