"""The growth table of sim/bench/growth.md: what ten times the work costs. Run it from the root of the source."""

from __future__ import annotations

import argparse
import fnmatch
import itertools
import json
import os
import re
import resource
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator, NamedTuple

from growth_rows import AXES, COMMANDS, SIZES, WORKLOADS, Shape, Workload

BOUND = 15
# What the smaller run has to cost beyond start-up. Less than this is noise, and counts as this much.
LEAST_SECONDS = 0.006
LEAST_MEBIBYTES = 1.0
RUNS = 2
MOST_SECONDS = 20
MOST_BYTES = 6 << 30
WANTS = "NOT_FOUND", "SUCCESS"  # of a lookup that finds nothing


class Row(NamedTuple):
    workload: Workload
    through: str  # scenario, C, Python or command
    axis: str
    power: int  # of the size, to which the answer grows
    words: str = "run @FILE"

    @property
    def least(self) -> int:
        return self.workload.least or AXES[self.axis].least

    @property
    def most(self) -> int:
        """Each rank of a program has a list of members of its own."""
        return 2000 if self.axis == "members" and self.through != "scenario" else AXES[self.axis].most

    def shape(self, size: int) -> Shape:
        shape = AXES[self.axis].shape(size)
        return shape._replace(ranks=2) if (self.through, self.axis) == ("Python", "jobs") else shape

    def __str__(self) -> str:
        return f"{self.workload.name}/{self.through}/{self.axis}"


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


class Failed(Exception):
    pass


def all_rows() -> Iterator[Row]:
    ways = [(each, way, "run @FILE") for each in WORKLOADS for way in ["scenario", *each.programs.split()]]
    ways += [(each.workload._replace(name=each.name), "command", each.words) for each in COMMANDS]
    # Python's ranks are dear, so along the axes that add ranks one run takes the workloads in turn.
    together: dict[str, list[Workload]] = {axis: [] for axis in SIZES.split()}
    for workload, way, words in ways:
        for axis in workload.axes.split() if workload.steps or way != "scenario" else []:
            name, _, power = axis.partition("^")
            if way == "Python" and axis in together and not workload.fault:
                together[axis].append(workload)
            else:
                yield Row(workload, way, name, int(power or 1), words)
    for axis, workloads in together.items():
        names, more = ",".join(each.name for each in workloads), "\n".join(each.more for each in workloads)
        yield Row(Workload("every", axis, "", program=names, more=more), "Python", axis, 1)


def fill(text: str, shape: Shape) -> str:
    values: dict[str, object] = {**shape._asdict()}
    values.update(last=shape.ranks - 1, half=shape.ranks // 2, top=shape.items - 1)
    values["text"] = "x" * shape.size
    text = re.sub("<<(.*?)>>", lambda match: ", ".join(match[1].replace("#", str(n)) for n in range(shape.items)), text)
    return re.sub("@([A-Z]+)", lambda match: str(values[match[1].lower()]), text)


def scenario(row: Row, shape: Shape, programs: dict[str, list[str]]) -> str:
    workload, program, more = row.workload, "", row.workload.more
    steps = ", ".join(filter(None, [workload.before, f"{{repeat: @ROUNDS, steps: [{workload.steps}]}}"]))
    if row.through in programs:
        words = [*programs[row.through], workload.program or workload.name, "@ROUNDS", "@ITEMS", "@SIZE"]
        program = f", program: {json.dumps(words)}"
        steps = workload.fault and f"{{sleep: 1s}}, {{fault: {workload.fault}}}"
        more = "" if more.startswith("-") else more
    if row.axis == "cases":
        more = "rows:" + "".join(f"\n- {{name: r{n}, want: {WANTS[n % 2]}}}" for n in range(shape.items))
    jobs = "".join(f"- {{namespace: a{job or ''}, ranks: @RANKS{program}}}\n" for job in range(shape.jobs))
    # The runs have to be alike, so each has the latency that the largest would have by default.
    latency = "0us" if row.axis in [*SIZES.split(), "members", "children"] else "1us..5us"
    head = f'nodes: [{{name: "n[1-@NODES]"}}]\nnetwork: {{local_latency: {latency}}}\n'
    return fill(f"{head}steps: [{steps}]\njobs:\n{jobs}{more}\n", shape)


def confine() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS + 1))
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


