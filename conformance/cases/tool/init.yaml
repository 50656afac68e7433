id: tool.init-connects
title: A tool finds its node's server, and gets the name that the host assigns
requirements: [tool.init-connects, tool.init-assigned-name]
nodes: &two [{name: "node[1-2]"}]
jobs: [{namespace: t, tool: true, init: false, nodes: node2}]
steps:
  - tool_init: {}
    expect: {value: "t:0"}
  - tool_get_servers: {}
    expect: {value: [node2]}
  - query_info: {keys: [PMIX_QUERY_NAMESPACES]}
---
id: tool.init-own-name
title: A tool may name itself
requirements: [tool.init-own-name]
jobs: &one [{namespace: t, tool: true, init: false}]
rows:
  - {name: connected, alone: false}
  - {name: unconnected, alone: true}
steps:
  - tool_init: {info: {tool_nspace: mine, tool_rank: 7, tool_do_not_connect: "${alone}"}}
    expect: {value: {nspace: mine, rank: 7}}
---
id: tool.init-namespace-alone
title: A namespace without a rank is an error, or means rank 0
requirements: [tool.init-namespace-alone]
jobs: *one
steps:
  - tool_init: {info: {tool_nspace: mine}}
    expect: {status: BAD_PARAM, profiles: {standard: {value: {nspace: mine, rank: 0}}}}
---
id: tool.init-rank-alone
title: A rank without a namespace is an error
requirements: [tool.init-rank-alone]
jobs: *one
steps:
  - {tool_init: {info: {tool_rank: 3}}, expect: ANY_ERROR}
---
id: tool.init-inherited-name
title: A tool takes its name from its environment
requirements: [tool.init-inherited-name]
jobs: *one
steps:
  - tool_init: {env: [PMIX_NAMESPACE=given, PMIX_RANK=0]}
    expect: {value: {nspace: given, rank: 0}}
---
id: tool.init-null-proc
title: The first call without a place for the name
requirements: [tool.init-null-proc]
jobs: *one
steps:
  - c: tool_init_without_proc
---
id: tool.init-do-not-connect
title: A tool may start without a server, and attach later
requirements: [tool.init-do-not-connect, tool.attach-later, tool.attach-primary]
jobs: *one
steps:
  - init: {info: {tool_do_not_connect: true}}
  - {initialized: {}, expect: {value: {bool: true}}}
  - tool_get_servers: {}
    allow_unreached: true
    expect: {status: [SUCCESS, ANY_ERROR], value: {not: {includes: [node1]}}}
  - tool_attach_to_server: {info: {connect_to_system: true, primary_server: true}}
    expect: {values: {server: node1, myproc: "t:0"}}
  - query_info: {keys: [PMIX_QUERY_NAMESPACES]}
  - exit: 0
---
id: tool.init-unconnected-name
title: A tool with neither a server nor a name
requirements: [tool.init-unconnected-name]
jobs: *one
steps:
  - tool_init: {info: {tool_do_not_connect: true}}
    expect:
      value: &made-up {nspace: {not: ""}, rank: 0}
      profiles: {standard: {value: {any_of: [*made-up, {nspace: "", rank: UNDEF}]}}}
---
id: tool.init-optional
title: A tool whose connection is optional starts without a server
requirements: [tool.init-optional]
jobs: *one
steps:
  - {contact: {}, save: {folder: values.folder}}
  - tool_init:
      info: {tool_connect_optional: true, server_tmpdir: "${folder}/none", system_tmpdir: "${folder}/none"}
    required: [tool_connect_optional]
    expect: {value: {nspace: {not: ""}, rank: 0}, unsupported: [NOT_SUPPORTED]}
  - {initialized: {}, expect: {value: {bool: true}}}
---
id: tool.init-optional-connects
title: An optional connection is made if there is a server
requirements: [tool.init-optional]
jobs: *one
steps:
  - tool_init: {info: {tool_connect_optional: true}}
  - {tool_get_servers: {}, expect: {value: [node1]}}
---
id: tool.init-no-server
title: With no rendezvous file in its folders, a tool does not start
requirements: [tool.init-no-server, tool.init-folders]
jobs: *one
steps:
  - {contact: {}, save: {folder: values.folder}}
  - tool_init: {info: {server_tmpdir: "${folder}/none", system_tmpdir: "${folder}/none"}}
    expect: ANY_ERROR
---
id: tool.init-counted
title: Only the last of the balancing calls finalises
requirements: [tool.init-counted, tool.finalize-counted]
jobs: *one
steps:
  - {tool_init: {}, expect: {value: "t:0"}}
  - {tool_init: {}, expect: {value: "t:0"}}
  - tool_finalize: {}
  - query_info: {keys: [PMIX_QUERY_NAMESPACES]}
  - tool_finalize: {}
  - {initialized: {}, expect: {value: {bool: false}}}
---
id: tool.init-again-connects
title: A second initialisation connects a tool that has no server
requirements: [tool.init-again-connects]
jobs: *one
steps:
  - init: {info: {tool_do_not_connect: true}}
  - {init: {}, expect: {value: "t:0"}}
  - {tool_get_servers: {}, expect: {value: {includes: [node1]}}}
