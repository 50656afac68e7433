"""Put, commit, fence and get, from the documents alone.

Each commit keeps a copy of all that its process has put. The documents let a library fetch more
than it was asked for, so the model tracks which copies each cache may hold, and allows them all.
"""

from collections import defaultdict, namedtuple

from cluster import SETTLE, Model, Open, names, some

Put = namedtuple("Put", "value scope earlier")  # earlier: the puts of the same key before it
Get = namedtuple("Get", "poster key step start timeout expired")
# An answer is a value or one of these.
ABSENT, OUTSIDE = "NOT_FOUND", "EXISTS_OUTSIDE_SCOPE"
SCOPES = ["global", "local", "remote", "internal"]
KEYS = ["k", "l", "m"]

RULES = [
    *(f"call: {verb}" for verb in ["put", "commit", "fence", "fence_nb", "get", "get_nb"]),
    *(f"own value: {scope}" for scope in SCOPES),
    *(f"scope: {scope}, {place}" for scope in SCOPES for place in ["same node", "other node"]),
    *(f"{mode}: {status}" for mode in ["optional", "immediate"] for status in ["SUCCESS", ABSENT]),
    *(f"{mode}: {status}" for mode in ["plain", "immediate", "get_refresh_cache"]
      for status in ["SUCCESS", OUTSIDE]),
    *(f"fence: {kind}, {over}" for kind in ["collects", "bare"] for over in ["jobs", "a subset"]),
    "get: direct modex", "get: collected", "get: another namespace", "get: overwritten",
    "get: uncommitted is unseen", "get: several answers are allowed", "cache: stale",
    "cache: refreshed", "cache: a neighbour stays fresh", "wait: TIMEOUT", "wait: ends with its process",
    "wait: answered on the same node", "wait: answered from another node",
    "wait: outlasts a commit of other keys",
]


class View:
    """What one reader has of one poster. Copies are known by their index."""

    def __init__(self):
        self.held = {}  # by key: the values of which one is surely in the reader's cache
        self.cached = set()  # the copies that may be in that cache
        self.collected = set()  # those that its fences made "locally available"
        self.oldest = None  # the oldest that the reader's server may have, of a remote poster


def is_value(answer):
    return answer not in (ABSENT, OUTSIDE, "TIMEOUT")


def expectation(answers):
    values = sorted(filter(is_value, answers))
    statuses = sorted({"SUCCESS" if is_value(answer) else answer for answer in answers})
    if not values:
        return {"status": statuses}
    return {"status": statuses, "value": {"any_of": values} if values[1:] else values[0]}


