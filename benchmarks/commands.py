"""Helpers to run a command in a subprocess and to measure its resource usage."""

import os
import subprocess
import sys
import time
from typing import NamedTuple


class ResourceUsage(NamedTuple):
    """The cost of a command, including its child processes."""

    cpu_seconds: float
    wall_seconds: float
    peak_gigabytes: float  # of the largest process


def run_python(*arguments: object) -> ResourceUsage:
    """Run Python with `arguments`, discarding stdout. Exit if the command fails."""
    start_time = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Exit status {process.returncode} from: python {' '.join(map(str, arguments))}")
    wall_seconds = time.perf_counter() - start_time
    return ResourceUsage(usage.ru_utime + usage.ru_stime, wall_seconds, usage.ru_maxrss / 1e6)


def run_distsup(*arguments: object) -> ResourceUsage:
    """Run the `distsup` command with `arguments`."""
    return run_python("-m", "spacy_distsup", *arguments)


def print_row(*cells: object) -> None:
    """Print one row of a Markdown table."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)
