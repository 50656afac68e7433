# Every fault ends a group's pending operations.

title: What is pending ends when a peer is killed
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows: &calls
  - {name: group_construct, arguments: {grp: h, procs: ["a:*"]}, want: LOST_CONNECTION}
  - {name: group_destruct, arguments: g, want: LOST_CONNECTION}
  - {name: group_invite, arguments: {grp: h, procs: ["a:*"]}, want: GROUP_CONSTRUCT_ABORT}
  - {name: fence, arguments: {procs: [{nspace: g, rank: wildcard}], info: {group_ft_collective: true}}, want: SUCCESS}
steps:
  - group_construct: {grp: g, procs: ["a:*"]}
  - {by: "a:0", "${name}": "${arguments}", background: true, expect: "${want}"}
  - sleep: 1s
  - fault: {kill: "a:1"}
---
title: What is pending ends when a peer is cut off from its server
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows: *calls
steps:
  - group_construct: {grp: g, procs: ["a:*"]}
  - {by: "a:0", "${name}": "${arguments}", background: true, expect: "${want}"}
  - sleep: 1s
  - fault: {disconnect: "a:1"}
---
title: What is pending ends when a peer's node goes down
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows: *calls
steps:
  - group_construct: {grp: g, procs: ["a:*"]}
  - {by: "a:0", "${name}": "${arguments}", background: true, expect: "${want}"}
  - sleep: 1s
  - fault: {node_down: n2}
---
title: What is pending ends when a partition cuts a peer off from the controller
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows: *calls
steps:
  - group_construct: {grp: g, procs: ["a:*"]}
  - {by: "a:0", "${name}": "${arguments}", background: true, expect: "${want}"}
  - sleep: 1s
  - fault: {partition: [n1, n2]}
---
title: What is pending fails or is reported as a deadlock when a partition cuts the caller off from the controller
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows: *calls
steps:
  - group_construct: {grp: g, procs: ["a:*"]}
  - {by: "a:0", "${name}": "${arguments}", background: true, expect: [UNREACH, DEADLOCK]}
  - sleep: 1s
  - fault: {partition: [n2, n1]}
---
title: What is pending ends when the caller is cut off from its server
nodes: [{name: "n[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows: *calls
steps:
  - group_construct: {grp: g, procs: ["a:*"]}
  - {by: "a:0", "${name}": "${arguments}", background: true, expect: UNREACH}
  - sleep: 1s
  - fault: {disconnect: "a:0"}
