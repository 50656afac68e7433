# The clusters of test_embedded.c.
#> name: two nodes
nodes: [{name: 'node[1-2]'}]
jobs: [{namespace: a, ranks: 2}]
---
#> name: bad ranks
jobs: [{namespace: a, ranks: x}]
---
#> name: a user
nodes: [{name: 'node[1-2]'}]
users: [{name: u, uid: 7, gid: 8}]
jobs: [{namespace: a, ranks: 2, user: u}]
---
#> name: a job to spawn
nodes: [{name: 'node[1-2]'}]
jobs:
- {namespace: a, nodes: node1}
- {namespace: b, nodes: node1, spawned: true}
