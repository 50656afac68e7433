id: get.long-wait
title: A get without a time limit still waits after three seconds
note: "openpmix/openpmix#128"
requirements: [get.waits-local]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: get, info: {}}
  - {name: nb, verb: get_nb, info: {}}
  - {name: zero, verb: get, info: {timeout: 0}}
steps:
  - {by: "a:1", "${verb}": {key: k, proc: "a:0", info: "${info}"}, background: true, expect: {value: v}}
  - sleep: 3s
  - {by: "a:0", put: {key: k, value: v}}
  - {by: "a:0", commit: {}}
---
id: get.long-wait-after-commit
title: So does a get from a process that has committed another key
note: "openpmix/openpmix#128"
requirements: [get.waits-local]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: none, info: {}}, {name: zero, info: {timeout: 0}}]
steps:
  - {by: "a:0", put: {key: other, value: w}}
  - {by: "a:0", commit: {}}
  - {by: "a:1", get: {key: k, proc: "a:0", info: "${info}"}, background: true, expect: {value: v}}
  - sleep: 3s
  - {by: "a:0", put: {key: k, value: v}}
  - {by: "a:0", commit: {}}
---
id: get.repeated-waits
title: A process waits for each of twelve keys of one peer in turn
requirements: ["get.${requirement}"]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node-blocking, requirement: waits-local, nodes: node1, verb: get, declined: []}
  - {name: same-node-nb, requirement: waits-local, nodes: node1, verb: get_nb, declined: []}
  - {name: other-node-blocking, requirement: waits-remote, nodes: "node[1-2]", verb: get, declined: [NOT_FOUND]}
  - {name: other-node-nb, requirement: waits-remote, nodes: "node[1-2]", verb: get_nb, declined: [NOT_FOUND]}
steps:
  - {by: "a:1", put: {key: sample, value: x}}
  - {by: "a:1", commit: {}}
  - by: "a:0"
    get: {key: sample, proc: "a:1"}
    expect: {value: x, unsupported: "${declined}"}
    note: Only a host without direct modex may answer NOT_FOUND, and it does so here.
  - repeat: 12
    steps:
      - parallel:
          reader:
            - {by: "a:1", "${verb}": {key: "k${i}", proc: "a:0"}, expect: {value: "v${i}"}}
          poster:
            - sleep: 40ms
            - {by: "a:0", put: {key: "k${i}", value: "v${i}"}}
            - {by: "a:0", commit: {}}
---
id: get.waits-for-each-peer
title: After one wait has been answered, a process waits for the next peer
requirements: [get.waits-local]
jobs: [{namespace: a, ranks: 5}]
rows: [{name: blocking, verb: get}, {name: nb, verb: get_nb}]
steps:
  - "${n=1..4}":
      parallel:
        reader:
          - {by: "a:0", "${verb}": {key: k, proc: "a:${n}"}, expect: {value: "of ${n}"}}
        poster:
          - sleep: 150ms
          - {by: "a:${n}", put: {key: k, value: "of ${n}"}}
          - {by: "a:${n}", commit: {}}
---
id: get.after-timeout
title: After a get has timed out, the next one takes its own time, and a third is answered
requirements: [get.timeout, get.waits-local]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: blocking, verb: get}, {name: nb, verb: get_nb}]
steps:
  - repeat: 2
    steps:
      - by: "a:1"
        "${verb}": {key: k, proc: "a:0", info: {timeout: 1}, required: [timeout]}
        expect: {status: TIMEOUT, elapsed: 500ms..10s, unsupported: [NOT_SUPPORTED]}
  - {by: "a:1", "${verb}": {key: k, proc: "a:0"}, background: true, expect: {value: v}}
  - sleep: 300ms
  - {by: "a:0", put: {key: k, value: v}}
  - {by: "a:0", commit: {}}
---
id: get.after-miss
title: A key that was not found is found once it has been exchanged, round after round
requirements: ["get.${directive}", get.by-process]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: optional-same-node, directive: optional, nodes: node1, verb: get}
  - {name: optional-other-node, directive: optional, nodes: "node[1-2]", verb: get_nb}
  - {name: immediate-same-node, directive: immediate, nodes: node1, verb: get_nb}
  - {name: immediate-other-node, directive: immediate, nodes: "node[1-2]", verb: get}
