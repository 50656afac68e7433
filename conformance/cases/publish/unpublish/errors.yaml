id: unpublish.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [unpublish.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: blocking, verb: unpublish}
  - {name: nb, verb: unpublish_nb}
steps:
  - "${verb}": {keys: [k]}
    expect: INIT
---
id: unpublish.unreachable
title: A process cut off from its server gets UNREACH
requirements: [unpublish.unreachable]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: unpublish}
  - {name: nb, verb: unpublish_nb}
steps:
  - fault: {disconnect: "a:0"}
  - sleep: 500ms
  - by: a
    "${verb}": {keys: [k]}
    expect: UNREACH
---
id: unpublish.progress-stopped
title: A call after the progress engine has stopped gives NOT_AVAILABLE
requirements: [unpublish.progress-stopped]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: unpublish}
  - {name: nb, verb: unpublish_nb}
steps:
  - progress_thread_stop: {}
  - "${verb}": {keys: [k]}
    expect: NOT_AVAILABLE
---
id: unpublish.no-datastore
title: Without a datastore the call fails
note: "openpmix/openpmix#1431"
requirements: [unpublish.no-datastore]
host: {without: [publish, lookup, unpublish]}
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: unpublish}
  - {name: nb, verb: unpublish_nb}
steps:
  - "${verb}": {keys: [k]}
    expect: ANY_ERROR
---
id: unpublish.in-callback
title: The blocking form gives WOULD_BLOCK inside a callback
note: "openpmix/openpmix#4123"
requirements: [unpublish.in-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: unpublish_in_callback
