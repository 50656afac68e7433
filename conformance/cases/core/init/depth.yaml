id: init.counted-deeply
title: However many calls there were, only the last of the balancing calls finalises
requirements: [init.counted, init.finalize-counted, init.finalize-last, init.initialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows: [{name: "12", more: 11}, {name: "257", more: 256}]
steps:
  - init: {}
  - repeat: "${more}"
    steps: [{init: {}, expect: {value: {nspace: a, rank: 0}}}]
  - repeat: "${more}"
    steps: [finalize: {}]
  - initialized: {}
    expect: {value: {bool: true}}
  - get: {proc: "a:*", key: PMIX_JOB_SIZE}
    expect: {value: {uint32: 1}}
  - finalize: {}
  - initialized: {}
    expect: {value: {bool: false}}
---
id: init.nested-rounds
title: A library that comes and goes inside another leaves the process its identity and its data
requirements: [init.counted, init.finalize-counted, init.identity]
jobs: [{namespace: a, ranks: 2}]
steps:
  - repeat: 10
    steps:
      - init: {}
        expect: {value: {nspace: a, rank: "${rank}"}}
      - put: {key: "k${i}", value: "${rank}-${i}"}
      - commit: {}
      - finalize: {}
      - fence: {info: {collect_data: true}}
      - get: {proc: "a:${next}", key: "k${i}"}
        expect: {value: "${next}-${i}"}
