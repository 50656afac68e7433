# The files of test_explore.c.

#> name: allowed race
nodes: [a, b]
jobs: [{namespace: app, ranks: 2}]
steps:
  - {by: 'app:0', publish: {data: {port: x}}, background: true}
  - {by: 'app:1', lookup: {keys: [port]}, expect: {status: [SUCCESS, NOT_FOUND]}}
---
#> name: failing lookup
nodes: [a, b]
jobs: [{namespace: app, ranks: 2}]
steps:
  - lookup: {keys: [port]}
---
#> name: fence
nodes: [a, b]
jobs: [{namespace: app, ranks: 2}]
steps:
  - fence: {}
---
#> name: two races
id: x/1
nodes: [a, b]
jobs: [{namespace: app, ranks: 2}]
steps:
  - {by: 'app:0', publish: {data: {port: x}}, background: true}
  - {by: 'app:1', lookup: {keys: [port]}, expect: SUCCESS}
--- # The file goes on.
id: y
nodes: [a, b]
jobs: [{namespace: app, ranks: 2}]
steps:
  - {by: 'app:0', publish: {data: {port: x}}, background: true}
  - {by: 'app:1', lookup: {keys: [port]}, expect: SUCCESS}
