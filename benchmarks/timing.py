"""Time and memory of a call or a command."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median
from tempfile import TemporaryFile


def seconds_of(work: Callable[[], object], repeats: int = 1) -> float:
    """The median."""
    taken = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        taken.append(time.perf_counter() - started)
    return median(taken)


def cpu_seconds_of(work: Callable[[], object]) -> float:
    """Those of all threads together."""
    started = time.process_time()
    work()
    return time.process_time() - started


def run_python(*arguments: object) -> tuple[float, float]:
    """CPU seconds, which hardly depend on what else the machine is doing, and peak megabytes as Linux counts them."""
    command = [sys.executable, *map(str, arguments)]
    with TemporaryFile() as errors:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            errors.seek(0)
            raise RuntimeError(f"{command} failed: {errors.read().decode()}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000