class Build:
    def __init__(self, build: Path, programs: dict[str, list[str]], scratch: str) -> None:
        self.pmixsim = str(build / "bin/pmixsim")
        self.programs = programs
        self.scratch = Path(tempfile.mkdtemp(dir=scratch))
        self.costs: dict[tuple[Row, int], list[Cost]] = {}

    def once(self, words: list[str], status: int) -> Cost:
        """GNU time is the parent, since a process's peak starts from that of the one it was forked from."""
        usage, errors = self.scratch / "usage", self.scratch / "errors"
        command = ["time", "-q", "-f", "%M", "-o", str(usage), self.pmixsim, *words]
        with errors.open("w") as log:
            process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=log, preexec_fn=confine
            )
            _, ending, used = os.wait4(process.pid, 0)
        process.returncode = os.WEXITSTATUS(ending)
        if process.returncode in (128 + signal.SIGXCPU, 128 + signal.SIGKILL):
            raise Failed(f"over {MOST_SECONDS} s")
        if process.returncode != status:
            starved = "out of memory" in errors.read_text(errors="replace")
            raise Failed(f"over {MOST_BYTES >> 30} GiB" if starved else f"exit status {process.returncode}")
        return Cost(used.ru_utime + used.ru_stime, int(usage.read_text()) / 1024)

    def run(self, row: Row, size: int) -> Cost:
        files = {name: str(self.scratch / name[1:].lower()) for name in ("@FILE", "@RESULT", "@OTHER")}
        text, status = scenario(row, row.shape(size), self.programs), row.workload.status
        if "@RESULT" in row.words:
            passing = text.replace("want: SUCCESS", "want: NOT_FOUND")
            for name, source, ending in ("@OTHER", passing, 0), ("@RESULT", text, status):
                result = Path(f"{files[name]}.{size}")
                if not result.exists():
                    Path(files["@FILE"]).write_text(source)
                    self.once(["run", files["@FILE"], "--format", "json", "--output", str(result)], ending)
                files[name] = str(result)
        Path(files["@FILE"]).write_text(text)
        return self.once([files.get(word, word) for word in row.words.split()], status)

    def cost(self, row: Row, size: int, runs: int) -> Cost:
        """The least of at least so many runs: whatever else the machine does only adds."""
        costs = self.costs.setdefault((row, size), [])
        while len(costs) < runs:
            costs.append(self.run(row, size))
        return Cost._make(map(min, zip(*costs)))

    def usual_size(self, row: Row) -> int:
        """One of 5, 10, 20, 50, ... that stands clear of start-up, or else the last that the axis allows."""
        ladder = (digit * 10**power for power in itertools.count() for digit in (5, 10, 20))
        sizes = itertools.takewhile(lambda n: 10 * n <= row.most, ladder)
        start = self.cost(row, row.least, RUNS).seconds
        enough = max(LEAST_SECONDS * 1.25, start / 4)
        size = hopeless = 0
        for size in sizes:
            if size < 2 * row.least or size <= hopeless:
                continue
            beyond = self.cost(row, size, 1).seconds - start
            if beyond >= enough and self.cost(row, size, RUNS).seconds - start >= enough:
                break
            if beyond < enough / 10**row.power:
                hopeless = 5 * size
        return size

    def growth(self, row: Row, size: int, retries: int) -> tuple[Cost, Cost]:
        """The cost of the larger run, and the ratios. A row that seems over the bound is measured again."""
        sizes = row.least, size, 10 * size
        works = [each**row.power - row.least**row.power for each in sizes]
        for runs in range(1, retries + 2):
            costs = [self.cost(row, each, count) for each, count in zip(sizes, (RUNS, RUNS, runs))]
            ratios = Cost._make(
                10 * (max(large - start, 0) / works[2]) / (max(small - start, floor) / works[1])
                for start, small, large, floor in zip(*costs, (LEAST_SECONDS, LEAST_MEBIBYTES))
            )
            if not BOUND < max(ratios) < 3 * BOUND:
                break
        return costs[2], ratios

    def cells(self, row: Row, size: int, retries: int = RUNS) -> tuple[list[str], bool]:
        """Also whether the row holds."""
        try:
            large, ratios = self.growth(row, size, retries)
        except Failed as failure:
            return [f"**{failure}**", "", "", ""], False
        marked = [f"**{ratio:.1f}**" if ratio > BOUND else f"{ratio:.1f}" for ratio in ratios]
        return [f"{large.seconds:.2f}", f"{large.mebibytes:,.0f}", *marked], max(ratios) <= BOUND


