# These run the probes of hardware.c, which only the unit tests have.

title: An object may be moved and deregistered during an update
jobs: [{namespace: a, ranks: 1}]
fabric: {identifier: f}
steps:
  - c: fabric_object_is_misused
---
title: NULL and foreign arguments are refused
jobs: [{namespace: a, ranks: 1}]
steps:
  - {by: node1, c: topology_bad_arguments}
---
title: A loaded topology survives being destructed
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: topology_is_destructed
  - {load_topology: {}, expect: {values: {source: hwloc, pus: 16}}}
