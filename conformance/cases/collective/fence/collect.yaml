id: fence.collect
title: After a collecting fence the local server has every participant's data
requirements: [fence.collect]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - put: {key: k, value: "v${rank}"}
  - commit: {}
  - "${verb}": {info: {collect_data: true}}
  - {get: {key: k, proc: "a:${next}", info: {immediate: true}}, expect: {value: "v${next}"}}
  - {get: {key: k, proc: "a:${prev}", info: {immediate: true}}, expect: {value: "v${prev}"}}
---
id: fence.collect-namespaces
title: A collecting fence carries data between jobs
requirements: [fence.collect, fence.namespaces]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 1, nodes: node2}]
steps:
  - {by: b, put: {key: k, value: v}}
  - commit: {}
  - fence: {procs: ["a:*", "b:*"], info: {collect_data: true}}
  - {by: a, get: {key: k, proc: "b:0", info: {immediate: true}}, expect: {value: v}}
---
id: fence.collect-committed
title: What was put after the last commit is not collected
requirements: [fence.collect-committed]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: v}
  - commit: {}
  - put: {key: late, value: w}
  - fence: {info: {collect_data: true}}
  - {get: {key: late, proc: "a:${next}", info: {immediate: true}}, expect: NOT_FOUND}
---
id: fence.collect-cumulative
title: Data from before earlier fences is there after a collecting one
requirements: [fence.collect-cumulative]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: plain, first: {}}
  - {name: collecting, first: {info: {collect_data: true}}}
  - {name: other-members, first: {procs: ["a:${rank}"], info: {collect_data: true}}}
steps:
  - put: {key: old, value: v}
  - commit: {}
  - fence: "${first}"
  - put: {key: new, value: w}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - {get: {key: old, proc: "a:${next}", info: {immediate: true}}, expect: {value: v}}
  - {get: {key: new, proc: "a:${next}", info: {immediate: true}}, expect: {value: w}}
---
id: fence.no-collect
title: A plain fence brings no data from another node
requirements: [fence.no-collect]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: default, arguments: {}}
  - {name: declined, arguments: {info: {collect_data: false}}}
steps:
  - put: {key: k, value: v}
  - commit: {}
  - fence: "${arguments}"
  - {by: "a:0", get: {key: k, proc: "a:1", info: {immediate: true}}, expect: NOT_FOUND}
---
id: fence.collect-three-jobs
title: A fence collects over jobs that are each on some of the nodes
requirements: [fence.namespaces, fence.collect]
nodes: [{name: "node[1-3]"}]
jobs: [{namespace: a, ranks: 3}, {namespace: b, ranks: 2, nodes: node3}, {namespace: c, ranks: 1, nodes: node2}]
steps:
  - {by: "b:1", put: {key: k, value: v}}
  - {by: "b:1", commit: {}}
  - fence: {procs: ["a:*", "b:*", "c:*"], info: {collect_data: true}}
