"""Groups by invitation, resource blocks, heartbeats, hardware and names, as four ranks on equipped.yaml."""

import queue
import time

from pmix import *

client = PMIxClient()
_, me = client.init()
rank = me["rank"]
ranks = [{**me, "rank": each} for each in range(4)]


def info(key, value, val_type):
    return {"key": key, "value": value, "val_type": val_type}


def answer(method, *arguments):
    """What the non-blocking form gives its callback."""
    answers = queue.Queue()
    same(getattr(client, method + "_nb")(*arguments, lambda *got: answers.put(got), None), PMIX_SUCCESS)
    *results, _ = answers.get()
    return tuple(results) if len(results) > 1 else results[0]


def blocking(method, *arguments):
    return getattr(client, method)(*arguments)


def same(got, expected):
    assert got == expected, got


def value_of(key, infos):
    return next(each["value"] for each in infos if each["key"] == key)


def events_of(code):
    events = queue.Queue()

    def handler(refid, status, source, infos, results):
        events.put((source, infos))
        return PMIX_EVENT_ACTION_COMPLETE, None

    same(client.register_event_handler([code], [], handler)[0], PMIX_SUCCESS)
    return events


def groups(call, name):
    client.fence()
    if rank == 0:
        status, results = call("group_invite", name, ranks[1:], [])
        same((status, value_of(PMIX_GROUP_MEMBERSHIP, results)["array"]), (PMIX_SUCCESS, ranks))
    else:
        leader, infos = invitations.get()
        same((leader, value_of(PMIX_GROUP_ID, infos)), (ranks[0], name))
        same(call("group_join", name, leader, PMIX_GROUP_ACCEPT, [])[0], PMIX_SUCCESS)
    same(client.fence([{"nspace": name, "rank": PMIX_RANK_WILDCARD}]), PMIX_SUCCESS)
    if rank == 3:
        same(call("group_leave", name, []), PMIX_SUCCESS)
    else:
        same(value_of(PMIX_EVENT_AFFECTED_PROC, departures.get()[1]), ranks[3])
        same(call("group_destruct", name, []), PMIX_SUCCESS)


def resource_blocks(call, name):
    def defined():
        return name in str(client.query([{"keys": [PMIX_QUERY_RES_BLOCKS], "qualifiers": fresh}]))

    fresh = [info(PMIX_QUERY_REFRESH_CACHE, True, PMIX_BOOL)]
    same(call("resource_block", PMIX_RESOURCE_BLOCK_DEFINE, name, [{"type": PMIX_DEVTYPE_GPU, "count": 2}], []), 0)
    assert defined()
    same(call("resource_block", PMIX_RESOURCE_BLOCK_DELETE, name, None, []), PMIX_SUCCESS)
    assert not defined()


def distances(call):
    gpus = [info(PMIX_DEVICE_TYPE, PMIX_DEVTYPE_GPU, PMIX_UINT64)]
    for cpus, closest in ([0, 1], "near"), ([6], "far"):
        status, found = call("compute_distances", {"source": "hwloc", "cpus": cpus}, gpus)
        same((status, sorted(device["osname"] for device in found)), (PMIX_SUCCESS, ["far", "near"]))
        first, second = sorted(found, key=lambda device: device["mindist"])
        same((first["osname"], first["type"]), (closest, PMIX_DEVTYPE_GPU))
        assert first["maxdist"] < second["mindist"], found


def fabric(call):
    def status_of(result):
        return result if call is answer else result[0]

    for vendor, identifier in ("ACME", "fast"), ("Other", "slow"):
        same(status_of(call("fabric_register", [info(PMIX_FABRIC_VENDOR, vendor, PMIX_STRING)])), PMIX_SUCCESS)
        same(value_of(PMIX_FABRIC_IDENTIFIER, client.fabric_info), identifier)
        same(status_of(call("fabric_update")), PMIX_SUCCESS)
        same(value_of(PMIX_FABRIC_NUM_DEVICES, client.fabric_info), 2)
        if call is answer:
            done = queue.Queue()
            status = client.fabric_deregister_nb(lambda status, statuses: statuses.put(status), done)
            assert status == PMIX_OPERATION_SUCCEEDED or status == done.get() == PMIX_SUCCESS, status
        else:
            same(client.fabric_deregister(), PMIX_SUCCESS)
        same(client.fabric_info, [])


