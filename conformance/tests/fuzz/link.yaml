# For target_link.c. The first scenario gives the controller its cluster, and what the daemons say
# in a run of it gives the seeds. The second has expectations to judge observations by.
nodes: "n[1-3]"
users: [{name: alice, uid: 1000, gid: 100}, {name: bob, uid: 1001, gid: 100}]
jobs:
  - {namespace: a, ranks: 3, nodes: "n[1-2]", user: alice}
  - {namespace: b, nodes: n2, user: bob, session: 2, on_failure: abort}
  - {namespace: t, nodes: n1, tool: true}
  - {namespace: child, ranks: 2, spawned: true}
queues: [{name: batch, time_limit: 24h}]
allocations: [{id: "7", queue: batch, on_expiry: terminate}]
resource_blocks: [{name: core, resources: {core: 1}, minimum: true}]
devices: [{name: gpu0, type: gpu}]
storage: [{id: home, type: nfs, path: /home, capacity: 50TB}]
process_sets: [{name: ocean, members: "a:0-1"}]
resource_usage: {processes: [{of: a, rss: 1MiB}], nodes: [{of: n1, daemon_memory: 1MiB}]}
fabric: [{identifier: fast, vendor: Acme}]
steps:
  - {by: a, put: {key: k, value: v}}
  - {by: a, commit: {}}
  - {by: "a:0", get: {key: k, proc: "a:2"}}
  - {by: a, fence: {info: {collect_data: true}}}
  - {by: "a:2", lookup: {keys: [port], info: {wait: 1, timeout: 5}}, background: true}
  - {by: "a:0", publish: {data: {port: {uint32: 1}}, info: {range: session}}}
  - {by: "a:0", unpublish: [port]}
  - {by: "a:0", query_info: {keys: [PMIX_QUERY_PROC_TABLE], qualifiers: {nspace: a}}}
  - {by: "a:2", register_event_handler: {name: h, codes: [7001, PROC_ABORTED]}}
  - {by: "a:0", notify_event: {status: 7001, range: global}}
  - {by: "a:2", deregister_event_handler: h}
  - {by: [a, b], connect: {procs: [a, b]}}
  - {by: [a, b], disconnect: {procs: [a, b]}}
  - {by: "a:0,2", group_construct: {grp: g, procs: ["a:0,2"]}}
  - {by: "a:0,2", group_destruct: {grp: g}}
  - {by: "a:0", group_invite: {grp: h, procs: ["a:0,2"], info: {timeout: 1}}, expect: ANY}
  - {by: t, iof_pull: {procs: ["a:2"]}}
  - {by: "a:2", write_output: "text\n"}
  - {by: t, iof_push: {targets: ["a:2"], data: "text\n"}}
  - {by: "a:0", allocation_request: {directive: new, info: {alloc_num_nodes: 1}}, expect: ANY}
  - {by: "a:0", resource_block: {directive: define, block: big, res: [{type: gpu, count: 1}]}, expect: ANY}
  - {by: "a:0", session_control: {sessionID: 1, info: {session_resume: true}}, expect: ANY}
  - {by: "a:0", job_control: {targets: ["a:2"], info: {job_ctrl_resume: true}}, expect: ANY}
  - {by: "a:2", process_monitor: {monitor: {monitor_heartbeat: true}, error: 7002, info: {monitor_heartbeat_time: 100}}}
  - {by: "a:0", log: {data: {log_job_record: true, log_stdout: text}}, expect: ANY}
  - {by: "a:0", fabric_register: {name: f}}
  - {by: "a:0", get_credential: {}, save: {mine: value}}
  - {by: "a:0", validate_credential: "${mine}"}
  - {by: "a:0", spawn: [{cmd: child, argv: [child], maxprocs: 2}]}
  - {by: b, abort: {msg: enough}, expect: TERMINATED}
---
jobs: [{namespace: a, init: false}]
steps:
  - {get: {key: k}, expect: {value: text, elapsed: 0s..1s}, save: {saved: value}}
  - {get: {key: k}, expect: {value: {any_of: [{contains: x}, {between: [1, 5]}, {type: uint32}]}}}
  - {get: {key: k}, expect: {value: {any_of: [{members: [a, b]}, {includes: [a]}, {count: 3}]}}}
  - {get: {key: k}, expect: {value: {not: {any_of: [{nspace: a}, [1, 2], {uint32: [1]}, 1.5]}}}}
  - {get: {key: PMIX_LOCAL_PROCS}, expect: {value: ["a:0"]}}
  - lookup: [k, l]
    expect: {values: {k: "${saved}"}, missing: [l], publishers: {k: "a:0"}}
    save: {who: publishers.k, what: values.k}
  - {query_info: {keys: [PMIX_QUERY_NAMESPACES]}, expect: {values: {PMIX_QUERY_NAMESPACES: {includes: [a]}}}}
  - {await_event: {}, expect: {handler: h, code: 7001, source: "a:0", affected: ["a:0"], results: {k.k: v}}}
  - register_event_handler: h
