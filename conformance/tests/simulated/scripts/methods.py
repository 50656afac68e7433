"""Calls the methods of every family, in both their forms, as two ranks or as a child of theirs."""

import queue
import sys

from pmix import *

client = PMIxClient()
_, me = client.init()
if sys.argv[1:] == ["child"]:
    print("child", me["rank"])
    sys.exit(client.finalize())


def info(key, value, val_type):
    return {"key": key, "value": value, "val_type": val_type}


def answer(method, *arguments):
    """What the non-blocking form gives its callback."""
    answers = queue.Queue()
    assert getattr(client, method + "_nb")(*arguments, lambda *got: answers.put(got), "mine") == PMIX_SUCCESS, method
    *results, cbdata = answers.get()
    assert cbdata == "mine"
    return tuple(results) if len(results) > 1 else results[0]


def blocking(method, *arguments):
    return getattr(client, method)(*arguments)


def same(got, expected):
    assert got == expected, got


job = [{**me, "rank": PMIX_RANK_WILDCARD}]
seven = {"value": 7, "val_type": PMIX_INT}
key = f"key{me['rank']}"
for call in blocking, answer:
    same(call("get", job[0], PMIX_JOB_SIZE, []), (0, {"value": 2, "val_type": PMIX_UINT32}))
    same(call("get", me, "absent", [info(PMIX_OPTIONAL, True, PMIX_BOOL)]), (PMIX_ERR_NOT_FOUND, None))
    same(call("publish", [{"key": key, **seven}]), 0)
    same(answer("lookup", [key], []), (0, [{"key": key, "proc": me, **seven}]))
    same(call("unpublish", [key], []), 0)
    same(client.lookup([{"key": key}])[0], PMIX_ERR_NOT_FOUND)
    status, results = call("query", [{"keys": [PMIX_QUERY_NAMESPACES]}])
    assert status == 0 and "app" in str(results), results
    same([call(method, job, []) for method in ("fence", "connect", "disconnect")], [0, 0, 0])
    status, results = call("group_construct", "pair", None, [info(PMIX_GROUP_ASSIGN_CONTEXT_ID, True, PMIX_BOOL)])
    assert status == 0 and PMIX_GROUP_CONTEXT_ID in [result["key"] for result in results], results
    same(call("group_destruct", "pair", []), 0)
    status, credential, *_ = call("get_credential", [])
    status, results = call("validate_credential", credential, [])
    assert status == 0 and PMIX_USERID.decode() in [result["key"] for result in results], results
    same(call("log", [info(PMIX_LOG_STDERR, "logged", PMIX_STRING)], []), 0)
    same(call("job_control", job, [info(PMIX_JOB_CTRL_RESUME, True, PMIX_BOOL)])[0], 0)
    nodes = [info(PMIX_ALLOC_NUM_NODES, 99, PMIX_UINT64)]
    same(call("allocation_request", PMIX_ALLOC_NEW, nodes)[0], PMIX_ERR_OUT_OF_RESOURCE)
    beats = [info(PMIX_MONITOR_HEARTBEAT, True, PMIX_BOOL)], PMIX_MONITOR_HEARTBEAT_ALERT
    same(call("monitor", *beats, [info(PMIX_MONITOR_HEARTBEAT_TIME, 5, PMIX_UINT32)])[0], 0)
    if me["rank"] == 0:
        status, nspace = call("spawn", [], [{"cmd": sys.executable, "argv": ["python3", __file__, "child"]}])
        assert status == 0 and nspace not in ("", "app"), (status, nspace)

events = queue.Queue()


def first(refid, code, source, infos, results):
    return PMIX_EVENT_PARTIAL_ACTION_TAKEN, [info("note", "seen", PMIX_STRING)]


def second(refid, code, source, infos, results):
    events.put((refid, code, source, [result["value"] for result in results if result["key"] == "note"]))
    return PMIX_EVENT_ACTION_COMPLETE, None


code = PMIX_EXTERNAL_ERR_BASE - 1
client.register_event_handler([code], [], first)
status, refid = client.register_event_handler([code], [], second)
same(client.notify_event(code, me, PMIX_RANGE_PROC_LOCAL, []), 0)
same(events.get(), (refid, code, me, ["seen"]))
same(client.deregister_event_handler(refid), 0)

same(client.store_internal(None, "own", seven), 0)
same(client.get(me, "own"), (0, seven))
same(client.resolve_peers(None, "app"), (0, [{"nspace": "app", "rank": rank} for rank in (0, 1)]))
same(client.load_topology(), 0)
same(client.parse_cpuset_string("hwloc:0-3"), (0, {"source": "hwloc", "cpus": [0, 1, 2, 3]}))

status, buffer = client.data_pack(None, seven)
status, buffer = client.data_pack(buffer, {"key": "k", **seven})
status, copy = client.data_load(None, client.data_unload(client.data_copy_payload(None, buffer)[1])[1])
for one in buffer, copy:
    same(client.data_unpack(one, PMIX_VALUE), (0, seven))
    same(client.data_unpack(one, PMIX_INFO), (0, {"key": "k", "flags": 0, **seven}))
    same(client.data_unpack(one, PMIX_INFO), (PMIX_ERR_UNPACK_READ_PAST_END_OF_BUFFER, None))
same(client.data_copy(seven), (0, seven))
assert client.data_print("is: ", seven)[1].startswith("is: ")
same(client.data_decompress(client.data_compress(bytes(9000))[1]), (0, bytes(9000)))
same(client.data_compress(b"small"), (PMIX_ERR_NOT_AVAILABLE, None))

same(client.error_code(client.error_string(PMIX_ERR_NOT_FOUND)), PMIX_ERR_NOT_FOUND)
same(client.get_attribute_string("PMIX_UNIV_SIZE"), "pmix.univ.size")
same(client.get_attribute_name("pmix.univ.size"), "PMIX_UNIV_SIZE")
same(client.data_type_string(PMIX_UINT32), "PMIX_UINT32")
assert "app" in client.proc_string(me)[1]

client.fence()
same((client.initialized(), client.finalize(), client.initialized()), (1, 0, 0))
print("done")