def locality():
    own, other = (client.get(ranks[each], PMIX_LOCALITY_STRING)[1]["value"] for each in (rank, rank ^ 1))
    bits = PMIX_LOCALITY_SHARE_CORE | PMIX_LOCALITY_SHARE_PACKAGE
    for peer, shared in (own, bits), (other, PMIX_LOCALITY_SHARE_PACKAGE):
        status, mask = client.get_relative_locality(own, peer)
        same((status, mask & bits), (PMIX_SUCCESS, shared))
    first = 2 * (rank % 2)
    same(client.get_cpuset(PMIX_CPUBIND_PROCESS), (PMIX_SUCCESS, {"source": "hwloc", "cpus": [first, first + 1]}))


def heartbeats():
    alerts = events_of(PMIX_MONITOR_HEARTBEAT_ALERT)
    terms = [info(PMIX_MONITOR_HEARTBEAT_TIME, 2, PMIX_UINT32), info(PMIX_MONITOR_APP_CONTROL, True, PMIX_BOOL)]
    same(client.monitor([info(PMIX_MONITOR_HEARTBEAT, True, PMIX_BOOL)], PMIX_MONITOR_HEARTBEAT_ALERT, terms)[0], 0)
    for _ in range(10):
        same(client.heartbeat(), PMIX_SUCCESS)
        time.sleep(1)
    assert alerts.empty()
    alerts.get(timeout=10)


def names():
    for method, constant, text in [
        ("alloc_directive", PMIX_ALLOC_REAQUIRE, "REACQUIRE"),
        ("alloc_inheritance", PMIX_ALLOC_INHERIT_CHILD, "CHILD"),
        ("data_range", PMIX_RANGE_LOCAL, "AVAIL ON LOCAL NODE ONLY"),
        ("device_type", PMIX_DEVTYPE_GPU, "GPU"),
        ("group_operation", PMIX_GROUP_DESTRUCT, "DESTRUCT"),
        ("iof_channel", PMIX_FWD_STDOUT_CHANNEL | PMIX_FWD_STDERR_CHANNEL, "STDOUT STDERR "),
        ("job_state", PMIX_JOB_STATE_RUNNING, "RUNNING"),
        ("link_state", PMIX_LINK_UP, "ACTIVE"),
        ("persistence", PMIX_PERSIST_FIRST_READ, "DELETE ON FIRST ACCESS"),
        ("proc_state", PMIX_PROC_STATE_RUNNING, "PROC EXECUTING"),
        ("resource_block_directive", PMIX_RESOURCE_BLOCK_EXTEND, "EXTEND"),
        ("scope", PMIX_REMOTE, "SHARE ON REMOTE NODES ONLY"),
        ("value_comparison", PMIX_VALUE1_GREATER, "VALUE1 GREATER"),
    ]:
        same(blocking(method + "_string", constant), text)
    assert "REQUIRED" in client.info_directives_string(PMIX_INFO_REQD)
    for method, record, words in [
        ("app", {"cmd": "hello", "argv": ["hello", "world"], "maxprocs": 47, "info": []}, ["hello", "world", "47"]),
        ("info", info("my.key", 47, PMIX_UINT32), ["my.key", "47"]),
        ("resource_unit", {"type": PMIX_DEVTYPE_GPU, "count": 47}, ["GPU", "47"]),
        ("value", {"value": -47, "val_type": PMIX_INT32}, ["-47"]),
    ]:
        status, text = blocking(method + "_string", record)
        assert status == PMIX_SUCCESS and all(word in text for word in words), text


def progress():
    same(client.progress(), None)
    same(client.commit(), PMIX_SUCCESS)
    same(client.progress_thread_stop([info(PMIX_PROGRESS_THREAD_FLUSH, True, PMIX_BOOL)]), PMIX_SUCCESS)
    same(client.commit(), PMIX_ERR_NOT_AVAILABLE)


invitations, departures = events_of(PMIX_GROUP_INVITED), events_of(PMIX_GROUP_LEFT)
for form in blocking, answer:
    groups(form, form.__name__)
    resource_blocks(form, f"{form.__name__}{rank}")
    distances(form)
    fabric(form)
    same(client.load_topology(), PMIX_SUCCESS)
locality()
names()
if rank == 0:
    heartbeats()
client.fence()
progress()
same(client.finalize(), PMIX_SUCCESS)
print("done")
