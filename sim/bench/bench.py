"""The benchmarks of sim/bench/README.md. `make bench` runs this from the root of the source."""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable

from timing import Cost, medians, once

RANKS_PER_NODE = 100
MOST_SLURM_TASKS = 512  # on one node
ON_LOOPBACK = ["timeout", "1800", "conformance/peers/on-loopback", "env", "OMPI_MCA_oob_tcp_if_include=lo"]
MPIRUN = ["mpirun.openmpi", "--allow-run-as-root", "--bind-to", "none", "--oversubscribe"]
# Those that name a transport spare each rank the search for fabrics.
MPIRUN_SETTINGS: dict[str, list[str]] = {
    "its defaults": [],
    "TCP": ["--mca", "pml", "ob1", "--mca", "btl", "self,tcp", "--mca", "btl_tcp_if_include", "lo"],
    "shared memory": ["--mca", "pml", "ob1", "--mca", "btl", "self,vader"],
}


class Bench:
    def __init__(self, build: Path, beside: Path | None, peers: Path, runs: int, scratch: Path) -> None:
        self.pmixsim = str(build / "bin/pmixsim")
        self.other = str(beside / "bin/pmixsim") if beside else None
        self.program = str(build / "tests/real/programs/wireup")
        self.ring = str(build / "tests/mpi/ring")
        self.prrte = peers.resolve() / "ompi5"
        self.runs = runs
        self.scratch = scratch

    def variant(self, source: str, *changes: tuple[str, str]) -> str:
        text = Path(source).read_text()
        for old, new in changes:
            if old not in text:
                sys.exit(f'bench: {source} has no "{old}"')
            text = text.replace(old, new)
        path = self.scratch / f"{len(list(self.scratch.iterdir()))}.yaml"
        path.write_text(text)
        return str(path)

    def scenario_at(self, ranks: int, source: str, *changes: tuple[str, str]) -> list[str]:
        sizes = ("[001-100]", f"[1-{ranks // RANKS_PER_NODE}]"), (": 10000", f": {ranks}")
        return [self.pmixsim, "run", self.variant(source, *sizes, *changes)]

    def program_at(self, ranks: int, nodes: int, program: str | None = None) -> list[str]:
        words = ["run", "-n", str(ranks), "--nodes", str(nodes), "--output", os.devnull]
        return [self.pmixsim, *words, "--", program or self.program]

    def compare(self, title: str, command: list[str], runs: int) -> Cost:
        """Times one of our commands, by turns with the other build if there is one."""
        others = [[self.other, *command[1:]]] if self.other else []
        ours, *theirs = medians(runs, command, *others)
        print(f"{title}: {ours.seconds:.3g} s, {ours.mebibytes:,.0f} MiB")
        for cost in theirs:
            print(
                f"  the other build: {cost.seconds:.3g} s, {cost.mebibytes:,.0f} MiB, which is"
                f" {cost.seconds / ours.seconds:.2f} times the time and {cost.mebibytes / ours.mebibytes:.2f} times the memory"
            )
        return ours

    def growth(self, title: str, ranks: int, command: Callable[[int], list[str]]) -> None:
        small, large = (self.compare(f"{title}, {size:,} ranks", command(size), self.runs) for size in (ranks // 10, ranks))
        time, memory = large.seconds / small.seconds, large.mebibytes / small.mebibytes
        print(f"  ten times the ranks: {time:.1f} times the time, and {memory:.1f} times the memory")

    def scale(self) -> None:
        wireup = "scenarios/examples/wireup.yaml"
        barrier = ("collect_data: true", "collect_data: false")
        self.growth("wire-up", 1_000_000, lambda ranks: self.scenario_at(ranks, wireup))
        slow = ("steps:", "network: {local_latency: 1us..5us}\nsteps:")
        self.growth("with local latency", 1_000_000, lambda ranks: self.scenario_at(ranks, wireup, slow))
        self.growth("without collecting", 1_000_000, lambda ranks: self.scenario_at(ranks, wireup, barrier))
        self.growth("waiting lookups", 1_000_000, lambda ranks: self.scenario_at(ranks, "sim/bench/publish.yaml"))
        self.growth("compiled wire-up", 100_000, lambda ranks: self.program_at(ranks, ranks // RANKS_PER_NODE))

    def launchers(self) -> dict[str, tuple[list[str], list[str]]]:
        """Those that are installed: what each has to run inside, and its words before `-n`."""
        unbound = ["--allow-run-as-root", "--bind-to", "none"]
        with_prrte = [f"PATH={self.prrte}/bin:{os.environ['PATH']}", f"LD_LIBRARY_PATH={self.prrte}/lib"]
        found = {"mpirun": (ON_LOOPBACK, MPIRUN)}
        if (self.prrte / "bin/prterun").exists():
            found["prterun"] = (ON_LOOPBACK + with_prrte, ["prterun", *unbound, "--map-by", ":oversubscribe"])
        if shutil.which("slurmctld") and os.geteuid() == 0:
            found["srun"] = (["conformance/peers/with-slurm"], ["srun", "--mpi=pmix", "--overcommit", "-N", "1"])
        return found

    def launch(self) -> None:
        timer = [sys.executable, str(Path(__file__).with_name("timing.py")), str(self.runs)]
        for ranks in 64, 256, 1024:
            times = {}
            for name, (around, words) in self.launchers().items():
                if name == "srun" and ranks > MOST_SLURM_TASKS:
                    continue
                command = [*around, *timer, *words, "-n", str(ranks), self.program]
                times[name] = float(subprocess.check_output(command).split()[0])
            ours = self.compare(f"compiled wire-up, {ranks:,} ranks", self.program_at(ranks, 1), 10 * self.runs).seconds
            theirs = ", ".join(f"{name} {seconds:.2f} s" for name, seconds in times.items())
            print(f"  {theirs}: {min(times.values()) / ours:.0f} times as fast as the fastest")

    def mpi(self) -> None:
        """On one node, which is all that mpirun has here."""
        ranks = 256
        launches = [[*ON_LOOPBACK, *MPIRUN, *words, "-n", str(ranks), self.ring] for words in MPIRUN_SETTINGS.values()]
        ours, *theirs = medians(self.runs, self.program_at(ranks, 1, self.ring), *launches)
        print(f"MPI, {ranks} ranks: simulator {ours.cpu_seconds:.2f} s of CPU, {ours.mebibytes:,.0f} MiB")
        for name, cost in zip(MPIRUN_SETTINGS, theirs):
            print(f"  mpirun with {name}: {cost.cpu_seconds:.1f} s of CPU")
        print(f"  {min(cost.cpu_seconds for cost in theirs) / ours.cpu_seconds:.1f} times less than the fastest")
        large = medians(self.runs, self.program_at(4 * ranks, 16, self.ring))[0]
        print(f"MPI, {4 * ranks:,} ranks on 16 nodes: {large.cpu_seconds:.1f} s of CPU, {large.mebibytes:,.0f} MiB")

    def python(self) -> None:
        script = ["run", "-n", "100", "--output", os.devnull, "--", "/usr/bin/python3", "scenarios/programs/exchange.py"]
        self.compare("Python, 100 ranks", [self.pmixsim, *script], self.runs)

    def case_ids(self, pmixsim: str) -> set[str]:
        return {case["id"] for case in json.loads(subprocess.check_output([pmixsim, "check", "--format", "json"]))["cases"]}

    def per_case(self, name: str, seconds: float, report: Path) -> float:
        ran = [case for case in json.loads(report.read_text())["cases"] if case["verdict"] != "skip"]
        print(f"suite, {name}: {len(ran):,} cases in {seconds:.2f} s, {seconds / len(ran) * 1000:.3f} ms each")
        return seconds / len(ran)

    def suite(self) -> None:
        """The launcher is timed on those of every tenth case that it passes: a hang would time the watchdog."""
        report = self.scratch / "suite.json"
        check = [self.pmixsim, "check", "--format", "json", "--output", str(report)]
        ours = self.per_case("simulator", medians(self.runs, check)[0].seconds, report)
        if self.other:
            common = sorted(self.case_ids(self.pmixsim) & self.case_ids(self.other))
            chosen = [word for id in common for word in ("--case", id)]
            self.compare(f"the {len(common):,} cases that both builds have", [self.pmixsim, "check", *chosen], 3 * self.runs)
        once([*ON_LOOPBACK, *check, "--launcher", "mpirun", "--shard", "1/10"], statuses=(0, 1))
        passed = [case["id"] for case in json.loads(report.read_text())["cases"] if case["verdict"] == "pass"]
        again = [*ON_LOOPBACK, *check, "--launcher", "mpirun", *(word for id in passed for word in ("--case", id))]
        theirs = self.per_case("mpirun", once(again, statuses=(0, 1)).seconds, report)
        print(f"  {theirs / ours:.0f} times as fast for each case")

    def explore(self) -> None:
        """Two separate processes with half of the work each show what the machine's two cores can give."""
        schedules = 30_000
        loosened = ("[port]}", "[port]}\n    expect: {status: [SUCCESS, NOT_FOUND]}")
        command = [self.pmixsim, "explore", self.variant("scenarios/examples/race.yaml", loosened)]
        with_jobs = [[*command, "--runs", str(schedules), "--jobs", jobs] for jobs in "12"]
        halves = ["sh", "-c", '"$@" & "$@" && wait $!', "sh", *command, "--runs", str(schedules // 2), "--jobs", "1"]
        one, two, apart = (cost.seconds for cost in medians(10 * self.runs, *with_jobs, halves))
        print(f"explore: {schedules / one:,.0f} schedules a second")
        print(f"  {one / two:.2f} times as many with --jobs 2, and {one / apart:.2f} in two separate processes")
        program = [self.pmixsim, "explore", "--runs", "60", "--jobs", "1", "-n", "256", "--", self.program]
        if self.other:
            self.compare(f"explore, {schedules:,} schedules", with_jobs[0], 3 * self.runs)
        self.compare("explore, 60 schedules of the compiled wire-up at 256 ranks", program, 3 * self.runs)


def main() -> None:
    parts = {part.__name__: part for part in (Bench.scale, Bench.launch, Bench.mpi, Bench.python, Bench.suite, Bench.explore)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--beside", type=Path, help="another build, to compare with")
    parser.add_argument("--peers", type=Path, required=True)
    parser.add_argument("--runs", type=int, required=True)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    options = parser.parse_args()
    for name in set(options.parts) - set(parts):
        parser.error(f"there is no part {name}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.build, options.beside, options.peers, options.runs, Path(scratch))
        for name in options.parts or parts:
            parts[name](bench)


if __name__ == "__main__":
    main()
