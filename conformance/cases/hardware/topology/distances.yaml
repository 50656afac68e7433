# node.xml has eth0, mlx5_0 and sda on the package of PUs 0-3, and eth1, mlx5_1 and card0 on that of 4-7.
id: topology.distances
title: Rules that every array of distances keeps
requirements: "${cites}"
skip_under_library: "${skip}"
nodes: &nodes [{name: n1, topology: node.xml}]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: are_well_formed, cites: [topology.distances, topology.distances-uuid, topology.distances-known-types]}
  - {name: cover_all_types, cites: [topology.distances-all-types]}
  - {name: grow_with_remoteness, cites: [topology.distances-order]}
  - {name: span_the_binding, cites: [topology.distances-span]}
  - {name: default_to_the_local_topology, cites: [topology.distances-local-topology]}
  - {name: follow_the_given_topology, cites: [topology.distances-given-topology]}
  - name: default_to_the_callers_binding
    cites: [topology.distances-own-location]
    skip: our host does not really bind the ranks
  - {name: start_cleared, cites: [topology.distances-outputs-cleared]}
  - {name: last_until_released, cites: [topology.distances-release]}
steps:
  - c: "distances_${name}"
---
id: topology.distances-by-type
title: DEVICE_TYPE keeps the result to the types in its mask
requirements: [topology.distances-by-type]
nodes: *nodes
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: one, mask: network, want: [{osname: eth0, type: network}, {osname: eth1, type: network}]}
  - {name: two, mask: network|openfabrics, want: [{osname: eth0}, {osname: eth1}, {osname: mlx5_0, type: openfabrics}, {osname: mlx5_1}]}
steps:
  - compute_distances: {topo: loaded, cpuset: "0", info: {device_type: "${mask}"}, required: [device_type]}
    expect: {value: {members: "${want}"}}
---
id: topology.distances-by-name
title: DEVICE_ID keeps the result to the device of that name
requirements: [topology.distances-by-id]
nodes: *nodes
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: alone, info: {device_id: eth1}}
  - {name: with-type, info: {device_type: network, device_id: eth1}}
steps:
  - compute_distances: {topo: loaded, cpuset: "0", info: "${info}", required: [device_id]}
    expect: {value: [{osname: eth1}]}
---
id: topology.distances-by-uuid
title: DEVICE_ID keeps the result to the device with that uuid
requirements: [topology.distances-by-id]
nodes: *nodes
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: distances_to_one_uuid
---
id: topology.distances-callback-once
title: The non-blocking form calls back once, with the distances
requirements: [topology.distances-callback-once]
nodes: *nodes
jobs: [{namespace: a, ranks: 1}]
steps:
  - compute_distances_nb: {topo: loaded, cpuset: "0"}
    expect: {value: {count: {between: [1, 1000]}}}
  - sleep: 200ms
  - initialized: {}
---
id: topology.distances-unreachable
title: A process without a server computes the distances, or gets UNREACH
requirements: [topology.distances-unreachable]
nodes: *nodes
jobs: [{namespace: a, ranks: 1}]
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: a
    compute_distances: {cpuset: "0"}
    expect: {status: [SUCCESS, UNREACH], value: {count: {between: [1, 1000]}}}
---
id: topology.distances-key
title: DEVICE_DISTANCES has a process's distances
requirements: [topology.distances-key]
nodes: *nodes
jobs: [{namespace: a, ranks: 2}]
steps:
  - get: {key: PMIX_DEVICE_DISTANCES, proc: "a:${next}"}
    expect: {value: {includes: [{osname: eth0}, {osname: mlx5_1}]}}
---
id: topology.distances-key-by-type
title: DEVICE_TYPE keeps DEVICE_DISTANCES to the devices of that type
requirements: [topology.distances-key]
skip_under_library: a host registers one value of each key with a library, and is not asked about qualifiers
nodes: *nodes
jobs: [{namespace: a, ranks: 2}]
steps:
  - get: {key: PMIX_DEVICE_DISTANCES, proc: "a:${rank}", info: {device_type: network}}
    expect: {value: {members: [{osname: eth0}, {osname: eth1}]}}
