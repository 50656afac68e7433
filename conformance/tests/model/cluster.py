"""A random cluster, and the clock and list of steps that both models write to."""

from collections import Counter, namedtuple

Process = namedtuple("Process", "name job app node session uid gid")
USERS = [(1000, 100), (1001, 100), (1002, 200)]
# Milliseconds. A pause of SETTLE lets every message arrive. A scenario's pauses add up to less than
# a second, and timeouts are whole seconds, so no deadline ties with a step.
SETTLE = 20
MOST_ACTIONS = 40


class Open(Exception):
    """The action cannot be taken now, or the documents leave open what state follows it."""


def random_cluster(rng):
    """Returns the scenario's sections and its processes."""
    nodes = [f"n{i}" for i in range(rng.randint(1, 3))]
    jobs, processes = [], []
    for job in "abc"[: rng.randint(1, 3)]:
        hosts = sorted(rng.sample(nodes, rng.randint(1, len(nodes))))
        each = rng.randint(1, 2)
        size = each * len(hosts)
        first = rng.randint(1, size)
        user, session = rng.choice([0, 0, 0, 1, 2]), rng.choice([1, 1, 2])
        placement = rng.choice(["block", "cyclic"])
        apps = [{"ranks": n, "command": f"x{i}"} for i, n in enumerate([first, size - first]) if n]
        jobs.append({"namespace": job, "user": f"u{user}", "session": session, "apps": apps,
                     "nodes": ",".join(hosts), "placement": placement})
        for rank in range(size):
            node = hosts[rank // each if placement == "block" else rank % len(hosts)]
            app = (job, rank >= first)
            processes.append(Process(f"{job}:{rank}", job, app, node, session, *USERS[user]))
    users = [{"name": f"u{i}", "uid": uid, "gid": gid} for i, (uid, gid) in enumerate(USERS)]
    return {"nodes": [{"name": node} for node in nodes], "users": users, "jobs": jobs}, processes


def names(processes):
    return [process.name for process in processes]


def some(rng, items, most):
    return rng.sample(list(items), rng.randint(1, min(most, len(items))))


class Model:
    """An action is a method's name and arguments. The method raises Open before it changes
    anything, or appends steps with their expectations. So any sublist of actions is a scenario."""

    def __init__(self, processes, profile):
        self.processes, self.profile = processes, profile
        self.living = set(processes)
        self.waiting = {}  # by process: a call with a step, a start and a timeout
        self.steps, self.rules, self.now = [], Counter(), 0

    def apply(self, actions):
        for method, arguments in actions:
            try:
                getattr(self, method)(**arguments)
            except Open:
                pass
        self.finish()
        return self

    def need_idle(self, *processes):
        if any(p not in self.living or p in self.waiting for p in processes):
            raise Open

    def call(self, by, verb, arguments, nb=False):
        verb += "_nb" if nb else ""
        if isinstance(arguments, dict):
            arguments = {name: value for name, value in arguments.items() if value != {}}
        self.steps.append({"by": names(by), verb: arguments})
        self.rules[f"call: {verb}"] += 1
        return self.steps[-1]

    def hold(self, process, call):
        call.step["background"] = True
        self.waiting[process] = call
        self.sleep(SETTLE)

    def release(self, process, expect):
        call = self.waiting.pop(process)
        waited = self.now - call.start
        call.step["expect"] = {**expect, "elapsed": f"{waited - 1}ms..{waited + SETTLE - 1}ms"}

    def sleep(self, ms):
        self.steps.append({"sleep": f"{ms}ms"})
        self.now += ms
        for process, call in list(self.waiting.items()):
            if call.timeout and call.start + 1000 * call.timeout <= self.now:
                limit = 1000 * call.timeout
                call.step["expect"] = {**call.expired, "elapsed": f"{limit}ms..{limit + 1}ms"}
                del self.waiting[process]
                self.rules["wait: TIMEOUT"] += 1

    def kill(self, process):
        self.steps.append({"fault": {"kill": process.name}})
        if process in self.waiting:
            self.waiting.pop(process).step["expect"] = "TERMINATED"
            self.rules["wait: ends with its process"] += 1

    def finish(self):
        self.sleep(4000)
        for process in list(self.waiting):
            self.kill(process)
