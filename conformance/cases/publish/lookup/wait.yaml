id: lookup.no-wait
title: By default a lookup does not wait, and can be retried
requirements: [lookup.no-wait]
jobs: [{namespace: a, ranks: 1}]
steps:
  - lookup: {keys: [k]}
    expect: {status: NOT_FOUND, elapsed: 0s..2s}
  - publish: {data: {k: v}}
  - lookup: {keys: [k]}
    expect: {values: {k: v}}
---
id: lookup.wait
title: With WAIT the lookup is answered when the data is published
requirements: [lookup.wait]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - by: "a:0"
    "${verb}": {keys: [k], info: {wait: 0}}
    expect: {values: {k: v}, unsupported: [NOT_FOUND]}
    background: true
  - sleep: 500ms
  - by: "a:1"
    publish: {data: {k: v}}
---
id: lookup.wait-required
title: A required WAIT lasts as long as TIMEOUT allows, and 0 is no limit
note: "open-mpi/ompi#1905"
requirements: [lookup.wait, lookup.timeout, lookup.required-wait]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: long, limit: 60}
  - {name: unlimited, limit: 0}
steps:
  - by: "a:0"
    lookup: {keys: [k], info: {wait: 0, timeout: "${limit}"}, required: [wait, timeout]}
    expect: {values: {k: v}}
    background: true
  - sleep: 3s
  - by: "a:1"
    publish: {data: {k: v}}
---
id: lookup.wait-all
title: WAIT waits for all keys (in the Standard, for as many as its value says)
requirements: [lookup.wait-all]
jobs: [{namespace: a, ranks: 2}]
rows:
  - {name: zero, count: 0, standard: {values: {k: v, j: w}}}
  - {name: one, count: 1, standard: {status: [SUCCESS, PARTIAL_SUCCESS], values: {k: v}, missing: [j]}}
steps:
  - by: "a:0"
    lookup: {keys: [k, j], info: {wait: "${count}"}, required: [wait]}
    expect: {values: {k: v, j: w}}
    profiles: {standard: "${standard}", openpmix: {status: [SUCCESS, PARTIAL_SUCCESS], values: {k: v}, missing: [j]}}
    background: true
  - sleep: 500ms
  - by: "a:1"
    publish: {data: {k: v}}
  - sleep: 1s
  - by: "a:1"
    publish: {data: {j: w}}
---
id: lookup.wait-all-unrequired
title: An unrequired WAIT for two keys is honoured or ignored
requirements: [lookup.wait]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    lookup: {keys: [k, j], info: {wait: 0}}
    expect: {values: {k: v, j: w}, unsupported: [NOT_FOUND]}
    profiles: {openpmix: {status: [SUCCESS, PARTIAL_SUCCESS], values: {k: v}, missing: [j], unsupported: [NOT_FOUND]}}
    background: true
  - sleep: 500ms
  - by: "a:1"
    publish: {data: {k: v}}
  - sleep: 500ms
  - by: "a:1"
    publish: {data: {j: w}}
---
id: lookup.timeout
title: A wait that outlasts TIMEOUT ends in an error
note: "open-mpi/ompi#1905"
requirements: [lookup.timeout, lookup.required-timeout]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - "${verb}": {keys: [k], info: {wait: 0, timeout: 1}, required: [wait, timeout]}
    expect: {status: ANY_ERROR, elapsed: 900ms..4s, profiles: {standard: {status: TIMEOUT, elapsed: 900ms..4s}}}
---
id: lookup.wait-timeout
title: An unrequired WAIT and TIMEOUT are honoured or ignored
requirements: [lookup.wait, lookup.timeout]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    lookup: {keys: [k], info: {wait: 0, timeout: 1}}
    note: A host that ignores WAIT finds nothing at once, and one that ignores TIMEOUT finds the late key.
    expect: {status: ANY_ERROR, elapsed: 900ms..4s, unsupported: [NOT_FOUND, SUCCESS]}
    background: true
  - sleep: 4s
  - by: "a:1"
    publish: {data: {k: late}}
---
id: lookup.wait-out-of-range
title: Data out of range does not end a wait
requirements: [lookup.wait, publish.range]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:1"
    publish: {data: {j: hidden}, info: {range: proc_local}, required: [range]}
  - by: "a:0"
    lookup: {keys: [j]}
    note: The Standard lets a host that lacks a range use a wider one of its own, without an error.
    expect: {status: NOT_FOUND, profiles: {standard: {status: NOT_FOUND, unsupported: [SUCCESS]}}}
  - by: "a:0"
    lookup: {keys: [k], info: {wait: 0}, required: [wait]}
    expect: {values: {k: v}}
    background: true
  - by: "a:1"
    publish: {data: {k: hidden}, info: {range: proc_local}, required: [range]}
  - sleep: 200ms
  - by: "a:1"
    publish: {data: {k: v}}
