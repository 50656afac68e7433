# What the simulator does with a spawn, where the documents leave a choice.

title: A job is spread evenly over its nodes as far as they have room
# r0 to r3 are the numbers of the nodes of ranks 0 to 3.
nodes: [{name: "node[1-3]", slots: 4}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: c, ranks: 4, spawned: true}]
rows:
  - {name: default, r0: 1, r1: 1, r2: 2, r3: 3, request: [{cmd: c}]}
  - {name: by-node, r0: 1, r1: 2, r2: 3, r3: 1, request: {apps: [{cmd: c}], info: {mapby: NODE}}}
  - {name: ranked-by-slot, r0: 1, r1: 1, r2: 2, r3: 3, request: {apps: [{cmd: c}], info: {mapby: node, rankby: slot}}}
  - {name: hosts, r0: 3, r1: 3, r2: 2, r3: 2, request: {apps: [{cmd: c}], info: {host: "node3,node2"}}}
  - {name: slots, r0: 3, r1: 2, r2: 2, r3: 2, request: {apps: [{cmd: c}], info: {host: "node3:1,node2"}}}
  - {name: repeated-host, r0: 3, r1: 3, r2: 3, r3: 1,
     request: {apps: [{cmd: c}], info: {host: "node3:1,node1:1,node3:2"}}}
  - {name: oversubscribed, r0: 1, r1: 1, r2: 1, r3: 1,
     request: {apps: [{cmd: c}], info: {host: node1, mapby: ":oversubscribe"}}}
  - {name: ppr, r0: 2, r1: 2, r2: 3, r3: 3,
     request: {apps: [{cmd: c}], info: {host: "node2,node3", mapby: "ppr:2:node"}}}
  - {name: two-apps, r0: 1, r1: 1, r2: 2, r3: 3, request: [{cmd: c, maxprocs: 1}, {cmd: c, maxprocs: 3}]}
  - {name: app-host, r0: 3, r1: 1, r2: 2, r3: 3,
     request: [{cmd: c, maxprocs: 1, info: {host: node3}}, {cmd: c, maxprocs: 3}]}
steps:
  - {by: a, spawn: "${request}", expect: {value: c}}
  - {by: a, get: {key: PMIX_HOSTNAME, proc: "c:0"}, expect: {value: "node${r0}"}}
  - {by: a, get: {key: PMIX_HOSTNAME, proc: "c:1"}, expect: {value: "node${r1}"}}
  - {by: a, get: {key: PMIX_HOSTNAME, proc: "c:2"}, expect: {value: "node${r2}"}}
  - {by: a, get: {key: PMIX_HOSTNAME, proc: "c:3"}, expect: {value: "node${r3}"}}
  - {by: c, get: {key: PMIX_HOSTNAME}, expect: {value: "${node}"}}
  - {by: c, fence: {}}
---
title: A spawn that cannot be planned says why and leaves the job waiting
nodes: [{name: "node[1-3]", slots: 4}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: c, ranks: 4, spawned: true}]
rows:
  - {name: full, info: {host: node1}, want: JOB_INSUFFICIENT_RESOURCES}
  - {name: host, info: {host: nowhere}, want: JOB_FAILED_TO_MAP}
  - {name: slots, info: {host: "node2:many"}, want: JOB_FAILED_TO_MAP}
  - {name: file, info: {hostfile: /no/such/file}, want: JOB_FAILED_TO_MAP}
  - {name: endless, info: {hostfile: /dev/zero}, want: JOB_FAILED_TO_MAP}
  - {name: head, info: {host: node1, no_procs_on_head: true}, want: JOB_FAILED_TO_MAP}
  - {name: policy, info: {mapby: whim}, want: JOB_FAILED_TO_MAP}
  - {name: ppr, info: {ppr: "2:gpu"}, want: JOB_FAILED_TO_MAP}
  - {name: binding, info: {bindto: whim}, want: JOB_FAILED_TO_MAP}
  - {name: beside, info: {colocate_procs: "c:*"}, want: JOB_FAILED_TO_MAP}
  - {name: type, info: {host: {int: 2}}, want: BAD_PARAM}
  - {name: time, info: {job_timeout: -1}, want: BAD_PARAM}
