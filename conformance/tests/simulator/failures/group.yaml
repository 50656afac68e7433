# Scenarios that must be refused, or must fail with a report that gives the cause.

#> test: A stuck operation says whom it waits for
#> fails: the group g the host has not heard from a:1, a:2, a:3, a:4 and 2 more
nodes: [{name: "n[1-7]"}]
jobs: [{namespace: a, ranks: 7}]
steps:
  - {by: "a:0", group_construct: {grp: g, procs: ["a:*"]}}
---
#> fails: a:1 to enter the same group_construct
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", group_construct: {grp: g, procs: ["a:*"]}}
---
#> fails: not heard from every leader
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", group_construct: g}
---
#> fails: that it invited to g to answer
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", group_invite: {grp: g, procs: ["a:1"]}}
---
#> fails: a:1 to complete the group g
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", group_join: {grp: g, leader: "a:1"}}
