id: connect.rounds
title: Each of twelve connects waits for its last participant
note: The last one publishes just before it calls, so a caller that was let go early does not find the key.
requirements: [connect.barrier, connect.callback, disconnect.barrier]
nodes: [{name: "${nodes}"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 1, nodes: "${last}"}]
rows:
  - {name: blocking, verb: connect, nodes: node1, last: node1}
  - {name: nb, verb: connect_nb, nodes: node1, last: node1}
  - {name: two-nodes, verb: connect, nodes: "node[1-2]", last: node2}
steps:
  - repeat: 12
    steps:
      - parallel:
          early:
            - {by: a, "${verb}": &both ["a:*", "b:*"]}
            - {by: a, lookup: ["came${i}"], expect: {values: {"came${i}": "yes"}}}
          late:
            - sleep: 60ms
            - {by: b, publish: {data: {"came${i}": "yes"}}}
            - {by: b, "${verb}": *both}
      - disconnect: *both
---
id: connect.data-rounds
title: After each of ten connects the others get what was put since the last
requirements: [connect.endpoint-data, connect.job-info, disconnect.reconnect]
nodes: &two [{name: "node[1-2]"}]
jobs: &apart [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
rows: &forms [{name: blocking, verb: connect}, {name: nb, verb: connect_nb}]
steps:
  - repeat: 10
    steps:
      - put: {key: "k${i}", value: "${i} of ${namespace}"}
      - commit: {}
      - "${verb}": *both
      - {by: a, get: {key: "k${i}", proc: "b:1"}, expect: {value: "${i} of b"}}
      - {by: a, get: {key: PMIX_JOB_SIZE, proc: "b:*"}, expect: {value: 2}}
      - disconnect: *both
---
id: connect.large-data
title: Connected processes get 300 keys, and long values whole
requirements: [connect.endpoint-data]
nodes: *two
jobs: &pair [{namespace: a, nodes: node1}, {namespace: b, nodes: node2}]
rows:
  - {name: strings, type: string, verb: connect}
  - {name: bytes, type: byte_object, verb: connect}
  - {name: nb, type: byte_object, verb: connect_nb}
steps:
  - {repeat: 300, steps: [{by: b, put: {key: "k${i}", value: "${i}${pad 256}"}}]}
  - {by: b, put: {key: page, value: {"${type}": "${pad 4097}"}}}
  - {by: b, put: {key: book, value: {"${type}": "${pad 65537}"}}}
  - {by: b, commit: {}}
  - "${verb}": *both
  - {repeat: 300, steps: [{by: a, get: {key: "k${i}", proc: "b:0"}, expect: {value: "${i}${pad 256}"}}]}
  - {by: a, get: {key: page, proc: "b:0"}, expect: {value: {"${type}": "${pad 4097}"}}}
  - {by: a, get: {key: book, proc: "b:0"}, expect: {value: {"${type}": "${pad 65537}"}}}
  - disconnect: *both
---
id: connect.many-directives
title: The host gets each of 300 directives, and a long one whole
requirements: [connect.directives-passed, disconnect.directives-passed]
nodes: *two
jobs: *pair
rows: [{name: blocking, on: connect, off: disconnect}, {name: nb, on: connect_nb, off: disconnect_nb}]
steps:
  - "${on}": {procs: *both, info: &hints {"example.k${n=0..299}": "v${n}", example.long: "${pad 65537}"}}
    expect: {upcall: *hints}
  - {"${off}": {procs: *both, info: *hints}, expect: {upcall: *hints}}
---
id: connect.many-jobs
title: Ten jobs connect in one call, and each has the others' data
requirements: [connect.barrier, connect.job-info]
jobs: [{namespace: j0}, {namespace: j1}, {namespace: j2}, {namespace: j3}, {namespace: j4}, {namespace: j5},
       {namespace: j6}, {namespace: j7}, {namespace: j8}, {namespace: j9}]
rows: *forms
steps:
  - by: [j0, j1, j2, j3, j4, j5, j6, j7, j8]
    "${verb}": &ten ["j0:*", "j1:*", "j2:*", "j3:*", "j4:*", "j5:*", "j6:*", "j7:*", "j8:*", "j9:*"]
    background: true
    expect: {elapsed: 250ms..60s}
  - sleep: 500ms
  - {by: j9, "${verb}": *ten}
  - {repeat: 10, steps: [{get: {key: PMIX_JOB_SIZE, proc: {nspace: "j${i}", rank: wildcard}}, expect: {value: 1}}]}
  - disconnect: *ten
---
id: connect.after-fence
title: A connect after a fence over the same processes waits again
requirements: [connect.barrier]
nodes: *two
jobs: *apart
rows: *forms
steps:
  - fence: {procs: *both}
  - &early {by: a, "${verb}": *both, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - &late {by: b, "${verb}": *both}
---
id: connect.after-failure
title: A connect that the host failed can be made again
requirements: [connect.failure-passed, connect.barrier]
nodes: *two
jobs: *apart
rows: *forms
steps:
  - fault: {fail: connect}
  - {"${verb}": *both, expect: ANY_ERROR}
  - *early
  - sleep: 500ms
  - *late
  - disconnect: *both
---
id: connect.after-timeout
title: A connect that timed out does not count towards the next
requirements: [connect.timeout, connect.barrier]
nodes: *two
jobs: *apart
steps:
  - by: a
    connect: {procs: *both, info: {timeout: 1}, required: [timeout]}
    expect: {status: ANY_ERROR, unsupported: [NOT_SUPPORTED]}
  - {sleep: 500ms, note: "The library and the host may each keep the time, and both have to run out."}
  - {by: b, connect: *both, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: a, connect: *both}
  - disconnect: *both
