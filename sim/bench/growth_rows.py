"""The workloads of the growth table, and the axes along which each of them grows. growth.md has the method."""

from __future__ import annotations

from typing import Callable, NamedTuple


class Shape(NamedTuple):
    """In a workload's text, @RANKS stands for `ranks`, and so on; `fill` has a few more. <<k#>> stands for k0, k1 and
    so on, one for each item. The scenario's own short forms would keep older builds from running it."""

    ranks: int = 4  # of each job
    nodes: int = 2
    jobs: int = 1
    rounds: int = 1
    items: int = 1  # keys, handlers, or whatever else the workload has many of
    size: int = 32  # bytes


class Axis(NamedTuple):
    shape: Callable[[int], Shape]
    least: int  # the size that stands for start-up
    most: int  # for the larger run


def _items(most: int) -> Axis:
    return Axis(lambda n: Shape(items=n), 1, most)


AXES = {
    "ranks": Axis(lambda n: Shape(ranks=n, nodes=max(2, n // 100)), 4, 500_000),
    "neighbours": Axis(lambda n: Shape(ranks=n, nodes=1), 4, 50_000),
    "nodes": Axis(lambda n: Shape(ranks=n, nodes=n), 4, 100_000),
    "jobs": Axis(lambda n: Shape(ranks=16, jobs=n), 1, 1000),
    "rounds": Axis(lambda n: Shape(rounds=n), 1, 500_000),
    "members": Axis(lambda n: Shape(ranks=n, nodes=max(2, n // 100)), 4, 10_000),
    "keys": _items(100_000),
    "handlers": _items(100_000),
    "waiters": _items(100_000),
    "groups": _items(100_000),
    "steps": _items(100_000),
    "cases": Axis(lambda n: Shape(items=n), 2, 20_000),
    "children": _items(50_000),
    "spawns": _items(200),
    "bytes": Axis(lambda n: Shape(size=n), 32, 5_000_000),
}
SIZES = "ranks neighbours nodes jobs"
ALL = SIZES + " rounds"


class Workload(NamedTuple):
    name: str
    axes: str  # a ^2 marks one along which the answer itself is quadratic
    steps: str  # a YAML sequence without its brackets, which is taken in each round; empty if only programs have it
    before: str = ""  # steps that are taken once
    programs: str = ""  # "C" and "Python", if growth/workloads.* have it
    program: str = ""  # its name there, if that is another
    fault: str = ""  # which a scenario inflicts on those programs
    more: str = ""  # entries of `jobs`, and further sections
    status: int = 0
    least: int = 0  # in place of its axes' own


BOTH = "C Python"
NEXT = '"${namespace}:${next}"'
JOB = '"${namespace}:*"'
COLLECT = "{commit: {}}, {fence: {info: {collect_data: true}}}"
OWN = "${namespace}.${rank}"
HANDLER = "{register_event_handler: {name: h, codes: 7001}}"
TOOL = "- {namespace: t, tool: true, nodes: n1}"
WIRE_UP = f"""{{put: {{key: k, value: "${{rank}}"}}}}, {COLLECT},
    {{get: {{proc: {NEXT}, key: k}}, expect: {{value: "${{next}}"}}}}"""


def _fault(name: str, axes: str, fault: str, then: str) -> Workload:
    """All but rank 0 wait in a fence, and listen."""
    steps = f"""{{register_event_handler: {{name: h, codes: [PMIX_EVENT_PROC_TERMINATED, PMIX_ERR_LOST_CONNECTION]}}}},
        {{by: "a:1-@LAST", fence: {{}}, background: true, expect: [ANY_ERROR, TERMINATED]}},
        {{sleep: 1s}}, {{fault: {fault}}}, {then}"""
    return Workload(f"fault.{name}", axes, steps, programs=BOTH, program="fault", fault=fault)


WORKLOADS = [
    Workload("core.init", ALL, "{init: {}}, {initialized: {}}, {finalize: {}}", programs=BOTH),
    Workload(
        "core.server", "children",
        """{by: h, environment: {}}, {by: h, server_init: {module: {publish: SUCCESS}, info: {hostname: n0}}},
        {by: h, server_register_nspace: {nspace: c, nlocalprocs: @ITEMS, nodes: n0, ranks: "0-@TOP"}},
        {repeat: @ITEMS, steps: [{by: h, server_register_client: {proc: {nspace: c, rank: "${i}"}}},
                                 {by: h, server_setup_fork: {proc: {nspace: c, rank: "${i}"}}}]},
        {by: h, server_finalize: {}}""",
        more="- {namespace: h, init: false}",
    ),
    Workload("core.script", "steps", '<<{store_internal: {key: k#, value: v, proc: "a:0"}}>>'),
    Workload("data.pack", "keys rounds bytes", "", programs="C"),
    Workload("data.pack", "keys^2 rounds bytes", "", programs="Python"),  # each call gives back the whole buffer
    Workload(
        "keyval.exchange", ALL + " bytes",
        f"""{{put: {{key: "k${{i}}", value: "${{rank}}@TEXT"}}}}, {COLLECT},
        {{get: {{proc: {NEXT}, key: "k${{i}}"}}, expect: {{value: "${{next}}@TEXT"}}}}""",
        programs=BOTH,
    ),
    Workload(
        "keyval.replace", "rounds",
        f"""{{put: {{key: "k${{i}}", value: "${{i}}"}}}}, {{put: {{key: same, value: "${{i}}{'x' * 2000}"}}}}, {COLLECT},
        {{get: {{proc: {NEXT}, key: "k${{i}}"}}, expect: {{value: "${{i}}"}}}}""",
    ),
    Workload(  # a direct modex gives the host all that its process has committed
        "keyval.direct", SIZES + " rounds^2",
        f"""{{put: {{key: "k${{i}}", value: "${{rank}}"}}}}, {{commit: {{}}}}, {{fence: {{}}}},
        {{get: {{proc: {NEXT}, key: "k${{i}}", info: {{get_refresh_cache: true}}}}, expect: {{value: "${{next}}"}}}},
        {{fence: {{}}}}""",
        programs=BOTH,
    ),
    Workload(
        "keyval.keys", "keys",
        f"""{{repeat: @ITEMS, steps: [{{put: {{key: "k${{i}}", value: "${{i}}"}}}}]}}, {COLLECT},
        {{repeat: @ITEMS, steps: [{{get: {{proc: {NEXT}, key: "k${{i}}"}}, expect: {{value: "${{i}}"}}}}]}}""",
        programs=BOTH,
    ),
    Workload(
        "keyval.wait", "ranks neighbours nodes",
        """{by: "a:1-@LAST", get: {proc: "a:0", key: k}, background: true, expect: {value: v}}, {sleep: 1s},
        {by: "a:0", put: {key: k, value: v}}, {by: "a:0", commit: {}}, {fence: {}}""",
        programs=BOTH,
    ),
    Workload(
        "jobinfo.get", ALL,
        f"""{{get: {{proc: {JOB}, key: PMIX_JOB_SIZE}}, expect: {{value: "${{size}}"}}}},
        {{get: {{proc: {JOB}, key: PMIX_UNIV_SIZE}}}}, {{get: {{proc: {NEXT}, key: PMIX_HOSTNAME}}}},
        {{get: {{proc: {NEXT}, key: PMIX_LOCAL_RANK}}}}""",
        programs=BOTH,
    ),
    Workload(
        "jobinfo.resolve", "ranks^2 neighbours^2 nodes^2 jobs rounds",
        '{resolve_peers: {nspace: "${namespace}"}}, {resolve_nodes: {nspace: "${namespace}"}}', programs=BOTH,
    ),
    Workload("collective.fence", ALL, "{fence: {}}", programs=BOTH),
    Workload("collective.connect", ALL, f"{{connect: [{JOB}]}}, {{disconnect: [{JOB}]}}", programs=BOTH),
    Workload(
        "collective.list", "members^2",
        '{fence: {procs: ["a:0-@LAST"]}}, {connect: ["a:0-@LAST"]}, {disconnect: ["a:0-@LAST"]}', programs=BOTH,
    ),
    Workload("collective.pairs", SIZES, "", programs=BOTH),
    Workload(
        "publish.exchange", ALL + " bytes",
        f"""{{publish: {{data: {{"{OWN}": "${{rank}}@TEXT"}}}}}}, {{fence: {{}}}},
        {{lookup: ["${{namespace}}.${{next}}"],
          expect: {{values: {{"${{namespace}}.${{next}}": "${{next}}@TEXT"}}}}}},
        {{fence: {{}}}}, {{unpublish: ["{OWN}"]}}""",
        programs=BOTH,
    ),
    Workload(
        "publish.keys", "keys",
        f"""{{repeat: @ITEMS, steps: [{{publish: {{data: {{"{OWN}.${{i}}": v}}}}}}]}},
        {{lookup: [<<"{OWN}.#">>], expect: {{values: {{<<"{OWN}.#": v>>}}}}}},
        {{repeat: @ITEMS, steps: [{{unpublish: ["{OWN}.${{i}}"]}}]}}""",
        programs=BOTH,
    ),
    Workload(
        "publish.namesakes", SIZES,
        """{publish: {data: {k: "${rank}"}, info: {range: proc_local}}},
        {lookup: {keys: [k], info: {range: proc_local}}, expect: {values: {k: "${rank}"}}}""",
        programs=BOTH,
    ),
    Workload(
        "publish.wait", "ranks neighbours nodes",
        """{by: "a:1-@LAST", lookup: {keys: [k], info: {wait: 0}}, background: true, expect: {values: {k: v}}},
        {sleep: 1s}, {by: "a:0", publish: {data: {k: v}}}, {fence: {}}""",
        programs=BOTH,
    ),
    Workload(
        "publish.wait-all", "keys",
        """{by: "a:1-@LAST", lookup: {keys: [<<k#>>], info: {wait: 0}}, background: true}, {sleep: 1s},
        {repeat: @ITEMS, steps: [{by: "a:0", publish: {data: {"k${i}": v}}}]}, {fence: {}}""",
    ),
    Workload("publish.pending", "waiters", "", programs=BOTH),
    Workload(
        "query.status", ALL,
        """{query_info: {keys: [query_job_status], qualifiers: {nspace: "${namespace}", query_refresh_cache: true}},
        expect: {values: {query_job_status: SUCCESS}}}""",
        programs=BOTH,
    ),
    Workload(
        "query.table", "ranks^2 nodes^2 jobs rounds",
        """{query_info: {keys: [query_proc_table], qualifiers: {nspace: "${namespace}", query_refresh_cache: true}},
        expect: {values: {query_proc_table: {count: @RANKS}}}}""",
        programs=BOTH,
    ),
    Workload(
        "query.batch", "keys",
        '{query_info: {queries: [<<{keys: [query_namespaces], qualifiers: {my.n: "#"}}>>]}}',
        programs=BOTH,
    ),
    Workload(
        "event.neighbour", ALL + " bytes",
        f"""{{notify_event: {{status: 7001, info: {{event_custom_range: [{NEXT}], my.text: "@TEXT"}}}}}},
        {{await_event: {{handler: h}}, expect: {{source: "${{namespace}}:${{prev}}"}}}}""",
        before=HANDLER, programs=BOTH,
    ),
    Workload(
        "event.broadcast", "ranks neighbours nodes rounds",
        '{by: "a:0", notify_event: {status: 7001}}, {await_event: {handler: h}, expect: {source: "a:0"}}',
        before=HANDLER, programs=BOTH,
    ),
    Workload(
        "event.all", "ranks^2 nodes^2 jobs",
        "{notify_event: {status: 7001}}, {repeat: @RANKS, steps: [{await_event: {handler: h}}]}",
        before=HANDLER, programs=BOTH,
    ),
    Workload(
        "event.handlers", "handlers rounds",
        """{repeat: @ITEMS, steps: [{register_event_handler: {name: h, codes: "7000${i}"}}]},
        {repeat: @ITEMS, steps: [{notify_event: {status: "7000${i}", range: proc_local}},
                                 {await_event: {handler: h}, expect: {code: "7000${i}"}}]},
        {deregister_event_handler: h}""",
        programs=BOTH,
    ),
    Workload(
        "group.construct", ALL,
        f"""{{group_construct: {{grp: "g${{namespace}}", procs: [{JOB}]}}}},
        {{fence: {{procs: [{{nspace: "g${{namespace}}", rank: wildcard}}]}}}}, {{group_destruct: "g${{namespace}}"}}""",
        programs=BOTH,
    ),
    Workload(
        "group.list", "members^2",
        """{group_construct: {grp: g, procs: ["a:0-@LAST"]}, expect: {values: {group_membership: {count: @RANKS}}}},
        {group_destruct: g}""",
        programs=BOTH,
    ),
    Workload("group.pairs", SIZES, "", programs=BOTH),
    Workload(
        "group.many", "groups",
        """{repeat: @ITEMS, steps: [{group_construct: {grp: "g${i}", procs: ["a:*"],
                                                       info: {group_assign_context_id: true}}}]},
        {repeat: @ITEMS, steps: [{group_destruct: "g${i}"}]}""",
        programs=BOTH,
    ),
    Workload(
        "group.invite", "members^2 rounds",
        """{by: "a:0", group_invite: {grp: g, procs: ["a:*"]}, background: true},
        {by: "a:1-@LAST", await_event: {handler: h}},
        {by: "a:1-@LAST", group_join: {grp: g, leader: "a:0"}, expect: {values: {group_membership: {count: @RANKS}}}},
        {group_destruct: g}""",
        before="{register_event_handler: {name: h, codes: PMIX_GROUP_INVITED}}", programs=BOTH,
    ),
    Workload(
        "group.leave", "members^2 rounds",
        '{group_construct: {grp: "g${i}", procs: ["a:*"]}}, {group_leave: "g${i}"}, {fence: {}}', programs=BOTH,
    ),
    Workload(
        "spawn.job", "children",
        '{by: "a:0", spawn: [{cmd: child, argv: [child], maxprocs: @ITEMS}]}, {by: child, fence: {}}',
        more="- {namespace: child, ranks: @ITEMS, spawned: true}", programs=BOTH,
    ),
    Workload(
        "spawn.many", "spawns",
        '{repeat: @ITEMS, steps: [{by: "a:0", spawn: [{cmd: child, argv: [child], maxprocs: 100}]}]}',
        more="- {namespace: child, ranks: 100, spawned: true}", programs=BOTH,
    ),
    Workload("spawn.abort", SIZES, "{abort: {}, expect: TERMINATED}"),
    Workload("control.log", ALL + " bytes", '{log: {data: {log_job_record: {string: "@TEXT"}}}}', programs=BOTH),
    Workload(
        "control.signal", ALL, f"{{job_control: {{targets: {NEXT}, info: {{job_ctrl_signal: 28}}}}}}, {{fence: {{}}}}",
        programs=BOTH,
    ),
    Workload(
        "control.monitor", ALL,
        """{process_monitor: {monitor: {monitor_heartbeat: true}, error: 7001,
                              info: {monitor_heartbeat_time: 100, monitor_id: m}}},
        {heartbeat: {}}, {process_monitor: {monitor: {monitor_cancel: m}}}""",
        programs=BOTH,
    ),
    Workload(
        "control.cleanup", ALL,
        f"""{{write_file: "{OWN}.${{i}}", save: {{path: value}}}},
        {{job_control: {{targets: "${{namespace}}:${{rank}}", info: {{register_cleanup: "${{path}}"}}}}}}""",
    ),
    Workload(
        "scheduler.extend", ALL, "{allocation_request: {directive: extend, info: {alloc_time: 1}}}",
        more="allocations: [{id: one, time_limit: 1h}]", programs=BOTH,
    ),
    Workload(
        "hardware.local", ALL,
        "{load_topology: {}}, {get_cpuset: {ref: process}}, {compute_distances: {}}",
        more="devices: [{name: gpu0, type: gpu}]", programs=BOTH,
    ),
    Workload(
        "hardware.fabric", "neighbours jobs rounds", "{fabric_register: {}}, {fabric_deregister: {}}",
        more="fabric: [{identifier: f}]", programs=BOTH,
    ),
    Workload(
        "security.credential", ALL,
        """{get_credential: {}, save: {mine: value}},
        {validate_credential: "${mine}", expect: {values: {userid: {uint32: "${uid}"}}}}""",
        programs=BOTH,
    ),
    Workload(
        "iof.pull", "ranks neighbours nodes rounds bytes",
        '{by: a, write_output: "@TEXT\\n"}, {by: t, await_output: {lines: @RANKS}}',
        before='{by: t, iof_pull: {procs: ["a:*"]}}', more=TOOL,
    ),
    Workload(
        "iof.push", "ranks neighbours nodes rounds bytes",
        """{by: t, iof_push: {targets: ["a:*"], data: "@TEXT\\n"}},
        {by: a, read_input: {}, expect: {value: "@TEXT\\n"}}""",
        more=TOOL,
    ),
    Workload("iof.print", ALL + " bytes", "", programs=BOTH),
    Workload(
        "tool.attach", "children rounds",
        "{by: t, tool_init: {}}, {by: t, tool_get_servers: {}, expect: {value: [n1]}}, {by: t, tool_finalize: {}}",
        more="- {namespace: t, tool: true, init: false, ranks: @ITEMS, nodes: n1}",
    ),
    _fault("kill", "ranks neighbours nodes", '{kill: "a:0"}', '{await_event: {}, expect: {affected: ["a:0"]}}'),
    _fault("disconnect", "ranks neighbours nodes", '{disconnect: "a:0"}', '{by: "a:0", await_event: {}}'),
    _fault("node_down", "ranks nodes", "{node_down: n1}", "{await_event: {}}"),
    _fault("partition", "ranks nodes", '{partition: [n1, "n[2-@NODES]"]}', '{by: "a:0", fence: {}, expect: ANY_ERROR}'),
    _fault("fail", "ranks neighbours nodes", "{fail: fence}", '{by: "a:0", fence: {}, expect: ERROR}'),
    Workload("fault.fail-again", "rounds", "{fault: {fail: fence}}, {fence: {}, expect: ERROR}"),
    Workload(
        "fault.kill-half", "ranks neighbours nodes",
        """{fault: {kill: "a:@HALF-@LAST"}}, {fence: {}, expect: ANY_ERROR}""",
    ),
    Workload(
        "fault.nodes-down", "nodes jobs",
        """{lookup: {keys: [k], info: {wait: 0, timeout: 2}}, background: true, expect: [TIMEOUT, TERMINATED]},
        {sleep: 1s}, {fault: {node_down: "n[2-@NODES]"}}, {sleep: 2s}, {fence: {}, expect: ANY_ERROR}""",
    ),
    Workload("verdict.mismatch", ALL, "{fence: {}, expect: TIMEOUT}", status=1),
    Workload("verdict.deadlock", SIZES, "{lookup: {keys: [k], info: {wait: 0}}}", status=1),
]  # fmt: skip


class Command(NamedTuple):
    """In its words, @FILE is the scenario, @RESULT its result, and @OTHER a result in which all of it has passed."""

    name: str
    workload: Workload
    words: str


# At 64 ranks or fewer, `explain` also searches for races, which takes the same time at any size.
STORY = Workload("", "ranks nodes rounds", WIRE_UP, least=100)
# Along this axis a scenario has rows, of which every other one fails.
CASES = Workload("", "cases", '{lookup: [k], expect: "${want}"}', status=1)
FORMATS = "text json junit tap markdown".split()

COMMANDS = [
    Command("trace", STORY, "run @FILE --trace /dev/null"),
    *(Command(f"explain.{name}", STORY, f"explain @FILE --format {name}") for name in ("text", "json", "html")),
    *(Command(f"format.{name}", CASES, f"run @FILE --format {name}") for name in FORMATS),
    *(Command(f"report.{name}", CASES, f"report @RESULT @OTHER --format {name}") for name in [*FORMATS, "html"]),
    *(Command(f"diff.{name}", CASES, f"diff @OTHER @RESULT --format {name}") for name in [*FORMATS, "html"]),
]
