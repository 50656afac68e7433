# The first is as on OpenPMIx 5.0.8 and 6.1.0. The second keeps what the documents promise.

title: A key is found only with the kind of rank that it belongs to
profile: openpmix
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: node, key: PMIX_NODEID, right: "a:1", wrong: "a:*", value: 1}
  - {name: application, key: PMIX_APPNUM, right: "a:1", wrong: "a:*", value: 0}
  - {name: size, key: PMIX_JOB_SIZE, right: "a:*", wrong: "a:1", value: 2}
  - {name: nodes, key: PMIX_NUM_NODES, right: "a:*", wrong: "a:0", value: 2}
steps:
  - {get: {key: "${key}", proc: "${right}"}, expect: {value: "${value}"}}
  - {get: {key: "${key}", proc: "${wrong}"}, expect: NOT_FOUND}
---
title: A directive that says what is meant makes up for the rank
profile: openpmix
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {get: {key: PMIX_NODEID, proc: "a:*", info: {hostname: node2}}, expect: {value: 1}}
  - {get: {key: PMIX_JOB_SIZE, proc: "a:1", info: {job_info: true}}, expect: {value: 2}}
