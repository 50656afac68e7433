id: publish.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [publish.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: blocking, verb: publish}
  - {name: nb, verb: publish_nb}
steps:
  - "${verb}": {data: {k: v}}
    expect: INIT
---
id: publish.unreachable
title: A process cut off from its server gets UNREACH
requirements: [publish.unreachable]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: publish}
  - {name: nb, verb: publish_nb}
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: a
    "${verb}": {data: {k: v}}
    expect: UNREACH
---
id: publish.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [publish.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: publish}
  - {name: nb, verb: publish_nb}
steps:
  - progress_thread_stop: {}
  - "${verb}": {data: {k: v}}
    expect: NOT_AVAILABLE
---
id: publish.no-datastore
title: Without a datastore the call fails
note: "openpmix/openpmix#1431"
requirements: [publish.no-datastore]
host: {without: [publish, lookup, unpublish]}
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: publish}
  - {name: nb, verb: publish_nb}
steps:
  - "${verb}": {data: {k: v}}
    expect: ANY_ERROR
---
id: publish.in-callback
title: The blocking form gives WOULD_BLOCK inside a callback
note: "openpmix/openpmix#4123"
requirements: [publish.in-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: publish_in_callback
---
id: publish.null-array
title: A NULL array of data or keys gives BAD_PARAM
requirements: [publish.null-array]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: publish_null_array