class Posted(Model):
    def __init__(self, processes, profile):
        super().__init__(processes, profile)
        self.staged = {process: {} for process in processes}
        self.copies = {process: [{}] for process in processes}
        self.views = defaultdict(View)

    def latest(self, poster):
        return len(self.copies[poster]) - 1

    def answers(self, reader, poster, key, indices):
        def seen(put):
            if put is None or put.scope == "internal":
                return ABSENT
            here = "local" if reader.node == poster.node else "remote"
            return put.value if put.scope in ("global", here) else OUTSIDE

        result = set()
        for index in indices:
            put = self.copies[poster][index].get(key)
            result.add(seen(put))
            if put and not is_value(seen(put)):
                # Nothing says that a put in one scope takes back a value in another.
                result |= set(map(seen, put.earlier)) - {ABSENT}
        return result

    def at_server(self, reader, poster):
        if reader.node == poster.node:
            return {self.latest(poster)}
        oldest = self.views[reader, poster].oldest
        return set() if oldest is None else set(range(oldest, self.latest(poster) + 1))

    def reach(self, node, poster):
        """From now on that node's server may have the poster's data."""
        for neighbour in self.processes:
            view = self.views[neighbour, poster]
            if neighbour.node == node and view.oldest is None:
                view.oldest = self.latest(poster)

    def put(self, by, key, value, scope):
        self.need_idle(by)
        self.call([by], "put", {"key": key, "value": value, "scope": scope or {}})
        last = self.staged[by].get(key)
        self.staged[by][key] = Put(value, scope or "global", (*last.earlier, last) if last else ())

    def commit(self, by):
        self.need_idle(by)
        readers = [reader for reader, call in self.waiting.items() if call.poster == by]
        for put in filter(None, (self.staged[by].get(self.waiting[r].key) for r in readers)):
            if put.scope == "internal" and any(old.scope != "internal" for old in put.earlier):
                raise Open  # whether the reader goes on waiting
        self.call([by], "commit", {})
        self.copies[by].append(dict(self.staged[by]))
        for reader in readers:
            key, view = self.waiting[reader].key, self.views[reader, by]
            view.cached.add(self.latest(by))
            found = self.answers(reader, by, key, [self.latest(by)])
            if ABSENT in found:
                self.rules["wait: outlasts a commit of other keys"] += 1
                continue
            if all(map(is_value, found)):
                view.held[key] = found
            self.release(reader, expectation(found))
            place = "on the same" if reader.node == by.node else "from another"
            self.rules[f"wait: answered {place} node"] += 1
        if readers:
            self.sleep(SETTLE)

    def fence(self, members, whole, collect, nb):
        self.need_idle(*members)
        procs = sorted({f"{p.job}:*" for p in members}) if whole else names(members)
        info = {} if collect is None else {"collect_data": collect}
        self.call(members, "fence", {"procs": procs, "info": info}, nb)
        kind, over = "collects" if collect else "bare", "jobs" if whole else "a subset"
        self.rules[f"fence: {kind}, {over}"] += 1
        for reader in members if collect else []:
            for poster in members:
                self.reach(reader.node, poster)
                view = self.views[reader, poster]
                view.oldest = self.latest(poster)
                view.collected.add(view.oldest)

    def refresh(self, reader, poster, key):
        """It "brings across everything the target process has published"."""
        view, latest = self.views[reader, poster], self.latest(poster)
        self.reach(reader.node, poster)
        held, before = view.held, view.held.get(key)
        now = {name: self.answers(reader, poster, name, [latest]) for name in KEYS}
        view.held = {name: found for name, found in now.items() if all(map(is_value, found))}
        if self.profile == "standard":
            # It updates "only the indicated key", but leaves caching to the implementation.
            view.held = {name: found if name == key else found | held[name]
                         for name, found in view.held.items() if name == key or name in held}
        view.cached.add(latest)
        self.rules["cache: refreshed"] += bool(before and key in view.held and not before & now[key])
        # The Standard stops at the cache, and the manual waits.
        return now[key] | ({"TIMEOUT"} if ABSENT in now[key] else set())

    def search(self, reader, poster, key, mode):
        """Returns the allowed answers. TIMEOUT stands for waiting."""
        view, latest = self.views[reader, poster], self.latest(poster)
        if mode == "get_refresh_cache":
            return self.refresh(reader, poster, key)
        if self.profile == "standard" and reader.node == poster.node:
            # "Local process information is assumed to be automatically updated upon posting".
            if mode == "optional":
                found = self.answers(reader, poster, key, range(1, latest + 1))
                return found - {ABSENT} if key in view.held else found | {ABSENT}
            now = self.answers(reader, poster, key, [latest])
            before = view.held.pop(key, now)
            self.rules["cache: a neighbour stays fresh"] += not before & now
            view.cached.clear()
        if key in view.held:
            self.rules["cache: stale"] += not view.held[key] & self.answers(reader, poster, key, [latest])
            return view.held[key]
        if mode == "optional":
            return self.answers(reader, poster, key, view.cached | view.collected) | {ABSENT}
        remote = reader.node != poster.node
        cached = self.answers(reader, poster, key, view.cached) - {ABSENT}
        if mode == "plain":
            self.reach(reader.node, poster)
        served = self.at_server(reader, poster)
        view.cached |= served
        found = cached | self.answers(reader, poster, key, served)
        if mode == "immediate":
            found |= {ABSENT} if remote and not view.collected else set()
        else:
            waits = ABSENT in self.answers(reader, poster, key, [latest])
            found = found - {ABSENT} | ({"TIMEOUT"} if waits else set())
        if remote and all(map(is_value, found)):
            self.rules["get: collected" if view.collected else "get: direct modex"] += 1
        return found

    def own(self, by, key, mode):
        if key in self.staged[by]:
            self.rules[f"own value: {self.staged[by][key].scope}"] += 1
            return {self.staged[by][key].value}
        return {ABSENT} if mode in ("optional", "immediate") else {ABSENT, "TIMEOUT"}

    def count(self, reader, poster, key, mode, found):
        if len(found) > 1:
            self.rules["get: several answers are allowed"] += 1
            return
        (answer,) = found
        if answer != "TIMEOUT":
            self.rules[f"{mode}: {'SUCCESS' if is_value(answer) else answer}"] += 1
        committed = self.copies[poster][-1].get(key)
        if reader != poster and mode == "plain":
            self.rules["get: uncommitted is unseen"] += committed != self.staged[poster].get(key)
            if committed:
                place = "same node" if reader.node == poster.node else "other node"
                self.rules[f"scope: {committed.scope}, {place}"] += 1
        if reader != poster and committed and answer == committed.value:
            self.rules["get: another namespace"] += reader.job != poster.job
            self.rules["get: overwritten"] += any(
                copy.get(key, committed) != committed for copy in self.copies[poster])

    def get(self, by, poster, key, mode, timeout, nb):
        self.need_idle(by)
        found = self.own(by, key, mode) if by == poster else self.search(by, poster, key, mode)
        self.count(by, poster, key, mode, found)
        if by != poster and all(map(is_value, found)):
            self.views[by, poster].held[key] = found
        may_wait = "TIMEOUT" in found and len(found) > 1
        timeout = 1 if may_wait else timeout
        info = {} if mode == "plain" else {mode: True}
        info |= {} if timeout is None else {"timeout": timeout}
        step = self.call([by], "get", {"proc": poster.name, "key": key, "info": info}, nb)
        if {is_value(answer) for answer in found} == {True, False}:
            step["allow_unreached"] = True  # The documents allow an error in place of the value.
        if found == {"TIMEOUT"}:
            self.hold(by, Get(poster, key, step, self.now, timeout, {"status": "TIMEOUT"}))
        elif may_wait:
            step.update(background=True, expect=expectation(found))
            self.sleep(1000 + SETTLE)
        else:
            step["expect"] = {**expectation(found), "elapsed": "0ms..1ms"}

    def finish(self):
        # What a get of a process that has ended gives is open, so a chain of waits ends at its head.
        self.sleep(4000)
        while self.waiting:
            awaited = [call.poster for call in self.waiting.values()]
            heads = [process for process in self.waiting if process not in awaited]
            if not heads:
                for process in list(self.waiting):
                    step = self.waiting[process].step
                    self.kill(process)
                    step["expect"] = ["TERMINATED", "ANY_ERROR"]
            for process in heads:
                self.kill(process)


