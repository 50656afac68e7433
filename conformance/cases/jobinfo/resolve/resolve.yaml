id: resolve.own-job
title: A job's ranks and node are resolved
requirements: [resolve.peers, resolve.local-node, resolve.nodes]
jobs: [{namespace: a, ranks: 3}]
rows:
  - {name: peers, step: {resolve_peers: {nodename: node1, nspace: a}, expect: {value: {members: ["a:0", "a:1", "a:2"]}}}}
  - {name: local-peers, step: {resolve_peers: {nspace: a}, expect: {value: {members: ["a:0", "a:1", "a:2"]}}}}
  - {name: nodes, step: {resolve_nodes: a, expect: {value: node1}}}
steps: ["${step}"]
---
id: resolve.two-nodes
title: Each node has its own ranks
requirements: [resolve.peers, resolve.local-node, resolve.nodes]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {resolve_peers: {nodename: node2, nspace: a}, expect: {value: {members: ["a:2", "a:3"]}}}
  - {by: "a:1", resolve_peers: {nspace: a}, expect: {value: {members: ["a:0", "a:1"]}}}
  - {by: "a:2", resolve_peers: {nspace: a}, expect: {value: {members: ["a:2", "a:3"]}}}
  - {resolve_nodes: a, expect: {value: {members: [node1, node2]}}}
---
id: resolve.other-job
title: Another job's ranks and nodes are resolved
requirements: [resolve.asks-server, resolve.peers, resolve.nodes]
nodes: &three [{name: "node[1-3]"}]
jobs: &two [{namespace: a, ranks: 2, nodes: "node[1-2]"}, {namespace: b, ranks: 2, nodes: "node[2-3]"}]
steps:
  - {by: "a:1", resolve_peers: {nodename: node2, nspace: b}, expect: {value: {members: ["b:0"]}}}
  - {by: "a:1", resolve_nodes: b, expect: {value: {members: [node2, node3]}}}
---
id: resolve.all-peers
title: Without a namespace, every process on the node is resolved
requirements: [resolve.all-peers]
jobs: &together [{namespace: a, ranks: 1}, {namespace: b, ranks: 2}]
steps:
  - {by: b, resolve_peers: {nodename: node1}, expect: {value: {includes: ["a:0", "b:0", "b:1"]}}}
---
id: resolve.empty-namespace
title: An empty namespace means them all
requirements: [resolve.empty-namespace]
jobs: *together
steps:
  - {by: b, resolve_peers: {nodename: node1, nspace: ""}, expect: {value: {includes: ["a:0", "b:0", "b:1"]}}}
  - {by: b, resolve_nodes: "", expect: {value: node1}}
---
id: resolve.all-nodes
title: Without a namespace, every node with a process is named once
requirements: [resolve.all-nodes]
nodes: *three
jobs: *two
steps:
  - {by: "a:1", resolve_nodes: {}, expect: {value: {members: [node1, node2, node3]}}}
---
id: resolve.no-peers
title: A node without processes gives none
requirements: [resolve.no-peers]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}]
rows: [{name: of-job, arguments: {nodename: node2, nspace: a}}, {name: of-any, arguments: {nodename: node2}}]
steps:
  - {resolve_peers: "${arguments}", expect: {value: {count: 0}}}
---
id: resolve.no-nodes
title: A namespace that does not exist gives NULL, or is refused as unknown
requirements: [resolve.no-nodes]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: resolve_no_nodes
---
id: resolve.without-host
title: The library answers for a host that takes no queries
requirements: [resolve.without-host]
host: {without: [query]}
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:0", resolve_peers: {nodename: node2, nspace: a}, expect: {value: {members: ["a:2", "a:3"]}, unsupported: []}}
  - {by: "a:0", resolve_nodes: a, expect: {value: {members: [node1, node2]}, unsupported: []}}
---
id: resolve.without-server
title: A process that has lost its server answers from its own data
requirements: [resolve.without-server]
jobs: [{namespace: a, ranks: 2}]
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - {by: "a:0", resolve_peers: {nspace: a}, expect: {value: {members: ["a:0", "a:1"]}}}
  - {by: "a:0", resolve_nodes: a, expect: {value: node1}}
---
id: resolve.bad-param
title: A result needs a place
requirements: [resolve.bad-param]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: peers, probe: resolve_peers_into_null}, {name: nodes, probe: resolve_nodes_into_null}]
steps:
  - c: "${probe}"
