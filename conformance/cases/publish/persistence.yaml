id: publish.first-read
title: FIRST_READ data is deleted by its first lookup
requirements: [publish.first-read]
jobs: [{namespace: a, ranks: 1}]
steps:
  - publish: {data: {k: v}, info: {persistence: first_read}, required: [persistence]}
  - lookup: {keys: [k]}
    expect: {values: {k: v}}
  - lookup: {keys: [k]}
    expect: NOT_FOUND
---
id: publish.first-read-race
title: FIRST_READ data goes to one of two readers
requirements: [publish.first-read]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {persistence: first_read}, required: [persistence]}
  - lookup: {keys: [k]}
    expect: {outcomes: [{count: 1, values: {k: v}}, {count: 1, status: NOT_FOUND}]}
---
id: publish.persist-proc
title: PROC data lasts until its publisher ends
requirements: [publish.persist-proc]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {persistence: proc}, required: [persistence]}
  - by: "a:1"
    lookup: {keys: [k]}
    expect: {values: {k: v}}
  - by: "a:0"
    finalize: {}
  - by: "a:0"
    exit: 0
  - by: "a:1"
    lookup: {keys: [k]}
    expect: NOT_FOUND
    retry: {while: SUCCESS, every: 100ms, for: 5s}
---
id: publish.persist-app
title: APP data lasts until the application ends
requirements: [publish.persist-app]
jobs: [{namespace: a, ranks: 2}]
steps:
  - by: "a:0"
    publish: {data: {k: v}, info: {persistence: app}, required: [persistence]}
  - by: "a:0"
    finalize: {}
  - by: "a:0"
    exit: 0
  - sleep: 500ms
  - by: "a:1"
    lookup: {keys: [k]}
    expect: {values: {k: v}}
---
id: publish.persist-app-ends
title: An ended application's key can be published anew
note: "open-mpi/ompi#2389"
requirements: [publish.persist-app]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1}]
steps:
  - by: "a"
    publish: {data: {k: old}, info: {persistence: app}, required: [persistence]}
  - by: "a"
    finalize: {}
  - by: "a"
    exit: 0
  - by: "b"
    publish: {data: {k: v}}
    retry: {while: DUPLICATE_KEY, every: 100ms, for: 5s}
  - by: "b"
    lookup: {keys: [k]}
    expect: {values: {k: v}, publishers: {k: "b:0"}}
---
id: publish.persist-default
title: Persistence defaults to APP
note: "pmix/pmix-standard#450"
requirements: [publish.persist-default]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1}]
steps:
  - by: "a"
    publish: {data: {k: v}}
  - by: "b"
    lookup: {keys: [k]}
    expect: {values: {k: v}}
  - by: "a"
    finalize: {}
  - by: "a"
    exit: 0
  - by: "b"
    lookup: {keys: [k]}
    expect: {status: NOT_FOUND, profiles: {standard: {status: [NOT_FOUND, SUCCESS]}}}
    retry: {while: SUCCESS, every: 100ms, for: 5s}
---
id: publish.persist-session
title: SESSION data lasts until the session ends
requirements: [publish.persist-session]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1}]
steps:
  - by: "a"
    publish: {data: {k: v}, info: {persistence: session}, required: [persistence]}
  - by: "a"
    finalize: {}
  - by: "a"
    exit: 0
  - sleep: 500ms
  - by: "b"
    lookup: {keys: [k]}
    expect: {values: {k: v}}
---
id: publish.persist-session-ends
title: SESSION data goes with its session
requirements: [publish.persist-session]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1, session: 2}]
steps:
  - by: "a"
    publish: {data: {k: v}, info: {range: global, persistence: session}, required: [range, persistence]}
  - by: "b"
    lookup: {keys: [k], info: {range: global}, required: [range]}
    expect: {values: {k: v}}
  - by: "a"
    finalize: {}
  - by: "a"
    exit: 0
  - by: "b"
    lookup: {keys: [k], info: {range: global}, required: [range]}
    expect: NOT_FOUND
    retry: {while: SUCCESS, every: 100ms, for: 5s}
---
id: publish.persist-indef
title: INDEF data outlives its session
requirements: [publish.persist-indef]
jobs: [{namespace: a, ranks: 1}, {namespace: b, ranks: 1, session: 2}]
steps:
  - by: "a"
    publish: {data: {k: v}, info: {range: global, persistence: indef}, required: [range, persistence]}
  - by: "a"
    finalize: {}
  - by: "a"
    exit: 0
  - sleep: 500ms
  - by: "b"
    lookup: {keys: [k], info: {range: global}, required: [range]}
    expect: {values: {k: v}}
