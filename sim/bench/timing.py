"""Times whole processes. As a command, `timing.py RUNS COMMAND...` prints the medians, so that a
launcher can be timed inside whatever has to be set up for it."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple, Sequence


class Cost(NamedTuple):
    seconds: float
    mebibytes: float
    cpu_seconds: float  # with those of the processes that it has waited for


def once(command: Sequence[str], statuses: Sequence[int] = (0,)) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.WEXITSTATUS(status) if os.WIFEXITED(status) else -1
    if process.returncode not in statuses:
        sys.exit(f"bench: this failed: {' '.join(command)}")
    return Cost(seconds, usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime)


def medians(runs: int, *commands: Sequence[str]) -> list[Cost]:
    """The commands take turns, so that a change in the machine's speed touches them all."""
    rounds = [[once(command) for command in commands] for _ in range(runs)]
    return [Cost._make(statistics.median(figures) for figures in zip(*costs)) for costs in zip(*rounds)]


if __name__ == "__main__":
    print(*medians(int(sys.argv[1]), sys.argv[2:])[0])
