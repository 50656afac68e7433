"""Wraps deep mutants round a real libpmix, and counts those that the suite catches there.

A mutant is caught if one of its cases passes on the plain library, and fails, hangs or crashes on the wrapped one.
The exit status is 1 if a mutant that was named is not caught, or if none is.
"""

import argparse
import json
import os
import subprocess
import sys

FAILURES = ("fail", "hang", "crash")


def mutants_in(wrapper):
    """The patterns of each mutant, by its name."""
    lister = "import ctypes, sys; ctypes.CDLL(sys.argv[1]).pmixsim_list_mutants()"
    listing = subprocess.check_output([sys.executable, "-c", lister, wrapper], text=True)
    return {name: patterns for name, *patterns in map(str.split, sorted(listing.splitlines()))}


def verdicts(pmixsim, library, patterns, **variables):
    command = [pmixsim, "check", *patterns, "--library", library, "--jobs", "2", "--format", "json"]
    run = subprocess.run(command, env={**os.environ, **variables}, capture_output=True, text=True)
    if not run.stdout:
        sys.exit(f"{' '.join(command)}: {run.stderr.strip()}")
    return {case["id"]: case["verdict"] for case in json.loads(run.stdout)["cases"]}


def catcher(options, name, patterns):
    """A case that catches the mutant, or None. Only those that failed are tried on the plain library."""
    wrapped = verdicts(
        options.pmixsim, options.wrapper, patterns, PMIXSIM_MUTANT=name, PMIXSIM_MUTANT_LIBRARY=options.library
    )
    for case, verdict in wrapped.items():
        if verdict in FAILURES and verdicts(options.pmixsim, options.library, ["--case", case]).get(case) == "pass":
            return f"{case} ({verdict})"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pmixsim")
    parser.add_argument("wrapper", type=os.path.abspath)
    parser.add_argument("library", type=os.path.abspath)
    parser.add_argument("names", nargs="*", help="the default is every deep mutant")
    options = parser.parse_args()
    mutants = mutants_in(options.wrapper)
    for name in set(options.names) - set(mutants):
        parser.error(f"there is no deep mutant {name}")
    chosen = options.names or list(mutants)
    caught = 0
    for name in chosen:
        case = catcher(options, name, mutants[name])
        caught += case is not None
        print(f"{name}: " + (f"caught by {case}" if case else "not caught"), flush=True)
    print(f"{caught} of {len(chosen)} caught round {options.library}")
    return int(caught < (len(options.names) or 1))


sys.exit(main())