steps:
  - {by: a, spawn: {apps: [{cmd: c}], info: "${info}"}, expect: "${want}"}
  - {by: a, spawn: [{cmd: c}], expect: {value: c}}
---
title: A spawn with a bad application or an unknown required directive is refused
jobs: [{namespace: a, ranks: 1}, {namespace: c, ranks: 2, spawned: true}]
steps:
  - {spawn: [{cmd: ""}], expect: JOB_NO_EXE_SPECIFIED}
  - {spawn: [{cmd: c, maxprocs: -1}], expect: BAD_PARAM}
  - {spawn: {apps: [{cmd: c}], info: {vendor.key: x}, required: [vendor.key]}, expect: NOT_SUPPORTED}
  - {spawn: [{cmd: elsewhere}], expect: JOB_EXE_NOT_FOUND}
---
title: A command that is spawned again or at another size gets a namespace of its own
jobs: [{namespace: a, ranks: 1}, {namespace: c, ranks: 2, spawned: true}]
steps:
  - {by: a, spawn: [{cmd: c, maxprocs: 3}], expect: {value: spawned.2}}
  - {by: a, spawn: [{cmd: c, argv: [c, -v]}], expect: {value: c}}
  - {by: a, spawn: [{cmd: c}], expect: {value: spawned.3}}
  - {by: c, get: {key: PMIX_APP_ARGV}, expect: {value: c -v}}
  - {by: "c:1", get: {key: PMIX_NODE_RANK}, expect: {value: 5}}
  - {by: "c:1", get: {key: PMIX_GLOBAL_RANK}, expect: {value: 5}}
  - {by: c, get: {key: PMIX_NODE_SIZE}, expect: {value: 7}}
  - {by: a, resolve_peers: {}, expect: {value: {count: 7}}}
---
title: A job that waits to be spawned is not seen
jobs: [{namespace: a, ranks: 1}, {namespace: c, ranks: 2, spawned: true}]
steps:
  - {resolve_peers: {}, expect: {value: {members: ["a:0"]}}}
  - {resolve_nodes: c, expect: {value: ""}}
  - {abort: {procs: "c:*"}, expect: PARAM_VALUE_NOT_SUPPORTED}
---
title: A child has its parent's user and session, and a daemon can be a parent
users: [{name: u, uid: 1, gid: 1}, {name: v, uid: 2, gid: 2}]
jobs:
  - {namespace: a, user: v, session: 9, ranks: 1}
  - {namespace: c, ranks: 1, spawned: true}
  - {namespace: d, ranks: 1, spawned: true}
steps:
  - {by: a, spawn: {apps: [{cmd: c}], info: {userid: 1, parent_id: "d:0"}}}
  - {by: c, get: {key: PMIX_SESSION_ID}, expect: {value: 9}}
  - {by: c, get: {key: PMIX_PARENT_ID}, expect: {value: "a:0"}}
  - {by: c, publish: {data: {k: v}}, expect: {upcall: {userid: 2}}}
  - {by: node1, spawn: [{cmd: d}], expect: {value: d}}
  - {by: d, get: {key: PMIX_PARENT_ID}, expect: {value: {nspace: pmixsim-host, rank: 0}}}
---
title: Directives of the job edit the environment before those of an application
jobs: [{namespace: a, ranks: 1}, {namespace: c, ranks: 2, spawned: true}]
steps:
  - by: a
    spawn:
      apps: [{cmd: c, env: ["L=a:b:c", PMIX_RANK=9, BARE], info: {first_envar: {envar: L, value: b, separator: ":"}}}]
      info:
        prepend_envar: {envar: L, value: z, separator: ":"}
        unset_envar: ABSENT
        set_session_cwd: true
        bindto: none
  - {by: c, getenv: L, expect: {value: "b:z:a:c"}}
  - {by: c, getenv: BARE, expect: {value: ""}}
  - {by: c, getenv: PMIX_RANK, expect: {value: "${rank}"}}
  - {by: c, get: {key: PMIX_TMPDIR}, save: {folder: value}}
  - {by: c, getcwd: {}, expect: {value: "${folder}"}}
  - {by: c, get: {key: PMIX_WDIR}, expect: {value: "${folder}"}}
  - {by: c, get: {key: PMIX_CPUSET}, expect: {value: "hwloc:0-15"}}
