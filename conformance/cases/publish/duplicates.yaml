id: publish.duplicate
title: A key published again in the same range gives DUPLICATE_KEY, and the first value stays
note: "openpmix/prrte#1320, openpmix/prrte#2727"
requirements: [publish.duplicate]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: publish}
  - {name: nb, verb: publish_nb}
steps:
  - publish: {data: {k: v}}
  - "${verb}": {data: {k: w}}
    expect: DUPLICATE_KEY
  - lookup: {keys: [k]}
    expect: {values: {k: v}}
---
id: publish.duplicate-other-job
title: A key of another job in the session is a duplicate
note: "openpmix/prrte#1320, openpmix/prrte#2727"
requirements: [publish.duplicate]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1}]
steps:
  - by: "a"
    publish: {data: {k: v}, info: {persistence: indef}}
  - by: "b"
    publish: {data: {k: w}}
    expect: DUPLICATE_KEY
  - by: "b"
    lookup: {keys: [k]}
    expect: {values: {k: v}, publishers: {k: "a:0"}}
  - by: "a"
    unpublish: {keys: [k]}
    expect: SUCCESS
---
id: publish.duplicate-after-unpublish
title: Removing an older key does not hide a duplicate
note: "openpmix/prrte#1320, openpmix/prrte#2727"
requirements: [publish.duplicate]
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {old: x}}
  - publish: {data: {k: v}}
  - unpublish: {keys: [old]}
    expect: SUCCESS
  - publish: {data: {k: w}}
    expect: DUPLICATE_KEY
  - lookup: {keys: [k]}
    expect: {values: {k: v}}
---
id: publish.other-range
title: The same key may be published in another range
note: "openpmix/prrte#1320, openpmix/prrte#2727"
requirements: [publish.other-range]
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}}
  - publish: {data: {k: w}, info: {range: namespace}, required: [range]}
---
id: publish.other-namespace
title: Two namespaces are different ranges
requirements: [publish.other-range]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1}]
steps:
  - by: "a"
    publish: {data: {k: v}, info: {range: namespace}, required: [range]}
  - by: "b"
    publish: {data: {k: w}, info: {range: namespace}, required: [range]}
  - by: "a"
    lookup: {keys: [k]}
    expect: {values: {k: v}}
  - by: "b"
    lookup: {keys: [k]}
    expect: {values: {k: w}}
