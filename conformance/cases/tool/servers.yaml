id: tool.attach-keeps-primary
title: A second server is listed after the first, which stays the primary one
requirements: [tool.attach-keeps-primary, tool.attach-later, tool.servers, tool.name-constant]
nodes: &two [{name: "node[1-2]"}]
jobs: &tool [{namespace: t, tool: true, nodes: node1}]
steps:
  - &ask {by: node2, contact: {}, save: {second: values.uri}}
  - tool_attach_to_server: {info: {server_uri: "${second}"}}
    expect: {values: {server: node2, myproc: "t:0"}}
  - {tool_get_servers: {}, expect: {value: [node1, node2]}}
---
id: tool.attach-primary
title: A server that is attached as the primary one gets the requests
requirements: [tool.attach-primary, tool.servers]
nodes: *two
jobs: *tool
steps:
  - *ask
  - tool_attach_to_server: {info: {server_uri: "${second}", primary_server: true}}
  - {tool_get_servers: {}, expect: {value: [node2, node1]}}
  - tool_disconnect: node1
  - &query {by: t, query_info: {keys: [PMIX_QUERY_NAMESPACES], qualifiers: {query_refresh_cache: true}}}
  - &leave {by: t, exit: 0, note: Finalising has cases of its own.}
---
id: tool.attach-null-outputs
title: Both names may be NULL
requirements: [tool.attach-null-outputs]
jobs: &idle [{namespace: t, tool: true, init: false}]
steps:
  - &alone {init: {info: {tool_do_not_connect: true}}}
  - c: attach_with_nulls
  - &attached {tool_get_servers: {}, expect: {value: {includes: [node1]}}}
  - *leave
---
id: tool.attach-again
title: Attaching to a server twice makes one connection
requirements: [tool.attach-again]
nodes: *two
jobs: *tool
steps:
  - *ask
  - &attach {by: t, tool_attach_to_server: {info: {server_uri: "${second}"}}}
  - *attach
  - {tool_get_servers: {}, expect: {value: [node1, node2]}}
---
id: tool.attach-nothing-new
title: A search that finds only the server that is attached gives UNREACH
requirements: [tool.attach-nothing-new]
jobs: *tool
steps:
  - {tool_attach_to_server: {info: {timeout: 2}}, expect: {status: [UNREACH, BAD_PARAM], profiles: {standard: UNREACH}}}
  - {tool_get_servers: {}, expect: {value: [node1]}}
---
id: tool.attach-no-directives
title: Attaching without any directive
requirements: [tool.attach-no-directives]
jobs: *idle
steps:
  - *alone
  - {tool_attach_to_server: {}, expect: {status: BAD_PARAM, profiles: {standard: [SUCCESS, BAD_PARAM]}}}
---
id: tool.attach-timeout
title: A timeout ends the wait for a server that does not appear
requirements: [tool.attach-timeout]
jobs: *tool
steps:
  - tool_attach_to_server: {info: {server_nspace: nobody, connect_max_retries: 3, connect_retry_delay: 1, timeout: 1}}
    expect: {status: ANY_ERROR, elapsed: 0s..2500ms}
---
id: tool.connect-to-server
title: The older function connects too
requirements: [tool.connect-to-server]
jobs: *idle
steps:
  - *alone
  - {tool_connect_to_server: {info: {connect_to_system: true}}, expect: {value: "t:0"}}
  - *attached
  - *leave
---
id: tool.servers-order
title: After the primary server come the others, oldest first
requirements: [tool.servers-order, tool.servers, tool.set-server]
nodes: [{name: "node[1-3]"}]
jobs: *tool
steps:
  - *ask
  - {by: node3, contact: {}, save: {third: values.uri}}
  - tool_attach_to_server: {info: {server_uri: "${third}"}}
  - *attach
  - {tool_get_servers: {}, expect: {value: [node1, node3, node2]}}
  - tool_set_server: node2
  - {tool_get_servers: {}, expect: {value: [node2, node1, node3]}}
---
id: tool.servers-none
title: A tool without a server has none to list
requirements: [tool.servers-none]
jobs: *idle
steps:
  - *alone
  - {tool_get_servers: {}, expect: UNREACH}
---
id: tool.disconnect
title: Leaving one server does not touch another
requirements: [tool.disconnect]
nodes: *two
jobs: *tool
steps:
  - *ask
  - *attach
  - tool_disconnect: node2
  - {tool_get_servers: {}, expect: {value: [node1]}}
  - *query
