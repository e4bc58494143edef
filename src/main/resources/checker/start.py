"""Runs a student's program with sleeping turned off, and with random numbers seeded from the test case."""

import os
import random
import runpy
import sys
import time

SYSTEM = os.system


def system(command):
    """Replaces os.system. It prints a form feed to clear the screen, and skips commands that wait or set colours."""
    word = command.strip().lower().split(" ")[0]
    if word in ("cls", "clear"):
        print(end="\f")
    return 0 if word in ("cls", "clear", "pause", "sleep", "timeout", "color") else SYSTEM(command)


os.system = system
random.seed(os.environ.get("ARCADE_SEED"))
time.sleep = lambda seconds: None
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
