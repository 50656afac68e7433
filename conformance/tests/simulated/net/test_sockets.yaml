# The files of test_sockets.c.

#> name: one latency
nodes: node[1-3]
network: {latency: 20us}
jobs: [{namespace: app, ranks: 3, program: [./net/peers, assumes_order]}]
---
#> name: faults
nodes: node[1-5]
jobs: [{namespace: app, ranks: 5, program: [./net/peers, outlives]}]
steps:
  - sleep: 5s
