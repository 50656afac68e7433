id: lookup.default-range
title: The search defaults to the session
requirements: [lookup.default-range]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1, session: 2}]
steps:
  - by: "a"
    publish: {data: {k: v}, info: {range: global}, required: [range]}
  - by: "b"
    lookup: {keys: [k]}
    expect: NOT_FOUND
  - by: "b"
    lookup: {keys: [k], info: {range: global}, required: [range]}
    expect: {values: {k: v}}
---
id: lookup.range-unrequired
title: A requester's unrequired range is honoured or ignored
requirements: [lookup.range]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    publish: {data: {k: v}}
  - by: "a:1"
    lookup: {keys: [k], info: {range: proc_local}}
    expect: {status: NOT_FOUND, unsupported: [SUCCESS]}
---
id: lookup.range-custom
title: A CUSTOM search covers the listed publishers
note: The documents name no attribute for the list, so it is not marked required, and a host may refuse it.
requirements: [lookup.range]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    publish: {data: {k: v}}
  - by: "a:1"
    lookup: {keys: [k], info: {range: custom, event_custom_range: ["a:0"]}}
    expect: {values: {k: v}, unsupported: [NOT_FOUND, BAD_PARAM, ERROR]}
  - by: "a:1"
    lookup: {keys: [k], info: {range: custom, event_custom_range: ["a:1"]}}
    expect: {status: NOT_FOUND, unsupported: [SUCCESS, BAD_PARAM, ERROR]}
---
id: lookup.range-rm
title: An RM search finds no process's data
requirements: [lookup.range]
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}}
  - lookup: {keys: [k], info: {range: rm}, required: [range]}
    note: The Standard lets a host that lacks a range use a wider one of its own, without an error.
    expect: {status: NOT_FOUND, profiles: {standard: {status: NOT_FOUND, unsupported: [SUCCESS]}}}
