id: log.rounds
title: Each of twelve entries from two processes is logged by itself, under its own source
requirements: [log.passed, log.requestor]
log_channels: [job_record]
jobs: [{namespace: a, ranks: 2}]
rows: &forms
  - {name: blocking, form: ""}
  - {name: nb, form: _nb}
steps:
  - repeat: 12
    steps:
      - "log${form}": {data: {log_job_record: {string: "entry ${i} of ${rank}"}}}
        expect: {upcall: {logged.job_record: ["entry ${i} of ${rank}"], logged.source: "a:${rank}"}}
---
id: log.many-entries
title: Over 256 entries of one call are logged in their order
requirements: [log.order, log.passed]
log_channels: [job_record]
jobs: &jobs [{namespace: a, ranks: 1}]
steps:
  - log: {data: [{"${n=0..256}": {log_job_record: {string: "e${n}"}}}]}
    expect: {upcall: {logged.job_record: ["e${n=0..256}"]}}
---
id: log.long-entries
title: Entries on both sides of 255, 4,096 and 65,536 bytes are logged whole
requirements: [log.passed]
log_channels: [job_record]
jobs: *jobs
rows: *forms
steps:
  - {"log${form}": {data: {log_job_record: {string: "e${pad 255}"}}}, expect: {upcall: {logged.job_record: ["e${pad 255}"]}}}
  - {"log${form}": {data: {log_job_record: {string: "e${pad 256}"}}}, expect: {upcall: {logged.job_record: ["e${pad 256}"]}}}
  - {"log${form}": {data: {log_job_record: {string: "e${pad 4095}"}}}, expect: {upcall: {logged.job_record: ["e${pad 4095}"]}}}
  - {"log${form}": {data: {log_job_record: {string: "e${pad 4097}"}}}, expect: {upcall: {logged.job_record: ["e${pad 4097}"]}}}
  - {"log${form}": {data: {log_job_record: {string: "e${pad 65535}"}}}, expect: {upcall: {logged.job_record: ["e${pad 65535}"]}}}
  - {"log${form}": {data: {log_job_record: {string: "e${pad 65537}"}}}, expect: {upcall: {logged.job_record: ["e${pad 65537}"]}}}
---
id: log.after-failure
title: An entry that follows a refused one is logged, alone
requirements: [log.passed, log.host-refuses]
log_channels: [job_record]
jobs: *jobs
rows: *forms
steps:
  - fault: {fail: {operation: log, status: NO_PERMISSIONS}}
  - {"log${form}": {data: {log_job_record: {string: refused}}}, expect: ANY_ERROR}
  - {"log${form}": {data: {log_job_record: {string: kept}}}, expect: {upcall: {logged.job_record: [kept]}}}
---
id: log.repeated-entry
title: Without PMIX_LOG_AGG, the same entry is logged each time
requirements: [log.passed]
log_channels: [job_record]
jobs: *jobs
rows: *forms
steps:
  - repeat: 3
    steps:
      - {"log${form}": {data: {log_job_record: {string: same}}}, expect: {upcall: {logged.job_record: [same]}}}
---
id: log.many-open
title: Each of 300 requests that are open at once gets its own answer, once
requirements: [log.callback-once, log.host-refuses]
log_channels: [job_record]
jobs: *jobs
steps:
  - c: {name: requests_overlap, with: log}
