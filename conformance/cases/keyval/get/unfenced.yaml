id: get.unfenced-local
title: Processes of one node exchange values without a fence, each at its own pace
requirements: [get.waits-local]
jobs: [{namespace: a, ranks: 2}]
steps:
  - parallel:
      first:
        - {by: "a:0", put: {key: k, value: first}}
        - {by: "a:0", commit: {}}
        - {by: "a:0", get: {key: k, proc: "a:1"}, expect: {value: second}}
      second:
        - {by: "a:1", put: {key: k, value: second}}
        - {by: "a:1", commit: {}}
        - {by: "a:1", get: {key: k, proc: "a:0"}, expect: {value: first}}
---
id: get.waits-for-init
title: A get waits for a process of the same node that has not yet initialised
requirements: [get.waits-local]
jobs: [{namespace: a, ranks: 2, init: false}]
steps:
  - {by: "a:1", init: {}}
  - {by: "a:1", get: {key: k, proc: "a:0"}, expect: {value: v}, background: true}
  - sleep: 300ms
  - {by: "a:0", init: {}}
  - {by: "a:0", put: {key: k, value: v}}
  - {by: "a:0", commit: {}}
