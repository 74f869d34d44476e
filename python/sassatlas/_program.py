"""Finds the Go program, which the wheel holds beside this file."""

import os

PROGRAM = os.path.join(os.path.dirname(os.path.abspath(__file__)), "bin", "sassatlas.exe" if os.name == "nt" else "sassatlas")
