"""The sassatlas command."""

import os
import signal
import subprocess
import sys

from ._program import PROGRAM


def main() -> int:
    command = [PROGRAM, *sys.argv[1:]]
    if os.name == "nt":  # where exec does not keep the process
        signal.signal(signal.SIGINT, lambda *_: None)  # the program hears Ctrl-C itself
        return subprocess.call(command)
    os.execv(PROGRAM, command)


if __name__ == "__main__":
    sys.exit(main())
