# What the simulator does with tools, where the documents leave a choice, and under faults.

title: A tool is not among its node's processes
nodes: [{name: node1, slots: 1}]
jobs: [{namespace: t, tool: true}, {namespace: a}]
steps:
  - {by: a, get: {proc: "a:0", key: PMIX_NODE_RANK}, expect: {value: 0}}
  - {by: a, get: {proc: "a:0", key: PMIX_GLOBAL_RANK}, expect: {value: 0}}
  - {by: a, get: {proc: "a:*", key: PMIX_LOCAL_PROCS}, expect: {value: ["a:0"]}}
---
title: Tools without names get those of the scenario
jobs: [{namespace: t, ranks: 3, tool: true, init: false}]
steps:
  - {tool_init: {}, expect: {value: "t:${rank}"}}
  - fence: {}
---
title: Under the manual an unconnected tool is named for its node and pid
jobs: [{namespace: t, tool: true, init: false, nodes: node1}]
steps:
  - {tool_init: {info: {tool_do_not_connect: true}}, expect: {value: {nspace: node1-4200000, rank: 0}}}
  - {tool_attach_to_server: {info: {connect_to_system: true}}, expect: {values: {myproc: {nspace: node1-4200000}}}}
---
title: Under the Standard a tool has no name until it connects
profile: standard
jobs: [{namespace: t, tool: true, init: false, nodes: node1}]
steps:
  - {tool_init: {info: {tool_do_not_connect: true}}, expect: {value: {nspace: "", rank: UNDEF}}}
  - {tool_attach_to_server: {}, expect: {values: {myproc: "t:0"}}}
---
title: Under the manual the system server comes before a named one
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: t, tool: true, init: false, nodes: node1}]
steps:
  - {by: node2, contact: {}, save: {uri: values.uri}}
  - init: {info: {server_uri: "${uri}", connect_system_first: true}}
  - {tool_get_servers: {}, expect: {value: [node1]}}
---
title: Under the Standard a named server comes before the system server
profile: standard
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: t, tool: true, init: false, nodes: node1}]
steps:
  - {by: node2, contact: {}, save: {uri: values.uri}}
  - init: {info: {server_uri: "${uri}", connect_system_first: true}}
  - {tool_get_servers: {}, expect: {value: [node2]}}
---
title: Bad directives are refused
jobs: [{namespace: t, tool: true, init: false, nodes: node1}]
steps:
  - {tool_init: {info: {tool_nspace: "", tool_rank: 0}}, expect: BAD_PARAM}
  - {tool_init: {info: {server_uri: {uint32: 1}}}, expect: BAD_PARAM}
  - {tool_init: {info: {server_pidinfo: {string: x}}}, expect: BAD_PARAM}
  - {tool_init: {info: {x.y: z}}, required: [x.y], expect: NOT_SUPPORTED}
  - {tool_init: {info: {server_uri: nonsense}}, expect: UNREACH}
  - {tool_init: {info: {server_uri: "sim:77"}}, expect: UNREACH}
  - {tool_init: {info: {connect_to_scheduler: true}}, expect: UNREACH}
  - {tool_init: {info: {tool_nspace: pmixsim-host, tool_rank: 0}}, expect: UNREACH}
  - tool_init: {}
  - {tool_attach_to_server: {info: {x.y: z}}, required: [x.y], expect: NOT_SUPPORTED}
  - {tool_set_server: {server: node1, info: {timeout: -1}}, expect: BAD_PARAM}
---
title: A client or a server is no tool
jobs: [{namespace: a}]
steps:
  - {tool_finalize: {}, expect: INIT}
  - {tool_get_servers: {}, expect: INIT}
  - {tool_disconnect: node1, expect: INIT}
  - {tool_set_server: node1, expect: INIT}
  - {tool_set_server_module: {}, expect: INIT}
  - {by: node1, tool_init: {}, expect: INIT}
---
title: A name that a living tool has is refused on any node
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: t, ranks: 2, tool: true, init: false}]
steps:
  - {by: "t:0", tool_init: &same {info: {tool_nspace: mine, tool_rank: 0}}}
  - {by: "t:1", tool_init: *same, expect: UNREACH}
  - {by: "t:1", tool_init: {info: {tool_nspace: t, tool_rank: 0}}, expect: UNREACH}
---
title: Retries take their delay and a timeout cuts them short
jobs: [{namespace: t, tool: true, nodes: node1}]
steps:
  - tool_attach_to_server: {info: {server_nspace: x, connect_max_retries: 3, connect_retry_delay: 2}}
    expect: {status: UNREACH, elapsed: 6s..6s}
  - tool_attach_to_server: {info: {server_nspace: x, connect_max_retries: 9, timeout: 2}}
    expect: {status: TIMEOUT, elapsed: 2s..2s}
---
title: A server that does not answer is given up
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: t, tool: true, nodes: node1}]
steps:
  - {by: node2, contact: {}, save: {uri: values.uri}}
  - {by: t, tool_attach_to_server: {info: {server_uri: "${uri}"}}}
  - {by: node2, progress_thread_stop: {}}
  - {by: t, tool_disconnect: node2, expect: {status: TIMEOUT, elapsed: 5s..5s}}
  - {by: t, tool_attach_to_server: {info: {server_uri: "${uri}", timeout: 1}}, expect: TIMEOUT}
  - {by: t, tool_get_servers: {}, expect: {value: [node1]}}
---
title: Losing another server leaves the primary one
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: t, tool: true, nodes: node1}]
steps:
  - {by: node2, contact: {}, save: {uri: values.uri}}
  - {by: t, tool_attach_to_server: {info: {server_uri: "${uri}"}}}
  - {by: t, register_event_handler: {name: h, codes: [LOST_CONNECTION]}}
  - fault: {node_down: node2}
  - {by: t, tool_get_servers: {}, expect: {value: [node1]}}
  - {by: t, await_event: {handler: h, timeout: 1s}, expect: TIMEOUT}
  - {by: t, tool_attach_to_server: {info: {server_uri: "${uri}"}}, expect: UNREACH}
