id: lookup.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [lookup.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - "${verb}": {keys: [k]}
    expect: INIT
---
id: lookup.unreachable
title: A process cut off from its server gets UNREACH
requirements: [lookup.unreachable]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: a
    "${verb}": {keys: [k]}
    expect: UNREACH
---
id: lookup.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [lookup.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - progress_thread_stop: {}
  - "${verb}": {keys: [k]}
    expect: NOT_AVAILABLE
---
id: lookup.no-datastore
title: Without a datastore the call gives NOT_SUPPORTED
note: "openpmix/openpmix#1431"
requirements: [lookup.no-datastore]
host: {without: [publish, lookup, unpublish]}
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: lookup}
  - {name: nb, verb: lookup_nb}
steps:
  - "${verb}": {keys: [k]}
    expect: NOT_SUPPORTED
---
id: lookup.in-callback
title: The blocking form gives WOULD_BLOCK inside a callback
note: "openpmix/openpmix#4123"
requirements: [lookup.in-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: lookup_in_callback
---
id: lookup.null-array
title: A NULL array of data or keys gives BAD_PARAM
requirements: [lookup.null-array]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: lookup_null_array
