id: log.uninitialized
title: A call before PMIx_Init gives INIT
requirements: [log.uninitialized]
jobs: [{namespace: a, ranks: 1, init: false}]
rows:
  - {name: blocking, verb: log}
  - {name: nb, verb: log_nb}
steps:
  - "${verb}": {data: {log_stderr: "a line for the log\n"}}
    expect: INIT
---
id: log.in-callback
title: The blocking form gives WOULD_BLOCK inside a callback
requirements: [log.in-callback]
jobs: [{namespace: a, ranks: 1}]
steps:
  - c: {name: blocks_in_callback, with: log}
---
id: log.callback-once
title: A non-blocking call that returns SUCCESS calls back exactly once, and any other never does
requirements: [log.callback-once]
jobs: [{namespace: a, ranks: 1}]
steps:
  - log_nb: {data: {log_stderr: "a line for the log\n"}}
    expect: ANY
  - sleep: 200ms
  - initialized: {}
---
id: log.no-data
title: NULL data, or none, gives BAD_PARAM
requirements: [log.no-data]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, step: {log: {}, expect: BAD_PARAM}}
  - {name: nb, step: {log_nb: {}, expect: BAD_PARAM}}
  - {name: zero, step: {c: log_without_data}}
steps:
  - "${step}"
---
id: log.no-channel
title: When no channel can serve the request, the call gives NOT_AVAILABLE
requirements: [log.no-channel]
host: {without: [log, log2]}
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: log}
  - {name: nb, verb: log_nb}
steps:
  - "${verb}": {data: {log_job_record: {string: done}}}
    expect: NOT_AVAILABLE
