#!/usr/bin/env python3
"""Writes cases as C, and counts those whose files agree with a library's own results.

A file agrees if it compiles without a warning against both sets of headers, passes on the simulator,
and on the library either passes as its case does, or fails at one of the steps where its case does.
"""

import argparse
import collections
import fnmatch
import json
import os
import re
import signal
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
FAILING = ("fail", "hang", "crash")
SECONDS = 90
Case = dict[str, Any]


def run(*command: object) -> tuple[int, str]:
    """Ends whatever the command has left running."""
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        child = subprocess.Popen(
            [str(word) for word in command],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        try:
            child.wait(SECONDS)
        except subprocess.TimeoutExpired:
            child.terminate()
        try:
            os.killpg(child.pid, signal.SIGKILL)
        except ProcessLookupError:
            pass
        status = child.wait()
        output.seek(0)
        return status, output.read()


def build(source: Path, program: Path, library: Path, *headers: Path) -> tuple[int, str]:
    includes = [f"-I{folder}" for folder in headers]
    flags = ["-Wall", "-Wextra", "-Werror", "-pthread", f"-Wl,-rpath,{library.parent}"]
    hwloc = ["-lhwloc"] if "#include <hwloc.h>" in source.read_text() else []
    return run("cc", source, "-o", program, *includes, *flags, library, *hwloc)


def failed_line(text: str, message: str) -> int | None:
    """The line of the case's file that has the step which the message blames."""
    if found := re.search(r"step \d+: line (\d+)", message):
        above = "\n".join(text.splitlines()[: int(found[1])])
        marks = re.findall(r"/\* Step \d+, line (\d+)|step\(0[,)]", above)
        return int(marks[-1]) if marks and marks[-1] else None
    step = re.search(r"step (\d+):", message)
    mark = re.search(rf"/\* Step {step[1]}, line (\d+)", text) if step else None
    return int(mark[1]) if mark else None


def judge_on_library(case: Case, text: str, status: int, output: str) -> tuple[str, str]:
    said = re.search(r"(FAIL|NOT JUDGED): .*", output)
    message = said[0] if said else output
    # Our launcher calls it an error if no rank connects, but some cases never initialize.
    if not said and "connected to the target's server" in output:
        status = 0
    if case["verdict"] == "pass":
        return ("agrees", "") if status == 0 else ("fails on the library", message)
    if status == 0:
        return "passes on the library", ""
    if not message.startswith("FAIL"):
        return "not judged on the library", message
    # A server that dies is at no step of its own.
    if case["message"].startswith("the server on") and "pmixsim-host" in message:
        return "agrees" if " expects " not in message else "fails at another step", message
    # A finding at the implicit init or finalize, or between steps, has no step's line.
    steps = {int(line) for line in re.findall(r"/\* Step \d+, line (\d+)", text)}
    lines = {each["line"] if each["line"] in steps else None for each in case.get("findings", [])}
    if lines and failed_line(text, message) not in lines:
        return "fails at another step", f"{message} (the case: {lines})"
    return "agrees", message


def try_case(options: argparse.Namespace, profile: str, case: Case) -> tuple[str, str, int]:
    """What came of it, the details, and the length of its file."""
    pmixsim = options.build / "bin/pmixsim"
    source = options.folder / (re.sub(r"[^\w.-]", "-", case["id"]) + ".c")
    ours, theirs = source.with_suffix(".simulated"), source.with_suffix(".real")
    status, output = run(pmixsim, "reproduce", case["id"], "--profile", profile, "--output", source)
    if status != 0:
        return "refused" if status == 2 else "not written", output.split("as C: ")[-1], 0
    text = source.read_text()
    length = text.count("\n")
    headers = (ROOT / "api/include", options.build / "include")
    status, output = build(source, ours, options.build / "lib/libpmix.so.2", *headers)
    if status == 0 and options.library:
        status, output = build(source, theirs, options.library, options.headers)
    if status != 0 or output:
        return "does not compile", output[max(output.find("error"), 0) :], length
    words = re.findall(r"\* +pmixsim (run .*) -- ", text)[0].split()
    if cluster := re.search(r"\* +echo '(.*)' > ", text):
        words[1] = source.with_suffix(".nodes")
        source.with_suffix(".nodes").write_text(cluster[1])
    status, output = run(pmixsim, *words, "--", ours)
    if status != 0:
        return "fails on the simulator", output, length
    if not options.library:
        return "agrees", "", length
    launcher = [pmixsim, "run", "--library", options.library, *words[1:], "--"]
    status, output = run(*(launcher if "*     prterun " in text else []), theirs)
    return *judge_on_library(case, text, status, output), length


def is_chosen(options: argparse.Namespace, case: Case) -> bool:
    in_c = any(each.get("call", "").startswith("c ") for each in case.get("findings", []))
    return (
        case["verdict"] in (("pass",) if options.passing else FAILING)
        and options.language in (None, "c" if in_c else "yaml")
        and any(fnmatch.fnmatchcase(case["id"], each) for each in options.patterns or ["*"])
    )


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="of `pmixsim check --library --format json`")
    parser.add_argument("patterns", nargs="*", help="globs on the cases' ids")
    parser.add_argument("--library", type=Path, help="without it, only the simulator is tried")
    parser.add_argument("--headers", type=Path, help="the folder of the library's pmix.h")
    parser.add_argument("--passing", action="store_true", help="take the cases that pass there")
    parser.add_argument("--language", choices=["yaml", "c"], help="of the step that fails")
    parser.add_argument("--shard", default="1/1", help="I/N: every N-th case, from the I-th")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--least", type=int, default=100, help="percent that must agree")
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--folder", type=Path, help="for the files; default BUILD/reproducers")
    options = parser.parse_intermixed_args()
    if bool(options.library) != bool(options.headers):
        parser.error("--library and --headers go together")
    options.build = options.build.resolve()
    options.folder = (options.folder or options.build / "reproducers").resolve()
    return options


def main() -> int:
    options = read_options()
    results = json.loads(options.results.read_text())
    part, parts = (int(number) for number in options.shard.split("/"))
    cases = [case for case in results["cases"] if is_chosen(options, case)][part - 1 :: parts]
    options.folder.mkdir(parents=True, exist_ok=True)
    counts: collections.Counter[str] = collections.Counter()
    lengths = []
    with ThreadPoolExecutor(options.jobs) as pool:
        tried = pool.map(lambda case: try_case(options, results["profile"], case), cases)
        for case, (outcome, detail, length) in zip(cases, tried, strict=True):
            counts[outcome] += 1
            lengths += [length] if length else []
            if outcome != "agrees":
                print(f"{case['id']}: {outcome}: {' '.join(detail.split())[:300]}", flush=True)
    print(f"{len(cases)} cases: " + ", ".join(f"{n} {what}" for what, n in counts.most_common()))
    if lengths:
        print(f"lines in a file: median {statistics.median(lengths):.0f}, most {max(lengths)}")
    return 0 if cases and 100 * counts["agrees"] >= options.least * len(cases) else 1


if __name__ == "__main__":
    sys.exit(main())
