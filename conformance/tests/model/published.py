"""Publish, lookup and unpublish, from the documents alone: a list that every call searches."""

from collections import Counter, namedtuple
from itertools import permutations

from cluster import SETTLE, USERS, Model, Open, names, some

Range = namedtuple("Range", "name members")  # no name: the directive is left out
Datum = namedtuple("Datum", "key value publisher range persistence uids gids")
Lookup = namedtuple("Lookup", "keys range wait nb step start timeout expired", defaults=[None] * 4)
# Narrowest first, with what two processes in that range have in common.
SHARED = {"proc_local": "name", "local": "node", "namespace": "job", "session": "session",
          "global": None}
LASTS_WITH = {"proc": "name", "app": "app", "session": "session"}
PERSISTENCES = ["first_read", "indef", *LASTS_WITH]
KEYS = ["k", "l", "m"]
MOST_WAITING = 4  # every order of them is tried

RULES = [
    *(f"call: {verb}{nb}" for verb in ["publish", "lookup", "unpublish"] for nb in ["", "_nb"]),
    *(f"{side}'s range {verdict}: {name}" for side in ["publisher", "requester"]
      for verdict, extra in [("admits", "global"), ("excludes", "rm")]
      for name in ["proc_local", "local", "namespace", "session", "custom", extra]),
    *(f"lookup: {status}" for status in ["SUCCESS", "NOT_FOUND", "NO_PERMISSIONS"]),
    *(f"lookup: some keys, {form}" for form in ["_nb", "manual", "standard"]),
    *(f"persistence: {name} removes" for name in ["first_read", *LASTS_WITH]),
    *(f"persistence: {name} outlives its publisher" for name in PERSISTENCES if name != "proc"),
    "lookup: the narrowest wins", "lookup: TIMEOUT alone does not wait",
    "lookup: racing readers differ", "access: another user, manual",
    "access: another user, standard", "access: a list admits", "access: a list excludes",
    "publish: DUPLICATE_KEY", "publish: a duplicate stores nothing",
    "publish: same key and range, elsewhere", "unpublish: removes", "unpublish: all keys",
    "unpublish: spares another's", "unpublish: spares another range", "wait: TIMEOUT",
    "wait: answered by a later publish", "wait: for fewer than all keys",
    "wait: not answered by hidden data", "wait: ends with its process",
    "wait: one of several gets FIRST_READ",
]


def name_of(extent):
    return extent.name or "session"


def within(extent, origin, other):
    name = name_of(extent)
    if name in SHARED:
        return name == "global" or getattr(origin, SHARED[name]) == getattr(other, SHARED[name])
    return other in extent.members


def directives(extent, **others):
    given = {"range": extent.name, "event_custom_range": names(extent.members) or None, **others}
    return {name: value for name, value in given.items() if value is not None}