def print_row(cells: list[str]) -> None:
    print("|", " | ".join(cells), "|")


def measure(row: Row, ours: Build, other: Build | None) -> tuple[bool, bool]:
    """Whether the row holds at its usual size; and there or at the larger sizes."""
    name = f"`{row}`" + " (quadratic)" * (row.power > 1)
    try:
        size = ours.usual_size(row)
    except Failed as failure:
        print_row([name, "", f"**{failure}**"])
        return False, False
    cells, holds = ours.cells(row, size)
    # Outgrowing the cache costs once, and too much work costs at every size.
    further, holds_further, larger = "", holds, min(10 * size, row.most // 10)
    if not holds and larger > size:
        more, holds_further = ours.cells(row, larger, 0)
        further = f"{more[2]}, {more[3]} at {10 * larger:,}" if more[2] else more[0]
    print_row([name, f"{10 * size:,}", *cells, further, *(other.cells(row, size, 0)[0] if other else [])])
    return holds, holds_further


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--beside", type=Path, metavar="BUILD", help="another build, to measure at the same sizes")
    parser.add_argument("--show", type=int, metavar="SIZE", help="print the rows' scenarios, and measure nothing")
    parser.add_argument("patterns", nargs="*", metavar="ROW", help="a glob, such as 'event.*' or '*/C/ranks'")
    options = parser.parse_args()
    rows = [row for row in all_rows() if any(fnmatch.fnmatchcase(str(row), each) for each in options.patterns or "*")]
    for pattern in options.patterns:
        if not fnmatch.filter(map(str, rows), pattern):
            parser.error(f"no row matches {pattern}")
    programs = {
        "C": [str(options.build.resolve() / "bench/workloads")],
        "Python": [sys.executable, str(Path(__file__).resolve().parent / "growth/workloads.py")],
    }
    if options.show:
        print("---\n".join(scenario(row, row.shape(options.show), programs) for row in rows), end="")
        return
    columns = ["Seconds", "MiB", "Time", "Memory"]
    heads = ["Row", "Size", *columns, "Further", *(f"{column} beside" for column in columns if options.beside)]
    print_row(heads)
    print("|---" * len(heads) + "|")
    with tempfile.TemporaryDirectory() as scratch:
        ours = Build(options.build, programs, scratch)
        other = Build(options.beside, programs, scratch) if options.beside else None
        results = [measure(row, ours, other) for row in rows]
    usual = sum(holds for holds, _ in results)
    over = [str(row) for row, (_, holds) in zip(rows, results) if not holds]
    print(f"\n{usual} of {len(rows)} rows are within the bound of {BOUND}", end="")
    print(f", and {len(rows) - len(over) - usual} more are so further on.")
    if over:
        sys.exit(f"bench: over the bound, or failed: {', '.join(over)}")


if __name__ == "__main__":
    main()
