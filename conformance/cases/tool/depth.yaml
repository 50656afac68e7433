id: tool.reconnect-rounds
title: A tool leaves its second server and attaches again twelve times
requirements: [tool.reconnect, tool.name-constant, tool.servers, tool.disconnect]
nodes: &two [{name: "node[1-2]"}]
jobs: [{namespace: t, tool: true, nodes: node1}]
steps:
  - &ask {by: node2, contact: {}, save: {second: values.uri}}
  - repeat: 12
    steps:
      - &attach
        by: t
        tool_attach_to_server: {info: {server_uri: "${second}"}}
        expect: {values: {server: node2, myproc: "t:0"}}
      - {tool_get_servers: {}, expect: {value: [node1, node2]}}
      - tool_disconnect: node2
      - {tool_get_servers: {}, expect: {value: [node1]}}
      - sleep: 30ms
---
id: tool.switch-rounds
title: A tool changes its primary server twenty times, and is served each time
requirements: [tool.set-server, tool.servers, tool.client-functions]
nodes: *two
jobs: [{namespace: t, tool: true, nodes: node1}]
steps:
  - *ask
  - *attach
  - repeat: 10
    steps:
      - tool_set_server: node2
      - {tool_get_servers: {}, expect: {value: [node2, node1]}}
      - publish: {data: {"k${i}": "v${i}"}}
      - tool_set_server: node1
      - {tool_get_servers: {}, expect: {value: [node1, node2]}}
      - {lookup: ["k${i}"], expect: {values: {"k${i}": "v${i}"}}}
---
id: tool.many-servers
title: A tool is attached to ten servers, and lists them all
requirements: [tool.attach-later, tool.servers, tool.servers-order]
nodes: [{name: "node[0-9]"}]
jobs: [{namespace: t, tool: true, nodes: node0}]
steps:
  - "${n=1..9}": {by: "node${n}", contact: {}, save: {"uri${n}": values.uri}}
  - "${n=1..9}": {by: t, tool_attach_to_server: {info: {server_uri: "${uri${n}}"}}, expect: {values: {server: "node${n}"}}}
  - {by: t, tool_get_servers: {}, expect: {value: ["node${n=0..9}"]}}
  - {by: t, tool_disconnect: node4}
  - {by: t, tool_get_servers: {}, expect: {value: {members: ["node${n=0..3}", "node${m=5..9}"]}}}
---
id: tool.many-tools
title: A server admits twelve tools, and serves each under its own name
requirements: [tool.init-own-name, tool.client-functions]
jobs: [{namespace: a, ranks: 2}, {namespace: t, ranks: 12, tool: true, init: false}]
steps:
  - by: t
    tool_init: {info: {tool_nspace: "tool${rank}", tool_rank: "25${rank}"}}
    expect: {value: {nspace: "tool${rank}", rank: "25${rank}"}}
  - {by: t, get: {key: PMIX_JOB_SIZE, proc: "a:*"}, expect: {value: 2}}
---
id: tool.long-name
title: A tool's namespace may have 255 characters
requirements: [tool.init-own-name]
jobs: [{namespace: t, tool: true, init: false}]
steps:
  - tool_init: {info: {tool_nspace: "t${pad 255}", tool_rank: 65537}}
    expect: {value: {nspace: "t${pad 255}", rank: 65537}}
---
id: tool.init-counted-deep
title: Of twelve finalizes, only the last ends the library
requirements: [tool.init-counted, tool.finalize-counted]
jobs: [{namespace: t, tool: true, init: false}]
steps:
  - {repeat: 12, steps: [{tool_init: {}, expect: {value: "t:0"}}]}
  - {repeat: 11, steps: [{tool_finalize: {}}, {initialized: {}, expect: {value: {bool: true}}}]}
  - tool_finalize: {}
  - {initialized: {}, expect: {value: {bool: false}}}
---
id: tool.attach-after-failure
title: An attachment that failed leaves no trace, and the next succeeds
requirements: [tool.no-fallback, tool.attach-later, tool.servers]
nodes: *two
jobs: [{namespace: t, tool: true, nodes: node1}]
steps:
  - *ask
  - tool_attach_to_server: {info: {server_nspace: nobody, connect_max_retries: 1, connect_retry_delay: 0}}
    expect: ANY_ERROR
  - {tool_get_servers: {}, expect: {value: [node1]}}
  - *attach
  - {tool_get_servers: {}, expect: {value: [node1, node2]}}