class Published(Model):
    def __init__(self, processes, profile):
        super().__init__(processes, profile)
        self.store = []

    def permits(self, datum, reader, rules):
        if reader.uid != datum.publisher.uid:
            rules[f"access: another user, {self.profile}"] += 1
            if self.profile == "manual":
                return False
        lists = [(reader.uid, datum.uids), (reader.gid, datum.gids)]
        verdicts = {own in listed for own, listed in lists if listed}
        if len(verdicts) == 2:
            raise Open  # whether one of two lists is enough
        for verdict in verdicts:
            rules[f"access: a list {'admits' if verdict else 'excludes'}"] += 1
        return False not in verdicts

    def matches(self, datum, reader, extent, rules):
        sides = [("publisher", datum.range, within(datum.range, datum.publisher, reader)),
                 ("requester", extent, within(extent, reader, datum.publisher))]
        for (side, given, inside), (_, _, other) in zip(sides, reversed(sides), strict=True):
            if other:
                rules[f"{side}'s range {'admits' if inside else 'excludes'}: {name_of(given)}"] += 1
        return all(inside for _, _, inside in sides)

    def answer(self, store, reader, call, rules):
        """Returns the expectation, or None if the call waits; and what is left in the store."""
        found, denied = [], 0
        for key in call.keys:
            matched = [d for d in store if d.key == key and self.matches(d, reader, call.range, rules)]
            allowed = [d for d in matched if self.permits(d, reader, rules)]
            denied += bool(matched and not allowed)
            if len(allowed) > 1:
                if any(d.range.name == "custom" for d in allowed):
                    raise Open  # how narrow a custom range is
                allowed.sort(key=lambda d: list(SHARED).index(name_of(d.range)))
                rules["lookup: the narrowest wins"] += 1
            found += allowed[:1]
        if call.wait is not None:
            if len(found) < ((self.profile == "standard" and call.wait) or len(call.keys)):
                return None, store
            rules["wait: for fewer than all keys"] += len(found) < len(call.keys)
        expect = self.expectation(call, found, denied, rules)
        taken = [d for d in found if d.persistence == "first_read"]
        rules["persistence: first_read removes"] += len(taken)
        for datum in found:
            if datum.publisher not in self.living:
                rules[f"persistence: {datum.persistence} outlives its publisher"] += 1
        return expect, [d for d in store if d not in taken]

    def expectation(self, call, found, denied, rules):
        missing = [key for key in call.keys if key not in [d.key for d in found]]
        if found and missing:
            form = "_nb" if call.nb else self.profile
            status = "SUCCESS" if form == "manual" else "PARTIAL_SUCCESS"
            rules[f"lookup: some keys, {form}"] += 1
        else:
            refusal = "NO_PERMISSIONS" if denied == len(call.keys) else "NOT_FOUND"
            status = "SUCCESS" if found else refusal
            rules[f"lookup: {status}"] += 1
        expect = {"status": status, "missing": missing, "values": {d.key: d.value for d in found},
                  "publishers": {d.key: d.publisher.name for d in found}}
        return {name: value for name, value in expect.items() if value}

    @staticmethod
    def may_compete(store):
        return any(datum.persistence == "first_read" for datum in store)

    def in_every_order(self, store, calls):
        """Yields the answers, the store and the rules used, for each order of serving the calls."""
        for order in permutations(calls) if self.may_compete(store) else [calls]:
            left, answers, rules = store, {}, Counter()
            for reader in order:
                answers[reader], left = self.answer(left, reader, calls[reader], rules)
            yield answers, left, rules

    def publish(self, by, data, extent, persistence, uids, gids, nested, nb):
        self.need_idle(by)
        rivals = [d for d in self.store if d.key in data and name_of(d.range) == name_of(extent)]
        if rivals and name_of(extent) not in SHARED:
            raise Open  # when two custom or RM ranges are the same
        duplicates = [d for d in rivals if within(extent, by, d.publisher)]
        new = [Datum(key, value, by, extent, persistence or "app", uids, gids)
               for key, value in data.items() if not duplicates]
        first, *others = self.in_every_order(self.store + new, self.waiting)
        if any(other[:2] != first[:2] for other in others):
            raise Open  # which waiting reader is served first; see contest()
        answers, self.store, rules = first
        access = {f"PMIX_ACCESS_{name}": {"uint32": ids}
                  for name, ids in [("USERIDS", uids), ("GRPIDS", gids)] if ids}
        access = {"access_permissions": access} if access and nested else access
        info = directives(extent, persistence=persistence, **access)
        step = self.call([by], "publish", {"data": data, "info": info}, nb)
        if duplicates:
            step["expect"] = "DUPLICATE_KEY"
            self.rules["publish: DUPLICATE_KEY"] += 1
            self.rules["publish: a duplicate stores nothing"] += len(duplicates) < len(data)
            return
        self.rules += rules
        self.rules["publish: same key and range, elsewhere"] += bool(rivals)
        for reader, expect in answers.items():
            if expect:
                self.release(reader, expect)
                self.rules["wait: answered by a later publish"] += 1
            elif len(self.waiting[reader].keys) == 1 and self.waiting[reader].keys[0] in data:
                self.rules["wait: not answered by hidden data"] += 1
        if answers:
            self.sleep(SETTLE)

    def lookup(self, by, keys, extent, wait, timeout, nb):
        self.need_idle(by)
        if wait is not None and len(self.waiting) == MOST_WAITING:
            raise Open
        call, rules = Lookup(keys, extent, wait, nb), Counter()
        expect, self.store = self.answer(self.store, by, call, rules)
        self.rules += rules
        info = directives(extent, wait=wait, timeout=timeout)
        step = self.call([by], "lookup", {"keys": keys, "info": info}, nb)
        if expect:
            step["expect"] = {**expect, "elapsed": "0ms..1ms"}
            self.rules["lookup: TIMEOUT alone does not wait"] += bool(
                timeout and wait is None and "missing" in expect)
        else:
            expired = {"status": "TIMEOUT", "missing": keys}
            self.hold(by, call._replace(step=step, start=self.now, timeout=timeout, expired=expired))

    def race(self, readers, key, extent, nb):
        """Several processes look one key up at once."""
        self.need_idle(*readers)
        calls = dict.fromkeys(readers, Lookup([key], extent, None, nb))
        results = [(sorted(answers.values(), key=repr), left)
                  for answers, left, _ in self.in_every_order(self.store, calls)]
        if any(result != results[0] for result in results):
            raise Open
        answers, self.store = results[0]
        outcomes = {repr(a): {**a, "count": answers.count(a)} for a in answers}
        step = self.call(readers, "lookup", {"keys": [key], "info": directives(extent)}, nb)
        step["expect"] = {"outcomes": list(outcomes.values())}
        self.rules["lookup: racing readers differ"] += len(outcomes) > 1

    def contest(self, by, readers, key, nb):
        """Several processes wait for a new key, which is then published for its first reader."""
        self.need_idle(by, *readers)
        if by in readers:
            raise Open
        able = [r for r in readers if self.profile == "standard" or r.uid == by.uid]
        if not able:
            raise Open
        info = {"range": "global", "wait": 0, "timeout": 1}
        outcomes = [{"count": 1, "values": {key: "won"}},
                    {"count": len(readers) - 1, "status": "TIMEOUT"}]
        self.call(readers, "lookup", {"keys": [key], "info": info}, nb).update(
            background=True, expect={"outcomes": [o for o in outcomes if o["count"]]})
        self.sleep(SETTLE)
        info = {"range": "global", "persistence": "first_read"}
        self.call([by], "publish", {"data": {key: "won"}, "info": info})
        self.sleep(1000)
        self.rules["wait: one of several gets FIRST_READ"] += len(able) > 1

    def unpublish(self, by, keys, extent, nb):
        self.need_idle(by)
        named = [d for d in self.store if keys is None or d.key in keys]
        ranged = [d for d in named if name_of(d.range) == name_of(extent)]
        gone = [d for d in ranged if d.publisher == by]
        if any(set(d.range.members) != set(extent.members) for d in gone):
            raise Open
        self.store = [d for d in self.store if d not in gone]
        step = self.call([by], "unpublish", {"keys": keys or {}, "info": directives(extent)}, nb)
        if not gone or len(gone) < len(keys or []):
            step["expect"] = ["SUCCESS", "NOT_FOUND"]
        self.rules["unpublish: removes"] += bool(gone)
        self.rules["unpublish: all keys"] += bool(gone) and keys is None
        self.rules["unpublish: spares another's"] += len(gone) < len(ranged)
        self.rules["unpublish: spares another range"] += any(
            d.publisher == by and d not in gone for d in named)

    def end(self, by, how):
        if by not in self.living:
            raise Open
        if how == "kill" or by in self.waiting:
            self.kill(by)
        else:
            if how == "finalize":
                self.call([by], "finalize", {})
            self.call([by], "exit", 0)
        self.living.remove(by)
        for datum in list(self.store):
            field = LASTS_WITH.get(datum.persistence)
            if field and getattr(datum.publisher, field) not in [getattr(p, field) for p in self.living]:
                self.store.remove(datum)
                self.rules[f"persistence: {datum.persistence} removes"] += 1
        self.sleep(SETTLE)


