#> test: A mistake in the cluster or the profile is placed and explained
#> refused: "standard"
#> at: standrd
jobs: [{namespace: app, ranks: 2}]
profile: standrd
---
#> refused: absent.yaml
#> at: absent.yaml
jobs: [{namespace: app, ranks: 2}]
cluster: absent.yaml
---
#> refused: 100000 nodes
#> at: 'n[1-100001]'
jobs: [{namespace: app, ranks: 2}]
nodes: [{name: 'n[1-100001]'}]
---
#> refused: topology
#> at: 'bad:x'
jobs: [{namespace: app, ranks: 2}]
nodes: [{name: n, topology: 'bad:x'}]
---
#> refused: 4000000
#> at: 4000001
jobs: [{namespace: a, ranks: 4000001}]
---
#> refused: "far"
#> at: fat
nodes: [{name: far}]
jobs: [{namespace: a, ranks: 1, nodes: fat}]
---
#> refused: "alice"
#> at: alise
users: [{name: alice, uid: 1, gid: 1}]
jobs: [{namespace: a, ranks: 1, user: alise}]
