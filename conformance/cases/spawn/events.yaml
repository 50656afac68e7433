id: spawn.notify-completion
title: The parent is told when the job has ended, and not before
requirements: [spawn.notify-completion]
jobs: &jobs [{namespace: a, ranks: 1}, {namespace: child, ranks: 2, spawned: true}]
steps:
  - {by: a, register_event_handler: {name: ends, codes: [EVENT_JOB_END]}}
  - {by: a, spawn: {apps: &apps [{cmd: child, argv: [child], maxprocs: 2}], info: {notify_completion: true}, required: [notify_completion]}}
  - {by: child, finalize: {}}
  - {by: "child:0", exit: 0}
  - {by: a, await_event: {timeout: 500ms}, expect: TIMEOUT}
  - {by: "child:1", exit: 0}
  - by: a
    await_event: {timeout: 2s}
    expect: {code: EVENT_JOB_END, values: {job_term_status: SUCCESS, event_timestamp: {type: time}}}
---
id: spawn.notify-failure
title: The end of a job that failed names its first failure
requirements: [spawn.notify-completion, spawn.notify-first-failure]
jobs: *jobs
steps:
  - {by: a, register_event_handler: {name: ends, codes: [EVENT_JOB_END]}}
  - {by: a, spawn: {apps: *apps, info: {notify_completion: true}, required: [notify_completion]}}
  - {by: child, finalize: {}}
  - {by: "child:0", exit: 0}
  - {by: "child:1", exit: 7}
  - by: a
    await_event: {timeout: 2s}
    expect: {code: EVENT_JOB_END, values: {job_term_status: {not: SUCCESS}, procid: "child:1", exit_code: 7}, unsupported: [TERMINATED]}
---
id: spawn.notify-job-events
title: The parent is told of the job's start, launch and end
requirements: [spawn.notify-job-events]
jobs: *jobs
steps:
  - {by: a, register_event_handler: {name: start, codes: [EVENT_JOB_START]}}
  - {by: a, register_event_handler: {name: launch, codes: [LAUNCH_COMPLETE]}}
  - {by: a, register_event_handler: {name: end, codes: [EVENT_JOB_END]}}
  - {by: a, spawn: {apps: *apps, info: {notify_job_events: true}}}
  - {by: a, await_event: {handler: start, timeout: 2s}, expect: {values: &time {event_timestamp: {type: time}}, unsupported: &ignored [TIMEOUT]}}
  - {by: a, await_event: {handler: launch, timeout: 2s}, expect: &stamped {values: *time}}
  - {by: child, finalize: {}}
  - {by: child, exit: 0}
  - {by: a, await_event: {handler: end, timeout: 2s}, expect: *stamped}
---
id: spawn.notify-process-ends
title: The parent is told of the ends that it asked for
jobs: *jobs
requirements: "${requirements}"
rows:
  - {name: all, requirements: [spawn.notify-process-ends], key: notify_proc_termination, wait: 2s, normal: {unsupported: *ignored}}
  - {name: abnormal, requirements: [spawn.notify-abnormal-ends], key: notify_proc_abnormal_termination, wait: 500ms, normal: TIMEOUT}
steps:
  - {by: a, register_event_handler: {name: ends, codes: [EVENT_PROC_TERMINATED]}}
  - {by: a, spawn: {apps: *apps, info: {"${key}": true}}}
  - {by: child, finalize: {}}
  - {by: "child:0", exit: 0}
  - {by: a, await_event: {timeout: "${wait}"}, expect: "${normal}"}
  - {by: "child:1", exit: 3}
  - {by: a, await_event: {timeout: 2s}, expect: {values: {event_affected_proc: "child:1"}, unsupported: &ignored-or-ended [TIMEOUT, TERMINATED]}}
---
id: spawn.silent-termination
title: A job that ends well can end in silence
requirements: [spawn.silent-termination]
jobs: *jobs
steps:
  - {by: a, register_event_handler: {name: ends, codes: [EVENT_JOB_END]}}
  - {by: a, spawn: {apps: *apps, info: {notify_completion: true, event_silent_termination: true}}}
  - {by: child, finalize: {}}
  - {by: child, exit: 0}
  - {by: a, await_event: {timeout: 1s}, expect: {status: TIMEOUT, unsupported: [SUCCESS]}}
---
id: spawn.cospawn
title: The failure of a job that was spawned apart does not touch its parent
requirements: [spawn.cospawn]
jobs: *jobs
steps:
  - {by: a, register_event_handler: {name: faults, codes: [PROC_TERM_WO_SYNC]}}
  - {by: a, spawn: [{cmd: child, argv: [child], maxprocs: 2, info: {cospawn_app: true}}]}
  - {by: "child:0", exit: 1}
  - {by: a, await_event: {timeout: 1s}, expect: {status: TIMEOUT, unsupported: [SUCCESS, TERMINATED]}}
---
id: spawn.abort-non-zero
title: One bad exit ends a job that asked for that
requirements: [spawn.abort-non-zero]
jobs: *jobs
steps:
  - {by: a, spawn: {apps: *apps, info: {abort_non_zero_term: true}}}
  - {by: "child:0", finalize: {}}
  - {by: "child:0", exit: 3}
  - sleep: 2s
  - {by: "child:1", initialized: {}, expect: {status: TERMINATED, unsupported: [SUCCESS]}}
---
id: spawn.job-timeout
title: A job is ended when its time is up
requirements: [spawn.job-timeout]
jobs: *jobs
steps:
  - {by: a, spawn: {apps: *apps, info: {job_timeout: 1}}}
  - sleep: 2s
  - {by: "child:0", initialized: {}, expect: {status: TERMINATED, unsupported: [SUCCESS]}}
---
id: spawn.timeout
title: A launch that takes longer than its time fails
requirements: [spawn.timeout]
note: The node is described so that only a host on this slow network runs it.
skip_under_library: it needs a slow network
nodes: [{name: node1, slots: 4}]
network: {latency: 1s}
jobs: *jobs
rows: [{name: timeout, key: timeout}, {name: spawn-timeout, key: spawn_timeout}]
steps:
  - {by: a, spawn: {apps: *apps, info: {"${key}": 1}}, expect: ANY_ERROR}
