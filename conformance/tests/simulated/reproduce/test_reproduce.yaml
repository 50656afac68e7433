#> name: steps
title: "Text stays text */ #error /* ??/"
jobs: [{namespace: app, ranks: 3}]
steps:
  - put: {key: "k${rank}", value: "from ${rank}${pad 300}"}
  - put: {key: count, value: {uint8: "${next}"}}
  - put: {key: "odd \"%n\" ??/ */", value: "%s \\ \n \u202e é ${rank}"}
  - put: {key: list, value: ["item${n=0..99}"]}
  - commit: {}
  - fence_nb: {info: {collect_data: true}, required: [collect_data]}
  - {get: {key: "k${next}", proc: "app:${next}"}, expect: {value: "from ${next}${pad 300}"}}
  - {get_nb: {key: count, proc: "app:${prev}"}, expect: {value: {uint8: "${rank}"}}}
  - {get: {key: "odd \"%n\" ??/ */", proc: "app:0"}, expect: {value: "%s \\ \n \u202e é 0"}}
  - {get: {key: list, proc: "app:1"}, expect: {value: ["item${n=0..99}"]}}
  - {by: "app:0", lookup: {keys: [late], info: {wait: true}}, background: true,
     expect: {values: {late: here}, elapsed: 2s..3s}, save: {who: publishers.late}}
  - sleep: 2s
  - {by: "app:2", publish: {data: {late: here}}}
  - {by: "app:0", get: {key: k2, proc: "${who}"}, expect: {value: {contains: from 2}}}
  - parallel:
      reader:
        - {by: "app:0", lookup: [round2], retry: {while: NOT_FOUND, every: 100ms, for: 5s}}
      writer:
        - repeat: 3
          steps: [{sleep: 1s}, {by: "app:1", publish: {data: {"round${i}": {uint32: "${i}"}}}}]
  - publish: {data: {once: "${rank}"}}
    expect: {outcomes: [{status: SUCCESS, count: 1}, {status: DUPLICATE_KEY, count: 2}]}
  - {by: "app:1", lookup_nb: [round1, none],
     expect: {status: [SUCCESS, PARTIAL_SUCCESS], values: {round1: 1}, missing: [none]}}
---
#> name: wrong
jobs: [{namespace: app, ranks: 2}]
rows:
  - {name: status, step: {by: "app:1", lookup: [none]}}
  - {name: value, step: {by: "app:1", lookup_nb: [k], expect: {values: {k: w}}}}
  - {name: hang, step: {by: "app:1", fence: {}}}
  - {name: outcomes, step: {lookup: [k], expect: {outcomes: [{count: 1}, {status: NOT_FOUND, count: 1}]}}}
  - {name: declined, step: {by: "app:1", lookup: [none], expect: {unsupported: [NOT_FOUND]}}}
steps:
  - {by: "app:0", publish: {data: {k: v}}}
  - "${step}"
---
#> name: refused
jobs: [{namespace: app, ranks: "${ranks}"}]
rows:
  - {name: large, ranks: 5000, step: {commit: {}}}
  - {name: both, ranks: 1, step: {parallel: {a: [{commit: {}}], b: [{commit: {}}]}}}
  - {name: range, ranks: 2, step: {fence: ["app:0-${next}"]}}
steps: ["${step}"]
