# The scenarios of test_spawn.c.

#> name: hostfile
# The test adds a row that gives the path.
nodes: [{name: "node[1-3]", slots: 4}]
jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: c, ranks: 4, spawned: true}]
steps:
  - {by: a, spawn: {apps: [{cmd: c, info: {hostfile: "${path}"}}], info: {host: node1}}, expect: {value: c}}
  - {by: a, get: {key: PMIX_HOSTNAME, proc: "c:0"}, expect: {value: node3}}
  - {by: a, get: {key: PMIX_HOSTNAME, proc: "c:1"}, expect: {value: node2}}
  - {by: a, get: {key: PMIX_HOSTNAME, proc: "c:2"}, expect: {value: node2}}
  - {by: a, get: {key: PMIX_HOSTNAME, proc: "c:3"}, expect: {value: node2}}
  - {by: c, get: {key: PMIX_HOSTNAME}, expect: {value: "${node}"}}
  - {by: c, fence: {}}
