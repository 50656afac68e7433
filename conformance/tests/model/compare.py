"""Runs random scenarios on pmixsim, with the expectations of naive models of the documents."""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter

import posted
import published
from cluster import MOST_ACTIONS, random_cluster

FAMILIES = {"posted": (posted, posted.Posted), "published": (published, published.Published)}
PROFILES = ["manual", "standard"]
BATCH = 100  # seeds to a run, which share a schedule's seed
ENOUGH = 500  # every rule must occur in the seeds below this


class Trial:
    def __init__(self, family, seed):
        module, self.model = FAMILIES[family]
        rng = random.Random(f"{family} {seed}")
        self.family, self.seed, self.profile = family, seed, PROFILES[seed % 2]
        self.cluster, self.processes = random_cluster(rng)
        count = rng.randint(10, MOST_ACTIONS)
        self.actions = list(module.random_actions(rng, self.processes, count))

    def apply(self, actions):
        return self.model(self.processes, self.profile).apply(actions)

    def scenario(self, model):
        return {"profile": self.profile, **self.cluster, "steps": model.steps}


def as_yaml(scenario):
    lines = [f"{name}: {json.dumps(value)}" for name, value in scenario.items() if name != "steps"]
    return "\n".join(["---", *lines, "steps:", *(f"  - {json.dumps(s)}" for s in scenario["steps"]), ""])


def faults(pmixsim, scenarios, schedule):
    """Returns what went wrong in each scenario, or None."""
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        file.write("".join(map(as_yaml, scenarios)))
        file.flush()
        command = [pmixsim, "run", "--format", "json", "--seed", str(schedule), file.name]
        run = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    if run.returncode == 2:
        sys.exit(f"model: {run.stderr}")
    if not run.stdout:
        if len(scenarios) == 1:
            return [f"exit status {run.returncode}: {run.stderr}"]
        alone = [faults(pmixsim, [scenario], schedule)[0] for scenario in scenarios]
        assert any(alone), f"only the whole batch fails: {run.stderr}"
        return alone
    cases = json.loads(run.stdout)["cases"]
    assert len(cases) == len(scenarios)
    return [None if case["verdict"] == "pass" else case["message"] for case in cases]


def shrink(pmixsim, trial):
    """Drops actions until the mismatch needs each that is left, and describes it."""
    actions, schedule = trial.actions, trial.seed // BATCH

    def fault(kept):
        return faults(pmixsim, [trial.scenario(trial.apply(kept))], schedule)[0]

    size = None
    while size != len(actions):
        size = len(actions)
        for index in reversed(range(size)):
            fewer = actions[:index] + actions[index + 1 :]
            actions = fewer if fault(fewer) else actions
    return (f"# {trial.family}, seed {trial.seed}: pmixsim run --seed {schedule} FILE\n"
            f"{as_yaml(trial.scenario(trial.apply(actions)))}{fault(actions)}\n")


def compare(pmixsim, family, seeds, verbose):
    rules, failed, steps = Counter(), [], 0
    for schedule in range(seeds[0] // BATCH, seeds[-1] // BATCH + 1):
        batch = range(max(seeds.start, schedule * BATCH), min(seeds.stop, (schedule + 1) * BATCH))
        trials = [Trial(family, seed) for seed in batch]
        models = [trial.apply(trial.actions) for trial in trials]
        results = faults(pmixsim, list(map(Trial.scenario, trials, models)), schedule)
        failed += [trial for trial, fault in zip(trials, results, strict=True) if fault]
        for model in models:
            rules += model.rules
            steps += len(model.steps)
    for trial in failed[:3]:
        print(shrink(pmixsim, trial))
    wanted = sorted(set(FAMILIES[family][0].RULES))
    unmet = [rule for rule in wanted if not rules[rule]] if 0 in seeds and ENOUGH - 1 in seeds else []
    for rule in wanted if verbose else unmet:
        print(f"{rules[rule]:8}  {rule}")
    print(f"model: {family}: {len(seeds)} scenarios, {steps} steps, {len(failed)} mismatches; "
          f"{sum(rules[rule] > 0 for rule in wanted)} of {len(wanted)} rules occurred")
    return not failed and not unmet


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pmixsim")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--seeds", type=int, default=ENOUGH, help="scenarios of each family")
    parser.add_argument("--counts", action="store_true", help="print how often each rule occurred")
    options = parser.parse_args()
    if options.first < 0 or options.seeds < 1:
        parser.error("--first must be at least 0, and --seeds at least 1")
    seeds = range(options.first, options.first + options.seeds)
    held = [compare(options.pmixsim, family, seeds, options.counts) for family in FAMILIES]
    sys.exit(0 if all(held) else 1)


if __name__ == "__main__":
    main()