---
title: A node that is lost during a launch fails it only if the job goes there
nodes: [{name: "node[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: c, ranks: 2, nodes: "node[1-2]", spawned: true}]
network: {latency: 1s}
rows:
  - {name: down, fault: {node_down: node2}, want: JOB_FAILED_TO_LAUNCH, left: 1}
  - {name: cut, fault: {partition: [node1, node2]}, want: JOB_FAILED_TO_LAUNCH, left: 1}
  - {name: other, fault: {node_down: node3}, want: SUCCESS, left: 2}
steps:
  - {by: a, spawn: [{cmd: c}], background: true, expect: "${want}"}
  - sleep: 500ms
  - fault: "${fault}"
  - {by: a, resolve_peers: {}, expect: {value: {count: "${left}"}}}
---
title: A spawn avoids nodes that are lost and fails beyond a partition
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}, {namespace: c, ranks: 2, spawned: true}]
steps:
  - fault: {partition: [node1, node2]}
  - {by: "a:1", spawn: [{cmd: c}], expect: UNREACH}
  - {by: "a:0", spawn: [{cmd: c, info: {host: node2}}], expect: JOB_FAILED_TO_MAP}
  - {by: "a:0", spawn: [{cmd: c}]}
  - {by: c, resolve_nodes: c, expect: {value: node1}}
---
title: A launch that times out is undone
jobs: [{namespace: a, ranks: 1}, {namespace: c, ranks: 2, spawned: true}]
network: {latency: 1s}
steps:
  - {by: a, spawn: {apps: [{cmd: c}], info: {timeout: 1}}, expect: {status: TIMEOUT, elapsed: 3s..3100ms}}
  - sleep: 10s
  - {by: a, resolve_peers: {}, expect: {value: {members: ["a:0"]}}}
  - {by: "c:0", fence: {}, expect: TERMINATED}
---
title: A job ends at its time limit with the status TIMEOUT
jobs: [{namespace: a, ranks: 1}, {namespace: c, ranks: 2, spawned: true}]
steps:
  - {by: a, register_event_handler: {name: h, codes: EVENT_JOB_END}}
  - {by: a, spawn: {apps: [{cmd: c}], info: {job_timeout: 60, notify_completion: true}}}
  - {by: a, await_event: {}, expect: {elapsed: 59s..61s, values: {job_term_status: TIMEOUT, nspace: c}}}
---
title: A child outlives its parent and keeps its data, and an orderly end is no fault
jobs: [{namespace: a, ranks: 1}, {namespace: c, ranks: 2, spawned: true}]
steps:
  - {by: a, spawn: [{cmd: c}]}
  - {by: c, register_event_handler: {name: h, codes: PROC_TERM_WO_SYNC}}
  - {by: a, finalize: {}}
  - {by: a, exit: 0}
  - {by: c, await_event: {timeout: 1s}, expect: TIMEOUT}
  - {by: c, get: {key: PMIX_JOB_SIZE, proc: "a:*"}, expect: {value: 1}}
---
title: Directives edit what the application has set
jobs: [{namespace: a}, {namespace: c, spawned: true}]
steps:
  - by: a
    spawn:
      apps: [{cmd: c, env: [S=old, A=old]}]
      info: {set_envar: {envar: S, value: new}, append_envar: {envar: A, value: new, separator: ":"}}
    expect: {upcall: {requestor_is_client: true}}
  - {by: c, getenv: S, expect: {value: new}}
  - {by: c, getenv: A, expect: {value: "old:new"}}