steps:
  - repeat: 12
    steps:
      - {"${verb}": {key: "k${i}", proc: "a:${next}", info: {"${directive}": true}}, expect: NOT_FOUND}
      - put: {key: "k${i}", value: "${i} of ${rank}"}
      - commit: {}
      - fence: {info: {collect_data: true}}
      - {"${verb}": {key: "k${i}", proc: "a:${next}"}, expect: {value: "${i} of ${next}"}}
---
id: get.direct-rounds
title: Each of twelve rounds fetches a new key after a fence that collects nothing
requirements: ["get.${requirement}"]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node-blocking, requirement: by-process, nodes: node1, verb: get, declined: []}
  - {name: same-node-nb, requirement: by-process, nodes: node1, verb: get_nb, declined: []}
  - {name: other-node-blocking, requirement: direct-modex, nodes: "node[1-2]", verb: get, declined: [NOT_FOUND]}
  - {name: other-node-nb, requirement: direct-modex, nodes: "node[1-2]", verb: get_nb, declined: [NOT_FOUND]}
steps:
  - {by: "a:1", put: {key: sample, value: x}}
  - {by: "a:1", commit: {}}
  - by: "a:0"
    get: {key: sample, proc: "a:1"}
    expect: {value: x, unsupported: "${declined}"}
    note: Only a host without direct modex may answer NOT_FOUND, and it does so here.
  - repeat: 12
    steps:
      - put: {key: "k${i}", value: "${i} of ${rank}"}
      - commit: {}
      - fence: {}
      - {"${verb}": {key: "k${i}", proc: "a:${next}"}, expect: {value: "${i} of ${next}"}}
---
id: get.refresh-rounds
title: A refresh brings the new value in each of twelve rounds
note: "The Standard lets a refresh do nothing."
requirements: [get.refresh]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: same-node-blocking, nodes: node1, verb: get}
  - {name: same-node-nb, nodes: node1, verb: get_nb}
  - {name: other-node-blocking, nodes: "node[1-2]", verb: get}
  - {name: other-node-nb, nodes: "node[1-2]", verb: get_nb}
steps:
  - {by: "a:0", put: {key: k, value: no round yet}}
  - {by: "a:0", commit: {}}
  - fence: {info: {collect_data: true}}
  - {by: "a:1", get: {key: k, proc: "a:0"}, expect: {value: no round yet}}
  - repeat: 12
    steps:
      - {by: "a:0", put: {key: k, value: "round ${i}"}}
      - {by: "a:0", commit: {}}
      - fence: {info: {collect_data: true}}
      - by: "a:1"
        "${verb}": {key: k, proc: "a:0", info: {get_refresh_cache: true}}
        expect: {value: "round ${i}", profiles: {standard: {value: {contains: round}}}}
---
id: get.many-pending
title: One commit answers 300 waiting gets of one process, each once and with its own value
requirements: [get.waits-local, get.callback-once]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", c: {name: put_many_keys, with: {uint32: 300}}}
  - {by: "a:1", c: {name: get_many_at_once, with: {uint32: 300}, proc: "a:0"}, background: true}
  - sleep: 500ms
  - {by: "a:0", commit: {}}
---
id: get.many-at-once
title: 300 gets of exchanged keys, all under way together, each call back once with their own value
requirements: [get.callback-once, get.by-process]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: same-node, nodes: node1}, {name: other-node, nodes: "node[1-2]"}]
steps:
  - c: {name: put_many_keys, with: {uint32: 300}}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - c: {name: get_many_at_once, with: {uint32: 300}, proc: "a:${next}"}
---
id: get.ownership-in-turns
title: Copies and lent values, asked for by turns, leave each other alone
requirements: [get.allocated-value, get.pointer-values]
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: "${rank}${pad 300}"}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - repeat: 12
    steps:
      - {get: {key: k, proc: "a:${next}", info: {get_pointer_values: true}}, expect: &theirs {value: "${next}${pad 300}"}}
      - {get: {key: k, proc: "a:${next}"}, expect: *theirs}
      - {get_nb: {key: k, proc: "a:${next}"}, expect: *theirs}
