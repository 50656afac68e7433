"""Values survive the trip between two ranks, and malformed ones are refused by their field."""

from pmix import *


def value(held, val_type):
    return {"value": held, "val_type": val_type}


def array(val_type, *items):
    return value({"type": val_type, "array": list(items)}, PMIX_DATA_ARRAY)


PROC = {"nspace": "ocean", "rank": 3}
BYTES = {"bytes": b"a\0\xff", "size": 3}
INFO = {"key": "inner", "flags": PMIX_INFO_REQD, **array(PMIX_STRING, "x", "")}
# The forms are those of the Standard's table of Python's data types.
VALUES = [
    value(True, PMIX_BOOL),
    value("grüß", PMIX_STRING),
    value(-128, PMIX_INT8),
    value(-(2**63), PMIX_INT64),
    value(2**64 - 1, PMIX_UINT64),
    value(0.5, PMIX_FLOAT),
    value(0.1, PMIX_DOUBLE),
    value(PMIX_ERR_TIMEOUT, PMIX_STATUS),
    value({"sec": 5, "usec": 7}, PMIX_TIMEVAL),
    value(PROC, PMIX_PROC),
    value(BYTES, PMIX_BYTE_OBJECT),
    value({"envar": "PATH", "value": "/bin", "separator": ":"}, PMIX_ENVAR),
    value({"proc": PROC, "hostname": "n", "executable": "e", "pid": 9, "exitcode": 1, "state": 2}, PMIX_PROC_INFO),
    value({"view": PMIX_COORD_LOGICAL_VIEW, "coord": [1, 2]}, PMIX_COORD),
    value({"uuid": "u", "osname": "o", "endpt": BYTES}, PMIX_ENDPOINT),
    value({"source": "hwloc", "cpus": [0, 2, 3]}, PMIX_PROC_CPUSET),
    array(PMIX_UINT16),
    array(PMIX_PROC, PROC, PROC),
    array(PMIX_INFO, INFO, INFO),
]

client = PMIxClient()
_, me = client.init()
for index, one in enumerate(VALUES):
    assert client.put(PMIX_GLOBAL, f"v{index}", one) == PMIX_SUCCESS, one
client.commit()
for index, one in enumerate(VALUES):
    got = client.get({**me, "rank": 1 - me["rank"]}, f"v{index}")
    assert got == (PMIX_SUCCESS, one), got

flat, nested = f"flat{me['rank']}", f"nested{me['rank']}"
assert client.publish([{"key": flat, **value(1, PMIX_INT)}, {"key": nested, "value": value(2, PMIX_INT)}]) == 0
assert client.lookup([{"key": flat, "value": value(None, PMIX_UNDEF)}, {"key": nested}]) == (
    PMIX_SUCCESS,
    [{"key": flat, "proc": me, "value": value(1, PMIX_INT)}, {"key": nested, "proc": me, **value(2, PMIX_INT)}],
)


def put(one):
    return lambda: client.put(PMIX_GLOBAL, "k", one)


def fence(*directives):
    return lambda: client.fence(None, list(directives))


endless = array(PMIX_INFO)
endless["value"]["array"].append({"key": "k", **endless})

MALFORMED = [
    (put(42), "PMIx_Put: value must be a dictionary, not int"),
    (put({"value": 1}), "PMIx_Put: value['val_type'] is missing"),
    (put(value(1, 999)), "value['val_type'] must be a data type"),
    (put(value(256, PMIX_UINT8)), "value['value'] must be from 0 to 255, not 256"),
    (put(value("1", PMIX_INT)), "value['value'] must be an integer, not str"),
    (put(value(1e300, PMIX_FLOAT)), "value['value'] is too large"),
    (put(value("a\0b", PMIX_STRING)), "value['value'] holds a NUL"),
    (put(value({"bytes": b"a", "size": 2}, PMIX_BYTE_OBJECT)), "value['value']['size'] is 2"),
    (put(array(PMIX_PROC, PROC, {"nspace": "a"})), "value['value']['array'][1]['rank'] is missing"),
    (put(endless), "PMIx_Put: value is nested too deeply"),
    (fence({"key": "k", "value": True}), "PMIx_Fence: directives[0]['val_type'] is missing"),
    (fence({"key": "k", "value": {"value": True}}), "directives[0]['value']['val_type'] is missing"),
    (fence({"key": "k" * 512, **value(1, PMIX_INT)}), "directives[0]['key'] is longer than 511"),
    (lambda: client.fence(PROC), "peers must be a list, not dict"),
    (lambda: client.lookup([{"value": None}]), "PMIx_Lookup: data[0]['key'] is missing"),
    (lambda: client.query([{"keys": "k"}]), "queries[0]['keys'] must be a list of strings"),
    (lambda: client.query([{"keys": [], "qualifers": []}]), "queries[0]['qualifers'] is not a field"),
    (lambda: client.fence_nb(None, None, None), "callback must be a function"),
]
for call, message in MALFORMED:
    try:
        call()
    except PMIxArgumentError as error:
        assert message in str(error), error
    else:
        raise AssertionError(message)

client.fence()
client.finalize()
print(len(VALUES), "values,", len(MALFORMED), "refusals")
