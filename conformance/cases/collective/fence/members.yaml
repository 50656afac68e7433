id: fence.wildcard
title: A wildcard names the whole job, and matches a call without a list
requirements: [fence.wildcard, fence.null-procs]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", fence: {procs: ["a:*"]}, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:1", fence: {}}
---
id: fence.subset
title: A fence of some ranks waits for those and no others
requirements: [fence.subset]
jobs: [{namespace: a, ranks: 3}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - {by: "a:1", "${verb}": {procs: ["a:1"]}}
  - {by: "a:0", "${verb}": {procs: ["a:0", "a:2"]}, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:2", "${verb}": {procs: ["a:0", "a:2"]}}
---
id: fence.overlapping-subsets
title: Fences that share a member are kept apart
requirements: [fence.subset]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 4}]
steps:
  - {by: "a:0", fence: {procs: ["a:0", "a:2"]}, background: true, expect: {elapsed: 250ms..60s}}
  - {by: "a:1-2", fence: {procs: ["a:1", "a:2"]}}
  - sleep: 500ms
  - {by: "a:2", fence: {procs: ["a:0", "a:2"]}}
---
id: fence.any-order
title: Callers may list the participants in different orders
requirements: [fence.any-order]
jobs: [{namespace: a, ranks: 2}]
steps:
  - fence: {procs: ["a:${rank}", "a:${next}"]}
---
id: fence.same-method
title: A wildcard is not matched with a list of all the ranks
requirements: [fence.same-method]
jobs: [{namespace: a, ranks: 2}]
steps:
  - c: fence_by_two_methods
---
id: fence.namespaces
title: A fence over two jobs waits for both
requirements: [fence.namespaces, fence.wildcard]
jobs: [{namespace: a, ranks: 2}, {namespace: b, ranks: 1}]
rows:
  - {name: wildcards, procs: ["a:*", "b:*"]}
  - {name: ranks, procs: ["a:0", "a:1", "b:0"]}
  - {name: mixed, procs: ["a:*", "b:0"]}
steps:
  - {by: a, fence: {procs: "${procs}"}, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: b, fence: {procs: "${procs}"}}
---
id: fence.namespaces-apart
title: Jobs on different nodes fence, fetch each other's data, and fence again
note: "openpmix/openpmix#1404"
requirements: [fence.namespaces]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 1, nodes: node2}]
steps:
  - put: {key: k, value: v}
  - commit: {}
  - fence: {procs: ["a:*", "b:*"]}
  - {by: a, get: {key: k, proc: "b:0"}, expect: {value: v}}
  - {by: b, get: {key: k, proc: "a:0"}, expect: {value: v}}
  - fence: {procs: ["a:*", "b:*"]}
---
id: fence.not-a-member
title: A caller that leaves itself out gets an error
note: The manual's NOT_A_MEMBER has no value in any release, so any error will do.
requirements: [fence.not-a-member]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - {by: "a:0", "${verb}": {procs: ["a:1"]}, expect: ANY_ERROR}
