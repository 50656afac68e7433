id: store.many-keys
title: Each of many stored keys keeps its own value
requirements: [store.retrievable]
jobs: [{namespace: a, ranks: 1}]
rows: [{name: "300", tenth: 30}, {name: "4100", tenth: 410}]
steps:
  - repeat: 10
    steps: [{c: {name: store_many_keys, with: &tenth {uint32: ["${tenth}", "${i}"]}, proc: "a:0"}}]
  - repeat: 10
    steps: [{c: {name: get_many_keys, with: *tenth, proc: "a:0"}}]
---
id: store.many-processes
title: One key has its own value under each of 300 processes
requirements: [store.by-process]
jobs: [{namespace: a, ranks: 1}]
steps:
  - repeat: 300
    steps: [{store_internal: {key: k, value: "of ${i}", proc: &stranger {nspace: elsewhere, rank: "${i}"}}}]
  - repeat: 300
    steps: [{get: {key: k, proc: *stranger}, expect: {value: "of ${i}"}}]
---
id: store.sizes
title: Values just below, at and above a size are read back whole, in both forms of get
requirements: [store.retrievable]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: string-255, type: string, sizes: 254..257}
  - {name: string-4096, type: string, sizes: 4095..4097}
  - {name: string-65536, type: string, sizes: 65535..65537}
  - {name: bytes-255, type: byte_object, sizes: 254..257}
  - {name: bytes-4096, type: byte_object, sizes: 4095..4097}
  - {name: bytes-65536, type: byte_object, sizes: 65535..65537}
steps:
  - "${n=${sizes}}": {store_internal: {key: "k${n}", value: &datum {"${type}": "${pad ${n}}"}, proc: "a:0"}}
  - "${n=${sizes}}": {get: {key: "k${n}", proc: "a:0"}, expect: {value: *datum}}
  - "${n=${sizes}}": {get_nb: {key: "k${n}", proc: "a:0"}, expect: {value: *datum}}
---
id: store.replaced
title: A get returns the value that was stored last, twelve times over
requirements: [store.retrievable]
jobs: [{namespace: a, ranks: 2}]
rows: [{name: own, about: "a:0"}, {name: peer, about: "a:1"}]
steps:
  - repeat: 12
    steps:
      - {by: "a:0", store_internal: {key: k, value: "v${i}", proc: "${about}"}}
      - {by: "a:0", get: {key: k, proc: "${about}"}, expect: {value: "v${i}"}}
---
id: store.through-exchanges
title: Stored values outlast twelve exchanges, and none is carried by them
requirements: [store.retrievable, store.private]
jobs: [{namespace: a, ranks: 2}]
steps:
  - repeat: 12
    steps:
      - store_internal: {key: "own${i}", value: "mine ${i}", proc: "a:${rank}"}
      - store_internal: {key: "note${i}", value: "theirs ${i}", proc: "a:${next}"}
      - put: {key: "k${i}", value: "${i} of ${rank}"}
      - commit: {}
      - fence: {info: {collect_data: true}}
      - {get: {key: "k${i}", proc: "a:${next}"}, expect: {value: "${i} of ${next}"}}
      - {get: {key: "own${i}", proc: "a:${next}", info: {immediate: true}}, expect: [EXISTS_OUTSIDE_SCOPE, NOT_FOUND]}
  - repeat: 12
    steps:
      - {get: {key: "own${i}", proc: "a:${rank}"}, expect: {value: "mine ${i}"}}
      - {get: {key: "note${i}", proc: "a:${next}"}, expect: {value: "theirs ${i}"}}
