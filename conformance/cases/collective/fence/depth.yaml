id: fence.many-rounds
title: After 300 fences, the next still waits for its last member
requirements: [fence.barrier]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node-blocking, nodes: node1, verb: fence}
  - {name: same-node-nb, nodes: node1, verb: fence_nb}
  - {name: other-node-blocking, nodes: "node[1-2]", verb: fence}
  - {name: other-node-nb, nodes: "node[1-2]", verb: fence_nb}
steps:
  - {repeat: 300, steps: [{"${verb}": {}}]}
  - {by: "a:0", "${verb}": {}, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:1", "${verb}": {}}
---
id: fence.waits-every-round
title: In each of twelve rounds, what the late member committed before it entered is there when the early one leaves
requirements: [fence.barrier, fence.collect]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node-blocking, nodes: node1, verb: fence}
  - {name: same-node-nb, nodes: node1, verb: fence_nb}
  - {name: other-node-blocking, nodes: "node[1-2]", verb: fence}
  - {name: other-node-nb, nodes: "node[1-2]", verb: fence_nb}
steps:
  - repeat: 12
    steps:
      - parallel:
          early:
            - {by: "a:0", "${verb}": {info: {collect_data: true}}}
            - {by: "a:0", get: {key: "k${i}", proc: "a:1", info: {immediate: true}}, expect: {value: "v${i}"}}
          late:
            - sleep: 20ms
            - {by: "a:1", put: {key: "k${i}", value: "v${i}"}}
            - {by: "a:1", commit: {}}
            - {by: "a:1", "${verb}": {info: {collect_data: true}}}
---
id: fence.collect-rounds
title: Twelve collecting fences each bring their own keys, and keep those of the earlier ones
requirements: [fence.collect, fence.collect-cumulative]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - repeat: 12
    steps:
      - put: {key: "k${i}", value: "${i} of ${rank}"}
      - commit: {}
      - "${verb}": {info: {collect_data: true}}
      - {get: {key: "k${i}", proc: "a:${next}", info: {immediate: true}}, expect: {value: "${i} of ${next}"}}
      - "${verb}": {}
  - repeat: 12
    steps:
      - {get: {key: "k${i}", proc: "a:${prev}", info: {immediate: true}}, expect: {value: "${i} of ${prev}"}}
---
id: fence.collect-sizes
title: A collecting fence brings contributions of each size
requirements: [fence.collect]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
rows:
  - {name: 4000-blocking, bytes: 4000, verb: fence}
  - {name: 70000-blocking, bytes: 70000, verb: fence}
  - {name: 70000-nb, bytes: 70000, verb: fence_nb}
steps:
  - put: {key: k, value: {byte_object: "${rank}${pad ${bytes}}"}}
  - commit: {}
  - "${verb}": {info: {collect_data: true}}
  - {get: {key: k, proc: "a:${next}", info: {immediate: true}}, expect: {value: {byte_object: "${next}${pad ${bytes}}"}}}
---
id: fence.changing-members
title: Fences of changing pairs, twelve times over, each wait for their own members
requirements: [fence.subset]
jobs: [{namespace: a, ranks: 3}]
steps:
  - repeat: 12
    steps:
      - {by: "a:0-1", fence: {procs: ["a:0", "a:1"]}}
      - {by: "a:1-2", fence_nb: {procs: ["a:1", "a:2"]}}
      - fence: {}
  - {by: "a:0", fence: {procs: ["a:0", "a:2"]}, background: true, expect: {elapsed: 250ms..60s}}
  - {by: "a:1-2", fence: {procs: ["a:1", "a:2"]}}
  - sleep: 500ms
  - {by: "a:2", fence: {procs: ["a:0", "a:2"]}}
---
id: fence.many-pending
title: Every subset of five ranks fences at the same time, and each member is called back once for each
requirements: [fence.subset, fence.callback-once]
jobs: [{namespace: a, ranks: 5}]
steps:
  - c: {name: fence_every_subset, with: {uint32: 5}}
---
id: fence.many-directives
title: A directive still counts as the last of 300
requirements: [fence.collect, fence.directives-passed]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: "of ${rank}"}
  - commit: {}
  - fence: {info: {"example.hint${n=1..299}": "v${n}", collect_data: true}}
    expect: {upcall: {example.hint1: v1, example.hint257: v257, example.hint299: v299, collect_data: true}}
  - {get: {key: k, proc: "a:${next}", info: {immediate: true}}, expect: {value: "of ${next}"}}
---
id: fence.timeout-one-node
title: A fence that a process of the same node never enters fails when its time is up
requirements: [fence.timeout]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - by: "a:0"
    "${verb}": &timed {info: {timeout: 1}, required: [timeout]}
    expect: &expired {status: ANY_ERROR, elapsed: 500ms..15s, unsupported: [NOT_SUPPORTED]}
---
id: fence.two-time-out
title: When the third rank stays away, both callers get an error, and the next fence works
note: "openpmix/openpmix#2096"
requirements: [fence.timeout, fence.barrier]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - {by: "a:0-1", "${verb}": *timed, expect: {status: ANY_ERROR, unsupported: [NOT_SUPPORTED]}}
  - "${verb}": {}
---
id: fence.after-timeout
title: An entry that has timed out does not count for the next fence
note: "openpmix/openpmix#2096"
requirements: [fence.timeout, fence.barrier]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: same-node, nodes: node1}, {name: other-node, nodes: "node[1-2]"}]
steps:
  - {by: "a:0", fence: *timed, expect: *expired}
  - sleep: 200ms
  - {by: "a:1", fence: {}, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:0", fence: {}}
---
id: fence.after-host-failure
title: After a fence that the host has failed, the next one collects the data
requirements: [fence.host-failure, fence.collect]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - fence: {}
  - put: {key: k, value: "of ${rank}"}
  - commit: {}
  - fault: {fail: fence}
  - {"${verb}": {info: {collect_data: true}}, expect: ANY_ERROR}
  - "${verb}": {info: {collect_data: true}}
  - {get: {key: k, proc: "a:${next}", info: {immediate: true}}, expect: {value: "of ${next}"}}
