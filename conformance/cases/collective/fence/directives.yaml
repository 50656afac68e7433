id: fence.timeout
title: A fence that a node never enters fails when its time is up
requirements: [fence.timeout]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - by: "a:0"
    "${verb}": {info: {timeout: 2}, required: [timeout]}
    expect: {status: ANY_ERROR, elapsed: 1s..15s, unsupported: [NOT_SUPPORTED]}
---
id: fence.in-time
title: A fence that completes within its time succeeds
requirements: [fence.timeout]
jobs: [{namespace: a, ranks: 2}]
steps:
  - {by: "a:0", fence: {info: {timeout: 60}}, background: true, expect: {elapsed: 250ms..60s}}
  - sleep: 500ms
  - {by: "a:1", fence: {info: {timeout: 60}}}
---
id: fence.required-directive
title: The host refuses a required directive that it does not know
requirements: [fence.required-directive]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - fence: {info: {example.unknown: x}}
  - {fence: {info: {example.unknown: x}, required: [example.unknown]}, expect: NOT_SUPPORTED}
---
id: fence.directives-passed
title: The host gets the caller's directives
requirements: [fence.directives-passed]
nodes: [{name: "node[1-2]"}]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: blocking, verb: fence}, {name: nb, verb: fence_nb}]
steps:
  - "${verb}": {info: {collect_data: true, example.hint: x}}
    expect: {upcall: {collect_data: true, example.hint: x}}