def random_actions(rng, processes, count):
    keys = KEYS[: rng.randint(1, 3)]
    # Each scenario has its own mix, so that some are full of what others lack.
    ranges = [None, "global", *rng.choices([*SHARED, *SHARED, "custom", "rm"], k=rng.randint(0, 5))]
    kinds = {"publish": 6, "lookup": 9, "race": 1, "unpublish": rng.choice([0, 3]), "sleep": 1,
             "contest": 0.3, "end": rng.choice([0, 1, 4])}
    for serial, kind in enumerate(rng.choices(list(kinds), list(kinds.values()), k=count)):
        by, nb, name = rng.choice(processes), rng.random() < 0.4, rng.choice(ranges)
        extent = Range(name, tuple(some(rng, processes, 4)) if name == "custom" else ())
        asked = some(rng, keys, rng.choice([1, 3]))
        if kind == "publish":
            uids, gids = (some(rng, sorted(set(ids)), 2) if rng.random() < 0.15 else None
                          for ids in zip(*USERS, strict=True))
            yield kind, dict(by=by, data={key: f"{key}{serial}" for key in asked}, extent=extent,
                             persistence=rng.choice([None, *PERSISTENCES]), uids=uids, gids=gids,
                             nested=rng.random() < 0.5, nb=nb)
        elif kind == "lookup":
            wait = rng.randint(0, len(asked)) if rng.random() < 0.3 else None
            yield kind, dict(by=by, keys=asked, extent=extent, wait=wait, nb=nb,
                             timeout=rng.choice([None, 0, 1, 1, 2, 3]))
        elif kind == "race":
            yield kind, dict(readers=some(rng, processes, 3), key=asked[0], extent=extent, nb=nb)
        elif kind == "contest":
            yield kind, dict(by=by, readers=some(rng, processes, 3), key=f"prize{serial}", nb=nb)
        elif kind == "unpublish":
            yield kind, dict(by=by, keys=rng.choice([asked, asked, None]), extent=extent, nb=nb)
        elif kind == "end":
            yield kind, dict(by=by, how=rng.choice(["finalize", "exit", "kill"]))
        else:
            yield kind, dict(ms=1000)
