# Padded texts and series: how a scenario writes large values and many keys.
id: pad.longest-key
title: A key may be padded to 511 characters
jobs: [{namespace: a, ranks: 2}]
steps:
  - publish: {data: {'k${rank}${pad 511}': v}}
---
id: pad.start
title: A padded text keeps its start
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: 'from ${rank}${pad 70000}'}
  - get: k
    expect: {value: {contains: 'from ${rank}'}}
  - get: k
    expect: {value: 'from ${rank}${pad 70000}'}
---
id: series.entries
title: A series stands for many entries
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: [first, 'v${n=8..10}', {'${n=0..1}': 'w${n}'}]}
  - get: k
    expect: {value: [first, v8, v9, v10, w0, w1]}
  - put: {key: m, value: {'k${n=1..2}': ['${n}.${m=0..1}.${rank}']}}
  - get: m
    expect: {values: {k1: {count: 2}, k2: ['2.0.${rank}', '2.1.${rank}']}}
  - '${n=1..3}': {put: {key: 'k${n}', value: 'v${n}'}}
  - get: k3
    expect: {value: v3}
---
id: series.rows
title: A row can give the size and the count
rows: [{name: r, last: 4, bytes: 9}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - put: {key: k, value: ['${n=0..${last}}${pad ${bytes}}']}
  - get: k
    expect: {value: {all_of: [{count: 5}, {includes: ['4${pad 9}']}]}}
