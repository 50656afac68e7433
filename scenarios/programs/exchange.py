#!/usr/bin/env python3
"""Each rank shares values with its neighbour, looks up a service, and hears of an event."""

from __future__ import annotations

import threading
import time
from typing import Any

from pmix import *

STEP_DONE = PMIX_EXTERNAL_ERR_BASE - 1

client = PMIxClient()
status, me = client.init([])
rank = me["rank"]
heard = threading.Event()


def say(*words: Any) -> None:
    print(" ".join(str(word) for word in ("rank", rank, *words)) + "\n", end="", flush=True)


def info(key: str, value: Any, val_type: int) -> dict[str, Any]:
    return {"key": key, "value": value, "val_type": val_type}


def on_step(refid: int, code: int, source: Any, infos: Any, results: Any) -> tuple[int, None]:
    say("heard of step", [item["value"] for item in infos if item["key"] == "step"], "from rank", source["rank"])
    heard.set()
    return PMIX_EVENT_ACTION_COMPLETE, None


status, size = client.get({"nspace": me["nspace"], "rank": PMIX_RANK_WILDCARD}, PMIX_JOB_SIZE, [])
say("is one of", size)
neighbour = {"nspace": me["nspace"], "rank": (rank + 1) % size["value"]}
say("listens:", client.register_event_handler([STEP_DONE], [], on_step)[0])

values = {
    "port": {"value": 5000 + rank, "val_type": PMIX_UINT16},
    "label": {"value": f"worker-{rank}", "val_type": PMIX_STRING},
    "share": {"value": rank / 4, "val_type": PMIX_DOUBLE},
    "cores": {"value": {"type": PMIX_UINT32, "array": [2 * rank, 2 * rank + 1]}, "val_type": PMIX_DATA_ARRAY},
}
say("puts:", [client.put(PMIX_GLOBAL, key, value) for key, value in values.items()], client.commit())
if rank == 0:
    time.sleep(0.1)
    say("publishes:", client.publish([info("service", "tcp://ocean:7", PMIX_STRING)]))
say("fences:", client.fence([], [info(PMIX_COLLECT_DATA, True, PMIX_BOOL)]))

for key in values:
    say("gets", key, client.get(neighbour, key, []))
say("misses:", client.get(neighbour, "absent", [info(PMIX_OPTIONAL, True, PMIX_BOOL)]))
status, found = client.lookup([{"key": "service"}], [])
say("looks up", status, found[0]["key"], found[0]["value"], "of rank", found[0]["proc"]["rank"])
say("looks in vain:", client.lookup([{"key": "absent"}], [])[0])
status, peers = client.resolve_peers(None, me["nspace"])
say("shares a node with", [peer["rank"] for peer in peers])

say("notifies:", client.notify_event(STEP_DONE, me, PMIX_RANGE_PROC_LOCAL, [info("step", 10 * rank, PMIX_INT)]))
heard.wait()
client.fence([], [])
say("finalizes:", client.finalize([]))
