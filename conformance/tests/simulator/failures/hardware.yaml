# Scenarios that must be refused, or must fail with a report that gives the cause.

#> test: A bad fabric section is refused with the cause
#> refused: identifier
jobs: [{namespace: a, ranks: 1}]
fabric: {vendor: v}
---
#> refused: unknown node
jobs: [{namespace: a, ranks: 1}]
fabric: {identifier: f, nodes: x}
---
#> refused: from 1
jobs: [{namespace: a, ranks: 1}]
fabric: {identifier: f, nodes_per_switch: 0}
---
#> refused: big
jobs: [{namespace: a, ranks: 1}]
fabric: {identifier: f, mtu: big}
---
#> refused: repeated
jobs: [{namespace: a, ranks: 1}]
fabric: [{identifier: f, plane: p}, {identifier: g, plane: p}]
---
#> refused: already in
jobs: [{namespace: a, ranks: 1}]
fabric: [{identifier: f, device: d}, {identifier: g, device: d}]
---
#> refused: more than 16
jobs: [{namespace: a, ranks: 1}]
fabric: [&f {identifier: f}, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f]
---
#> test: A device in a package that does not exist is refused
#> refused: has no package 2
jobs: [{namespace: a, ranks: 1}]
devices: [{name: d, type: gpu, package: 2}]
steps: 
