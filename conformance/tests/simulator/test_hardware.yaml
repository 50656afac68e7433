# The scenarios of test_hardware.c.

#> name: fabric keys
nodes: [{name: "n[1-3]"}]
jobs: [{namespace: a, ranks: 1}]
fabric: [{identifier: f}, {identifier: g, nodes: n1}]
steps:
  - {get: {key: PMIX_FABRIC_IDENTIFIER, proc: "a:*"}, expect: {value: f}}
  - {get: {key: PMIX_FABRIC_ENDPT}, expect: {value: {count: 2}}}
  - {get: {key: PMIX_FABRIC_DEVICES, info: {hostname: n2}}, expect: {value: [{fabric_device: {device_id: "n2:net0"}}]}}
---
#> name: three packages
jobs: [{namespace: a, ranks: 1}]
steps:
  - {by: node1, load_topology: {}, expect: {values: {pus: 3}}}
  - {by: node1, server_generate_locality_string: 2, expect: {value: "hwloc:SK2:HT2:NM0"}}