---
id: tool.init-retries
title: A tool waits for a launcher's file to appear
requirements: [tool.init-retries]
jobs: &launcher
  - {namespace: t, tool: true, init: false}
  - {namespace: l, tool: true, init: false}
steps:
  - {by: t, contact: {}, save: {folder: values.folder}}
  - by: t
    init: {info: {tool_attachment_file: "${folder}/late", connect_max_retries: 3, connect_retry_delay: 1}}
    required: [connect_max_retries, connect_retry_delay]
    background: true
    expect: {unsupported: [NOT_SUPPORTED]}
  - sleep: 200ms
  - {by: l, init: {info: {launcher: true, launcher_rendezvous_file: "${folder}/late"}}}
  - {by: l, tool_set_server_module: {}}
  - {by: t, tool_get_servers: {}, expect: {value: ["l:0"]}}
  - {by: t, finalize: {}}
---
id: tool.init-connection-order
title: A list of servers that are not there falls back to the local one
requirements: [tool.init-connection-order]
jobs: *one
steps:
  - init: {info: {connection_order: "PMIX_CONNECT_TO_SCHEDULER,PMIX_CONNECT_SYSTEM_FIRST"}}
  - {tool_get_servers: {}, expect: {value: [node1]}}
---
id: tool.init-scheduler
title: A tool can be the scheduler for others
requirements: [tool.init-scheduler]
jobs: *launcher
steps:
  - {by: l, init: {info: {server_scheduler: true, tool_do_not_connect: true}}}
  - {by: l, tool_set_server_module: {}}
  - {by: t, init: {info: {connect_to_scheduler: true}}}
  - {by: t, tool_get_servers: {}, expect: {value: ["l:0"]}}
  - {by: t, finalize: {}}
---
id: tool.finalize-uninitialized
title: With nothing to finalise, the call gives INIT
requirements: [tool.finalize-uninitialized]
jobs: *one
steps:
  - {tool_finalize: {}, expect: INIT}
  - tool_init: {}
  - tool_finalize: {}
  - {tool_finalize: {}, expect: INIT}
---
id: tool.finalize-restart
title: After the last finalize a tool starts again, with none of its old servers
requirements: [tool.finalize-restart]
nodes: *two
jobs: &on-first [{namespace: t, tool: true, nodes: node1}]
steps:
  - &second {by: node2, contact: {}, save: {uri: values.uri}}
  - tool_attach_to_server: {info: {server_uri: "${uri}"}}
  - tool_finalize: {}
  - {tool_init: {info: {tool_nspace: other, tool_rank: 1}}, expect: {value: {nspace: other, rank: 1}}}
  - {tool_get_servers: {}, expect: {value: [node1]}}
---
id: tool.finalize-after-changes
title: A tool finalises after it has attached or left a server
requirements: [tool.finalize-closes]
jobs: *one
rows:
  - {name: attached, alone: true, verb: tool_attach_to_server, with: {info: {connect_to_system: true, primary_server: true}}}
  - {name: secondary, alone: true, verb: tool_attach_to_server, with: {info: {connect_to_system: true}}}
  - {name: left, alone: false, verb: tool_disconnect, with: node1}
steps:
  - init: {info: {tool_do_not_connect: "${alone}"}}
  - "${verb}": "${with}"
  - tool_finalize: {}
---
id: tool.finalize-closes
title: A tool's name is free at each of its servers once it has finalised
requirements: [tool.finalize-closes, tool.cleanup]
nodes: *two
jobs: [{namespace: t, ranks: 2, tool: true, init: false, nodes: node1}]
steps:
  - *second
  - {by: "t:0", tool_init: &shared {info: {tool_nspace: shared, tool_rank: 0}}}
  - {by: "t:0", tool_attach_to_server: {info: {server_uri: "${uri}"}}}
  - {by: "t:0", tool_finalize: {}}
  - {by: "t:0", exit: 0}
  - sleep: 200ms
  - {by: "t:1", tool_init: *shared}
  - {by: "t:1", tool_attach_to_server: {info: {server_uri: "${uri}"}}}
---
id: tool.cleanup
title: The name of a tool that was killed can connect again
requirements: [tool.cleanup]
jobs: [{namespace: t, ranks: 2, tool: true, init: false}]
steps:
  - {by: "t:0", tool_init: *shared}
  - fault: {kill: "t:0"}
  - {by: "t:1", tool_init: *shared}
  - {by: "t:1", query_info: {keys: [PMIX_QUERY_NAMESPACES]}}
---
id: tool.finalize-bounded
title: A tool whose server has gone can still finalise
requirements: [tool.finalize-bounded]
nodes: *two
jobs: *on-first
steps:
  - *second
  - {by: t, tool_attach_to_server: {info: {server_uri: "${uri}", primary_server: true}}}
  - fault: {node_down: node2}
  - {by: t, tool_finalize: {}, expect: ANY}
  - {by: t, initialized: {}, expect: {value: {bool: false}}}
  - {by: t, exit: 0}