def random_actions(rng, processes, count):
    keys = KEYS[: rng.randint(1, 3)]
    posters, readers = some(rng, processes, 2), some(rng, processes, 4)
    usual = {key: rng.choice([None, "global", *SCOPES]) for key in keys}
    modes = ["plain"] * 4 + ["optional", "immediate", "immediate", "get_refresh_cache"]
    kinds = {"put": 5, "commit": 4, "get": 9, "fence": rng.choice([0, 2, 3]), "sleep": 1}
    for serial, kind in enumerate(rng.choices(list(kinds), list(kinds.values()), k=count)):
        poster, key, nb = rng.choice(posters), rng.choice(keys), rng.random() < 0.4
        if kind == "put":
            scope = usual[key] if rng.random() < 0.8 else rng.choice(SCOPES)
            yield kind, dict(by=poster, key=key, value=f"{key}{serial}", scope=scope)
        elif kind == "commit":
            yield kind, dict(by=poster)
        elif kind == "get":
            yield kind, dict(by=rng.choice(readers), poster=poster, key=key, mode=rng.choice(modes),
                             timeout=rng.choice([None, 0, 1, 1, 1, 2, 3]), nb=nb)
        elif kind == "fence":
            members = list(dict.fromkeys([poster, *some(rng, readers, 4), rng.choice(processes)]))
            whole = rng.random() < 0.4
            if whole:
                members = [p for p in processes if p.job in [m.job for m in members]]
            yield kind, dict(members=members, whole=whole, nb=nb,
                             collect=rng.choice([True, True, True, False, None]))
        else:
            yield kind, dict(ms=1000)