---
title: Losing the primary server is an event and another can take over
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: t, tool: true, nodes: node1}]
steps:
  - {by: node2, contact: {}, save: {uri: values.uri}}
  - {by: t, tool_attach_to_server: {info: {server_uri: "${uri}"}}}
  - {by: t, tool_set_server: node2}
  - {by: t, get: {key: PMIX_SERVER_URI}, expect: {value: "${uri}"}}
  - {by: t, register_event_handler: {name: h, codes: [LOST_CONNECTION]}}
  - {by: t, lookup: {keys: [k], info: {wait: 0}}, background: true, expect: UNREACH}
  - sleep: 1s
  - fault: {node_down: node2}
  - {by: t, await_event: {handler: h, timeout: 1s}}
  - {by: t, tool_is_connected: {}, expect: {value: {bool: false}}}
  - {by: t, tool_set_server: node1}
  - {by: t, publish: {data: {k: v}}}
---
title: A tool that is cut off or killed while it connects harms nothing
jobs: [{namespace: t, ranks: 3, tool: true, init: false}]
steps:
  - fault: {disconnect: "t:0"}
  - {by: "t:0", tool_init: {}, expect: UNREACH}
  - {by: "t:1", tool_init: {info: {tool_connect_optional: true, launcher: true}}, background: true, expect: TERMINATED}
  - sleep: 8us
  - fault: {kill: "t:1"}
  - {by: "t:2", tool_init: {}}
---
title: A server admits only those that its directives allow
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: l, tool: true, init: false, nodes: node1}, {namespace: t, ranks: 2, tool: true, init: false}]
steps:
  - {by: l, init: {info: {launcher: true}}}
  - {by: l, contact: {uri: true}, save: {uri: values.uri}}
  - {by: "t:0", tool_init: {info: {server_uri: "${uri}"}}, expect: UNREACH}
  - {by: "t:1", init: {info: {server_uri: "${uri}"}}, expect: UNREACH}
  - {by: "t:0", init: {info: {server_nspace: l}}}
  - {by: "t:0", finalize: {}}
  - {by: l, finalize: {}}
  - {by: l, contact: {}, expect: {values: {files: {not: {contains: tool.l}}}}}
---
title: A node has one scheduler
jobs: [{namespace: t, ranks: 2, tool: true, init: false}]
steps:
  - {by: "t:0", init: {info: {server_scheduler: true}}}
  - {by: "t:1", init: {info: {server_scheduler: true}}, expect: EXISTS}
---
title: Nothing that has to wait is done inside a callback
jobs: [{namespace: t, tool: true, nodes: node1}]
steps:
  - by: node1
    register_event_handler:
      name: h
      codes: [-3001]
      steps:
        - {server_iof_deliver: {source: "t:0", data: x, blocking: true}, expect: WOULD_BLOCK}
        - {server_iof_flow_control: {xoff: true, blocking: true}, expect: WOULD_BLOCK}
  - tool_disconnect: node1
  - register_event_handler:
      name: h
      codes: [-3001]
      steps:
        - {tool_finalize: {}, expect: WOULD_BLOCK}
        - {tool_init: {}, expect: WOULD_BLOCK}
  - {by: [t, node1], notify_event: {status: -3001, range: proc_local}}
  - {by: [t, node1], await_event: {handler: h, timeout: 1s}}
---
title: A server can shut out all tools or those of other users
users: [{name: x, uid: 1, gid: 1}, {name: y, uid: 2, gid: 1}]
jobs:
  - {namespace: s, user: x, tool: true, init: false}
  - {namespace: own, user: x, tool: true, init: false}
  - {namespace: other, user: y, tool: true, init: false}
rows: [{name: closed, tools: false, own: UNREACH}, {name: open, tools: true, own: SUCCESS}]
steps:
  - by: s
    server_init: {module: {}, info: {server_nspace: s, launcher: "${tools}", server_allow_foreign_tools: false}}
  - {by: s, contact: {uri: true}, save: {uri: values.uri}}
  - {by: other, init: {info: {server_uri: "${uri}"}}, expect: UNREACH}
  - {by: own, init: {info: {server_uri: "${uri}"}}, expect: "${own}"}
---
title: A launcher without a server starts a job on its own node and hears of its end
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: t, tool: true, init: false, nodes: node2}, {namespace: app, ranks: 2, spawned: true}]
steps:
  - {by: t, tool_init: {info: {launcher: true, tool_do_not_connect: true}}}
  - {by: t, register_event_handler: {name: h, codes: [PMIX_EVENT_JOB_END]}}
  - {by: t, spawn: {apps: [{cmd: nothing}]}, expect: JOB_EXE_NOT_FOUND}
  - {by: t, spawn: {apps: [{cmd: app, maxprocs: 2}]}, expect: {value: app}}
  - {by: app, get: {key: PMIX_HOSTNAME}, expect: {value: node2}}
  - {by: app, finalize: {}}
  - {by: "app:0", exit: 0}
  - {by: t, await_event: {handler: h, timeout: 1s}, expect: TIMEOUT}
  - {by: "app:1", exit: 0}
  - {by: t, await_event: {handler: h, timeout: 1s}, expect: {affected: ["app:*"]}}
---
title: Any other tool without a server cannot spawn
jobs: [{namespace: t, tool: true, init: false}]
steps:
  - {by: t, tool_init: {info: {tool_do_not_connect: true}}}
  - {by: t, spawn: {apps: [{cmd: t}]}, expect: UNREACH}
