# Scenarios that must be refused, or must fail with a report that gives the cause.

#> test: A request that waits for ever is a deadlock with its reason
#> fails: free nodes for allocation alloc-2
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1, nodes: n1}]
steps:
  - {by: a, allocation_request: {directive: new, info: {alloc_num_nodes: 3}}}
---
#> test: An inconsistent description is refused
#> refused: repeated
jobs: [{namespace: app, ranks: 1}]
queues: [a, a]
---
#> refused: no comma
jobs: [{namespace: app, ranks: 1}]
queues: ["a,b"]
---
#> refused: cannot be 0
jobs: [{namespace: app, ranks: 1}]
queues: [{name: a, time_limit: 0s}]
---
#> refused: "batch"
jobs: [{namespace: app, ranks: 1}]
queues: [batch]
allocations: [{id: a, queue: bach}]
---
#> refused: limit of queue
jobs: [{namespace: app, ranks: 1}]
queues: [{name: q, time_limit: 1m}]
allocations: [{id: a, queue: q, time_limit: 2m}]
---
#> refused: repeated
jobs: [{namespace: app, ranks: 1}]
allocations: [{id: a}, {id: a}]
---
#> refused: already has an allocation
jobs: [{namespace: app, ranks: 1}]
allocations: [{id: a}, {id: b}]
---
#> refused: no job
jobs: [{namespace: app, ranks: 1}]
allocations: [{id: a, session: 2}]
---
#> refused: not among these
nodes: [m, n]
jobs: [{namespace: app, ranks: 1}]
allocations: [{id: a, nodes: n}]
---
#> refused: not a valid
jobs: [{namespace: app, ranks: 1}]
allocations: [{id: a, properties: {k: {int: x}}}]
---
#> refused: counts of resources
jobs: [{namespace: app, ranks: 1}]
resource_blocks: [{name: a, resources: 3}]
---
#> refused: CORE
jobs: [{namespace: app, ranks: 1}]
resource_blocks: [{name: a, resources: {cor: 3}}]
---
#> refused: already has a device
jobs: [{namespace: app, ranks: 1}]
devices: [{name: d, type: gpu}, {name: d, type: gpu}]
---
#> refused: repeated
jobs: [{namespace: app, ranks: 1}]
storage: [{id: a}, {id: a}]
---
#> refused: capacity
jobs: [{namespace: app, ranks: 1}]
storage: [{id: a, capacity: 1, used: 2}]
---
#> refused: negative
jobs: [{namespace: app, ranks: 1}]
storage: [{id: a, iops: -1}]
