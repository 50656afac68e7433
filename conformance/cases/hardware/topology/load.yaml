id: topology.load
title: The library loads a topology, and names its source
requirements: [topology.load-names-source, topology.load-lasts]
jobs: [{namespace: a, ranks: 1}]
steps:
  - load_topology: {}
    expect: {values: {source: {type: string}}}
  - c: topology_lasts
---
id: topology.load-own-node
title: Each process gets the topology of its own node
requirements: [topology.load]
nodes: [{name: n1, topology: "package:1 core:3 pu:1"}, {name: n2, topology: "package:2 core:2 pu:4"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    load_topology: {source: hwloc}
    expect: {values: {packages: 1, cores: 3, pus: 3}}
  - by: "a:1"
    load_topology: {source: hwloc}
    expect: {values: {packages: 2, cores: 4, pus: 16}}
---
id: topology.load-unknown-source
title: A source that is not available gives NOT_SUPPORTED
requirements: [topology.load-source]
jobs: [{namespace: a, ranks: 1}]
steps:
  - load_topology: {source: nonesuch}
    expect: NOT_SUPPORTED
---
id: topology.load-source-any-case
title: A source that is available is so in any letter case
requirements: [topology.source-any-case]
jobs: [{namespace: a, ranks: 1}]
steps:
  - load_topology: {source: hwloc}
  - load_topology: {source: HWLoc}
    expect: {values: {pus: {between: [1, 1000000]}}, unsupported: []}
---
id: topology.load-keeps-source
title: The caller's source is left as it was
requirements: [topology.load-keeps-source]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: topology_keeps_the_callers_source
