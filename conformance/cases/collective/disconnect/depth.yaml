id: disconnect.rounds
title: Each of twelve disconnects waits for its last participant
note: The last one publishes just before it calls, so a caller that was let go early does not find the key.
requirements: [disconnect.barrier, disconnect.callback]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 1, nodes: "${last}"}]
rows:
  - {name: blocking, verb: disconnect, nodes: node1, last: node1}
  - {name: nb, verb: disconnect_nb, nodes: node1, last: node1}
  - {name: two-nodes, verb: disconnect, nodes: "node[1-2]", last: node2}
steps:
  - repeat: 12
    steps:
      - connect: &both ["a:*", "b:*"]
      - parallel:
          early:
            - {by: a, "${verb}": *both}
            - {by: a, lookup: ["went${i}"], expect: {values: {"went${i}": "yes"}}}
          late:
            - sleep: 60ms
            - {by: b, publish: {data: {"went${i}": "yes"}}}
            - {by: b, "${verb}": *both}
---
id: disconnect.one-of-several
title: Of two sets that overlap, one disconnects and the other stays connected
requirements: [disconnect.subset, disconnect.not-connected, disconnect.not-connected-passed]
nodes: &two [{name: "node[1-2]"}]
jobs: &apart [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
rows: &forms [{name: blocking, verb: disconnect}, {name: nb, verb: disconnect_nb}]
steps:
  - {by: &first ["a:0", "b:0"], connect: *first}
  - {by: &second ["a:0", "b:1"], connect: *second}
  - {by: *first, "${verb}": *first}
  - {by: *first, "${verb}": *first, expect: INVALID_OPERATION}
  - {by: *second, "${verb}": *second}
---
id: disconnect.after-failure
title: A disconnect that was refused does not spoil a later one
requirements: [disconnect.not-connected-passed, disconnect.barrier]
nodes: *two
jobs: *apart
rows: *forms
steps:
  - {"${verb}": *both, expect: ANY_ERROR}
  - connect: *both
  - {by: a, "${verb}": *both, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: b, "${verb}": *both}
