id: publish.available
title: A value can be looked up, unchanged, as soon as its publish completes
requirements: [publish.available]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: publish}
  - {name: nb, verb: publish_nb}
steps:
  - "${verb}": {data: {k: {uint32: 42}, s: text}}
  - lookup: {keys: [k]}
    expect: {values: {k: {uint32: 42}}}
  - lookup: {keys: [s]}
    expect: {values: {s: text}}
---
id: publish.copies-data
title: The array may be released when the blocking call returns
requirements: [publish.copies-data]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: publish_then_overwrite
  - lookup: {keys: [k]}
    expect: {values: {k: v}}
---
id: publish.several-keys
title: Keys published together can be looked up one by one
note: "openpmix/prrte#71"
requirements: [publish.several-keys]
nodes: [{name: n1}, {name: n2}]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    publish: {data: {k: v, j: w}}
  - fence: {}
  - by: "a:1"
    lookup_nb: {keys: [k]}
    expect: {values: {k: v}, missing: [j]}
  - by: "a:1"
    lookup_nb: {keys: [j]}
    expect: {values: {j: w}, missing: [k]}
