"""The Python side of the growth table: `workloads.py NAME,... ROUNDS ITEMS SIZE`. It does what workloads.c does."""

from __future__ import annotations

import queue
import sys
import time
from typing import Any

import pmix as p

CODE, FIRST_OF_MANY_CODES, HARMLESS_SIGNAL = 7001, 70000, 28
rounds, items, size = map(int, sys.argv[2:])
client: Any = p.PMIxClient()
called: queue.SimpleQueue[Any] = queue.SimpleQueue()


def ok(result: Any) -> Any:
    """What a call gives beside its status."""
    status, given = result if isinstance(result, tuple) else (result, None)
    assert status == p.PMIX_SUCCESS, status
    return given


def proc(number: int) -> dict[str, Any]:
    return {"nspace": me["nspace"], "rank": number}


def info(key: str, value: Any = True, val_type: int = p.PMIX_BOOL) -> dict[str, Any]:
    return {"key": key, "value": value, "val_type": val_type}


me = ok(client.init())
rank, nspace, job = me["rank"], me["nspace"], proc(p.PMIX_RANK_WILDCARD)
ranks = ok(client.get(job, p.PMIX_JOB_SIZE))["value"]
after = (rank + 1) % ranks
pair = [proc(rank % max(ranks // 2, 1) + half) for half in (0, ranks // 2)]
turn = 0


def text_of(number: int) -> str:
    return str(number).ljust(size, "x")


def put(key: str, number: int) -> None:
    ok(client.put(p.PMIX_GLOBAL, key, {"value": text_of(number), "val_type": p.PMIX_STRING}))


def collect() -> None:
    ok(client.commit())
    ok(client.fence([], [info(p.PMIX_COLLECT_DATA)]))


def get(owner: int, key: str, number: int, *directives: Any) -> None:
    assert ok(client.get(proc(owner), key, directives))["value"] == text_of(number)


def publish(key: str, number: int, *directives: Any) -> None:
    ok(client.publish([info(key, text_of(number), p.PMIX_STRING), *directives]))


def look_up(key: str, number: int, *directives: Any) -> None:
    assert ok(client.lookup([{"key": key}], directives))[0]["value"] == text_of(number)


def on_event(refid: int, code: int, source: Any, infos: Any, results: Any) -> tuple[int, None]:
    called.put((code, source["rank"]))
    return p.PMIX_EVENT_ACTION_COMPLETE, None


def listen_from_the_start(code: int) -> None:
    if turn == 0:
        ok(client.register_event_handler([code], [], on_event))
        collective_fence()


def count_under(results: Any, key: str) -> int:
    """The length of the array under the key, at any depth; or 1 for any other value."""
    found = 0
    for result in results:
        array = result["value"] if result["val_type"] == p.PMIX_DATA_ARRAY else None
        if result["key"] == key:
            found += len(array["array"]) if array else 1
        elif array and array["type"] == p.PMIX_INFO:
            found += count_under(array["array"], key)
    return found


def core_init() -> None:
    ok(client.init())
    assert client.initialized()
    ok(client.finalize())


def data_pack() -> None:
    buffer = None
    for i in range(items):
        buffer = ok(client.data_pack(buffer, {"value": text_of(i), "val_type": p.PMIX_STRING}))
    for i in range(items):
        assert ok(client.data_unpack(buffer, p.PMIX_VALUE))["value"] == text_of(i)


def keyval_exchange() -> None:
    put(f"k{turn}", rank)
    collect()
    get(after, f"k{turn}", after)


def keyval_direct() -> None:
    put(f"d{turn}", rank)
    ok(client.commit())
    collective_fence()
    get(after, f"d{turn}", after, info(p.PMIX_GET_REFRESH_CACHE))
    collective_fence()


def keyval_keys() -> None:
    for i in range(items):
        put(f"k{i}", i)
    collect()
    for i in range(items):
        get(after, f"k{i}", i)


def keyval_wait() -> None:
    if rank == 0:
        time.sleep(1)
        put("k", 0)
        ok(client.commit())
    get(0, "k", 0)


def jobinfo_get() -> None:
    assert ok(client.get(job, p.PMIX_JOB_SIZE))["value"] == ranks
    ok(client.get(job, p.PMIX_UNIV_SIZE))
    ok(client.get(proc(after), p.PMIX_HOSTNAME))
    ok(client.get(proc(after), p.PMIX_LOCAL_RANK))


def jobinfo_resolve() -> None:
    assert me in ok(client.resolve_peers(None, nspace))
    assert ok(client.resolve_nodes(nspace)).startswith("n1")


def collective_fence() -> None:
    ok(client.fence())


def connect_among(procs: Any) -> None:
    ok(client.fence(procs))
    ok(client.connect(procs))
    ok(client.disconnect(procs))


def collective_connect() -> None:
    connect_among([job])


def collective_list() -> None:
    connect_among([proc(each) for each in range(ranks)])


def collective_pairs() -> None:
    connect_among(pair)


def publish_exchange() -> None:
    publish(f"{nspace}.{rank}", rank)
    collective_fence()
    look_up(f"{nspace}.{after}", after)
    collective_fence()
    ok(client.unpublish([f"{nspace}.{rank}"]))


def publish_keys() -> None:
    for i in range(items):
        publish(f"{rank}.{i}", i)
    for i in range(items):
        look_up(f"{rank}.{i}", i)
    for i in range(items):
        ok(client.unpublish([f"{rank}.{i}"]))


def publish_namesakes() -> None:
    own = info(p.PMIX_RANGE, p.PMIX_RANGE_PROC_LOCAL, p.PMIX_DATA_RANGE)
    publish("own", rank, own)
    look_up("own", rank, own)


def publish_wait() -> None:
    if rank == 0:
        time.sleep(1)
        publish("k", 0)
    look_up("k", 0, info(p.PMIX_WAIT))


def publish_pending() -> None:
    for i in range(items):
        ok(client.lookup_nb([f"{rank}.{i}"], [info(p.PMIX_WAIT)], lambda status, *rest: called.put(status)))
    for i in reversed(range(items)):
        publish(f"{rank}.{i}", i)
    for _ in range(items):
        ok(called.get())


def query_own_job(key: str, wanted: int) -> None:
    qualifiers = [info(p.PMIX_NSPACE, nspace, p.PMIX_STRING), info(p.PMIX_QUERY_REFRESH_CACHE)]
    assert count_under(ok(client.query([{"keys": [key], "qualifiers": qualifiers}])), key) == wanted


def query_status() -> None:
    query_own_job(p.PMIX_QUERY_JOB_STATUS, 1)


def query_table() -> None:
    query_own_job(p.PMIX_QUERY_PROC_TABLE, ranks)


def query_batch() -> None:
    key = p.PMIX_QUERY_NAMESPACES
    queries = [{"keys": [key], "qualifiers": [info("my.n", i, p.PMIX_UINT32)]} for i in range(items)]
    assert count_under(ok(client.query(queries)), key) == items


def event_neighbour() -> None:
    details = [info(p.PMIX_EVENT_CUSTOM_RANGE, proc(after), p.PMIX_PROC), info("my.text", text_of(0), p.PMIX_STRING)]
    listen_from_the_start(CODE)
    ok(client.notify_event(CODE, me, p.PMIX_RANGE_CUSTOM, details))
    assert called.get() == (CODE, (rank - 1) % ranks)


def event_broadcast() -> None:
    listen_from_the_start(CODE)
    if rank == 0:
        ok(client.notify_event(CODE, me, p.PMIX_RANGE_NAMESPACE))
    assert called.get() == (CODE, 0)


def event_all() -> None:
    listen_from_the_start(CODE)
    ok(client.notify_event(CODE, me, p.PMIX_RANGE_NAMESPACE))
    assert len({called.get() for _ in range(ranks)}) == ranks


def event_handlers() -> None:
    codes = range(FIRST_OF_MANY_CODES, FIRST_OF_MANY_CODES + items)
    refs = [ok(client.register_event_handler([code], [], on_event)) for code in codes]
    for code in codes:
        ok(client.notify_event(code, me, p.PMIX_RANGE_PROC_LOCAL))
        assert called.get() == (code, rank)
    for ref in refs:
        ok(client.deregister_event_handler(ref))


def construct(group: str, procs: Any) -> None:
    results = ok(client.group_construct(group, procs, [info(p.PMIX_GROUP_ASSIGN_CONTEXT_ID)]))
    assert count_under(results, p.PMIX_GROUP_MEMBERSHIP) == len(procs)


def group_construct() -> None:
    construct(f"g{nspace}", [job])
    ok(client.fence([{**job, "nspace": f"g{nspace}"}]))
    ok(client.group_destruct(f"g{nspace}"))


def group_list() -> None:
    construct("g", [proc(each) for each in range(ranks)])
    ok(client.group_destruct("g"))


def group_pairs() -> None:
    group = f"{nspace}.{pair[0]['rank']}"
    construct(group, pair)
    collective_fence()
    ok(client.group_destruct(group))


def group_many() -> None:
    for i in range(items):
        construct(f"g{i}", [job])
    for i in range(items):
        ok(client.group_destruct(f"g{i}"))


def group_invite() -> None:
    listen_from_the_start(p.PMIX_GROUP_INVITED)
    if rank == 0:
        results = ok(client.group_invite("g", [job]))
    else:
        called.get()
        results = ok(client.group_join("g", proc(0), p.PMIX_GROUP_ACCEPT))
    assert count_under(results, p.PMIX_GROUP_MEMBERSHIP) == ranks
    ok(client.group_destruct("g"))


def group_leave() -> None:
    construct(f"g{turn}", [job])
    collective_fence()
    ok(client.group_leave(f"g{turn}"))


def spawn(jobs: int, children: int) -> None:
    words = [sys.executable, sys.argv[0], "collective.fence", "1", "1", "32"]
    for _ in range(jobs if rank == 0 else 0):
        ok(client.spawn([], [{"cmd": words[0], "argv": words, "maxprocs": children}]))


def spawn_job() -> None:
    spawn(1, items)


def spawn_many() -> None:
    spawn(items, 1)


def control_log() -> None:
    ok(client.log([info(p.PMIX_LOG_JOB_RECORD, text_of(turn), p.PMIX_STRING)]))


def control_signal() -> None:
    ok(client.job_control([proc(after)], [info(p.PMIX_JOB_CTRL_SIGNAL, HARMLESS_SIGNAL, p.PMIX_INT)]))
    collective_fence()


def control_monitor() -> None:
    terms = [info(p.PMIX_MONITOR_HEARTBEAT_TIME, 100, p.PMIX_UINT32), info(p.PMIX_MONITOR_ID, "m", p.PMIX_STRING)]
    ok(client.monitor(info(p.PMIX_MONITOR_HEARTBEAT), CODE, terms))
    ok(client.heartbeat())
    ok(client.monitor(info(p.PMIX_MONITOR_CANCEL, "m", p.PMIX_STRING), CODE))


def scheduler_extend() -> None:
    ok(client.allocation_request(p.PMIX_ALLOC_EXTEND, [info(p.PMIX_ALLOC_TIME, 1, p.PMIX_UINT32)]))


def hardware_local() -> None:
    ok(client.load_topology())
    distances = ok(client.compute_distances(ok(client.get_cpuset(p.PMIX_CPUBIND_PROCESS))))
    assert "gpu0" in [each["osname"] for each in distances]


def hardware_fabric() -> None:
    assert ok(client.fabric_register())
    ok(client.fabric_deregister())


def security_credential() -> None:
    assert count_under(ok(client.validate_credential(ok(client.get_credential()))), p.PMIX_USERID) == 1


def iof_print() -> None:
    print(text_of(turn))


def fault() -> None:
    ok(client.register_event_handler([p.PMIX_EVENT_PROC_TERMINATED], [], on_event))
    if rank == 0:
        time.sleep(2)
    assert client.fence() != p.PMIX_SUCCESS
    client.finalize()
    sys.exit(0)


for name in sys.argv[1].split(","):
    turn = 0
    while turn < rounds:
        globals()[name.replace(".", "_")]()
        turn += 1
    collective_fence()
ok(client.finalize())