---
id: tool.disconnect-primary
title: Without its primary server a tool gets UNREACH, until it chooses another
requirements: [tool.disconnect-primary, tool.disconnect, tool.set-server]
nodes: *two
jobs: *tool
steps:
  - *ask
  - *attach
  - tool_disconnect: node1
  - {tool_get_servers: {}, expect: {value: [node2]}}
  - {lookup: [key], expect: UNREACH}
  - tool_set_server: node2
  - *query
---
id: tool.disconnect-unknown
title: A server that is not attached cannot be left
requirements: [tool.disconnect-unknown]
nodes: *two
jobs: *tool
steps:
  - {tool_disconnect: node2, expect: NOT_FOUND}
  - {tool_get_servers: {}, expect: {value: [node1]}}
---
id: tool.reconnect
title: A tool comes and goes, under the same name
requirements: [tool.reconnect, tool.name-constant, tool.cleanup]
jobs: *tool
steps:
  - repeat: 3
    steps:
      - tool_disconnect: node1
      - sleep: 100ms
      - tool_attach_to_server: {info: {connect_to_system: true, primary_server: true}}
        expect: {values: {myproc: "t:0"}}
      - *query
  - *leave
---
id: tool.is-connected
title: Only a primary server makes a tool connected
requirements: [tool.is-connected]
nodes: *two
jobs: *tool
steps:
  - &yes {tool_is_connected: {}, expect: {value: {bool: true}}}
  - *ask
  - *attach
  - tool_disconnect: node1
  - &no {tool_is_connected: {}, expect: {value: {bool: false}}}
  - tool_set_server: node2
  - *yes
---
id: tool.is-connected-alone
title: A tool is not connected before it starts, nor when it starts alone
requirements: [tool.is-connected-uninitialized, tool.is-connected]
jobs: *idle
steps:
  - *no
  - *alone
  - *no
---
id: tool.set-server
title: Requests go to the server that was chosen
requirements: [tool.set-server]
nodes: *two
jobs: [{namespace: t, tool: true, nodes: node1}, {namespace: a, nodes: node1}]
steps:
  - *ask
  - *attach
  - {by: t, tool_set_server: node2}
  - fault: {partition: [node1, node2]}
  - {by: t, publish: {data: {k: v}}, expect: ANY_ERROR}
  - {by: t, tool_set_server: node1}
  - {by: t, publish: {data: {k: v}}}
---
id: tool.set-server-unknown
title: A server that is not attached cannot be chosen
requirements: [tool.set-server-unknown]
nodes: *two
jobs: *tool
steps:
  - {tool_set_server: node2, expect: UNREACH}
  - *query
---
id: tool.set-server-timeout
title: The wait for a server that never comes ends at its timeout
requirements: [tool.set-server-timeout, tool.set-server-waits]
nodes: *two
jobs: *tool
steps:
  - tool_set_server: {server: node2, info: {wait_for_connection: true, timeout: 1}}
    expect: {status: TIMEOUT, elapsed: 700ms..4s, profiles: {standard: {status: ANY_ERROR, elapsed: 700ms..4s}}}
---
id: tool.uninitialized
title: Before PMIx_tool_init the other functions give INIT
requirements: [tool.uninitialized]
jobs: *idle
rows:
  - &call-1 {name: attach, verb: tool_attach_to_server, with: {info: {connect_to_system: true}}}
  - &call-2 {name: disconnect, verb: tool_disconnect, with: node1}
  - &call-3 {name: get-servers, verb: tool_get_servers, with: {}}
  - &call-4 {name: set-server, verb: tool_set_server, with: node1}
  - {name: set-module, verb: tool_set_server_module, with: {}}
steps:
  - {"${verb}": "${with}", expect: INIT}
---
id: tool.stopped
title: Once the engine has stopped, they give NOT_AVAILABLE
requirements: [tool.stopped]
jobs: *tool
rows: &calls [*call-1, *call-2, *call-3, *call-4]
steps:
  - progress_thread_stop: {}
  - {"${verb}": "${with}", expect: NOT_AVAILABLE}
---
id: tool.in-callback
title: Inside a callback they give WOULD_BLOCK
requirements: [tool.in-callback]
jobs: *tool
rows: *calls
steps:
  - register_event_handler: {name: h, codes: [-3001], steps: [{"${verb}": "${with}", expect: WOULD_BLOCK}]}
  - notify_event_nb: {status: -3001, range: proc_local}
  - await_event: {handler: h, timeout: 2s}
