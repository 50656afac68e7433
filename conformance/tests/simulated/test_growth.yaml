# What is equal among ranks is kept once. With a copy for each rank, none of these would fit its bound.
id: events
nodes: &nodes [{name: "n[1-10]"}]
jobs: [{namespace: a, ranks: 400}]
steps:
  - register_event_handler: {name: h, codes: 7001}
  - notify_event: {status: 7001, info: {my.text: "${pad 200}"}}
  - {await_event: {}, expect: {values: {my.text: "${pad 200}"}}}
---
id: lost-node
nodes: *nodes
jobs: [{namespace: a, ranks: 600}]
steps:
  - register_event_handler: {name: h}
  - fault: {node_down: n1}
  - {await_event: {}, expect: {code: PMIX_EVENT_PROC_TERMINATED}}
---
id: lists
nodes: *nodes
jobs: [{namespace: a, ranks: 1000}]
steps:
  - fence: ["a:0-999"]
  - connect: ["a:0-999"]
  - disconnect: ["a:0-999"]
  - group_construct: {grp: g, procs: ["a:0-999"]}
    expect: {values: {group_membership: {count: 1000}}}
  - group_destruct: g
---
id: leave
nodes: *nodes
jobs: [{namespace: a, ranks: 1000}]
steps:
  - put: {key: k, value: "${rank}"}
  - group_construct: {grp: g, procs: ["a:*"]}
  - {by: "a:0", group_leave: g}
  - sleep: 1s
  - {by: "a:1-999", get: {proc: {nspace: g, rank: 0}, key: k}, expect: {value: "1"}}
  - {by: "a:1-999", group_destruct: g}
---
id: invitation
nodes: *nodes
jobs: [{namespace: a, ranks: 600}]
steps:
  - register_event_handler: {name: h, codes: PMIX_GROUP_INVITED}
  - {by: "a:0", group_invite: {grp: g, procs: ["a:*"]}, background: true}
  - {by: "a:1-599", await_event: {}}
  - by: "a:1-599"
    group_join: {grp: g, leader: "a:0"}
    expect: {values: {group_membership: {count: 600}}}
---
id: table
nodes: *nodes
jobs: [{namespace: a, ranks: 600}]
steps:
  - query_info: {keys: [query_proc_table], qualifiers: {nspace: a}}
    expect: {values: {query_proc_table: {count: 600}}}
---
id: aborts
nodes: *nodes
jobs: [{namespace: a, ranks: 5000}]
steps:
  - {abort: {}, expect: TERMINATED}
---
id: rounds
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - repeat: 3000
    steps:
      - put: {key: "k${i}", value: "${rank} ${i}"}
      - commit: {}
      - fence: {info: {collect_data: true}}
      - {get: {proc: "a:${next}", key: "k${i}"}, expect: {value: "${next} ${i}"}}
---
id: fetches
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - repeat: 3000
    steps:
      - put: {key: "k${i}", value: "${rank} ${i}"}
      - commit: {}
      - {get: {proc: "a:${next}", key: "k${i}"}, expect: {value: "${next} ${i}"}}
---
id: overwrites
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - repeat: 400
    steps:
      - put: {key: k, value: "${pad 200000}"}
      - commit: {}
      - fence: {info: {collect_data: true}}
---
id: wire-up
nodes: [{name: "n[1-360]"}]
jobs: [{namespace: a, ranks: 36000}]
steps:
  - put: {key: endpoint, value: "fabric://${node}/${rank}"}
  - commit: {}
  - fence: {info: {collect_data: true}}
  - get: {proc: "a:${next}", key: endpoint}
  - fence: {}
