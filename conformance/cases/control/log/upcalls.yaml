id: log.host-refuses
title: When the host fails the request, so does the call
requirements: [log.host-refuses]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: log}
  - {name: nb, verb: log_nb}
steps:
  - fault: {fail: {operation: log, status: NO_PERMISSIONS}}
  - "${verb}": {data: {log_job_record: {string: done}}}
    expect: {status: ANY_ERROR, upcall: {arg.data: {PMIX_LOG_JOB_RECORD: done}}}
---
id: log.requestor
title: The upcall names the process that made the call
requirements: [log.requestor]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: log}
  - {name: nb, verb: log_nb}
steps:
  - "${verb}": {data: {log_job_record: {string: done}}}
    expect: {status: ANY, upcall: {arg.requestor: "a:0"}}
---
id: log.user-id
title: The library adds the caller's user id for the host
requirements: [log.user-id]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: log}
  - {name: nb, verb: log_nb}
steps:
  - "${verb}": {data: {log_job_record: {string: done}}}
    expect: {status: ANY, upcall: {userid: "${uid}"}}
---
id: log.group-id
title: The library adds the caller's group id for the host
requirements: [log.group-id]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: log}
  - {name: nb, verb: log_nb}
steps:
  - "${verb}": {data: {log_job_record: {string: done}}}
    expect: {status: ANY, upcall: {grpid: "${gid}"}}
---
id: log.passed
title: What the library does not log itself goes to the host, with every directive
requirements: [log.passed]
jobs: [{namespace: a, ranks: 1}]
rows:
  - {name: blocking, verb: log}
  - {name: nb, verb: log_nb}
steps:
  - "${verb}": {data: {log_job_record: {string: done}}, info: {log_timestamp: 1000, vendor.hint: x}}
    expect: {upcall: {arg.data: {PMIX_LOG_JOB_RECORD: done}, log_timestamp: 1000, vendor.hint: x}}
---
id: log.order
title: Entries for one channel keep their order
requirements: [log.order]
jobs: [{namespace: a, ranks: 1}]
steps:
  - log: {data: [{log_job_record: {string: one}}, {log_job_record: {string: two}}, {log_job_record: {string: three}}]}
    expect: {upcall: {arg.data: [{log_job_record: one}, {log_job_record: two}, {log_job_record: three}], logged.job_record: [one, two, three]}}
---
id: log.either-slot
title: The library falls back on the host's log when log2 is NULL
requirements: [log.either-slot]
host: {without: [log2]}
jobs: [{namespace: a, ranks: 1}]
steps:
  - log: {data: {log_job_record: {string: done}}}
    expect: {upcall: {arg.data: {PMIX_LOG_JOB_RECORD: done}}}
---
id: log.prefers-log2
title: The library calls the host's log2 rather than its log
requirements: [log.prefers-log2]
jobs: [{namespace: h, ranks: 1, init: false}]
steps:
  - {by: h, environment: {}}
  - {by: h, c: log_takes_log2}
