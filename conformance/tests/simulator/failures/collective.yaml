# Scenarios that must be refused, or must fail with a report that gives the cause.

#> test: A stuck fence says whom it waits for
#> fails: a:1, a:2, a:3, a:4 and 2 more to enter the same fence
jobs: [{namespace: a, ranks: 7}]
steps:
  - {by: "a:0", fence: {}}
---
#> fails: n2, n3, n4, n5 and 2 more
nodes: [{name: "n[1-7]"}]
jobs: [{namespace: a, ranks: 7}]
steps:
  - {by: "a:0", fence: {}}
---
#> test: A connect that cannot end is described
#> fails: the same connect (the host has not heard from node2)
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]
steps:
  - {by: a, connect: ["a:*", "b:*"]}
